"""What nvcc accepts and clang refuses."""
