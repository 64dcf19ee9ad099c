"""What a file's name says of it."""

import os

CUDA_SUFFIXES = (".cu", ".cuh")
NATIVE_SUFFIXES = (".hip",)
UNIT_SUFFIXES = (".cu", ".c", ".cc", ".cpp", ".cxx", ".c++", *NATIVE_SUFFIXES)
HEADER_SUFFIXES = (
    *(".cuh", ".h", ".hh", ".hpp", ".hxx", ".h++", ".hcu", ".cuhpp"),
    *(".inl", ".ipp", ".tpp", ".tcc", ".txx", ".icc", ".cuinc", ".cuinl"),
)
SOURCE_SUFFIXES = UNIT_SUFFIXES + HEADER_SUFFIXES


def suffix_of(path: str) -> str:
    """A file's suffix in lower case. A template such as config.h.in has that of its result."""
    return os.path.splitext(path.lower().removesuffix(".in"))[1]
