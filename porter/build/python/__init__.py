"""Python's build scripts."""
