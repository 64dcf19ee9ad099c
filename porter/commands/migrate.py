"""porter migrate"""

import os
import shlex
import sys
from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from contextlib import nullcontext
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from porter.commands import add_port_options, port_options
from porter.commands.progress import hand_work
from porter.commands.scope import scope_of
from porter.engine.migrate import plan_port
from porter.model.errors import PorterError
from porter.model.plan import LeftOut, Plan
from porter.output import places
from porter.output.report.folder import (
    HandWork,
    add_findings,
    check_report_folder,
    read_report,
    shows_originals_of,
    write_report,
)
from porter.output.summary import summarise
from porter.output.terminal import progress_bar, say
from porter.output.tree.folder import write_tree
from porter.output.tree.in_place import taken_over, write_in_place
from porter.project.earlier import Form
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
    add("--keep-cuda", action=BooleanOptionalAction, help="one source for nvcc and hipcc")
    add("--strict", action="store_true", default=None, help="exit with 1 if there is a blocker")


def run(args: Namespace) -> int:
    given = port_options(args)
    given |= {name: getattr(args, name) for name in ("out", "report", "strict", "keep_cuda")}
    if args.branch is not None:
        return _run_on_branch(args.source, args.branch, given)
    has_own_folder = not (args.in_place or args.diff)
    source, part, options = scope_of(args.source, given, has_own_folder)
    out = options.out or source
    report = args.report if args.diff else options.report  # a patch has one only on request
    if report:
        _check_report_place(report, source, out)
    stream = sys.stderr if args.diff else sys.stdout
    with taken_over(source) if args.in_place else nullcontext():
        with progress_bar() as progress:
            plan = plan_port(source, options, part=part, progress=progress)
        plan = plan if has_own_folder else plan.over_source()
        kept: list[str] = []
        if args.diff:
            notes = _print_patch(plan)
        elif args.in_place:
            notes = _rewrite(plan)
        else:
            kept = write_tree(plan, out)
            notes = [f"Kept your edits to {out / path}" for path in kept]
    work = _hand_work(out, options, plan) if kept and not part else None
    # Only the first run's report shows the originals.
    is_repeat = args.in_place and not (plan.changed or plan.renames)
    if report and is_repeat and shows_originals_of(report, plan):
        _renew_report(source, options, report)
    elif report:
        _write_report(plan, report, work)
    for note in [*_form_kept(given, options), *notes]:
        say(note, stream=stream)
    plan = _as_it_stands(plan, work)
    summarise(plan, stream)
    if report and not args.diff:
        _say_next_steps(plan, report, _verify_command(source if args.in_place else out, plan))
    return 1 if options.strict and plan.blockers else 0


def _hand_work(port: Path, options: Options, plan: Plan) -> HandWork:
    return hand_work(port, options, plan.files, plan.renames, plan.findings)


def _as_it_stands(plan: Plan, work: HandWork | None) -> Plan:
    fixed = work.fixed if work else ()
    return replace(plan, findings=tuple(each for each in plan.findings if each not in fixed))


def _renew_report(port: Path, options: Options, folder: Path) -> None:
    stored, files = read_report(folder)
    work = hand_work(port, options, files, stored.renames, [*stored.findings, *stored.fixed])
    add_findings(folder, [], {}, stored.verification, work)


def _print_patch(plan: Plan) -> list[str]:
    from porter.output.diff import base_of_patch, patch

    sys.stdout.buffer.writelines(patch(plan))
    sys.stdout.flush()
    here, base = Path.cwd(), base_of_patch(plan)
    applies_here = here.is_relative_to(base) and plan.root.is_relative_to(here)
    return [] if applies_here else [f"Run git apply in {plan.root}."]


def _rewrite(plan: Plan) -> list[str]:
    notes = []
    if originals := write_in_place(plan):
        notes.append(f"The originals that git could not restore are in {originals}")
    if plan.changed and LeftOut.BUILD in plan.left_out.values():
        notes.append("What was built here is for NVIDIA's GPUs: clean it before the next build.")
    return notes


def _form_kept(given: dict[str, Any], options: Options) -> list[str]:
    """Says so where an earlier port has decided, and no flag."""
    flags = [f"--to {options.to}"] * (not given["to"] and options.to != options.usual.to)
    if options.keep_cuda and not given["keep_cuda"] and not options.usual.keep_cuda:
        flags.append("--keep-cuda")
    if options.arch and not given["arch"] and not options.usual.arch:
        flags.append(f"--arch {options.arch}")
    return [f"Going on as the earlier port did, with {' '.join(flags)}."] * bool(flags)


def _run_on_branch(source: Path, branch: str, given: dict[str, Any]) -> int:
    from porter.output.git.branch import port_to_branch

    def prepare(earlier: Form | None) -> Options:
        options = load_options(source, earlier, **given)
        report = options.report or places.report_of_branch(source, options.to)
        _check_report_place(report, source, source)
        return replace(options, report=report)

    with progress_bar() as progress:
        port = partial(plan_port, progress=progress)
        result = port_to_branch(source, branch, prepare, port, _hand_work)
    plan, options = _as_it_stands(result.plan, result.progress), result.options
    assert options.report
    _write_report(result.plan, options.report, result.progress)
    for note in _form_kept(given, options):
        say(note)
    for line in result.uncovered:
        say(line, "yellow")
    say(result.outcome)
    summarise(plan)
    commands = f"git switch {shlex.quote(branch)} && {_verify_command(source, plan)}"
    _say_next_steps(plan, options.report, commands)
    return 1 if options.strict and plan.blockers else 0


def _write_report(plan: Plan, folder: Path, work: HandWork | None) -> None:
    try:
        write_report(plan, folder, work)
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


def _verify_command(port: Path, plan: Plan) -> str:
    folder = port.parent if port.is_file() else port
    return f"porter verify {shlex.quote(str(folder))} --to {plan.target}"


def _say_next_steps(plan: Plan, report: Path, step: str) -> None:
    say(f"Report: {report / 'index.html'}")
    if not plan.source_count:
        step = "check the path: it holds no C, C++ or CUDA file"
    elif not (plan.changed or plan.findings or plan.renames):
        step = "nothing: porter found no CUDA to port"
    elif plan.blockers:
        step = f"fix the blockers as the report advises, then run: {step}"
    else:
        step = f"read the findings in the report, then run: {step}" if plan.findings else step
    say(f"Next:   {step}")
