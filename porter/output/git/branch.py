"""`--branch`: commit a port of HEAD, or bring an earlier one up to date."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from porter.host.resources import SUPPORT_FOLDER
from porter.model.edits import EditKind
from porter.model.errors import PorterError
from porter.model.findings import Finding
from porter.model.plan import Plan
from porter.output.changes import file_changes
from porter.output.git import messages
from porter.output.git.export import Export, export_commit, uncommitted_paths
from porter.output.git.marks import EarlierPort, Mark, as_word, find_earlier_port, form_of_port
from porter.output.git.repository import REMOVED, Merge, Repository, open_repository
from porter.output.git.tips import branches, find_tip
from porter.output.report.folder import HandWork
from porter.output.terminal import counted, listed
from porter.project.earlier import Form
from porter.project.options import Options
from porter.project.suffixes import SOURCE_SUFFIXES, suffix_of

Files = dict[str, tuple[str, bytes]]
"""Modes and contents, by path."""

NOT_IN_COMMIT = "not-in-commit"


@dataclass(frozen=True, slots=True)
class BranchResult:
    plan: Plan
    options: Options
    outcome: str
    uncovered: tuple[str, ...]  # what the port leaves out, a sentence for each kind
    progress: HandWork | None = None  # on the branch


Inspect = Callable[[Path, Options, Plan], HandWork]
"""Is given a folder with the branch's files."""


def port_to_branch(
    source: Path,
    branch: str,
    options_for: Callable[[Form | None], Options],
    plan_port: Callable[[Path, Options], Plan],
    inspect: Inspect | None = None,
) -> BranchResult:
    """Port `source` as it is in HEAD. `options_for` is told the form of the branch's last port."""
    source = source.resolve()
    with open_repository(_folder_of(source)) as repository:

        def port(copy: Path, options: Options) -> Plan:
            def in_copy(path: Path) -> Path:
                path, top = path.resolve(), repository.top
                moved = copy / path.relative_to(top) if path.is_relative_to(top) else path
                return moved if moved.exists() else path

            include = tuple(map(in_copy, options.include))
            copied = copy / source.relative_to(repository.top)
            return plan_port(copied, replace(options, include=include)).over_source()

        file = "" if source.is_dir() else source.name
        return _Branch(repository, branch, file, port, options_for).write(inspect)


def _folder_of(source: Path) -> Path:
    if not source.exists():
        raise PorterError(f"{source}: no such file or folder")
    return source if source.is_dir() else source.parent


class _Branch:
    def __init__(
        self,
        repository: Repository,
        name: str,
        file: str,
        port: Callable[[Path, Options], Plan],
        options_for: Callable[[Form | None], Options],
    ) -> None:
        self._repository, self._name, self._file, self._port = repository, name, file, port
        self._ref = f"refs/heads/{name}"
        self._scope = repository.prefix + file
        self._head = repository.ask("rev-parse", "--verify", "-q", "HEAD^{commit}") or ""
        if not self._head:
            raise PorterError(f"{repository.top}: has no commits yet, and --branch ports HEAD")
        self._found = find_tip(repository, name)
        self._tip = self._found.start
        self._earlier = self._check_is_ours() if self._tip else None
        self._options = options_for(
            form_of_port(repository, self._earlier) if self._earlier else None
        )

    def write(self, inspect: Inspect | None) -> BranchResult:
        found, earlier = self._found, self._earlier
        export, plan = self._port_commit(self._head)
        uncovered = (*self._uncovered(export), *filter(None, [found.caution]))
        tip, outcome = (
            self._update(export, plan, earlier) if earlier else self._create(export, plan)
        )
        if tip != found.local:
            self._check_is_not_in_use(tip)
            self._repository.move(self._ref, tip, found.local)
        outcome = f"Went on from {found.remote}. {outcome}" if found.remote else outcome
        root = self._repository.top / self._repository.prefix
        progress = None
        if inspect and earlier and plan.findings and not self._file:
            folder = export_commit(self._repository, tip).top / self._repository.prefix
            progress = inspect(folder, self._options, plan)
        return BranchResult(replace(plan, root=root), self._options, outcome, uncovered, progress)

    def _create(self, export: Export, plan: Plan) -> tuple[str, str]:
        stages = [(files, message) for files, message in _stages(export, plan) if files]
        if not stages:
            return "", f"HEAD has nothing to port, so branch {self._name} was not created."
        tip = self._head
        for step, (files, message) in enumerate(stages, 1):
            left = messages.what_is_left(plan, in_full=step == len(stages))
            tree = self._repository.write_tree(tip, files)
            tip = self._commit(tree, [tip], f"{message}\n\n{left}", step)
        return tip, f"Created branch {self._name} with {counted(len(stages), 'commit')}."

    def _update(self, export: Export, plan: Plan, earlier: EarlierPort) -> tuple[str, str]:
        """Add porter's new output after its last, so that git's merge base is that last output."""
        repository = self._repository
        unchanged = self._tip, f"Branch {self._name} is up to date."
        has_head = repository.is_ancestor(self._head, self._tip)
        tree = self._ported_tree(export, plan)
        if has_head and tree == earlier.mark.tree:
            return unchanged
        parents = [self._head]
        if earlier.is_intact and not repository.is_ancestor(earlier.commit, self._head):
            is_new = not repository.is_ancestor(self._head, earlier.commit)
            parents = [earlier.commit, self._head] if is_new else [earlier.commit]
        message = messages.update_message(plan, self._head)
        left = messages.what_is_left(plan, in_full=True)
        update = self._commit(tree, parents, f"{message}\n\n{left}", earlier.mark.step + 1)
        if repository.is_ancestor(self._tip, update):
            return update, f"Updated branch {self._name}."
        base = None if earlier.is_intact else self._without_hand_fixes(earlier.mark)
        ours = repository.tree_of(self._tip)
        merge = (
            repository.merge_trees(base, ours, tree)
            if base
            else repository.merge(self._tip, update)
        )
        if merge.conflicts or not merge.tree:
            raise self._conflict(merge, update)
        if has_head and merge.tree == ours:
            return unchanged
        merged = repository.commit(merge.tree, [self._tip, update], messages.merge_message(plan))
        return merged, f"Updated branch {self._name} and kept its hand fixes."

    def _without_hand_fixes(self, mark: Mark) -> str | None:
        """What the branch would hold, had an amend or a rebase not mixed fixes into our commits."""
        repository = self._repository
        fork = repository.ask("merge-base", self._head, self._tip)
        if fork is None or not repository.has(mark.base):
            return None
        output = mark.tree
        if not repository.has(output):
            output = self._ported_tree(*self._port_commit(mark.base))
        return repository.merge_trees(
            repository.tree_of(mark.base), output, repository.tree_of(fork)
        ).tree

    def _conflict(self, merge: Merge, update: str) -> PorterError:
        cause = "git could not merge the new port, which takes git 2.38 or later"
        if merge.conflicts:
            files = listed(merge.conflicts, limit=len(merge.conflicts))
            cause = f"hand fixes conflict with the new port in {files}"
        return PorterError(
            f"branch {self._name}: {cause}; the branch is unchanged. "
            f"To resolve it, switch to the branch and run: git merge {update[:12]}"
        )

    def _port_commit(self, commit: str) -> tuple[Export, Plan]:
        export = export_commit(self._repository, commit)
        if not (self._file in export.blobs if self._file else export.blobs):
            raise PorterError(f"{self._scope or '.'}: is not in commit {commit[:12]}; commit it")
        plan = self._port(export.top, self._options)
        if self._file:
            return export, plan
        findings = sorted([*plan.findings, *_left_out(export, plan)])
        return export, replace(plan, findings=tuple(findings))

    def _ported_tree(self, export: Export, plan: Plan) -> str:
        files = {path: file for stage, _ in _stages(export, plan) for path, file in stage.items()}
        return self._repository.write_tree(export.commit, files)

    def _commit(self, tree: str, parents: list[str], message: str, step: int) -> str:
        mark = Mark(as_word(self._name), as_word(self._scope), step, self._head, tree)
        return self._repository.commit(tree, parents, f"{message}\n\n{mark}")

    def _check_is_ours(self) -> EarlierPort:
        repository, name = self._repository, self._name
        earlier = find_earlier_port(repository, name, self._tip)
        if earlier is None:
            if repository.is_shallow and not repository.ask("merge-base", self._head, self._tip):
                raise self._too_shallow()
            shown = self._found.remote or name
            raise PorterError(f"branch {shown}: porter did not create it; choose another name")
        mark = earlier.mark
        if mark.source != as_word(self._scope):
            raise PorterError(
                f"branch {name}: is a port of {mark.source}; port that, or choose another name"
            )
        # A rewritten upstream is followed. Another line of work is not: that would revert it.
        is_unrelated = not repository.is_ancestor(mark.base, self._head)
        if is_unrelated and repository.is_shallow and not earlier.is_intact:
            raise self._too_shallow()
        if earlier.is_intact and is_unrelated:
            others = branches(repository, "--contains", mark.base, "--no-contains", earlier.commit)
            if others:
                raise PorterError(
                    f"branch {name}: is a port of {mark.base[:12]}, which HEAD does not contain; "
                    f"switch to {others[0]}, or choose another name"
                )
        return earlier

    def _too_shallow(self) -> PorterError:
        return PorterError(
            f"branch {self._name}: this clone is shallow, and lacks the commits from which to "
            "go on; run git fetch --unshallow"
        )

    def _check_is_not_in_use(self, commit: str) -> None:
        """Moving a branch under a work tree would make the update look undone there."""
        repository = self._repository
        for pattern in ("rebase-*/head-name", "worktrees/*/rebase-*/head-name"):
            names = (file.read_bytes().strip() for file in repository.common.glob(pattern))
            if os.fsencode(self._ref) in names:
                raise PorterError(f"branch {self._name}: is being rebased; finish that first")
        if place := repository.run("for-each-ref", "--format=%(worktreepath)", self._ref):
            raise PorterError(
                f"branch {self._name}: is checked out in {place}, so it was not moved. "
                f"To update it, run there: git merge --ff-only {commit[:12]}"
            )

    def _uncovered(self, export: Export) -> tuple[str, ...]:
        kinds = {
            "uncommitted edits to": uncommitted_paths(self._repository, self._scope),
            "the submodules": [path for path in export.submodules if not self._file],
            "the Git LFS files": [path for path in export.lfs if self._file in ("", path)],
        }
        return tuple(
            f"Not ported: {kind} {listed(paths)}" for kind, paths in kinds.items() if paths
        )


def _stages(export: Export, plan: Plan) -> Iterator[tuple[Files, str]]:
    """What each commit changes. A file holds its edits of that stage and of those before."""
    support = {
        path: ("100644", data) for path, data in plan.support.items() if path not in export.blobs
    }
    if support and SUPPORT_FOLDER in export.blobs:
        raise PorterError(f"{SUPPORT_FOLDER}: is not a folder, and the port needs one of that name")
    yield support, messages.support_message(plan, support)
    done = []
    for kind in EditKind:
        done.append(kind)
        files = {
            file.path: (export.blobs[file.path].mode, file.ported_bytes(done))
            for file in plan.changed
            if any(edit.kind is kind for edit in file.edits)
        }
        yield files, messages.stage_message(plan, kind)
    # On their own, so that git follows each file however much of it has changed.
    moves: Files = {}
    for old, new, _, data, _ in file_changes(plan):
        if old != new or old in plan.links:
            moves |= {old: (REMOVED, b""), new: (export.blobs[old].mode, data)}
    yield moves, messages.rename_message(plan)


def _left_out(export: Export, plan: Plan) -> Iterator[Finding]:
    entry = plan.finding_types[NOT_IN_COMMIT]
    sources = [path for path in export.lfs if suffix_of(path) in SOURCE_SUFFIXES]
    for subject, paths in (("submodule", export.submodules), ("Git LFS file", sources)):
        for path in paths:
            message = f"this {subject} is not ported: the commit holds only a pointer to it"
            yield replace(entry.at(path, message), subject=subject)
