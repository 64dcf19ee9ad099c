"""The last stage, and the only one that writes: a Plan as a tree, a diff or a report."""
