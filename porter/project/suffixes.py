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
_VARIANTS = (".cuda", ".gpu")  # as in solver.cpp.cuda, which a build links to solver.cpp


def suffix_of(path: str) -> str:
    """A file's suffix in lower case. A template such as config.h.in has that of its result."""
    stem, suffix = os.path.splitext(path.lower())
    inner = os.path.splitext(stem)[1]
    return (
        inner if suffix == ".in" or (suffix in _VARIANTS and inner in SOURCE_SUFFIXES) else suffix
    )
