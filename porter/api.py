"""The public Python API. Import its names from `porter`."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path

from porter.commands import explanations
from porter.engine import migrate
from porter.model.errors import PorterError as PorterError
from porter.model.findings import Finding as Finding
from porter.model.findings import Severity as Severity
from porter.model.plan import Plan as Plan
from porter.model.plan import PortedFile as PortedFile
from porter.output.report import folder as report
from porter.output.tree import folder as tree
from porter.output.tree import in_place
from porter.project.options import Options, load_options
from porter.rules.loader import load_rules

PathName = str | PathLike[str]


def plan_port(
    source: PathName,
    *,
    to: str | None = None,
    keep_cuda: bool | None = None,
    rules: Iterable[PathName] = (),
    include: Iterable[PathName] = (),
    define: Iterable[str] = (),
    cuda_path: PathName | None = None,
    rocm: str | None = None,
    arch: Iterable[str] = (),
    exclude: Iterable[str] = (),
    include_ignored: bool | None = None,
    jobs: int | None = None,
) -> Plan:
    """Port a folder or a file in memory. The arguments add to, or replace, its porter.yaml."""
    options = load_options(
        Path(source),
        to=to,
        keep_cuda=keep_cuda,
        rules=_paths(rules),
        include=_paths(include),
        define=[define] if isinstance(define, str) else define,
        exclude=[exclude] if isinstance(exclude, str) else exclude,
        cuda_path=None if cuda_path is None else Path(cuda_path),
        rocm=rocm,
        arch=(arch if isinstance(arch, str) else ",".join(arch)) or None,
        include_ignored=include_ignored,
        jobs=jobs,
    )
    return migrate.plan_port(Path(source), options)


def write_port(plan: Plan, folder: PathName) -> list[str]:
    """Write the port to a folder. Over an earlier port, return the files whose edits are kept."""
    return tree.write_tree(plan, Path(folder))


def write_in_place(plan: Plan) -> Path | None:
    """Rewrite the source files. Return where the originals are that git could not restore."""
    return in_place.write_in_place(plan)


def write_report(plan: Plan, folder: PathName) -> None:
    """Write index.html, report.json, report.sarif and report.csv."""
    report.write_report(plan, Path(folder))


def explain(name: str, *, to: str = "hip", rules: Iterable[PathName] = ()) -> str:
    """What `porter explain` prints."""
    return explanations.explain(name, load_rules(Options(to=to).to, _paths(rules)))


def _paths(names: Iterable[PathName] | PathName) -> list[Path]:
    return [Path(names)] if isinstance(names, str | PathLike) else [Path(name) for name in names]
