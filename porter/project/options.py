"""A port's options: porter.yaml, then the form of an earlier port, then what the caller gives."""

import os
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from porter.host.documents import Texts, listed, load_document
from porter.model.errors import PorterError
from porter.model.releases import is_release
from porter.model.targets import TARGETS
from porter.project.earlier import DEFAULT_FORM, PORT_MARKS, Form, form_of_tree, nearest_holding
from porter.project.exclusions import Exclusion
from porter.rules.gpus import Gpu, gpus_of

CONFIG_FILE = "porter.yaml"
_MISNAMED = "porter.yml"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    to: str = "hip"
    out: Path | None = None
    report: Path | None = None
    keep_cuda: bool = False
    strict: bool = False
    cuda_path: Path | None = None
    rocm: str | None = None
    arch: str = ""  # the GPUs that the user has named, with commas
    rules: tuple[Path, ...] = ()
    include: tuple[Path, ...] = ()
    define: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    include_ignored: bool = False
    jobs: int | None = None
    placed_exclude: tuple[Exclusion, ...] = ()  # those that were written for another folder
    usual: Form = DEFAULT_FORM  # the form, were no flag given and no earlier port found

    def __post_init__(self) -> None:
        if self.to not in TARGETS:
            raise PorterError(f"--to {self.to}: unknown target: use {', '.join(TARGETS)}")
        if self.keep_cuda and self.to != "hip":
            raise PorterError(f"--keep-cuda: works with --to hip, not {self.to}")
        if self.rocm is not None and not is_release(self.rocm):
            raise PorterError(f"--rocm {self.rocm}: name a release, such as 7.2")
        if self.jobs is not None and self.jobs < 1:
            raise PorterError(f"--jobs {self.jobs}: must be at least 1")
        gpus_of(self.to, self.arch)

    @property
    def gpus(self) -> tuple[Gpu, ...]:
        return gpus_of(self.to, self.arch)

    @property
    def workers(self) -> int:
        if self.jobs:
            return self.jobs
        return (
            len(os.sched_getaffinity(0))
            if hasattr(os, "sched_getaffinity")
            else os.cpu_count() or 1
        )


class _Settings(Struct, forbid_unknown_fields=True):
    version: int | None = None
    to: str | None = None
    out: str | None = None
    report: str | None = None
    cuda_path: str | None = None
    rocm: str | None = None
    arch: Texts = None
    keep_cuda: bool | None = None
    strict: bool | None = None
    include_ignored: bool | None = None
    rules: Texts = None
    include: Texts = None
    define: Texts = None
    exclude: Texts = None
    jobs: Annotated[int, Meta(ge=1)] | None = None


def settings_folder(source: Path) -> Path | None:
    """Where the porter.yaml is that holds for a folder or a file."""
    return nearest_holding(Path(os.path.realpath(source)), (CONFIG_FILE, _MISNAMED))


def load_options(source: Path, earlier: Form | None = None, **given: Any) -> Options:
    """Given lists add to porter.yaml's, and other values win.

    `earlier` is the form of a port that this run updates. A source that is a port has its own.
    """
    place, folder = Path(os.path.realpath(source)), settings_folder(source)
    options = _read_settings(folder, source) if folder else Options()
    if not earlier and (port := nearest_holding(place, PORT_MARKS)):
        earlier = form_of_tree(port)
    changes: dict[str, Any] = {}
    if earlier and given.get("to") in (None, earlier.to):
        changes |= earlier._asdict()
    # porter.yaml's GPUs go before an earlier port's, but they are only for its own target.
    if options.arch:
        is_own = (given.get("to") or changes.get("to", options.to)) == options.to
        changes["arch"] = options.arch if is_own else changes.get("arch", "")
    for name, value in given.items():
        if value is not None:
            stored = getattr(options, name)
            changes[name] = (*stored, *value) if isinstance(stored, tuple) else value
    return replace(options, **changes)


def _read_settings(folder: Path, source: Path) -> Options:
    own_folder = source if source.is_dir() else source.parent
    above = os.path.relpath(os.path.realpath(source), folder)
    above = (Path(above) if source.is_dir() else Path(above).parent).as_posix().removesuffix(".")
    # Paths in messages stay as the user wrote them.
    folder = own_folder if own_folder.resolve() == folder else folder
    if not os.path.lexists(folder / CONFIG_FILE):
        raise PorterError(
            f"{folder / _MISNAMED}: porter reads its options from {CONFIG_FILE}: rename it"
        )
    document = load_document(folder / CONFIG_FILE)
    settings = document.read(_Settings) if document.mapping() else _Settings()
    to = document["to"].text(TARGETS) or TARGETS[0]
    arch = ",".join(listed(settings.arch))
    try:
        gpus_of(to, arch)
    except PorterError as error:
        document["arch"].fail(str(error).removeprefix("--arch: "))

    def path(text: str) -> Path:
        return folder / os.path.expanduser(text.strip())

    return Options(
        to=to,
        usual=Form(to, bool(settings.keep_cuda), arch),
        out=path(settings.out) if settings.out else None,
        report=path(settings.report) if settings.report else None,
        cuda_path=path(settings.cuda_path) if settings.cuda_path else None,
        rocm=settings.rocm,
        arch=arch,
        keep_cuda=bool(settings.keep_cuda),
        strict=bool(settings.strict),
        include_ignored=bool(settings.include_ignored),
        rules=tuple(map(path, listed(settings.rules))),
        include=tuple(map(path, listed(settings.include))),
        define=tuple(listed(settings.define)),
        placed_exclude=tuple(Exclusion(each, above) for each in listed(settings.exclude)),
        jobs=settings.jobs,
    )
