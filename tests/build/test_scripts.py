"""Makefiles and shell scripts are judged by the commands that they run."""

import os
import subprocess

import pytest
from helpers import HIP_FLAGS, make_tree, port

ARCH = "--offload-arch=gfx90a"


def commands(tmp_path, files, *command, is_whole=False):
    """Run the port's build with compilers that print their arguments."""
    folder = port(files).write(tmp_path / "port")
    tools = make_tree(
        tmp_path / "rocm/bin", {n: f'#!/bin/sh\necho {n} "$@"\n' for n in ("hipcc", "g++")}
    )
    for tool in tools.iterdir():
        tool.chmod(0o755)
    env = {
        "PATH": f"{tools}:{os.environ['PATH']}",
        "ROCM_PATH": str(tools.parent),
        "GPU_TARGETS": "gfx90a",
        **({} if is_whole else {"PORTER_FLAGS": " "}),
    }
    done = subprocess.run(command, cwd=folder, env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout.replace(str(tools.parent), "ROCM").splitlines()


def make(tmp_path, makefile, *arguments, **files):
    sources = {"a.cu": "", "h.cpp": "", "x.o": ""}
    files = {name.replace("_", "."): text for name, text in files.items()}
    return commands(tmp_path, {"Makefile": makefile, **sources, **files}, "make", "-s", *arguments)


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("-Xcompiler -Wall,-fPIC", "-Wall -fPIC"),
        (
            "--compiler-options '-Wall -O2' -Xcompiler=-ffast-math",
            "-Wall -O2 -Xarch_host -ffast-math",
        ),
        ("-ccbin g++ -Xptxas -O3,-v --expt-extended-lambda -t 0 -O2", "-O2"),
        (
            "-std c++17 -G --default-stream per-thread",
            "-std=c++17 -g -fgpu-default-stream=per-thread",
        ),
        ("-I=a,b -DA,B=1 -l cufft -lcublas_static,m", "-Ia -Ib -DA -DB=1 -lhipfft -lhipblas -lm"),
        ("-Xlinker -rpath,/usr/local/cuda/lib64", "-Xlinker -rpath -Xlinker ROCM/lib"),
        ("-Xlinker '-rpath,$$ORIGIN'", "-Xlinker -rpath -Xlinker $ORIGIN"),
        ("$(addprefix -Xcompiler ,-Wall -g)", "-Wall -g"),
        ("-D$(subst a,b,$(strip $(strip a)))", "-Db"),
        ("-O1 \\\n  --restrict \\\n  -O2 \\\n  --restrict", "-O1 -O2"),
    ],
)
def test_flags(tmp_path, before, after):
    makefile = f"FLAGS = {before}\nall:\n\tnvcc $(FLAGS) -c a.cu\n"
    assert make(tmp_path, makefile) == [f"hipcc {ARCH} {after} -c a.cu"]


@pytest.mark.parametrize(
    "settings",
    [
        "ARCH = sm_60\nFLAGS = -arch=$(ARCH)",
        "FLAGS = -gencode arch=compute_80,code=sm_80 -gencode=arch=compute_90,code=[sm_90]",
        "ifdef SM\nFLAGS += -arch sm_$(SM)\nendif",
        "FLAGS = -arch=sm_70\nifndef DEBUG\nFLAGS =\nendif",
        "FLAGS := $(addprefix -gencode=,arch=compute_80,code=sm_80)",
        "$(foreach sm,80,$(eval FLAGS += -gencode arch=compute_$(sm),code=sm_$(sm)))",
        "other: FLAGS = -arch=sm_70",
    ],
)
def test_every_compile_gets_the_gpu(tmp_path, settings):
    [command] = make(tmp_path, f"all:\n\t@nvcc $(FLAGS) -c a.cu\n{settings}\n")
    assert set(command.split()) == {"hipcc", ARCH, "-c", "a.cu"}


def test_other_programs_keep_their_flags(tmp_path):
    makefile = (
        "NV = nvcc\nTAR = -t 3 -G\nall:\n\t$(NV) -G -c a.cu && echo $(TAR) -arch sm_70 # nvcc -G\n"
    )
    assert make(tmp_path, makefile) == [f"hipcc {ARCH} -g -c a.cu", "-t 3 -G -arch sm_70"]


def test_a_compiler_that_is_nvcc_only_sometimes(tmp_path):
    makefile = (
        "ifdef GPU\nCOMPILE = nvcc\nelse\nCOMPILE = g++\nendif\nall:\n\t$(COMPILE) -c h.cpp\n"
    )
    assert make(tmp_path, makefile) == ["g++ -c h.cpp"]
    assert make(tmp_path, makefile, "GPU=1") == [f"hipcc {ARCH} -c h.cpp"]


def test_fast_maths_in_a_variable_stays_on_the_host(tmp_path):
    makefile = 'C = -Ofast -Werror -g\nall:\n\tnvcc -Xcompiler "$(C)" -c a.cu\n\tg++ $(C) h.cpp\n'
    assert make(tmp_path, makefile) == [
        f"hipcc {ARCH} -Xarch_host -Ofast -g -c a.cu -Wno-error",
        "g++ -Ofast -Werror -g h.cpp",
    ]


def test_a_library_of_relocatable_code(tmp_path):
    makefile = "L := $(C)\nC += -dc\nall: x.o\n\tnvcc -lib -o x.a $<\n\tnvcc $(L) x.a\n"
    assert make(tmp_path, makefile) == [f"hipcc {ARCH} -fgpu-rdc x.a"]
    assert b"x.o" in (tmp_path / "port/x.a").read_bytes()


def test_a_makefile_that_is_handed_its_compiler(tmp_path):
    makefile = "F = --x cu\nall:\n\t$(CC) $(F) -c h.cpp\n"
    assert make(tmp_path, makefile, "CC=hipcc") == ["hipcc -x hip -c h.cpp"]


def test_makes_own_rules(tmp_path):
    assert make(tmp_path, "CXX = nvcc\nall: h.o\n") == [f"hipcc {ARCH} -c -o h.o h.cpp"]


def test_settings_and_rules_in_different_files(tmp_path):
    makefile = "FLAGS = -dc\nLIBS = cublas m\ninclude rules.mk\n"
    rules = "CUDA = /opt/cuda\nall:\n\t$(CUDA)/bin/nvcc $(FLAGS) a.cu\n"
    rules += "\tnvcc a.o -L$(CUDA)/lib64 $(LIBS:%=-l%)\n"
    assert make(tmp_path, makefile, rules_mk=rules) == [
        f"hipcc {ARCH} -fgpu-rdc -c a.cu",
        f"hipcc {ARCH} -fgpu-rdc a.o -LROCM/lib -lhipblas -lm",
    ]


def test_objects_after_sources_are_not_compiled(tmp_path):
    makefile = "all: a.cu x.o\n\tnvcc $^\n\tnvcc a.cu x.o h.cpp -o p.o\n"
    assert make(tmp_path, makefile) == [
        f"hipcc {ARCH} a.cu -x none x.o",
        f"hipcc {ARCH} a.cu -x none x.o -x hip h.cpp -o p.o",
    ]


def test_the_host_compiler_is_told_the_platform(tmp_path):
    found = make(tmp_path, "all:\n\tg++ h.cpp -lcudart\n", h_cpp="#include <cuda_runtime.h>\n")
    assert found == ["g++ -D__HIP_PLATFORM_AMD__ -IROCM/include h.cpp -lamdhip64"]


def test_thrust_needs_a_newer_standard(tmp_path):
    found = make(tmp_path, "all:\n\tnvcc -std=c++11 -c a.cu\n", a_cu="#include <thrust/sort.h>\n")
    assert found == [f"hipcc {ARCH} -std=c++17 -c a.cu"]


def test_a_shell_script(tmp_path):
    script = """
        #!/bin/bash
        set -eu
        if [ -z "${CUDA_HOME:-}" ]; then
          export CUDA_HOME=/usr/local/cuda
        fi
        NVCC="${CUDA_HOME}/bin/nvcc"
        FLAGS="-O3 -arch=sm_80 -lineinfo"
        MORE=(--restrict
          -Xcompiler -fPIC)
        VERSION=$($NVCC --version | grep -o 'release [0-9]*')
        cat <<END
        nvcc -G stays
        END
        for file in *.cu; do "$NVCC" $FLAGS "${MORE[@]}" -G -c $file 2>&1; done
        echo "$VERSION"
    """
    assert commands(tmp_path, {"build.sh": script, "a.cu": ""}, "bash", "build.sh") == [
        "nvcc -G stays",
        f"hipcc -O3 {ARCH} -gline-tables-only -fPIC -g -c a.cu",
        "release 13",
    ]


def test_what_cannot_be_ported_is_flagged():
    ported = port({"Makefile": "all:\n\tnvcc --optix-ir a.cu \\\n\t -lnppc -maxrregcount 64\n"})
    assert [(f.line, f.subject, f.severity) for f in ported.findings] == [
        (2, "--optix-ir", "blocker"),
        (3, "nppc", "blocker"),
        (3, "-maxrregcount", "note"),
    ]


def test_line_endings_and_foreign_bytes_stay():
    makefile = b"# caf\xe9\r\nF = -O2 \\\r\n  --restrict\r\nall:\r\n\tnvcc $(F) a.cu"
    text = port({"Makefile": makefile}).files["Makefile"]
    assert text.startswith(b"# caf\xe9\r\n") and text.endswith(b"$(F) a.cu")
    assert b"F = -O2\r\nall" in text and text.count(b"\n") == text.count(b"\r\n")


def test_a_build_without_cuda_is_left_alone():
    files = {
        "Makefile": "all:\n\tcc -arch $(A) -Xlinker a,b x.c\n",
        "env.sh": "CUDA_HOME=/opt/cuda\n",
    }
    assert port(files).plan.changed == []


def test_a_users_rule_wins(tmp_path):
    rules = make_tree(
        tmp_path, {"r.yaml": "build:\n  libraries:\n    - {names: [nppc], to: rpp}\n"}
    )
    assert "-lrpp" in port({"Makefile": "L = -lnppc\n"}, rules=(rules,))["Makefile"]


def test_a_file_that_defeats_porter_costs_only_itself(monkeypatch):
    monkeypatch.setenv("PORTER_DEBUG", "")
    chain = "".join(f"A{n + 1} = $(A{n})\n" for n in range(3000))
    ported = port(
        {"a/Makefile": f"A0 = nvcc\n{chain}all:\n\t$(A3000) a.cu\n", "Makefile": "C = nvcc\n"}
    )
    assert [(f.file, f.id) for f in ported.findings] == [("a/Makefile", "unreadable-file")]
    assert [file.path for file in ported.plan.changed] == ["Makefile"]


@pytest.mark.parametrize("recipe", ["{}", "$(QUIET) {}", "if true; then {}; fi", "env A=1 {}"])
def test_each_host_command_is_told_the_platform(tmp_path, recipe):
    makefile = (
        "QUIET = @\nOTHER = -I/usr/local/cuda/include\nall:\n"
        f"\t{recipe.format('g++ -c h.cpp')}\n\tg++ $(OTHER) -c h.cpp -lcudart\n"
    )
    assert make(tmp_path, makefile, h_cpp="#include <cuda_runtime.h>\n") == [
        "g++ -D__HIP_PLATFORM_AMD__ -IROCM/include -c h.cpp",
        "g++ -IROCM/include -D__HIP_PLATFORM_AMD__ -c h.cpp -lamdhip64",
    ]


def test_a_submake_that_sets_a_variable_does_not_inherit_it(tmp_path):
    files = {
        "Makefile": "export\nCC = nvcc\nall:\n\t@$(MAKE) -sC gpu; $(MAKE) -sC cpu\n",
        "gpu/Makefile": "all:\n\t$(CC) -G -c a.cu\n",
        "cpu/Makefile": "CC = g++\nall:\n\t$(CC) -G -c a.cpp\n",
    }
    assert commands(tmp_path, files, "make", "-s") == [
        f"hipcc {ARCH} -g -c a.cu",
        "g++ -G -c a.cpp",
    ]


@pytest.mark.parametrize("to", ["hip", "sycl"])
@pytest.mark.parametrize("flags", ["", "FLAGS = -arch=sm_80\n"])
def test_a_compiler_from_the_environment_is_ported_once(to, flags):
    makefile = flags + "app: a.cu x.o\n\t$(NVCC) $(FLAGS) -rdc=true a.cu x.o -o $@\n"
    once = port({"Makefile": makefile, "a.cu": ""}, to=to)
    assert once["Makefile"] != makefile and port(once.files, to=to).files == once.files


@pytest.mark.parametrize(
    ("rules", "command"),
    [
        ("all: c.o\n%.o: %.c\n\tnvcc $(F) -c $<", "-O2 -std=c++14 -c c.c -std=gnu17"),
        ("all: c.o\n.c.o:\n\tnvcc $(F) -c $<", "-O2 -std=c++14 -c c.c -std=gnu17"),
        ("all: c.c a.cu\n\tnvcc $(F) $^", "-O2 c.c a.cu"),
        ("all:\n\tnvcc --std=c++11 c.c a.cu", "c.c a.cu"),
        ("all: a.cu c.c\n\tnvcc $(F) -c $<", "-O2 -std=c++14 -c a.cu"),
        ("all:\n\tnvcc $(F) -x cu -c c.c", "-O2 -std=c++14 -x hip -c c.c"),
    ],
)
def test_c_sources_get_no_cxx_standard(tmp_path, rules, command):
    makefile = f"F = -O2 -std=c++14\n{rules}\n"
    assert make(tmp_path, makefile, c_c="") == [f"hipcc {ARCH} {command}"]


def test_c_beside_a_standard_that_must_stay_is_a_blocker():
    result = port({"Makefile": "all:\n\tnvcc -std=c++20 a.cu c.c\n"})
    assert [finding.subject for finding in result.plan.blockers] == ["-std"]


@pytest.mark.parametrize(
    ("name", "text", "command"),
    [
        ("Makefile", "all:\n\tnvcc -arch=sm_80 -c a.cu\n", "make -s"),
        ("Makefile", "CXX = nvcc\nall: h.o\n", "make -s"),
        ("build.sh", "nvcc a.cu\n", "sh build.sh"),
    ],
)
def test_every_compile_gets_the_flags_that_keep_cudas_meaning(tmp_path, name, text, command):
    files = {name: text, "a.cu": "", "h.cpp": ""}
    [line] = commands(tmp_path, files, *command.split(), is_whole=True)
    assert " ".join(HIP_FLAGS) in line and "-fno-strict-aliasing" in line


@pytest.mark.parametrize("flag", ["-Xptxas -dlcm=cg", "--ptxas-options=-v,--def-load-cache=cv"])
def test_loads_that_pass_the_cache_block_a_program_whose_blocks_meet(flag):
    def blockers(text, body):
        kernel = f"__global__ void k(int *p, int n) {{ {body} }}"
        files = {"Makefile": f"a: a.cu\n\tnvcc {text} a.cu\n", "a.cu": kernel}
        return [finding.id for finding in port(files).plan.blockers]

    for body in (
        "*p = 1; __threadfence();",
        "p[1] = atomicAdd(p, 1);",
        "while (!*p) __syncthreads();",
        "struct S { int set; }; for (; !((S *)p)->set; n++) {}",
        'asm volatile("membar.gl;");',
        "p[1] = *(volatile int *)p;",
    ):
        assert "load-cache" in blockers(flag, body), body
    alone = 'for (int i = 0; i < n; i++) p[i] = i; while (n >>= 1); asm volatile("");'
    assert blockers(flag, alone) == []
    assert blockers(flag[:-1] + "a", "__threadfence();") == []


@pytest.mark.parametrize(
    "flags",
    [
        "-Xcompiler -Wall,-fPIC --use_fast_math -lineinfo",
        "--ptxas-options=-v -ccbin g++ --expt-relaxed-constexpr -rdc=true -G",
        "-maxrregcount 32 --fmad=false -lcudart -lcudadevrt -DA=1",
    ],
)
def test_flags_that_a_program_prints_are_ported_as_written_ones_are(tmp_path, flags):
    written = make(tmp_path / "a", f"all:\n\tnvcc -c a.cu {flags} -o a.o\n")
    printed = make(
        tmp_path / "b", "F = $(shell cat f.txt)\nall:\n\tnvcc -c a.cu $(F) -o a.o\n", f_txt=flags
    )
    from_file = make(tmp_path / "c", "all:\n\tnvcc -c a.cu -optf f.txt -o a.o\n", f_txt=flags)
    assert printed == from_file == written


def test_flags_that_are_made_for_each_word_of_a_list(tmp_path):
    flags = "$(GPUS:%=--gpu-architecture=compute_%) $(GPUS:%=--gpu-code=sm_%)"
    flags += " $(patsubst %,--include-path=%,one two)"
    [command] = make(tmp_path, f"GPUS = 50 80\nall:\n\tnvcc {flags} -c a.cu\n")
    assert set(command.split()) == {"hipcc", ARCH, "-Ione", "-Itwo", "-c", "a.cu"}


def test_a_helped_command_excuses_only_its_own_flags():
    makefile = """
        ifdef GPU
        LINK = nvcc
        else
        LINK = g++
        endif
        OWN = -optf own.txt
        SHARED = -optf shared.txt
        a.o: a.cu
        \tnvcc $(OWN) $(SHARED) -optf here.txt -c a.cu
        other:
        \t$(LINK) $(SHARED) a.o
        \t$(LINK) -optf there.txt a.o
    """
    found = port({"Makefile": makefile, "a.cu": ""}).plan.blockers
    assert [each.line for each in found if each.subject == "-optf"] == [7, 12]
