# The findings about build files, whose rules are in rules/build/, and those of `porter verify`.
version: 1
findings:
  build-flag:
    title: A compiler flag has no counterpart
    severity: note
    why: hipcc has no flag with this effect, so it was left out.
    advice: Nothing, unless the build relied on it.
  build-differs:
    title: The build works differently
    severity: review
    why: The step was ported to the nearest thing that ROCm has.
    advice: Check that the rest of the build accepts it.
  build-unported:
    title: A build step is not ported
    severity: blocker
    why: ROCm has nothing that porter could put in its place.
    advice: Remove the step, or make it optional.
  build-probe:
    title: The build asks about CUDA or the GPU
    severity: review
    why: The answer comes from NVIDIA's tools, which an AMD machine does not have.
    advice: Check what the build does with the answer.
  build-system:
    title: This build system is not ported
    severity: blocker
    why: porter ports Make, CMake, shell scripts and setup.py.
    advice: Compile the .cu files with hipcc and --offload-arch, and link libamdhip64.
  nvidia-tool:
    title: One of NVIDIA's tools is used
    severity: review
    why: The tool works only with NVIDIA's GPUs.
    advice: Use ROCm's counterpart.
  nvidia-binary:
    title: Code compiled for NVIDIA's GPUs
    severity: blocker
    why: AMD GPUs run neither PTX nor SASS.
    advice: Port the source that it came from, and build a code object with `hipcc --genco`.
  other-language:
    title: GPU code in another language
    severity: review
    why: porter ports only C and C++.
    advice: Check that the library runs on ROCm.
  nvidia-dependency:
    title: A dependency that needs CUDA
    severity: review
    why: The package or image is built for NVIDIA's GPUs.
    advice: Depend on its ROCm build.
  compile-error:
    title: hipcc rejects the port
    severity: blocker
    why: No finding announced this error. Either the build passes flags that `porter verify` could not read, or porter missed something.
    advice: Fix the line in the port. If the build passes other flags, or never compiles the file, `porter verify --build` shows it.
  lanes-differ:
    title: The result depends on the wavefront's width
    severity: blocker
    why: The program behaves differently with 64 lanes and with 32, so it is wrong on one kind of AMD GPU.
    advice: Look at warp operations, lane masks and shared memory that is used without a barrier.
  lanes-differ-slightly:
    title: The output differs in rounding or in order
    severity: review
    why: Threads reach atomics and printf in another order with 64 lanes than with 32, as they may on any GPU.
    advice: Check that the difference is within the program's tolerance.
  simulation-failed:
    title: The program fails in the simulator
    severity: blocker
    why: It ends with the same error with 64 lanes and with 32, so the run shows nothing about the port.
    advice: Give it its arguments after `--`, and read its output.
