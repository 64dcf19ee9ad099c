"""A Plan as files."""
