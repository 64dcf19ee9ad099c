"""porter verify"""

import re
import tempfile
from argparse import ArgumentParser, Namespace
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from porter.commands import add_port_options, port_options
from porter.commands.verify import icpx
from porter.commands.verify.compiling import compile_all, hip_command
from porter.commands.verify.errors import show_errors
from porter.commands.verify.expectation import read_expected
from porter.commands.verify.inputs import missing_input, show_missing
from porter.commands.verify.origins import Origins
from porter.commands.verify.real_build import verify_build
from porter.commands.verify.running import Launch
from porter.commands.verify.runs import run_sycl, simulate
from porter.commands.verify.spills import show_spills
from porter.commands.verify.units import Units
from porter.model.errors import PorterError
from porter.model.findings import Finding, FindingType, Severity
from porter.output.places import likely_reports
from porter.output.report.folder import add_findings, is_report
from porter.output.terminal import counted, progress_bar, say
from porter.project.files import Project
from porter.project.options import Options, load_options
from porter.rules.loader import load_rules
from porter.wavesim.toolchain import find_toolchain

FINDING_IDS = (
    "compile-error",
    "build-error",
    "not-compiled",
    "register-spills",
    "lanes-differ",
    "lanes-differ-slightly",
    "simulation-failed",
    "run-failed",
    "output-differs",
)
_AMD_GPU = re.compile(r"gfx\w+(:[a-z]+[+-])*")


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("port", metavar="DIR", type=Path, help="a port that `porter migrate` wrote")
    add_port_options(parser)
    add(
        "--build",
        metavar="COMMAND",
        nargs="?",
        const="",
        help="run the project's own build in a copy (default: make, cmake or its script)",
    )
    add("--flag", action="append", default=[], help="another compiler flag: --flag=-std=c++20")
    add("--report", metavar="DIR", type=Path, help="the report to add to (default: DIR-report)")
    add(
        "--simulate",
        "--run",
        action="store_true",
        help="also run it: HIP on the CPU with 64 lanes and with 32, SYCL on its default device",
    )
    add(
        "--expect", metavar="FILE", type=Path, help="run it, and compare with the original's output"
    )
    add("--main", metavar="FILE", type=Path, help="the program to simulate, if there are several")
    add("--timeout", metavar="SECONDS", type=float, default=600, help="for each run (default: 600)")
    # With nargs="*", argparse would give this an empty list before it reached the options.
    add("arguments", metavar="-- ARGS", nargs="+", help="the program's arguments").required = False


def run(args: Namespace) -> int:
    args.simulate |= args.expect is not None
    _check_arguments(args)
    expected = args.expect and read_expected(args.expect)
    options = _options(args)
    project, rules = Project(args.port, options), load_rules(options.to, options.rules)
    types = {id_: rules.findings[id_] for id_ in FINDING_IDS if id_ in rules.findings}
    if options.to != "sycl":
        args.arch = args.arch or ",".join(gpu.name for gpu in options.gpus)
        find_toolchain().check_arch(args.arch)
    report = _find_report(args, options)
    origins = Origins(project, report, types)
    units = Units(project, rules, args.flag)
    if args.build is None:
        launch = Launch(args.arguments or [], args.timeout, expected) if args.simulate else None
        findings, summary, has_failed = _compile(args, launch, units, origins, types)
        del types["build-error"]  # only the build itself can take those back
    else:
        findings, summary = verify_build(args.build, args.arch, units, origins, types)
        has_failed = bool(findings)
        types.pop("register-spills", None)  # the build does not look for those
    if report:
        add_findings(report, findings, types, summary, origins.progress)
        if origins.progress and origins.progress.fixed:
            say(f"Fixed in the port: {counted(len(origins.progress.fixed), 'finding')}.")
        say(f"Report: {report / 'index.html'}")
    elif has_failed:
        say("No report was found, so lines are those of the port. Name one with --report.")
    return int(has_failed or any(finding.severity is Severity.BLOCKER for finding in findings))


def _compile(
    args: Namespace,
    launch: Launch | None,
    units: Units,
    origins: Origins,
    types: Mapping[str, FindingType],
) -> tuple[list[Finding], str, bool]:
    """The findings, a sentence for the report, and whether a file failed to compile."""
    project, is_sycl = units.project, units.project.options.to == "sycl"
    if is_sycl:
        # What is run is linked for the machine's own device.
        targets = [name for gpu in project.options.gpus for name in gpu.compile_as] * (not launch)
        compiler, command_for = "icpx", partial(icpx.compile_command, icpx.find_icpx(), targets)
    else:
        toolchain = find_toolchain()
        compiler, command_for = toolchain.compiler.name, partial(hip_command, toolchain, args.arch)
    program = units.program(args.main) if launch else []
    compilations = program or units.for_gpu()
    if not compilations:
        raise PorterError(
            f"{args.port}: holds no source file that uses {project.options.to.upper()}"
        )

    plan = f"Compiling {counted(len(compilations), 'file')} with {compiler}"
    say(plan + f", then running {program[0].path} on this machine." if program else f"{plan}.")
    with tempfile.TemporaryDirectory(prefix="porter-") as scratch:
        with progress_bar() as bar:
            progress = bar or (lambda stage, done, total: None)
            outcomes = compile_all(
                command_for,
                project,
                compilations,
                lambda done: progress("Compiling", done, len(compilations)),
                keep_in=Path(scratch) if is_sycl and program else None,
            )
        errors = {path: each.errors for path, each in outcomes.items()}
        lacking = {
            each.path: found
            for each in compilations
            if (found := missing_input(each, errors[each.path], units, origins))
        }
        own = {path: found for path, found in errors.items() if path not in lacking}
        findings = show_errors(own, origins, types["compile-error"])
        compiled = sum(not found for found in errors.values())
        summary = f"Compiled {compiled:,} of {counted(len(errors), 'file')} "
        summary += "with icpx" if is_sycl else f"for {args.arch}"
        summary += f": {counted(len(findings), 'error')}." if findings else "."
        summary += f" {counted(len(lacking), 'file')} lacked an input." * bool(lacking)
        findings += show_missing(lacking.values(), origins, types["not-compiled"])
        outputs = (each.output for each in outcomes.values())
        spills = [] if is_sycl else show_spills(outputs, project, origins, types["register-spills"])
        say(summary, "bold")
        if launch and not findings:
            findings, outcome = (
                run_sycl(program, Path(scratch), launch, types)
                if is_sycl
                else simulate(project, program, args.arch.partition(",")[0], launch, types)
            )
            summary += f" {outcome}"
    is_stuck = any(launch or not each.is_made_by_build for each in lacking.values())
    return findings + spills, summary, is_stuck or any(own.values())


def _options(args: Namespace) -> Options:
    """For HIP, the compiler judges --arch: it knows more GPUs than porter does."""
    options = load_options(args.port, **{**port_options(args), "arch": None})
    if args.arch is not None and not all(map(_AMD_GPU.fullmatch, args.arch.split(","))):
        if options.to == "sycl":
            return replace(options, arch=args.arch)
        raise PorterError(f"--arch {args.arch}: name AMD GPUs, such as gfx942 or gfx90a,gfx1100")
    return options


def _check_arguments(args: Namespace) -> None:
    if not args.port.is_dir():
        raise PorterError(f"{args.port}: no such folder")
    if (args.arguments or args.main) and not args.simulate:
        raise PorterError("--main and a program's arguments need --simulate")
    if args.build is not None and (args.simulate or args.flag):
        raise PorterError(
            "--build runs the project's own commands, so it takes no --simulate, --expect or --flag"
        )
    if not 0 < args.timeout < 1e6:
        raise PorterError(f"--timeout {args.timeout:g}: must be between 0 and a million seconds")


def _find_report(args: Namespace, options: Options) -> Path | None:
    if args.report and not is_report(args.report):
        raise PorterError(f"{args.report}: is not a porter report")
    places = [args.report, *likely_reports(args.port, options.to), options.report]
    return next(filter(is_report, filter(None, places)), None)
