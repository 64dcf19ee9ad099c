"""porter check"""

import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from pathlib import Path

from porter.commands import add_port_options, port_options
from porter.commands.check.baseline import Baseline
from porter.commands.check.checking import check_paths
from porter.commands.check.formats import FORMATS
from porter.output.terminal import counted, say


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("paths", metavar="PATH", type=Path, nargs="*", help="files or folders (default: .)")
    add_port_options(parser)
    add("--baseline", metavar="FILE", type=Path, help="accept the findings of an earlier JSON run")
    add("--format", choices=FORMATS, default="text")
    add(
        "--ported",
        action=BooleanOptionalAction,
        help="whether the tree is a port, where any CUDA is a blocker (default: find out)",
    )


def run(args: Namespace) -> int:
    baseline = Baseline(args.baseline) if args.baseline else None
    result = check_paths(args.paths or [Path()], port_options(args), args.ported)
    problems = baseline.new_among(result.problems) if baseline else result.problems
    print(FORMATS[args.format](problems), end="", flush=True)
    for notice in result.notices:
        say(notice, "yellow", sys.stderr)
    accepted = len(result.problems) - len(problems)
    parts = [
        f"{counted(len(problems), 'blocker')} in {counted(result.source_count, 'source file')}",
        f"{accepted:,} more in the baseline" * bool(accepted),
        f"{result.ignored_count:,} ignored by comments" * bool(result.ignored_count),
    ]
    print("; ".join(filter(None, parts)) + ".", file=sys.stderr)
    return 1 if problems else 0
