"""Which tree a run of `migrate` ports, to where, and in which form."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from porter.host.resources import MANIFEST
from porter.output import places
from porter.output.files import refusing_os_errors
from porter.output.tree.manifest import source_of_port
from porter.project.earlier import DEFAULT_FORM, PORT_MARKS, Form, form_of_tree, nearest_holding
from porter.project.exclusions import Exclusion
from porter.project.options import Options, load_options, settings_folder


class Scope(NamedTuple):
    source: Path  # what is ported
    part: str  # if SRC is a folder or a file in that, its path there
    options: Options  # with `out` set


def scope_of(source: Path, given: dict[str, Any], has_own_folder: bool) -> Scope:
    """A run on a part of what is ported already belongs to that port."""
    with refusing_os_errors(source):
        source.stat()
    place, options = Path(os.path.realpath(source)), load_options(source, **given)
    whole, earlier = place, None
    if not has_own_folder:
        whole = nearest_holding(place, PORT_MARKS) or place
    elif options.out and os.path.isfile(options.out / MANIFEST):
        with refusing_os_errors(options.out):
            whole = source_of_port(options.out, place)
        earlier = form_of_tree(options.out) or DEFAULT_FORM
    elif options.out and not given["out"]:
        whole = settings_folder(source) or place  # its `out` is for all of its tree

    part = "" if whole == place else place.relative_to(whole).as_posix()
    if part:
        options = _options_of_part(whole, part, earlier, given)
    else:
        whole, options = source, load_options(source, earlier, **given)
    out = options.out or places.port_of(whole, options.to)
    if has_own_folder and not options.out and (form := form_of_tree(out)):
        if form.to == options.to and given["keep_cuda"] is None:
            options = replace(options, keep_cuda=form.keep_cuda)
        if form.to == options.to and not options.arch:
            options = replace(options, arch=form.arch)
    report = options.report or places.report_of_port(places.named_for_part(out, part))
    return Scope(whole, part, replace(options, out=out, report=report))


def _options_of_part(
    whole: Path, part: str, earlier: Form | None, given: dict[str, Any]
) -> Options:
    options = load_options(whole, earlier, **{**given, "exclude": None})
    folder = part if (whole / part).is_dir() else os.path.dirname(part)
    placed = (Exclusion(pattern, below=folder) for pattern in given["exclude"] or ())
    return replace(options, placed_exclude=(*options.placed_exclude, *placed))
