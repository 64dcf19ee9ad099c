"""porter search"""

import os
import sys
from argparse import ArgumentParser, Namespace
from collections import defaultdict
from pathlib import Path

from porter.commands import add_port_options, port_options
from porter.commands.check.trees import group_by_root
from porter.engine.search import search
from porter.model.errors import PorterError
from porter.model.plan import Selection
from porter.output.terminal import not_analysed, say
from porter.project.options import load_options
from porter.rules.model import Effects, PatternRule, Place
from porter.rules.patterns import BadPattern, captures_of, parse_pattern


def add_arguments(parser: ArgumentParser) -> None:
    add, places = parser.add_argument, list(map(str, Place))
    add("pattern", metavar="PATTERN", help="an expression with captures, such as '$v.resize($n)'")
    add("paths", metavar="PATH", type=Path, nargs="*", help="files or folders (default: this one)")
    add("--where", metavar="NAME=TYPE", action="append", default=[], help="the type of a capture")
    add("--in", dest="places", choices=places, action="append", help="where the code runs")
    add_port_options(parser)


def run(args: Namespace) -> int:
    """As with grep, 1 means that nothing matches."""
    rule, count = _rule(args), 0
    for source, chosen in group_by_root(args.paths or [Path()]).items():
        only = None if "." in chosen else Selection(chosen)
        found = search(source, load_options(source, **port_options(args)), only, rule)
        for hit in found.hits:
            say(f"{os.path.relpath(found.root / hit.path)}:{hit.line}:{hit.column}: {hit.text}")
        for sentence in not_analysed(found.gaps):
            say(sentence, "yellow", sys.stderr)
        count += len(found.hits)
    return 0 if count else 1


def _rule(args: Namespace) -> PatternRule:
    try:
        pattern = parse_pattern(args.pattern)
    except BadPattern as error:
        raise PorterError(f"the pattern {args.pattern!r} {error}") from error
    where: defaultdict[str, tuple[str, ...]] = defaultdict(tuple)
    for condition in args.where:
        name, _, type_ = condition.lstrip("$").partition("=")
        if name not in dict(captures_of(pattern)) or not type_:
            raise PorterError(
                f"--where {condition}: must be a capture of the pattern, =, and a type"
            )
        where[name] += (type_,)
    places, effects = frozenset(map(Place, args.places or Place)), Effects("", "", is_users=True)
    return PatternRule(args.pattern, pattern, dict(where), {}, places, None, False, "", effects)
