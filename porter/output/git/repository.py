"""git's plumbing, set up so that it runs nothing of the repository's and moves nothing."""

import os
import shutil
import signal
import tempfile
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, NamedTuple

from porter.host.git import safe_environment
from porter.host.locks import locked
from porter.host.resources import DRAFT_SUFFIX
from porter.model.errors import PorterError
from porter.output.files import refusing_os_errors

_OLDEST_GIT = (2, 31)  # the first to take settings from GIT_CONFIG_COUNT
_OLDEST_MERGING_GIT = (2, 38)
_SCRATCH = "port" + DRAFT_SUFFIX
_MOVING = "moving"  # in the scratch folder: the name of the ref that is being moved

REMOVED = "0"
"""The mode that takes a file out of a tree."""


class Blob(NamedTuple):
    mode: str
    id: str


@dataclass(frozen=True, slots=True)
class Merge:
    tree: str  # with markers where there are conflicts; empty if git cannot merge at all
    conflicts: tuple[str, ...]


class Repository:
    """The repository around a folder. Make one with `open_repository`."""

    def __init__(self, folder: Path) -> None:
        import git

        self.top = folder
        self._git = git.Git(folder)
        if self._git.version_info < _OLDEST_GIT:
            raise PorterError("--branch needs git 2.31 or later")
        environment = safe_environment(self._without_programs())
        self._git.update_environment(**environment)
        self.top = Path(self.run("rev-parse", "--show-toplevel"))
        self.prefix = self.run("rev-parse", "--show-prefix")
        self._git = git.Git(self.top)
        self._git.update_environment(**environment)
        self.common = self.git_path("--git-common-dir")
        self.scratch = self.common / _SCRATCH

    def run(self, *arguments: str, input: str = "", env: Mapping[str, str] | None = None) -> str:
        status, output, errors = self._execute(arguments, input, env)
        if status:
            raise self._failure(arguments[0], status, errors)
        return output

    def ask(self, *arguments: str) -> str | None:
        """The answer to a command for which failure means no."""
        status, output, _ = self._execute(arguments)
        return None if status else output

    def is_ancestor(self, older: str, newer: str) -> bool:
        return self.ask("merge-base", "--is-ancestor", older, newer) is not None

    def has(self, id: str) -> bool:
        return self.ask("cat-file", "-e", id) is not None

    @property
    def is_shallow(self) -> bool:
        return self.run("rev-parse", "--is-shallow-repository") == "true"

    def tree_of(self, commit: str) -> str:
        return self.run("rev-parse", f"{commit}^{{tree}}")

    def git_path(self, option: str, *arguments: str) -> Path:
        return Path(self.run("rev-parse", "--path-format=absolute", option, *arguments))

    def list_tree(self, commit: str) -> dict[str, Blob]:
        """All that the commit holds, by its path from the top."""
        blobs = {}
        for record in filter(None, self.run("ls-tree", "-r", "-z", commit).split("\0")):
            details, path = record.split("\t", 1)
            mode, _, id = details.split()
            blobs[path] = Blob(mode, id)
        return blobs

    def read_blobs(self, ids: Iterable[str]) -> Iterator[bytes | None]:
        """Each blob's bytes, or None if it is not here. GitPython's own reader fails on SHA-256."""
        with self._as_stream("".join(f"{id}\n" for id in ids)) as stream:
            process = self._git.cat_file("--batch", istream=stream, as_process=True)
        while (header := process.stdout.readline().split())[1:2] == [b"blob"]:
            data = process.stdout.read(int(header[2]))
            if process.stdout.read(1) != b"\n":
                raise PorterError(f"{self.top}: git cat-file ended in the middle of a file")
            yield data
        yield None

    def write_tree(self, base: str, files: Mapping[str, tuple[str, bytes]]) -> str:
        """The tree of `base` with these files, each a mode and its bytes, put under the prefix."""
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            names = [os.path.join(folder, str(number)) for number in range(len(files))]
            for name, (_, data) in zip(names, files.values(), strict=True):
                Path(name).write_bytes(data)
            listing = "".join(f"{name}\n" for name in names)
            ids = self.run("hash-object", "-w", "--no-filters", "--stdin-paths", input=listing)
            records = "".join(
                f"{mode} {id}\t{self.prefix}{path}\0"
                for (path, (mode, _)), id in zip(files.items(), ids.split(), strict=True)
            )
            private = {"GIT_INDEX_FILE": os.path.join(folder, "index")}
            self.run("read-tree", base, env=private)
            self.run("update-index", "-z", "--index-info", input=records, env=private)
            return self.run("write-tree", env=private)

    def commit(self, tree: str, parents: list[str], message: str) -> str:
        identity = {
            f"GIT_{role}_{field}": value
            for role in ("AUTHOR", "COMMITTER")
            if self.ask("var", f"GIT_{role}_IDENT") is None
            for field, value in (("NAME", "porter"), ("EMAIL", "porter@localhost"))
        }
        flags = [word for parent in parents for word in ("-p", parent)]
        return self.run("commit-tree", "--no-gpg-sign", *flags, tree, input=message, env=identity)

    def move(self, ref: str, new: str, old: str) -> None:
        """Fails if the ref has appeared or moved since it was read."""
        note = self.scratch / _MOVING
        note.write_bytes(os.fsencode(ref))
        status, _, errors = self._execute(("update-ref", "-m", "porter migrate", ref, new, old))
        if status >= 0:  # a git that was killed may have left its lock
            note.unlink()
        if status:
            raise self._failure("update-ref", status, errors)

    def clear_scratch(self) -> None:
        """Remove what a run leaves, with the lock that git held for it if it died just then."""
        with suppress(OSError, ValueError):
            ref = Path(os.fsdecode((self.scratch / _MOVING).read_bytes()))
            if ref.parts[:2] == ("refs", "heads") and ".." not in ref.parts:
                (self.common / f"{ref}.lock").unlink()
        shutil.rmtree(self.scratch, ignore_errors=True)

    def merge_trees(self, base: str, ours: str, theirs: str) -> Merge:
        parents = [self.commit(base, [], "base")]
        return self.merge(
            self.commit(ours, parents, "ours"), self.commit(theirs, parents, "theirs")
        )

    def merge(self, ours: str, theirs: str) -> Merge:
        """Merge two commits in a repository that shares our objects, but no merge drivers."""
        if self._git.version_info < _OLDEST_MERGING_GIT:
            return Merge("", ())
        with tempfile.TemporaryDirectory(dir=self.scratch) as folder:
            hashes = self.run("rev-parse", "--show-object-format")
            self.run("init", "--bare", "--template=", f"--object-format={hashes}", folder)
            if (shallow := self.git_path("--git-path", "shallow")).exists():
                shutil.copy(shallow, folder)
            isolated = {
                "GIT_DIR": folder,
                "GIT_OBJECT_DIRECTORY": str(self.git_path("--git-path", "objects")),
                "GIT_CONFIG_GLOBAL": os.devnull,
                "GIT_CONFIG_NOSYSTEM": "1",
            }
            command = ("merge-tree", "--write-tree", "--name-only", "--no-messages", "-z")
            status, output, errors = self._execute((*command, ours, theirs), env=isolated)
        tree, *conflicts = output.rstrip("\0").split("\0")
        if not tree:
            raise self._failure(command[0], status, errors)
        return Merge(tree, tuple(conflicts))

    def _failure(self, command: str, status: int, errors: str) -> PorterError:
        ending = f"ended: {signal.strsignal(-status)}" if status < 0 else "failed"
        cause = errors.strip().splitlines() or [f"git {command} {ending}"]
        fatal = [line for line in cause if line.startswith("fatal: ")] or cause
        return PorterError(f"{self.top}: {fatal[0].removeprefix('fatal: ')}")

    def _without_programs(self) -> dict[str, str]:
        query = ("config", "-z", "--name-only", "--get-regexp", r"^(filter|hook)\..*\.")
        keys = (self.ask(*query) or "").split("\0")
        filters = {key: "" for key in keys if key.startswith("filter.")}
        hooks = (key.rpartition(".")[0] for key in keys if key.startswith("hook."))
        return filters | {f"{hook}.enabled": "false" for hook in hooks}

    def _execute(
        self, arguments: tuple[str, ...], input: str = "", env: Mapping[str, str] | None = None
    ) -> tuple[int, str, str]:
        with self._as_stream(input) as stream:
            status, output, errors = self._git.execute(
                [self._git.GIT_PYTHON_GIT_EXECUTABLE or "git", *arguments],
                istream=stream,
                env=env,
                with_extended_output=True,
                with_exceptions=False,
                stdout_as_string=False,
            )
        return status, os.fsdecode(output), errors

    @contextmanager
    def _as_stream(self, text: str) -> Iterator[BinaryIO]:
        with tempfile.TemporaryFile() as stream:
            stream.write(os.fsencode(text))
            stream.seek(0)
            yield stream


@contextmanager
def open_repository(folder: Path) -> Iterator[Repository]:
    """Runs take turns, so that each can clear what a killed one has left."""
    try:
        import git
    except ImportError as error:
        raise PorterError("--branch needs git, which is not on PATH") from error
    # In a hook these name the index that is being committed. GitPython can only add variables.
    local = git.Git().rev_parse("--local-env-vars").split()
    hidden = {name: os.environ.pop(name) for name in local if name in os.environ}
    try:
        with refusing_os_errors(folder):
            repository = Repository(folder)
            with locked(repository.common):
                repository.clear_scratch()
                try:
                    repository.scratch.mkdir()
                    yield repository
                finally:
                    repository.clear_scratch()
    finally:
        os.environ.update(hidden)
