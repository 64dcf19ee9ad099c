"""The source that a C or C++ file hands to the run-time compiler."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from porter.engine.strings.holes import with_stand_ins
from porter.engine.strings.kernel_files import support_of_named_files
from porter.engine.strings.kernels import LIBRARY, Hosts, Kernel
from porter.model.edits import Edit, EditKind
from porter.project.index import Index
from porter.text.expressions import Span, split_at_commas
from porter.text.lexer import Tokens, is_name
from porter.text.pieces import Piece, Unfollowable, between
from porter.text.string_literals import is_narrow_string, read_string

UNFOLLOWED = "runtime-source"  # the rules flag each call, until it is followed here
_VIEWS = ([".", "c_str", "(", ")"], [".", "data", "(", ")"])
_READING = {"c_str", "data", "size", "length", "empty"}


class CppKernels:
    def __init__(self, path: str, index: Index, hosts: Hosts) -> None:
        self._path, self._index, self._hosts = path, index, hosts
        self._units = index.above([path])
        readable = (p for p in index.below([path]) if hosts.project.is_portable(p))
        self._tokens = {
            p: hosts.project.tokens(p) for p in readable if not index.surveys[p].problem
        }
        tokens, name = self._tokens[path], hosts.rules.setting("strings", "cpp_call").text()
        calls = [at for at in tokens.indices({name}) if tokens.after(at) == "("]
        self.kernels: list[Kernel] = []
        for at in calls:
            with suppress(Unfollowable):
                self.kernels.append(self._kernel(tokens, at))
        if len(self.kernels) == len(calls) > 0:
            self._withdraw_findings()

    def _kernel(self, tokens: Tokens, at: int) -> Kernel:
        arguments = split_at_commas(tokens, Span(at + 2, (tokens.partner(at + 1) or 0) - 1))
        kernel = Kernel(self._path, tokens.starts[at], [])
        if len(arguments) < 4 or tokens.texts[arguments[3].first : arguments[3].last + 1] != ["0"]:
            raise Unfollowable("it is given headers")
        try:
            kernel.texts = [with_stand_ins(self._sum(self._path, arguments[1], set()))]
        except Unfollowable:
            support = support_of_named_files(
                self._file_names(), self._index, self._hosts, tokens.text
            )
            if support is None:
                raise
            kernel.support = support
        return kernel

    def _file_names(self) -> Iterator[str]:
        """Raises Unfollowable if some string of the program holds a kernel itself."""
        word = self._hosts.rules.setting("strings", "kernel_word").text()
        files = (p for p in {*self._units, *self._tokens} if not self._index.surveys[p].problem)
        for tokens in map(self._hosts.project.tokens, sorted(files)):
            for at, token in enumerate(tokens.texts):
                if is_narrow_string(token) and word in token:
                    raise Unfollowable("a string holds a kernel")
                if is_narrow_string(token) and not (at and tokens[at - 1] == "include"):
                    yield token.strip('"')

    def _sum(self, path: str, span: Span, seen: set[str]) -> list[Piece]:
        tokens, (at, last), pieces = self._tokens[path], span, list[Piece]()
        while at <= last:
            word, closer = tokens[at], tokens.partner(at + 1) if tokens.after(at) == "(" else None
            if is_narrow_string(word):
                piece = read_string(tokens.text, tokens.starts[at], tokens.ends[at])
                pieces.append(replace(piece, file=path))
            elif word == "to_string" and closer:
                hole = tokens.text[tokens.starts[at] : tokens.ends[closer]]
                pieces.append(Piece("\0", tokens.starts[at], hole=hole, file=path))
                at = closer
            elif list(tokens.texts[at : at + 4]) in _VIEWS:
                at += 3
            elif word not in ("+", "(", ")", "std", "::", "string"):
                pieces += self._variable(word, seen)
            at += 1
        if not pieces:
            raise Unfollowable("it is empty")
        return pieces

    def _variable(self, name: str, seen: set[str]) -> list[Piece]:
        """One that the unit sets in one place, and then at most adds to."""
        stores: list[tuple[str, str, Span]] = []
        for path, tokens in self._tokens.items():
            for at in filter(None, tokens.indices({name})):
                stores += [(how, path, span) for how, span in _store(tokens, at)]
        ways = [how for how, _, _ in stores]
        if not is_name(name) or name in seen or ways != ["=", *["+="] * (len(ways) - 1)]:
            raise Unfollowable(f"{name} is not set in one place")
        return [piece for _, path, span in stores for piece in self._sum(path, span, seen | {name})]

    def _withdraw_findings(self) -> None:
        """The support translates the options, too."""
        library = self._hosts.rules.setting("strings", "cpp_library").text()
        for result in (self._hosts.results[p] for p in self._units if p in self._hosts.results):
            result.findings = [
                each
                for each in result.findings
                if not (each.id == UNFOLLOWED and result.path == self._path)
                and (each.id, each.library) != ("cuda-string", library)
            ]

    def connect(self) -> None:
        """Puts the includes at the start of each source."""
        like = Edit(0, 0, "", "support for a kernel in a string", EditKind.MEANING, LIBRARY, 0)
        for kernel in (each for each in self.kernels if each.headers):
            start = between([piece for piece in kernel.texts[0] if piece.spell], 0, 0)[0]
            self._hosts.edit(start, "".join(f'#include "{h}"\n' for h in kernel.headers), like)


def _store(tokens: Tokens, at: int) -> Iterator[tuple[str, Span]]:
    """How the name at a token is changed there, and to what. "?" is a way that is not followed."""
    directive = tokens.directive_at(at)
    if directive and tokens[at - 1] == "define":
        yield "=", Span(at + 1, directive.stop - 1)
        return
    is_declared = tokens[at - 1] in ("*", "&", "string", "char", "auto", "const")
    after = (tokens.partner(at + 1) or at) if is_declared and tokens.after(at) == "[" else at
    next_ = tokens.after(after)
    if next_ in ("=", "+="):
        ends = (n for n in range(after + 2, len(tokens.texts)) if tokens[n] == ";")
        yield next_, Span(after + 2, next(ends, after + 2) - 1)
    elif is_declared and next_ in ("(", "{"):
        yield "=", Span(after + 2, (tokens.partner(after + 1) or after) - 1)
    elif is_declared or next_ == "[" or (next_ == "." and tokens.after(at + 1) not in _READING):
        yield "?", Span(at, at)
