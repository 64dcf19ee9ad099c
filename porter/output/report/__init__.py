"""A Plan as a report."""
