"""What the simulator cannot show, since it has no bus, one clock and a runtime of its own."""

import re

import pytest
from helpers import HIP_FLAGS, OLD_HIPCC, port, run

pytestmark = pytest.mark.needs("hipcc")


def compiled(source, arch, folder, *flags):
    ported = port(source)
    assert ported.plan.blockers == []
    flags = [*flags, "-std=c++17", "-O2", "-S", "--offload-device-only", f"--offload-arch={arch}"]
    return run("hipcc", *flags, *HIP_FLAGS, "main.cu", "-o", "-", cwd=ported.write(folder))


def test_the_compiler_is_told_that_a_system_atomic_may_cross_pcie(tmp_path):
    source = """
        #include <cuda/atomic>
        __global__ void k(long long *wide, unsigned *p, float *real) {
          const int t = threadIdx.x;
          atomicOr_system(wide + t, 1ll);
          atomicInc_system(p + t, 9u);
          atomicDec_system(p + t, 9u);
          cuda::atomic_ref<unsigned, cuda::thread_scope_system>(p[t]).fetch_xor(3u);
          __nv_atomic_fetch_and(p + t, 6u, __NV_ATOMIC_RELAXED);
          asm volatile("red.relaxed.sys.global.add.f32 [%0], %1;" :: "l"(real + t), "f"(1.f));
        }
        """
    code = compiled(source, "gfx942", tmp_path, "-emit-llvm")
    assert sorted(re.findall(r"atomicrmw (\w+)", code)) == ["and", "fadd", "or", "xor"]
    assert "amdgpu.no.remote.memory" not in code and "amdgpu.no.fine.grained.memory" not in code


def test_a_kernels_clock_has_more_than_20_bits_on_gfx1100(tmp_path):
    source = """
        __global__ void k(long long *p) {
          p[0] = clock64(), p[1] = clock();
          asm volatile("mov.u64 %0, %%clock64;" : "=l"(p[2]));
        }
        """
    found = compiled(source, "gfx1100", tmp_path)
    assert "s_sendmsg_rtn_b64" in found and "s_getreg_b32" not in found


def test_hip_6_is_told_to_keep_an_error_until_it_is_read(tmp_path):
    source = """
        #include <stdio.h>
        #include <stdlib.h>
        #include <cuda_runtime.h>
        int main(int count, char **words) {
          puts(getenv("DEBUG_HIP_7_PREVIEW"));
          return count > 1 && words ? cudaGetLastError() : 0;
        }
        """
    folder = port({"main.c": source}).write(tmp_path)
    flags = ["-x", "c", "-std=c99", "-Wall", "-Wextra", "-Werror", "-D__HIP_PLATFORM_AMD__"]
    in_old_rocm = OLD_HIPCC.with_name("in-rocm")
    run(in_old_rocm, "gcc", *flags, "main.c", "-lamdhip64", "-o", "program", cwd=folder)
    assert run(in_old_rocm, folder / "program") == "1\n"
