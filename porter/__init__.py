"""Port CUDA code bases to HIP."""

__version__ = "0.1.0"
