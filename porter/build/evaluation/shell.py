"""Follows shell commands. Every branch is taken, and a loop over known words is unrolled."""

import posixpath
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from porter.build.evaluation.tree import MAX_DEPTH, MAX_LENGTH, UNKNOWN, Run, Tree
from porter.build.file import Word
from porter.build.shell.script import split_words
from porter.build.shell.syntax import parse_shell
from porter.build.steps import Place

_SEPARATOR = re.compile(r"&&|\|\||;;?|[|&()]")
_REDIRECTION = re.compile(r"\d*[<>]+&?\d?|&>")
_ASSIGNMENT = re.compile(r"(\w+)(\+?)=(.*)", re.S)
_PIECE = re.compile(r"""\\\r?\n|\\.|'[^']*'|"|\$[({]|\$(?:[A-Za-z_]\w*|.)|[^\\'"$]+|.""", re.S)
_PARAMETER = re.compile(r"(\w+|[@*])(?:\[[@*]\])?(?:(:?[-=]|%%?|##?)(.*))?", re.S)
_LEADING = set("then do else elif if while until ! { } time exec env eval ccache sccache".split())
_DECLARING = {"export", "local", "readonly", "declare"}
_SHELLS = {"sh", "bash"}
_TO_START = 10  # the work of one more shell
_BREAK = "\0"  # between the fields of an expanded word


class _Command(NamedTuple):
    place: Place
    words: list[str]
    ending: str


class Shell:
    def __init__(
        self,
        tree: Tree,
        folder: str,
        variables: Mapping[str, str],
        run_make: "Callable[[Shell, Sequence[str]], None]",
        is_default: bool = True,
        depth: int = 0,
    ) -> None:
        self.tree, self.folder, self.variables = tree, folder, dict(variables)
        self.is_default, self.depth, self._run_make = is_default, depth, run_make

    def run(self, text: str, place: Place) -> str:
        """Returns what it prints."""
        self.tree.spend(_TO_START + len(text) // 4)
        return self._block(list(_commands(text, place)))

    def run_script(self, path: str, arguments: Sequence[str] = ()) -> None:
        self.tree.entered.add(path)
        self.tree.spend(_TO_START * 10)
        self.variables |= {str(n): word for n, word in enumerate([path, *arguments])}
        self.variables |= {"@": " ".join(arguments), "BASH_SOURCE": path}
        text, file = self.tree.read(path), self.tree.relative(path)
        lines = ((text[each.start : each.end], each.start) for each in parse_shell(text))
        self._block([each for line, at in lines for each in _commands(line, Place(file, at))])

    def _child(self) -> "Shell":
        return Shell(
            self.tree, self.folder, self.variables, self._run_make, self.is_default, self.depth + 1
        )

    def _block(self, commands: Sequence[_Command], nesting: int = 0) -> str:
        printed, folders, index, is_piped = [], [], 0, False
        while index < len(commands) and self.depth + nesting < MAX_DEPTH:
            command = commands[index]
            index += 1
            if command.words[:1] == ["for"] and command.words[1:]:
                body = _loop_body(commands[index:])
                index += len(body)
                for value in self._fields(command.words[3:], command.place):
                    self.variables[command.words[1]] = value
                    printed.append(self._block(body, nesting + 1))
            elif not is_piped:
                printed.append(self._simple(command))
            elif command.words[:1] != ["sort"]:
                printed[-1:] = [UNKNOWN]
            is_piped = command.ending == "|"
            if command.ending == "(":
                folders.append(self.folder)
            elif command.ending == ")" and folders:
                self.folder = folders.pop()
        return " ".join(filter(None, printed))

    def _simple(self, command: _Command) -> str:
        self.tree.spend(len(command.words) + 1)
        written = command.words[command.words[:1] != [] and command.words[0] in _DECLARING :]
        while written and (found := _ASSIGNMENT.fullmatch(written[0])):
            before = self.variables.get(found[1], "") if found[2] else ""
            value = self._expand(found[3], command.place).replace(_BREAK, " ")
            self.variables[found[1]], written = (before + value)[:MAX_LENGTH], written[1:]
        words = self._fields(written, command.place)
        while words and words[0] in _LEADING:
            words = words[1:]
        if not words:
            return ""
        self.tree.runs.append(Run(command.place, self.folder, tuple(words), self.is_default))
        name, arguments = posixpath.basename(words[0]), words[1:]
        script = words[name in _SHELLS or name in ("source", ".") :]
        path = self.tree.absolute(self.folder, "".join(script[:1]))
        if name in ("cd", "pushd") and arguments:
            self.folder = self.tree.absolute(self.folder, arguments[0])
        elif name in ("make", "gmake"):
            self._run_make(self._child(), arguments)
        elif path.endswith(".sh") and self.tree.is_file(path):
            child = self._child()
            child.run_script(path, script[1:])
            self.variables |= child.variables if name in ("source", ".") else {}
            return UNKNOWN
        else:
            return self._output(name, [word for word in arguments if word[:1] != "-"], arguments)
        return ""

    def _output(self, name: str, operands: list[str], arguments: list[str]) -> str:
        first, tree = "".join(operands[:1]), self.tree
        match name:
            case "echo":
                return " ".join(word for word in arguments if word not in ("-n", "-e"))
            case "ls":
                return " ".join(operands)
            case "pwd":
                return self.folder
            case "uname":
                return "x86_64" if {"-m", "-p", "-i"} & set(arguments) else "Linux"
            case "which" | "command":
                return f"/usr/bin/{posixpath.basename(first)}"
            case "dirname":
                return posixpath.dirname(first) or "."
            case "basename":
                return posixpath.basename(first).removesuffix("".join(operands[1:]))
            case "realpath" | "readlink":
                return tree.absolute(self.folder, first)
            case "find":
                return " ".join(self._find(arguments))
            case "done" | "fi" | "esac" | "test" | "[" | ":" | "true":
                return ""
        return UNKNOWN

    def _find(self, arguments: list[str]) -> Iterator[str]:
        count = next((n for n, word in enumerate(arguments) if word[:1] in "-(!"), len(arguments))
        tests = arguments[count:]
        if any(w[:1] in "-!" and w not in ("-name", "-iname", "-o", "-or", "-type") for w in tests):
            yield UNKNOWN
            return
        names = [tests[n + 1] for n, word in enumerate(tests[:-1]) if word.endswith("name")]
        for start in arguments[:count]:
            for path in self.tree.below(self.tree.absolute(self.folder, start)):
                if any(fnmatchcase(posixpath.basename(path), name) for name in names):
                    yield posixpath.join(start, path)

    def _fields(self, words: Sequence[str], place: Place) -> list[str]:
        fields = []
        for word in words:
            for field in filter(None, self._expand(word, place).split(_BREAK)):
                is_glob = "*" in field and not re.search(r"""["'\\]""", word)
                fields += (is_glob and self.tree.glob(self.folder, field)) or [field]
        return fields

    def _expand(self, word: str, place: Place) -> str:
        if not re.search(r"""[\\'"$]""", word):
            return word
        result, at, is_quoted = "", 0, False
        while (piece := _PIECE.match(word, at)) and len(result) < MAX_LENGTH:
            token, at = piece[0], piece.end()
            if token == '"':
                is_quoted = not is_quoted
            elif token[0] == "\\":
                result += token[1:].strip("\r\n")
            elif token[0] == "'" and is_quoted:
                result, at = result + "'", piece.start() + 1
            elif token[0] == "'":
                result += token[1:-1]
            elif token[0] == "$" and token[1:]:
                inner = token[1:]
                if inner in "({":
                    end = _closer(word, at, inner)
                    inner, at = word[at:end], end + 1
                value = self._substitute(token, inner, place)
                splits = not is_quoted or "@" in inner
                result += re.sub(r"\s+", _BREAK, value) if splits else value
            else:
                result += token
        return result

    def _substitute(self, token: str, inner: str, place: Place) -> str:
        if self.depth >= MAX_DEPTH:
            return UNKNOWN
        if token == "$(":
            return self._child().run(inner, place)
        if not (found := _PARAMETER.fullmatch(inner)):
            return UNKNOWN
        name, operator = found[1], found[2] or ""
        value = self.folder if name == "PWD" else self.variables.get(name, "")
        operand = self._child()._expand(found[3], place) if operator else ""
        if operator.endswith("="):
            self.variables[name] = value or operand
        if operator[:1] not in ("%", "#"):
            return value or operand
        self.tree.spend(len(value))
        cuts = range(len(value) + 1)[:: -1 if operator in ("%", "##") else 1]
        if operator[0] == "%":
            return next((value[:n] for n in cuts if fnmatchcase(value[n:], operand)), value)
        return next((value[n:] for n in cuts if fnmatchcase(value[:n], operand)), value)


def _closer(text: str, at: int, opener: str) -> int:
    depth = 1
    for found in re.compile("[()]" if opener == "(" else "[{}]").finditer(text, at):
        depth += 1 if found[0] == opener else -1
        if not depth:
            return found.start()
    return len(text)


def _commands(text: str, place: Place) -> Iterator[_Command]:
    text = re.sub(r"`([^`]*)`", r"$(\1)", text)
    text = re.sub(r"^(\s*\w+\+?=)\((.*)\)\s*$", r'\1" \2"', text, flags=re.S)  # an array
    words: list[str] = []
    is_redirected = False
    for word in [*(each.text for each in split_words(Word(0, len(text), text))), ";"]:
        if _SEPARATOR.fullmatch(word):
            yield _Command(place, words, word)
            words = []
        elif _REDIRECTION.fullmatch(word):
            is_redirected = not re.search(r"&\d", word)
        elif is_redirected:
            is_redirected = False
        elif words or word not in _LEADING - {"while", "until"}:
            words.append(word)


def _loop_body(commands: Sequence[_Command]) -> Sequence[_Command]:
    depth = 1
    for index, command in enumerate(commands):
        first = "".join(command.words[:1])
        depth += (first in ("for", "while", "until")) - (first == "done")
        if not depth:
            return commands[:index]
    return commands
