"""porter migrate"""

import os
import shlex
import sys
from argparse import ArgumentParser, Namespace
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path

from porter.commands import add_port_options, port_options
from porter.engine.migrate import plan_port
from porter.model.errors import PorterError
from porter.model.plan import Plan
from porter.output import places
from porter.output.report.folder import check_report_folder, write_report
from porter.output.terminal import counted, progress_bar, say, summarise
from porter.output.tree.folder import write_tree
from porter.output.tree.in_place import taken_over, write_in_place
from porter.project.options import Options, load_options


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", metavar="SRC", type=Path, help="a folder, or one file")
    add_port_options(parser)
    add = parser.add_mutually_exclusive_group().add_argument
    add("--out", metavar="DIR", type=Path, help="where the port goes (default: SRC-hip)")
    add("--in-place", action="store_true", help="rewrite SRC itself")
    add("--branch", metavar="NAME", help="commit a port of HEAD to this git branch")
    add("--diff", action="store_true", help="print a patch, and write no port")
    add = parser.add_argument
    add("--report", metavar="DIR", type=Path, help="where the report goes (default: DIR-report)")
    add("--keep-cuda", action="store_true", default=None, help="one source for nvcc and hipcc")
    add("--strict", action="store_true", default=None, help="exit with 1 if there is a blocker")


def run(args: Namespace) -> int:
    options = load_options(
        args.source,
        **port_options(args),
        out=args.out,
        report=args.report,
        strict=args.strict,
        keep_cuda=args.keep_cuda,
    )
    if args.branch is not None:
        return _run_on_branch(args.source, args.branch, options)
    out = options.out or places.port_of(args.source, options.to)
    # A patch comes with a report only on request.
    report = args.report if args.diff else options.report or places.report_of_port(out)
    options = replace(options, out=out, report=report)
    if report:
        _check_report_place(report, args.source, out)
    with taken_over(args.source) if args.in_place else nullcontext():
        with progress_bar() as progress:
            plan = plan_port(args.source, options, progress=progress)
        if args.diff:
            from porter.output.diff import patch

            sys.stdout.buffer.writelines(patch(plan))
            sys.stdout.flush()
        elif args.in_place:
            write_in_place(plan)
        else:
            for path in write_tree(plan, out):
                say(f"Kept your edits to {out / path}")
    if report:
        _write_report(plan, report)
    summarise(plan, sys.stderr if args.diff else sys.stdout)
    if report and not args.diff:
        port = args.source if args.in_place else out
        say(f"Port:   {port}")
        _say_next_steps(plan, report, f"run: {_verify_command(port, options)}")
    return 1 if options.strict and plan.blockers else 0


def _run_on_branch(source: Path, branch: str, options: Options) -> int:
    from porter.output.git.branch import port_to_branch

    report = options.report or places.report_of_branch(source, options.to)
    _check_report_place(report, source, source)
    with progress_bar() as progress:
        result = port_to_branch(source, branch, options, partial(plan_port, progress=progress))
    _write_report(result.plan, report)
    summarise(result.plan)
    for line in result.uncovered:
        say(line, "yellow")
    say(result.outcome)
    commands = f"git switch {shlex.quote(branch)} && {_verify_command(source, options)}"
    _say_next_steps(result.plan, report, f"run: {commands}")
    return 1 if options.strict and result.plan.blockers else 0


def _write_report(plan: Plan, folder: Path) -> None:
    try:
        write_report(plan, folder)
    except PorterError as error:
        raise PorterError(f"{error}; the port is made, but not its report") from error


def _check_report_place(report: Path, source: Path, out: Path) -> None:
    """Refuse now what would otherwise fail after the port is written."""
    place = Path(os.path.realpath(report))
    if any(Path(os.path.realpath(other)).is_relative_to(place) for other in (source, out)):
        raise PorterError(f"{report}: the report needs a folder of its own")
    check_report_folder(report)
    existing = next(folder for folder in (place, *place.parents) if os.path.exists(folder))
    if not existing.is_dir() or not os.access(existing, os.W_OK):
        raise PorterError(f"{report}: cannot be created in {existing}")


def _verify_command(port: Path, options: Options) -> str:
    folder = port.parent if port.is_file() else port
    return f"porter verify {shlex.quote(str(folder))} --to {options.to}"


def _say_next_steps(plan: Plan, report: Path, step: str) -> None:
    say(f"Report: {report / 'index.html'}")
    if not plan.source_count:
        step = "check the path: it holds no C, C++ or CUDA file"
    elif not (plan.changed or plan.findings or plan.renames):
        step = "nothing: porter found no CUDA to port"
    elif plan.blockers:
        step = (
            f"fix the {counted(len(plan.blockers), 'blocker')} as the report advises, then {step}"
        )
    elif plan.findings:
        step = f"read the findings in the report, then {step}"
    say(f"Next:   {step}")
