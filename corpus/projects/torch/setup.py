import os

from setuptools import setup
from torch.utils.cpp_extension import CUDA_HOME, BuildExtension, CUDAExtension

architectures = []
for number in (80, 90):
    architectures.append("-gencode")
    architectures.append(f"arch=compute_{number},code=sm_{number}")

setup(
    name="warp_sum",
    ext_modules=[
        CUDAExtension(
            "warp_sum",
            ["warp_sum.cu"],
            include_dirs=[os.path.join(CUDA_HOME, "include")],
            libraries=["cufft"],
            extra_compile_args={
                "cxx": ["-O3"],
                "nvcc": [
                    "-U__CUDA_NO_HALF_OPERATORS__",
                    "--expt-relaxed-constexpr",
                    "--use_fast_math",
                    "--threads",
                    "4",
                    *architectures,
                ],
            },
        )
    ],
    cmdclass={"build_ext": BuildExtension},
)
