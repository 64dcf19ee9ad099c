"""Programs that use the device API, ported to SYCL and run on the CPU."""

import re
from pathlib import Path

import pytest
from helpers import CORPUS, make_tree, port, read_tree, run
from intel_gpus import compile_for_gpus

HERE = Path(__file__).parent
WARPS, OWN = HERE.parent / "warps/programs", HERE / "device_programs"
CASES = [case for kind in ("warp", "device", "ptx") for case in sorted(CORPUS.glob(f"{kind}-*"))]
CASES.sort(key=lambda case: case.name == "device-clashes")
HEADERS = {file.name: file.read_bytes() for file in WARPS.glob("*.h")}


def programs(folder, *names):
    """Without the branches that only HIP takes, whose barriers would block a SYCL port."""
    texts = {name: (folder / f"{name}.cu").read_text() for name in names}
    for_sycl = r"(?s)#ifdef SYCL_LANGUAGE_VERSION\n([^#]*)#else\n[^#]*#endif\n"
    return {name: {**HEADERS, "main.cu": re.sub(for_sycl, r"\1", t)} for name, t in texts.items()}


GROUPS = {
    "corpus": {case.name.replace("-", "_"): read_tree(case) for case in CASES},
    "warps": programs(OWN, "cub_block") | programs(WARPS, "groups", "cub", "intrinsics"),
    "libraries": programs(OWN, "cub_device", "cub_forms", "thrust", "thrust_forms", "language"),
}


def build_as_one(group, folder):
    """icpx takes seconds over SYCL's header, so each program is a namespace of one file.

    The last is global, so that it may overload CUDA's functions.
    """
    includes, bodies = {}, []
    for name, files in group.items():
        ported = port(files, to="sycl")
        assert ported.plan.blockers == [], name
        for path, data in ported.files.items():
            if path.startswith("porter_support/"):
                make_tree(folder, {path: data})
                continue
            pattern = rb'(?m)^#include (?:<.*>|"porter_support/.*")'
            includes |= dict.fromkeys(re.findall(pattern, data))
            if path == "main.cpp":  # under another name, main may not leave out its return
                data = data.rstrip().removesuffix(b"}") + b"return 0; }\n"
            make_tree(folder / name, {path: re.sub(pattern, b"", data)})
        body = f'#define main run_{name}\n#include "{name}/main.cpp"\n#undef main\n'
        scope = f"namespace {name} {{\n{body}}}\nusing {name}::run_{name};"
        bodies.append(body if name == [*group][-1] else scope)
    calls = "".join(f'printf("{name} "), run_{name}();' for name in group)
    lines = [*map(bytes.decode, includes), *bodies, f"int main() {{ {calls} }}"]
    make_tree(folder, {"all.cpp": "\n".join(lines)})
    run(
        "icpx",
        "-fsycl",
        "-O1",
        f"-fsycl-dump-device-code={folder}",
        "-DBEFORE_VOLTA",
        "-DBEFORE_CUB_3",
        "all.cpp",
        "-o",
        "all",
        cwd=folder,
    )
    return folder / "all"


@pytest.mark.needs("icpx", "ocloc")
@pytest.mark.parametrize("group", GROUPS)
def test_ports_build_and_pass(group, tmp_path):
    printed = run(build_as_one(GROUPS[group], tmp_path))
    assert printed.splitlines() == [f"{name} PASS" for name in GROUPS[group]]
    if group == "corpus":
        compile_for_gpus(tmp_path)
