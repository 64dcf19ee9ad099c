# The findings about build files, whose rules are in rules/build/.
version: 1
findings:
  build-flag:
    title: A compiler flag has no counterpart
    severity: note
    why: icpx has no flag with this effect, so it was left out.
    advice: Nothing, unless the build relied on it.
  build-differs:
    title: The build works differently
    severity: review
    why: The step was ported to the nearest thing that oneAPI has.
    advice: Check that the rest of the build accepts it.
  build-unported:
    title: A build step is not ported
    severity: blocker
    why: oneAPI has nothing that porter could put in its place.
    advice: Remove the step, or make it optional.
  build-probe:
    title: The build asks about CUDA or the GPU
    severity: review
    why: The answer comes from NVIDIA's tools, which the machine may not have.
    advice: Check what the build does with the answer.
  build-system:
    title: This build system is not ported
    severity: blocker
    why: porter ports Make, CMake and shell scripts to SYCL.
    advice: Compile and link the renamed files with icpx, and the flags in docs/sycl.md.
  nvidia-tool:
    title: One of NVIDIA's tools is used
    severity: review
    why: The tool works only with NVIDIA's GPUs.
    advice: Use your device vendor's counterpart.
  nvidia-binary:
    title: Code compiled for NVIDIA's GPUs
    severity: blocker
    why: A SYCL port loads neither PTX nor SASS.
    advice: Port the source that it came from, and link it into the program.
  other-language:
    title: GPU code in another language
    severity: review
    why: porter ports only C and C++.
    advice: Check that the library runs on your device.
  nvidia-dependency:
    title: A dependency that needs CUDA
    severity: review
    why: The package or image is built for NVIDIA's GPUs.
    advice: Depend on its build for your device.
