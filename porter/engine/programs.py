"""Which files each of the build's programs depends on."""

import posixpath
from collections import defaultdict
from collections.abc import Collection, Iterable

from porter.build.kinds import BuildKind, kind_of
from porter.engine.build_reading import Target
from porter.model.plan import Program
from porter.project.index import Index
from porter.project.listing import folders_above

_READ_BY_OTHERS = (BuildKind.MAKE, BuildKind.CMAKE)


def programs_of(
    targets: Collection[Target], index: Index, files: Collection[str], flagged: Iterable[str]
) -> tuple[Program, ...]:
    """Each has its sources, their headers and its build files. `flagged` files have findings."""
    own = {path for target in targets for path in target.build_files}
    homes = {posixpath.dirname(path) for path in files if _is_entry(path)}
    shared: defaultdict[tuple[BuildKind | None, str], list[str]] = defaultdict(list)
    for path in flagged:
        kind = kind_of(path)
        if kind in _READ_BY_OTHERS and (path not in own or kind is BuildKind.CMAKE):
            above = sorted(homes.intersection(folders_above(path)), key=len)
            shared[kind, above[-1] if above else ""].append(path)
    found = set()
    for target in targets:
        sources = [path for path in target.sources if path in index.surveys]
        around = {(kind_of(p), up) for p in target.build_files for up in folders_above(p)}
        builds = (path for place in around for path in shared.get(place, ()))
        if paths := index.below(sources):
            paths += [path for path in (*target.build_files, *builds) if path in files]
            found.add(Program(target.name, tuple(sorted(set(paths)))))
    return tuple(sorted(found))


def _is_entry(path: str) -> bool:
    """A module or an included part belongs to the build that starts in the nearest folder above."""
    return posixpath.basename(path).lower() in ("cmakelists.txt", "makefile", "gnumakefile")
