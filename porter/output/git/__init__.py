"""A Plan as commits."""
