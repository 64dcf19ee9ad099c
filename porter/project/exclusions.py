"""The patterns of --exclude and of porter.yaml."""

import posixpath
from fnmatch import fnmatchcase
from typing import NamedTuple


class Exclusion(NamedTuple):
    """A pattern is written for one folder, which may be above the project's root or below it."""

    pattern: str
    above: str = ""  # the root, as that folder sees it
    below: str = ""  # that folder, as the root sees it

    def fits(self, path: str) -> bool:
        """A pattern with a slash is matched from its folder, one without at any depth."""
        if self.below and not path.startswith(self.below + "/"):
            return False
        parts = posixpath.join(self.above, path[len(self.below) :].lstrip("/")).split("/")
        pattern = self.pattern.rstrip("/")
        if "/" not in pattern:
            return any(fnmatchcase(part, pattern) for part in parts)
        places = ["/".join(parts[: depth + 1]) for depth in range(len(parts))]
        choices = (pattern.removeprefix("./").lstrip("/"), pattern.removeprefix("**/"))
        return any(fnmatchcase(place, choice) for place in places for choice in choices)
