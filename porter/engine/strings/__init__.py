"""Kernels in strings. Each is ported as a file, and the edits go back into its literals."""
