import json
from pathlib import Path

import pytest
from helpers import make_tree, port, run

from porter.engine.migrate import plan_port
from porter.project.options import Options
from porter.rules.loader import load_rules

RUNTIME = "#include <hip/hip_runtime.h>\n"
KERNEL = "__global__ void k();\n"


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (KERNEL, RUNTIME + KERNEL),
        ("// Licence\n\n#define N 1\n" + KERNEL, f"// Licence\n\n{RUNTIME}#define N 1\n{KERNEL}"),
        ("/* a\n b */ " + KERNEL, f"{RUNTIME}/* a\n b */ {KERNEL}"),
        ("#include <cuda_runtime.h>\n" + KERNEL, RUNTIME + KERNEL),
        ("#include <cuda.h>\n#include <cuda_runtime.h>\n" + KERNEL, RUNTIME + KERNEL),
        ('#include "cuda_runtime.h"\n' + KERNEL, '#include "hip/hip_runtime.h"\n' + KERNEL),
        ("int plain() { return 1; }\n",) * 2,
        ("",) * 2,
    ],
)
def test_the_runtime_header_comes_first_and_once(before, after):
    assert port({"main.cu": before.encode()}).text == after


def test_a_lone_header_gets_the_runtime_inside_its_guard():
    header = "#ifndef K_H\n#define K_H\n{}" + KERNEL + "#endif\n"
    assert port({"k.cuh": header.format("")})["k.cuh"] == header.format(RUNTIME)


def test_a_header_that_cpu_builds_share_gets_it_inside_the_conditional():
    header = "#pragma once\n#ifdef GPU\n{}" + KERNEL + "#endif\n"
    assert port({"k.h": header.format("")})["k.h"] == header.format(RUNTIME)


def test_a_c_file_is_ported():
    result = port({"a.c": "#include <cuda_runtime_api.h>\nint f(void) { return cudaFree(0); }\n"})
    assert "cuda" not in result["a.c"]


@pytest.mark.parametrize(
    ("header", "line"),
    [("my/cuda.h", '"my/cuda.h"'), ("src/cuda.h", '"cuda.h"'), ("include/cuda.h", '"cuda.h"')],
)
def test_the_projects_own_header_is_not_mapped(header, line):
    result = port({header: "int own;\n", "src/a.cpp": f"#include {line}\n"})
    assert result["src/a.cpp"] == f"#include {line}\n"


def test_a_header_of_the_same_name_elsewhere_does_not_hide_cudas():
    result = port({"my/cuda.h": "#include <cuda.h>\n", "a.cpp": "#include <cuda.h>\n"})
    assert "cuda.h" not in result["a.cpp"] + result["my/cuda.h"]


def test_a_header_that_only_looks_like_cudas_is_found_anywhere_or_flagged():
    files = {"src/a.cpp": "#include <cuda_utils.h>\n"}
    assert port(files | {"lib/gpu/cuda_utils.h": "int own;\n"}).findings == ()
    assert port(files).ids == ["unknown-header"]


@pytest.mark.parametrize("to", ["hip", "sycl"])
def test_each_header_of_the_toolkit_is_ported_or_flagged(to):
    wheels = pytest.importorskip("nvidia.cu13", reason="the dev extra brings NVIDIA's headers")
    headers = [file.name for file in Path(wheels.__path__[0], "include").glob("*.h")]
    rules = load_rules(to)
    assert "cuda_runtime.h" in headers
    assert [header for header in headers if not rules.header_effects(header)] == []
    assert rules.header_rule("device_launch_parameters.h").to


@pytest.mark.needs("hipcc")
def test_a_c_file_can_include_the_libraries(tmp_path):
    headers = "".join(f"#include <{name}.h>\n" for name in ("cuda_runtime", "curand", "cublas_v2"))
    folder = port({"all.h": headers, "a.c": '#include "all.h"\ncurandGenerator_t g;\n'}).write(
        tmp_path
    )
    run("hipcc", "-D__HIP_PLATFORM_AMD__", "-x", "c", "-c", "a.c", cwd=folder)
    assert (folder / "a.o").is_file()


def test_has_include_is_ported():
    assert "(<hip/hip_runtime" in port({"a.h": "#if __has_include(<cuda.h>)\n#endif\n"})["a.h"]


def test_a_file_included_inside_a_function_leaves_its_headers_to_its_includer():
    result = port(
        {
            "sub/body.inc": "int arch = CUDART_VERSION;\n",
            "main.cu": 'void f() {\n#include "sub/body.inc"\n}\n',
        }
    )
    assert result["sub/body.inc"] == "int arch = PORTER_CUDA_VERSION;\n"
    assert '#include "porter_support/guards.h"\nvoid f' in result.text


def test_support_headers_are_reached_from_a_subfolder():
    result = port({"a/b/v.h": "int v = CUDART_VERSION;\n"})
    assert result["a/b/v.h"].startswith('#include "../../porter_support/guards.h"\n')


def test_a_cuda_header_outside_the_tree_is_a_blocker(tmp_path):
    make_tree(
        tmp_path, {"common/h.h": "cudaStream_t s;\n", "app/a.cu": '#include "../common/h.h"\n'}
    )
    plan = plan_port(tmp_path / "app", Options())
    assert [(f.id, f.file) for f in plan.blockers] == [("unported-header", "a.cu")]


def test_a_compile_database_gives_include_folders_and_definitions(tmp_path):
    make_tree(tmp_path, {"lib/own.h": "int cudaOwn();\n"})
    source = make_tree(
        tmp_path / "app", {"a.cu": "#include <own.h>\nint x = cudaOwn() + cudaLanes;\n"}
    )
    assert len(plan_port(source, Options()).blockers) == 2
    command = {
        "directory": str(source),
        "file": "a.cu",
        "command": "nvcc -I ../lib -DcudaLanes=2 a.cu",
    }
    (source / "compile_commands.json").write_text(json.dumps([command]))
    assert plan_port(source, Options()).blockers == []


def test_a_damaged_compile_database_is_only_a_note():
    assert port({"main.cu": KERNEL, "compile_commands.json": "[1]"}).ids == ["compile-database"]
