"""porter verify --build"""

import os
import tempfile
from collections.abc import Mapping
from pathlib import Path

from porter.commands.verify import icpx
from porter.commands.verify.build_log import BuildLog
from porter.commands.verify.building import build, copy_port, usual_command
from porter.commands.verify.errors import show_errors
from porter.commands.verify.origins import Origins
from porter.commands.verify.units import Units
from porter.model.findings import Finding, FindingType
from porter.output.terminal import counted, say
from porter.wavesim.toolchain import find_toolchain


def verify_build(
    command: str, arch: str, units: Units, origins: Origins, types: Mapping[str, FindingType]
) -> tuple[list[Finding], str]:
    """The errors, and a sentence for the report."""
    project = units.project
    command = command or usual_command(project, units.build.steps, units.switches)
    # A Makefile need not be safe in parallel, so it runs so only if asked.
    settings = {
        "MAKEFLAGS": "-k -w -O" + f" -j{project.options.jobs}" * bool(project.options.jobs),
        "CMAKE_BUILD_PARALLEL_LEVEL": str(project.options.workers),
    }
    if project.options.to == "sycl":
        launcher, compiler, goal = [], Path(icpx.find_icpx()), "with icpx"
    else:
        toolchain = find_toolchain()
        launcher, compiler, goal = toolchain.launcher, toolchain.compiler, f"for {arch}"
        settings[units.build_rules.toolkit("device_variable")] = arch
    settings["PATH"] = os.pathsep.join([os.environ.get("PATH", os.defpath), str(compiler.parent)])
    say(f"Running the project's own build, in a copy of {project.root.name}: {command}")
    with tempfile.TemporaryDirectory(prefix="porter-", ignore_cleanup_errors=True) as scratch:
        copy = Path(scratch).resolve() / project.root.name
        copy_port(project, copy)
        errors = BuildLog(project, copy, units.build).errors(
            build(command, copy, launcher, settings)
        )
    findings = show_errors({"": errors}, origins, types["build-error"])
    outcome = (
        f"failed {goal}: {counted(len(findings), 'error')}" if findings else f"succeeded {goal}"
    )
    say(summary := f"The project's build {outcome}.", "bold")
    return findings, summary
