"""A port's options: porter.yaml in the source tree, then what the caller gives."""

import os
from dataclasses import dataclass, fields, replace
from pathlib import Path
from typing import Any

from porter.host.documents import Node, load_document
from porter.model.errors import PorterError
from porter.model.targets import TARGETS

CONFIG_FILE = "porter.yaml"


@dataclass(frozen=True, slots=True, kw_only=True)
class Options:
    to: str = "hip"
    out: Path | None = None
    report: Path | None = None
    keep_cuda: bool = False
    strict: bool = False
    rules: tuple[Path, ...] = ()
    include: tuple[Path, ...] = ()
    define: tuple[str, ...] = ()
    exclude: tuple[str, ...] = ()
    jobs: int | None = None

    def __post_init__(self) -> None:
        if self.to not in TARGETS:
            raise PorterError(f"--to {self.to}: unknown target: use {', '.join(TARGETS)}")
        if self.keep_cuda and self.to != "hip":
            raise PorterError(f"--keep-cuda: works with --to hip, not {self.to}")
        if self.jobs is not None and self.jobs < 1:
            raise PorterError(f"--jobs {self.jobs}: must be at least 1")

    @property
    def workers(self) -> int:
        if self.jobs:
            return self.jobs
        return (
            len(os.sched_getaffinity(0))
            if hasattr(os, "sched_getaffinity")
            else os.cpu_count() or 1
        )


def load_options(source: Path, **given: Any) -> Options:
    """Read porter.yaml in or beside `source`. Given lists add to its lists; other values win."""
    config = (source if source.is_dir() else source.parent) / CONFIG_FILE
    if not os.path.lexists(config) and (misnamed := config.with_suffix(".yml")).is_file():
        raise PorterError(f"{misnamed}: porter reads its options from {CONFIG_FILE}: rename it")
    options = _read_config(load_document(config)) if os.path.lexists(config) else Options()
    changes: dict[str, Any] = {}
    for name, value in given.items():
        if value is not None:
            stored = getattr(options, name)
            changes[name] = (*stored, *value) if isinstance(stored, tuple) else value
    return replace(options, **changes)


def _read_config(config: Node) -> Options:
    config.check_keys({"version", *(field.name for field in fields(Options))})

    def paths(key: str) -> tuple[Path, ...]:
        return tuple(config.file.parent / path for path in config[key].texts())

    def path(key: str) -> Path | None:
        return config.file.parent / config[key].text() if config[key].text() else None

    if (jobs := config["jobs"].number()) is not None and jobs < 1:
        config["jobs"].fail("'jobs' must be at least 1")
    return Options(
        to=config["to"].text(TARGETS) or TARGETS[0],
        out=path("out"),
        report=path("report"),
        keep_cuda=config["keep_cuda"].flag(),
        strict=config["strict"].flag(),
        rules=paths("rules"),
        include=paths("include"),
        define=tuple(config["define"].texts()),
        exclude=tuple(config["exclude"].texts()),
        jobs=jobs,
    )
