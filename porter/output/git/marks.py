"""The trailers by which porter knows its own commits, in any clone."""

import re
from dataclasses import dataclass
from urllib.parse import quote

from porter.host.resources import PORT_RECORD, SUPPORT_FOLDER
from porter.model.errors import PorterError
from porter.output.git.repository import Repository
from porter.project.earlier import DEFAULT_FORM, Form, form_of, read_record

FORMAT_VERSION = "1"
_FORMAT = re.compile(r"^Porter-Format: (\S+)$", re.MULTILINE)
_TRAILERS = re.compile(
    r"^Porter-Branch: (\S+)\nPorter-Source: (\S+)\nPorter-Step: (\d{1,9})\n"
    r"Porter-Base: ([0-9a-f]+)\nPorter-Tree: ([0-9a-f]+)$",
    re.MULTILINE,
)


@dataclass(frozen=True, slots=True)
class Mark:
    branch: str
    source: str  # the folder or file that was ported, within the repository
    step: int  # counts porter's commits on the branch
    base: str  # the commit that was ported
    tree: str  # what porter committed; another tree means an amend or a rebase

    def __str__(self) -> str:
        return (
            f"Porter-Format: {FORMAT_VERSION}\nPorter-Branch: {self.branch}\n"
            f"Porter-Source: {self.source}\nPorter-Step: {self.step}\n"
            f"Porter-Base: {self.base}\nPorter-Tree: {self.tree}\n"
        )


@dataclass(frozen=True, slots=True)
class EarlierPort:
    commit: str
    mark: Mark
    is_intact: bool  # the commit holds porter's output and nothing else


def as_word(text: str) -> str:
    return quote(text.rstrip("/") or ".", errors="surrogateescape")


def find_earlier_port(repository: Repository, branch: str, tip: str) -> EarlierPort | None:
    """porter's newest commit for this branch, if it made the branch."""
    search = ("--fixed-strings", f"--grep=Porter-Branch: {as_word(branch)}")
    log = repository.run("rev-list", *search, "--format=%T%n%B%x00", tip, "--")
    found = []
    for record in log.split("\0")[:-1]:
        _, commit, tree, message = record.split(maxsplit=3)
        if set(_FORMAT.findall(message)) - {FORMAT_VERSION}:
            raise PorterError(f"branch {branch}: a newer porter wrote it; upgrade porter")
        for name, source, step, base, marked_tree in _TRAILERS.findall(message):
            if name == as_word(branch):
                mark = Mark(name, source, int(step), base, marked_tree)
                found.append(EarlierPort(commit, mark, tree == marked_tree))
    return max(found, key=lambda port: (port.mark.step, port.is_intact), default=None)


def form_of_port(repository: Repository, port: EarlierPort) -> Form:
    def object_of(path: str) -> str:
        return f"{port.commit}:{repository.prefix}{path}"

    names = repository.ask("ls-tree", "-z", "--name-only", object_of(SUPPORT_FOLDER)) or ""
    text = repository.ask("cat-file", "blob", object_of(PORT_RECORD))
    record = None if text is None else read_record(text, object_of(PORT_RECORD))
    return form_of(names.split("\0")[:-1], record) or DEFAULT_FORM
