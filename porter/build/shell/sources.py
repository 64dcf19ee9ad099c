"""Follows renamed sources through a Makefile or a shell script.

Where a folder had both suffixes, a pattern can no longer tell its files apart. Make then gets a
list of the renamed ones, to which its searches and pattern rules are held.
"""

import posixpath
import re
from collections.abc import Iterator, Sequence

from porter.build.file import BuildFile, Word
from porter.build.renames import NEW, OLD
from porter.build.shell.script import Kind, Statement, calls_in, split_words
from porter.build.shell.words import Script
from porter.rules.builds import Effects

_LIST, _PATTERNS = "RENAMED_SOURCES", "RENAMED_PATTERNS"
_GLOB = re.compile(r"""[^\s,"'=]*[*%][\w.-]*(\.cu|\.cpp)(?![\w.])""")
_SEARCH = re.compile(r"(?:wildcard|shell|call \w*wildcard,)(.*)|filter(-out)?\s([^,]*),.*", re.S)
_MAX_NESTING = 12
_BOTH_SUFFIXES = Effects(
    "build-differs",
    why=f"The {OLD} files now end in {NEW}, as others in the folder always did.",
    advice="Check that each file is still compiled once, or list the files by name.",
)
_NOT_FOR_MAKE = re.compile(r"[\s\\%:;=|*?\[\ud800-\udfff]")
_ODD_NAME = Effects(
    "build-unported",
    why="The Makefile needs a list of the renamed files, and this name is no single word to Make.",
    advice="Rename the file.",
)


def rename_suffixes(file: BuildFile, start: int, end: int) -> None:
    folder = posixpath.dirname(file.path)
    for offset, suffix in file.renames.suffixes(file.text[start:end], folder):
        file.replace(start + offset, start + offset + len(OLD), suffix, "file name")


def follow_renames(script: Script, includers: Sequence[Script]) -> None:
    """`includers` has the script itself too."""
    if not script.file.renames:
        return
    for statement in script.statements:
        rename_suffixes(script.file, statement.start, statement.body.end)
    _rename_derived(script, includers)
    outermost = min(includers, key=lambda each: (each is script, each.file.path))
    folder = posixpath.dirname((outermost if len(includers) == 2 else script).file.path)
    if script.file.renames.is_mixed(folder):
        _MixedFolder(script, includers, folder).port()


def _rename_derived(script: Script, includers: Sequence[Script]) -> None:
    """With `%.cuobj: %.cu`, an object's name may be made by adding to its source's."""
    rules = (each for s in includers for each in s.statements if each.kind is Kind.RULE)
    made = (
        re.search(rf"%\{OLD}(?!bin|h)(\w+)$", r.name)
        for r in rules
        if _pattern_source(r).endswith(OLD)
    )
    for ending in {found[1] for found in made if found}:
        for found in re.finditer(rf"\{OLD}(?={ending}\b)", script.file.text):
            script.file.replace(*found.span(), NEW, "file name")


class _MixedFolder:
    def __init__(self, script: Script, includers: Sequence[Script], folder: str) -> None:
        self.script, self.file, self.folder = script, script.file, folder
        self.renames = script.file.renames
        self.rules = [each for s in includers for each in s.statements if each.kind is Kind.RULE]

    def port(self) -> None:
        for statement in self.script.statements:
            calls = list(self._searches(statement.body, 0)) if self.script.dialect.is_make else []
            for call in calls:
                self._search(call)
            if statement.kind is Kind.RULE:
                self._rule(statement)
            else:
                words = split_words(statement.body)
                self._globs([w for w in words if not any(w[0] <= c[0] < w[1] for c in calls)])
        if any(_LIST in edit.text or _PATTERNS in edit.text for edit in self.file.edits):
            names = self.renames.new_below(self.folder)
            for name in filter(_NOT_FOR_MAKE.search, names):
                self.file.flag(0, name, f"Make cannot list the file {name!r}", _ODD_NAME)
            listed = (_as_word(name) for name in names if not _NOT_FOR_MAKE.search(name))
            lines = [
                f"{_LIST} := {' '.join(listed)}",
                f"{_PATTERNS} := $({_LIST}) $(addprefix %/,$({_LIST}))",
            ]
            self.file.add_lines(self.script.statements[0].start, lines, "file name")

    def _searches(self, span: Word, depth: int) -> Iterator[Word]:
        """The calls that pick files by their suffix, the innermost first."""
        for call in calls_in(span) if depth < _MAX_NESTING else ():
            inner = list(self._searches(call, depth + 1))
            yield from inner
            search = _SEARCH.fullmatch(call.text)
            if search and _GLOB.search(search[3] or ("" if inner else search[1] or "")):
                yield call

    def _search(self, call: Word) -> None:
        search = _SEARCH.fullmatch(call.text)
        assert search
        suffixes = {glob[1] for glob in _GLOB.finditer(search[3] or search[1])}
        if search[2]:
            if search[3].strip() == f"%{OLD}":
                span = (call.start + search.start(3), call.start + search.end(3))
                self.file.overwrite(*span, f"$({_PATTERNS})", "file name")
            elif len(suffixes) == 1:
                self._flag(call)
        elif len(suffixes) == 2:
            self.file.wrap(call.start - 2, call.end + 1, "$(sort ", ")", "file name")
        else:
            # The search may find other suffixes too, so take away and do not select.
            whole = self.file.ported(call.start - 2, call.end + 1)
            others = f"$(filter-out $({_PATTERNS}),$(filter %{NEW},{whole}))"
            only = re.findall(r"[*%][\w.-]*\.\w+", search[3] or search[1])
            before = f"$(filter-out $({_PATTERNS}),"
            if OLD in suffixes:
                before = f"$(filter-out {others}," if only[1:] else f"$(filter $({_PATTERNS}),"
            self.file.wrap(call.start - 2, call.end + 1, before, ")", "file name")

    def _globs(self, words: Sequence[Word]) -> None:
        """Those that the shell expands."""
        texts = {word.text for word in words}
        for word in words:
            glob = _GLOB.fullmatch(word.text.strip("\"'"))
            if not glob or "*" not in glob[0] or not self.renames.is_mixed(self.folder, glob[0]):
                continue
            stem = word.text.removesuffix(glob[1])
            if {stem + OLD, stem + NEW} <= texts:
                if glob[1] == OLD:
                    self.file.edits.discard(word.start, word.end)
                    self.file.remove_words(word.start, word.end, "file name")
            else:
                self._flag(word)

    def _rule(self, rule: Statement) -> None:
        """Of two pattern rules that are now alike, the one for the renamed files names them."""
        source = _pattern_source(rule)
        if rule.name == f"{OLD}.o" and any(each.name == f"{NEW}.o" for each in self.rules):
            target, source = "%.o", f"%{NEW}"
            self.file.overwrite(rule.start, rule.body.end, f"{target}: {source}", "file name")
        elif source.endswith(OLD) and any(
            other.name.replace(NEW, OLD) == rule.name and _pattern_source(other).endswith(NEW)
            for other in self.rules
        ):
            target, source = rule.name.replace(OLD, NEW), source.replace(OLD, NEW)
        else:
            return
        files = f"$({_LIST}) $(addprefix ./,$({_LIST})) $(abspath $({_LIST}))"
        if re.search(r"(?m)^\s*(VPATH|vpath)\b", self.file.text):
            files = f"$(notdir $({_LIST}))"
        elif "$" not in source and not source.startswith("./"):
            files = f"$({_LIST})"
        stems = f"$(filter {source},{files})"
        targets = f"$(sort $(patsubst ./%,%,$(patsubst {source},{target},{stems})))"
        if files == f"$({_LIST})":
            targets = f"$(patsubst {source},{target},{stems})"
        self.file.wrap(rule.start, rule.body.end, f"{targets}: ", "", "file name")
        self._keep_default_goal(rule)

    def _keep_default_goal(self, rule: Statement) -> None:
        """A rule that names its targets would become the goal, if it comes first."""
        goals = (
            each for each in self.script.statements
            if each.kind is Kind.RULE and "%" not in each.name and each.name[:1] != "."
        )  # fmt: skip
        first = next(goals, None)
        if first and first.start > rule.start and ".DEFAULT_GOAL" not in self.file.text:
            self.file.add_lines(first.start, [".DEFAULT_GOAL :="], "file name", first=True)

    def _flag(self, word: Word) -> None:
        message = f"`{word.text}` can no longer tell the renamed files from the others"
        self.file.flag(word.start, word.text, message, _BOTH_SUFFIXES)


def _as_word(name: str) -> str:
    return name.replace("$", "$$").replace("#", r"\#")


def _pattern_source(rule: Statement) -> str:
    """The first prerequisite of a pattern rule with one target, if it is a pattern too."""
    words = split_words(rule.body)
    is_pattern = "%" in rule.name and len(rule.name.split()) == 1 and ":" not in rule.name
    return words[0].text if is_pattern and words and "%" in words[0].text else ""
