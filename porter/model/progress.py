"""How a port tells whoever started it how far it has come."""

from collections.abc import Callable

Progress = Callable[[str, int, int], None]
"""Called with a stage's name, the files that it has done, and their total."""
