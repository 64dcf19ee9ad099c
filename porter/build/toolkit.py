"""The CUDA toolkit's compiler, folders and library files, wherever a build names them."""

import re
from collections.abc import Container, Iterable, Iterator

from porter.build.file import BuildFile
from porter.rules.builds import BuildRules


class Toolkit:
    def __init__(
        self, rules: BuildRules, root: str, aliases: Iterable[str] = (), own: Container[str] = ()
    ) -> None:
        """`root` is how this kind of file says the new folder.

        `aliases` are variables that hold CUDA's folder, and `own` those that only sound so.
        """
        self.rules, self.root = rules, root
        self.compiler = rules.setting("toolkit", "compiler").text()
        self.successor = rules.setting("toolkit", "to").text()
        self.host_flag = rules.setting("toolkit", "host_flag").text()
        self.variables = [v for v in rules.setting("toolkit", "variables").texts() if v not in own]
        folders = "|".join(rules.setting("toolkit", "folders").patterns())
        known = "|".join(map(re.escape, self.variables)) or "(?!)"
        names = "|".join([known, *map(re.escape, aliases)])
        folder = rf"(?<![\w)}}./])(?:{folders})(?![\w.-])|(?<=-[IL])(?:{folders})(?![\w.-])"
        self.folder = re.compile(folder)
        self.any_root = re.compile(rf"{folder}|\$(?:ENV)?[({{]?(?:{names})\b[)}}]?")
        self._names = re.compile(
            rf"(?P<folder>{folder})|\b(?P<variable>{known})\b"
            rf"|(?<![\w.$-])(?<!\$[({{])(?P<compiler>{self.compiler})(?![\w./=-])"
            r"|\blib(?P<library>[\w-]+)\.(?:so[.\d]*|a)(?![\w.])"
        )
        self._layout = re.compile(
            rf"(?:{self.any_root.pattern})(?P<inside>/+(?:targets/[\w-]+/)?(?:lib(?:64)?(?:/stubs)?|include))(?![\w-])"
        )

        self._headers = rules.table("toolkit", "headers")
        headers = "|".join(map(re.escape, self._headers))
        # Only the toolkit is laid out so, whatever leads to it.
        self.probed = re.compile(
            r"(?<=[\w)}])(?P<target>/targets/[\w$(){}]+-linux)?"
            rf"(?:(?<=-linux)/(?:lib|include)\b(?!/cu)|/include/(?P<header>{headers})\b)"
        )

    def respell(self, text: str) -> str:
        for start, end, new in sorted(self._rewrites(text), reverse=True):
            text = text[:start] + new + text[end:]
        return text

    def port(self, file: BuildFile, start: int, end: int) -> None:
        """Respell what is in a range and is not yet rewritten."""
        text = file.text[start:end]
        for first, last, new in self._rewrites(text):
            file.replace(start + first, start + last, new, text[first:last])

    def _rewrites(self, text: str) -> Iterator[tuple[int, int, str]]:
        for match in self._names.finditer(text):
            if match["library"]:
                library = self.rules.library(match["library"])
                if library and len(library.names) == 1:
                    yield *match.span(), f"lib{library.to}.so"
            else:
                new = self.root if match["folder"] else self.rules.toolkit("root")
                yield *match.span(), self.successor if match["compiler"] else new
        taken = set()
        for match in self._layout.finditer(text):
            taken.add(match.start("inside"))
            yield *match.span("inside"), "/include" if "include" in match["inside"] else "/lib"
        for match in self.probed.finditer(text):
            if match["target"] and match.start() not in taken:
                yield *match.span("target"), ""
            if match["header"]:
                yield *match.span("header"), self._headers[match["header"]]
