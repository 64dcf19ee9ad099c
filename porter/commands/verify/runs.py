"""Runs a port's program, and says how it went."""

import os
import tempfile
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from porter.commands.verify import icpx
from porter.commands.verify.comparison import Comparison, Difference, Run, Verdict, compare
from porter.commands.verify.expectation import SHOWN_LINES, fault_of
from porter.commands.verify.running import Launch, run_captured
from porter.commands.verify.simulation import USUAL_ARCHS, Simulation
from porter.commands.verify.units import Compilation
from porter.model.errors import PorterError
from porter.model.findings import Finding, FindingType
from porter.output.terminal import counted, say
from porter.project.files import Project

_HANG_FACTOR = 10  # a run that takes this many times as long as the other is taken to hang
_OUTCOMES = {
    Verdict.SAME: ("", "the same result"),
    Verdict.REORDERED: ("lanes-differ-slightly", "the same lines in another order"),
    Verdict.ROUNDED: ("lanes-differ-slightly", "the same result but for rounding"),
    Verdict.DIFFERENT: ("lanes-differ", "different results"),
}


def simulate(
    project: Project,
    program: Sequence[Compilation],
    arch: str,
    launch: Launch,
    types: Mapping[str, FindingType],
) -> tuple[list[Finding], str]:
    main = program[0].path
    with tempfile.TemporaryDirectory(prefix="porter-") as scratch:
        simulation = Simulation(project.root, program, arch, Path(scratch))
        simulation.build(project.options.workers)
        if launch.expected is not None:
            runs = {
                f"on {lanes} lanes": partial(simulation.run, lanes, launch, is_repeatable=False)
                for lanes in USUAL_ARCHS
            }
            return _hold_to(launch.expected, runs, main, types)

        def run_with(lanes: int) -> Run:
            return simulation.run(lanes, launch)

        wide, narrow = run_with(64), run_with(32)
        times = [each.seconds for each in (wide, narrow) if each.seconds is not None]
        if len(times) < 2 and not (times and times[0] * _HANG_FACTOR < launch.timeout):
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


def run_sycl(
    program: Sequence[Compilation], folder: Path, launch: Launch, types: Mapping[str, FindingType]
) -> tuple[list[Finding], str]:
    objects = [folder / f"{number}.o" for number in range(len(program))]
    openmp = list({"-fopenmp"} & {flag for unit in program for flag in unit.flags})
    executable = folder / Path(program[0].path).stem
    if complaint := icpx.link(icpx.find_icpx(), objects, openmp, executable):
        failure = f"does not link: {complaint}"
    elif launch.expected is not None:
        run = partial(run_captured, executable, program[0].path, launch, os.environ)
        return _hold_to(launch.expected, {"as SYCL": run}, program[0].path, types)
    else:
        failure = icpx.run_program(executable, launch.arguments, launch.timeout)
    message = f"the program {failure or 'ran and ended with status 0'}"
    say(f"T{message[1:]}.", "bold")
    findings = [types["run-failed"].at(program[0].path, message)] if failure else []
    return findings, f"T{message[1:]}."


def _hold_to(
    expected: list[str],
    runs: Mapping[str, Callable[[], Run]],
    main: str,
    types: Mapping[str, FindingType],
) -> tuple[list[Finding], str]:
    findings, outcomes = [], []
    for where, run in runs.items():
        fault = fault_of(run, expected)
        message = f"{where}, the port {fault or 'prints what the original did'}"
        findings += [types["output-differs"].at(main, message)] if fault else []
        outcomes.append(f"{message[0].upper()}{message[1:]}.")
        say(outcomes[-1], "bold")
    return findings, " ".join(outcomes)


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
