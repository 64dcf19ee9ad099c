"""Where a branch stands, here and in the repositories that this one was cloned from."""

from typing import NamedTuple

from porter.model.errors import PorterError
from porter.output.git.repository import Repository


class Tip(NamedTuple):
    local: str  # empty if there is no such branch here
    start: str  # the commit to go on from, which may be a remote's
    remote: str = ""  # that remote's branch
    caution: str = ""


def find_tip(repository: Repository, name: str) -> Tip:
    local = _local_tip(repository, name)
    remotes = repository.run("remote").split()
    theirs = {
        f"{remote}/{name}": commit
        for remote in remotes
        if (commit := _commit_of(repository, f"refs/remotes/{remote}/{name}"))
    }
    if not theirs:
        return Tip(local, local, caution="" if local else _unfetched(repository, remotes, name))
    tips = [*theirs.values(), *filter(None, [local])]
    for remote, commit in [("", local)] * bool(local) + list(theirs.items()):
        if all(repository.is_ancestor(other, commit) for other in tips):
            return Tip(local, commit, remote)
    if not local:
        raise PorterError(
            f"branch {name}: {' and '.join(theirs)} have parted; "
            f"choose one with: git branch {name} {next(iter(theirs))}"
        )
    parted = next(r for r, commit in theirs.items() if not repository.is_ancestor(commit, local))
    return Tip(local, local, caution=f"{parted} has commits that branch {name} lacks: merge them.")


def branches(repository: Repository, *conditions: str) -> list[str]:
    command = ("for-each-ref", "--format=%(refname:strip=2)", *conditions, "refs/heads")
    return (repository.ask(*command) or "").split()


def _local_tip(repository: Repository, name: str) -> str:
    """The branch's commit, or nothing if there is no such branch and git can make it."""
    ref = f"refs/heads/{name}"
    if repository.ask("check-ref-format", "--branch", name) != name:
        raise PorterError(f"--branch {name!r}: is not a valid branch name")
    if repository.ask("symbolic-ref", "-q", "HEAD") == ref:
        raise PorterError(
            f"branch {name}: is checked out; switch to the CUDA branch, or choose another name"
        )
    if repository.ask("symbolic-ref", "-q", ref):
        raise PorterError(f"branch {name}: is an alias of another; choose another name")
    for other in branches(repository):
        if other.startswith(f"{name}/") or name.startswith(f"{other}/"):
            raise PorterError(f"branch {name}: git cannot hold it beside branch {other}")
    return _commit_of(repository, ref)


def _commit_of(repository: Repository, ref: str) -> str:
    return repository.ask("show-ref", "--verify", "--hash", ref) or ""


def _unfetched(repository: Repository, remotes: list[str], name: str) -> str:
    """A clone of one branch, as a shallow one is, cannot see whether the team has this one."""
    for remote in remotes:
        if "*" not in (repository.ask("config", "--get-all", f"remote.{remote}.fetch") or "*"):
            kind = "is shallow, and fetches" if repository.is_shallow else "fetches"
            return (
                f"This clone {kind} only some branches. If {remote} has {name}, delete it here, "
                f"run git fetch {remote} {name}:{name}, and port again."
            )
    return ""
