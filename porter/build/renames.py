"""The sources that a port renames, as a build file sees them."""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from fnmatch import fnmatchcase
from glob import escape

OLD, NEW = ".cu", ".cpp"
_UNKNOWN_PART = re.compile(r".*[)}]/*")


class Renames:
    def __init__(self, renamed: Mapping[str, str] = {}, files: Iterable[str] = ()) -> None:
        self.renamed = renamed
        self._native = sorted(path for path in files if path.endswith(NEW))
        self._by_name = defaultdict(list)
        for path in renamed:
            self._by_name[posixpath.basename(path)].append(path)

    def __bool__(self) -> bool:
        return bool(self.renamed)

    def suffixes(self, text: str, folder: str) -> Iterator[tuple[int, str]]:
        """Where a text has the old suffix, and what that becomes."""
        for word in re.finditer(r"[\w./+-]+", text) if OLD in text else ():
            for suffix in re.finditer(r"\.cu(?![\w/+-])", word[0]):
                name = word[0][: suffix.end()]
                yield word.start() + suffix.start(), self._suffix_of(name, folder)

    def _suffix_of(self, name: str, folder: str) -> str:
        paths = self._by_name.get(posixpath.basename(name), [])
        beside = posixpath.normpath(posixpath.join(folder, name.lstrip("/")))
        below = [path for path in paths if path.startswith(posixpath.join(folder, ""))]
        path = beside if beside in paths else next(iter(below), "")
        return self.renamed[path][len(path) - len(OLD) :] if path else NEW

    def new_below(self, folder: str, glob: str = "*") -> list[str]:
        """The renamed files that a glob may find, from the folder."""
        return _fitting(self.renamed.values(), folder, glob)

    def native_below(self, folder: str, glob: str = "*") -> list[str]:
        """The same for the files that always had the new suffix."""
        return _fitting(self._native, folder, glob)

    def is_mixed(self, folder: str, glob: str = "*") -> bool:
        return bool(self.native_below(folder, glob) and self.new_below(folder, glob))


def _fitting(paths: Iterable[str], folder: str, glob: str) -> list[str]:
    """A variable in the glob may stand for any folder below."""
    glob = _UNKNOWN_PART.sub("*", glob.replace(OLD, NEW))
    pattern = posixpath.normpath(posixpath.join(escape(folder), glob))
    return sorted(posixpath.relpath(p, folder or ".") for p in paths if fnmatchcase(p, pattern))
