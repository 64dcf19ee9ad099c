"""porter verify"""

import re
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from porter.commands import add_port_options, port_options
from porter.errors import PorterError
from porter.findings import Finding, FindingType, Severity
from porter.options import Options, load_options
from porter.output.places import likely_reports
from porter.output.report import add_findings, is_report
from porter.output.terminal import counted, progress_bar, say, say_finding
from porter.project import Project
from porter.rules.loader import load_rules
from porter.verify import icpx
from porter.verify.comparison import Comparison, Difference, Run, Verdict, compare
from porter.verify.compiling import CompileError, compile_all, hipcc_command
from porter.verify.origins import Origins
from porter.verify.simulation import Simulation
from porter.verify.toolchain import find_toolchain
from porter.verify.units import Compilation, Units

FINDING_IDS = (
    "compile-error",
    "lanes-differ",
    "lanes-differ-slightly",
    "simulation-failed",
    "run-failed",
)
SHOWN_ERRORS, SHOWN_LINES = 40, 10
_HANG_FACTOR = 10  # a run that takes this many times as long as the other is taken to hang
_OUTCOMES = {
    Verdict.SAME: ("", "the same result"),
    Verdict.REORDERED: ("lanes-differ-slightly", "the same lines in another order"),
    Verdict.ROUNDED: ("lanes-differ-slightly", "the same result but for rounding"),
    Verdict.DIFFERENT: ("lanes-differ", "different results"),
}


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("port", metavar="DIR", type=Path, help="a port that `porter migrate` wrote")
    add_port_options(parser)
    add("--arch", metavar="gfx942", default="gfx942", help="the GPU to compile for")
    add("--flag", action="append", default=[], help="another compiler flag: --flag=-std=c++20")
    add("--report", metavar="DIR", type=Path, help="the report to add to (default: DIR-report)")
    add(
        "--simulate",
        "--run",
        action="store_true",
        help="also run it: HIP on the CPU with 64 lanes and with 32, SYCL on its default device",
    )
    add("--main", metavar="FILE", type=Path, help="the program to simulate, if there are several")
    add("--timeout", metavar="SECONDS", type=float, default=600, help="for each run (default: 600)")
    # With nargs="*", argparse would give this an empty list before it reached the options.
    add("arguments", metavar="-- ARGS", nargs="+", help="the program's arguments").required = False


def run(args: Namespace) -> int:
    _check_arguments(args)
    options = load_options(args.port, **port_options(args))
    project, rules = Project(args.port, options), load_rules(options.to, options.rules)
    types = {id_: rules.findings[id_] for id_ in FINDING_IDS if id_ in rules.findings}
    is_sycl = options.to == "sycl"
    if is_sycl:
        command_for = partial(icpx.compile_command, icpx.find_icpx())
    else:
        toolchain = find_toolchain()
        toolchain.check_arch(args.arch)
        command_for = partial(hipcc_command, toolchain, args.arch)
    report = _find_report(args, options)
    origins = Origins(project, report, types)
    units = Units(project, rules, args.flag)
    program = units.program(args.main) if args.simulate else []
    compilations = program or units.for_gpu()
    if not compilations:
        raise PorterError(f"{args.port}: holds no source file that uses {options.to.upper()}")

    plan = f"Compiling {counted(len(compilations), 'file')} with {'icpx' if is_sycl else 'hipcc'}"
    say(plan + f", then running {program[0].path} on this machine." if program else f"{plan}.")
    with tempfile.TemporaryDirectory(prefix="porter-") as scratch:
        with progress_bar() as bar:
            progress = bar or (lambda stage, done, total: None)
            errors = compile_all(
                command_for,
                project,
                compilations,
                lambda done: progress("Compiling", done, len(compilations)),
                keep_in=Path(scratch) if is_sycl and program else None,
            )
        findings = _show_errors(errors, origins, types["compile-error"])
        compiled = sum(not found for found in errors.values())
        summary = f"Compiled {compiled:,} of {counted(len(errors), 'file')} "
        summary += "with icpx" if is_sycl else f"for {args.arch}"
        summary += f": {counted(len(findings), 'error')}." if findings else "."
        say(summary, "bold")
        if program and not findings:
            findings, outcome = (
                _run_sycl(program, Path(scratch), args, types["run-failed"])
                if is_sycl
                else _simulate(project, program, args, types)
            )
            summary += f" {outcome}"
    if report:
        add_findings(report, findings, types, summary)
        say(f"Report: {report / 'index.html'}")
    elif compiled < len(errors):
        say("No report was found, so lines are those of the port. Name one with --report.")
    return int(any(finding.severity is Severity.BLOCKER for finding in findings))


def _check_arguments(args: Namespace) -> None:
    if not args.port.is_dir():
        raise PorterError(f"{args.port}: no such folder")
    if not re.fullmatch(r"gfx\w+(:[a-z]+[+-])*", args.arch):
        raise PorterError(
            f"--arch {args.arch}: name one AMD GPU, such as gfx942, gfx90a or gfx1100"
        )
    if (args.arguments or args.main) and not args.simulate:
        raise PorterError("--main and a program's arguments need --simulate")
    if not 0 < args.timeout < 1e6:
        raise PorterError(f"--timeout {args.timeout:g}: must be between 0 and a million seconds")


def _find_report(args: Namespace, options: Options) -> Path | None:
    if args.report and not is_report(args.report):
        raise PorterError(f"{args.report}: is not a porter report")
    places = [args.report, *likely_reports(args.port, options.to), options.report]
    return next(filter(is_report, filter(None, places)), None)


def _show_errors(
    errors: Mapping[str, list[CompileError]], origins: Origins, kind: FindingType
) -> list[Finding]:
    """Each error once, though its header may be in many units. Lines are as porter wrote them."""
    distinct = {
        (error.places[0], error.message): error for found in errors.values() for error in found
    }
    findings = []
    for (place, message), error in distinct.items():
        finding = kind.at(
            origins.source_of(place.file), message, origins.as_written(place), place.column
        )
        finding = replace(finding, subject=message)
        if cause := origins.announcement(error):
            note = f"{message} (announced by [{cause.id}] at {cause.file}:{cause.line})"
            finding = replace(
                finding,
                message=note,
                subject=cause.subject,
                library=cause.library,
                why=cause.why,
                advice=cause.advice,
            )
        findings.append(finding)
        if len(findings) <= SHOWN_ERRORS:
            shown = origins.original(replace(finding, message=message))
            say_finding(shown)
            if (shown.file, shown.line) != place[:2]:
                name = f"{place.file}, " * (shown.file != place.file)
                say(f"  in the port: {name}line {place.line}", "dim")
            if cause:
                say(f"  announced: {cause}")
                say(f"  {cause.advice}")
    if len(findings) > SHOWN_ERRORS:
        say(f"... and {counted(len(findings) - SHOWN_ERRORS, 'more error')}", "dim")
    return findings


def _simulate(
    project: Project,
    program: Sequence[Compilation],
    args: Namespace,
    types: Mapping[str, FindingType],
) -> tuple[list[Finding], str]:
    main = program[0].path
    with tempfile.TemporaryDirectory(prefix="porter-") as scratch:
        simulation = Simulation(project.root, program, args.arch, Path(scratch))
        simulation.build(project.options.workers)

        def run_with(lanes: int) -> Run:
            return simulation.run(lanes, args.arguments or [], args.timeout)

        wide, narrow = run_with(64), run_with(32)
        times = [each.seconds for each in (wide, narrow) if each.seconds is not None]
        if len(times) < 2 and not (times and times[0] * _HANG_FACTOR < args.timeout):
            stopped = wide if wide.seconds is None else narrow
            raise PorterError(
                f"{main}: {stopped.ending}: give it a smaller input, or raise --timeout"
            )
        comparison = compare(wide, narrow, lambda: run_with(64))
    _show_runs(wide, narrow, comparison)
    id_, result = _OUTCOMES[comparison.verdict]
    if comparison.verdict is not Verdict.DIFFERENT and not wide.succeeded:
        id_, result = "simulation-failed", f"the same failure ({wide.ending})"
    if comparison.unsteady:
        result += f", apart from {counted(len(comparison.unsteady), 'line')} that no two runs share"
    message = f"64 lanes and 32 lanes give {result}"
    say(f"Simulated: {message}.", "bold")
    detail = _first_difference(wide, narrow, comparison.differences)
    return [types[id_].at(main, message + detail)] if id_ else [], f"In the simulator, {message}."


def _run_sycl(
    program: Sequence[Compilation], folder: Path, args: Namespace, kind: FindingType
) -> tuple[list[Finding], str]:
    objects = [folder / f"{number}.o" for number in range(len(program))]
    openmp = list({"-fopenmp"} & {flag for unit in program for flag in unit.flags})
    executable = folder / Path(program[0].path).stem
    if complaint := icpx.link(icpx.find_icpx(), objects, openmp, executable):
        failure = f"does not link: {complaint}"
    else:
        failure = icpx.run_program(executable, args.arguments or [], args.timeout)
    message = f"the program {failure or 'ran and ended with status 0'}"
    say(f"T{message[1:]}.", "bold")
    return [kind.at(program[0].path, message)] if failure else [], f"T{message[1:]}."


def _first_difference(wide: Run, narrow: Run, differences: list[Difference]) -> str:
    if wide.ending != narrow.ending:
        return f": {wide.ending} and {narrow.ending}"
    return "".join(f": {each.wide!r:.200} and {each.narrow!r:.200}" for each in differences[:1])


def _show_runs(wide: Run, narrow: Run, comparison: Comparison) -> None:
    for lanes, each in ((64, wide), (32, narrow)):
        say(f"{lanes} lanes: {each.ending}, {counted(len(each.lines), 'line')} of output")
    if not comparison.differences:
        for line in wide.lines[-SHOWN_LINES:]:
            say(f"  | {line:.200}")
    for differences, remark in (
        (comparison.differences, "differs"),
        (comparison.unsteady, "changes in every run"),
    ):
        for difference in differences[:SHOWN_LINES]:
            say(f"Line {difference.line} {remark}:", "yellow")
            for lanes, text in ((64, difference.wide), (32, difference.narrow)):
                say(f"  {lanes} | {'(nothing)' if text is None else text:.200}")
        if differences[SHOWN_LINES:]:
            say(f"... and {counted(len(differences) - SHOWN_LINES, 'more line')}", "dim")
