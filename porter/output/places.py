"""Where a port and its report go unless the user says."""

import os
from pathlib import Path

from porter.host.git import work_tree_of
from porter.model.errors import PorterError


def port_of(source: Path, target: str) -> Path:
    return _beside(source, f"-{target}")


def report_of_port(port: Path) -> Path:
    return _beside(port, "-report")


def named_for_part(whole: Path, part: str) -> Path:
    """So that the report on a part does not replace the report on the whole."""
    return _beside(whole, "".join(f"-{name}" for name in Path(part).parts))


def report_of_branch(source: Path, target: str) -> Path:
    """Beside the work tree, which stays as it is, and with a name for each part that is ported."""
    place = Path(os.path.realpath(source))
    top = work_tree_of(place) or place
    return report_of_port(port_of(named_for_part(top, place.relative_to(top).as_posix()), target))


def likely_reports(port: Path, target: str) -> list[Path]:
    """The report's place if the port was made with --out, with --in-place or with --branch."""
    in_place = report_of_port(port_of(port, target))
    return [report_of_port(port), in_place, report_of_branch(port, target)]


def _beside(path: Path, suffix: str) -> Path:
    named = path if path.name not in ("", "..") else path.resolve()
    if not named.name:
        raise PorterError(f"{path}: has no name to derive another from; give --out and --report")
    return named.with_name(named.name + suffix)
