"""porter explain"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from porter.commands.explanations import explain
from porter.model.targets import TARGETS
from porter.output.terminal import say
from porter.project.options import load_options
from porter.rules.loader import load_rules


def add_arguments(parser: ArgumentParser) -> None:
    what = "a CUDA name or header, a PTX instruction, a finding's id or, after --, an nvcc flag"
    parser.add_argument("name", metavar="NAME", help=what)
    parser.add_argument("--to", metavar="|".join(TARGETS), help="the target (default: hip)")
    parser.add_argument("--rules", metavar="DIR", type=Path, action="append", help="your own rules")


def run(args: Namespace) -> int:
    options = load_options(Path(), to=args.to, rules=args.rules)
    for line in explain(args.name, load_rules(options.to, options.rules)).splitlines():
        say(line, "" if line.startswith(" ") else "bold")
    return 0
