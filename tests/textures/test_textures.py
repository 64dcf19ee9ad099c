"""Textures and surfaces: self-checking programs on both targets, and what stays a blocker."""

import re
from pathlib import Path

import pytest
from helpers import OLD_HIPCC, SYCL_FLAGS, compile_port, port, read_tree, run, simulate_port

HERE = Path(__file__).parent
STRICT = ("-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers", "-Wno-unused-value")


def ported(name, **options):
    result = port(read_tree(HERE / name) | {"check.h": (HERE / "check.h").read_bytes()}, **options)
    assert result.plan.blockers == []
    return result


@pytest.mark.needs("wavesim-cc")
def test_the_sampler_matches_the_reference_as_hip(tmp_path):
    assert simulate_port(ported("sampler").write(tmp_path)).splitlines()[-1] == "PASS"


@pytest.mark.needs("icpx")
@pytest.mark.parametrize("name", ["sampler", "api"])
def test_a_program_passes_as_sycl(name, tmp_path, monkeypatch):
    # The CPU device would take most of a minute to vectorise the kernel that has every fetch.
    monkeypatch.setenv("CL_CONFIG_USE_VECTORIZER", str(name != "sampler").lower())
    folder = ported(name, to="sycl").write(tmp_path)
    given = ["-DCOPIES_GL_BUFFERS", "-rdynamic", *sorted(folder.glob("*.cpp"))]
    run("icpx", "-fsycl", *SYCL_FLAGS, *STRICT, "-std=c++17", *given, "-o", "program", cwd=folder)
    assert run(folder / "program").splitlines()[-1] == "PASS"


@pytest.mark.needs("wavesim-cc", "old-hipcc")
def test_arrays_surfaces_and_references_as_hip_with_cudas_spelling_kept(tmp_path):
    once = ported("api", keep_cuda=True)
    assert port(once.files, keep_cuda=True).files == once.files
    folder = once.write(tmp_path)
    compile_port(folder, *STRICT, "-std=c++11", "-Wno-c++17-extensions", hipcc=OLD_HIPCC)
    assert simulate_port(folder, arch="gfx1100").splitlines()[-1] == "PASS"


@pytest.mark.needs("wavesim-cc", "in-rocm")
def test_the_driver_api_from_c(tmp_path):
    folder = ported("driver").write(tmp_path)
    run("in-rocm", "gcc", *STRICT, "-D__HIP_PLATFORM_AMD__", "-fPIC", "-c", "make.c", cwd=folder)
    assert simulate_port(folder, "make.o").splitlines()[-1] == "PASS"


@pytest.mark.parametrize("target", ["hip", "sycl"])
def test_what_is_not_ported_is_a_blocker(target):
    text = """
        extern texture<float> elsewhere; // texture-reference
        texture<float> several[2]; // texture-reference
        texture<float> built(1, cudaFilterModeLinear); // texture-reference
        texture<float> table1;
        #define TABLE(n) table##n
        __global__ void k(float *out) {
          *out = tex1Dfetch(TABLE(1), 0); // texture-reference
        }
        void f(cudaArray_t *array, const textureReference **found, cudaResourceViewDesc *view) {
          cudaGetTextureReference(found, "table1"); // texture-reference
          cudaGraphicsSubResourceGetMappedArray(array, 0, 0, 0); // graphics-array
          view->format = cudaResViewFormatUnsignedBlockCompressed1; // unsupported
        }
    """
    lines = enumerate(text.strip().splitlines(), 1)
    wanted = [(n, found[1]) for n, line in lines if (found := re.search(r"// (.*)", line))]
    assert sorted((f.line, f.id) for f in port(text, to=target).plan.blockers) == wanted


def test_a_projects_own_texture_is_left_alone():
    text = """template <class T> struct texture { T texel; };
int surface;
texture<float> wood;
__global__ void k(texture<float> t, float *out) { *out = t.texel; }
"""
    result = port(text)
    assert result.text.endswith(text) and result.findings == ()
