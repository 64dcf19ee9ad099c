"""One file's functions as the SYCL passes see them: which run on the device, and what is local."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cached_property, lru_cache
from string import Template

from porter.rewrite.sycl.outline import Function
from porter.rewrite.sycl.program import outline_in, program_of
from porter.rewrite.unit import Unit
from porter.text.declarations import declaration_at, looks_declared
from porter.text.expressions import Span
from porter.text.lexer import is_name
from porter.text.macros import Macro, read_macro
from porter.text.statements import inner_functions

LIBRARY = "CUDA language"


@lru_cache(maxsize=1)
def code_of(unit: Unit) -> "Code":
    return Code(unit)


def leading_to(words: Iterable[str], meanings: Sequence[tuple[str, Iterable[str]]]) -> set[str]:
    """The words, and each name whose meaning holds one of them or another such name."""
    found, size = set(words), 0
    while size != len(found):
        size = len(found)
        found.update([name for name, body in meanings if not found.isdisjoint(body)])
    return found


class Code:
    def __init__(self, unit: Unit) -> None:
        self.unit, self.tokens = unit, unit.tokens
        self.program = program_of(unit.context.index)
        self.functions = sorted(outline_in(unit.survey).functions, key=lambda f: f.first)
        self.outlines = [outline_in(survey) for survey in unit.context.surveys]
        self._spellings: dict[str, frozenset[str]] = {}

    def form(self, key: str, at: int, /, **values: object) -> str:
        """A form of rules/sycl/forms.yaml, filled in for the construct at a token."""
        text, *headers = self.unit.rules.language[key]
        for header in headers:
            self.unit.require(header, at)
        return Template(text).substitute(values)

    def flag(self, id: str, at: int, message: str) -> None:
        """A finding, unless the code is for another platform."""
        if not self.unit.branches.at(at).foreign:
            self.unit.flag(id, at, message, library=LIBRARY)

    def spellings(self, keyword: str) -> frozenset[str]:
        """A keyword, and the macros that stand for specifiers of which it is one."""
        if keyword not in self._spellings:
            self._spellings[keyword] = frozenset(leading_to({keyword}, self._specifier_macros))
        return self._spellings[keyword]

    @cached_property
    def macros(self) -> list[Macro]:
        """Every definition in sight."""
        return [macro for survey in self.unit.context.surveys for macro in survey.macros]

    @cached_property
    def _specifier_macros(self) -> list[tuple[str, set[str]]]:
        return [
            (macro.name, set(macro.body))
            for macro in self.macros
            if macro.parameters is None and {";", "{", "[", "="}.isdisjoint(macro.body)
        ]

    @cached_property
    def device_words(self) -> frozenset[str]:
        return self.spellings("__global__") | self.spellings("__device__")

    def on_device(self, function: Function) -> bool:
        """A definition may leave its keywords to an earlier declaration."""
        if not self.device_words.isdisjoint(function.head):
            return True
        return (function.owner, function.name) in self._declared_on_device and bool(function.owner)

    def only_on_device(self, function: Function) -> bool:
        both = self.spellings("__host__") | {"constexpr"}
        return not self.device_words.isdisjoint(function.head) and both.isdisjoint(function.head)

    @cached_property
    def visible_functions(self) -> list[Function]:
        return [f for outline in self.outlines for f in outline.functions]

    @cached_property
    def _declared_on_device(self) -> set[tuple[str, str]]:
        prototypes = (function for function in self.visible_functions if function.body is None)
        return {(f.owner, f.name) for f in prototypes if not self.device_words.isdisjoint(f.head)}

    def function_at(self, at: int) -> Function | None:
        """The function that holds a token. A macro's body belongs to none."""
        found = bisect_right(self.functions, at, key=lambda function: function.first) - 1
        if found < 0 or at > self.functions[found].last or self.tokens.directive_at(at):
            return None
        return self.functions[found]

    def is_device_code(self, at: int) -> bool:
        """Whether a token is in a device function or lambda, or in a macro that one uses."""
        if directive := self.tokens.directive_at(at):
            macro = read_macro(self.tokens, directive, self.unit.path)
            defines_one = macro is not None and not self.device_words.isdisjoint(macro.body)
            return defines_one or (macro is not None and macro.name in self._device_macros)
        function = self.function_at(at)
        if function and self.on_device(function):
            return True
        return any(not self.device_words.isdisjoint(head) for head in self.inner_functions(at))

    @cached_property
    def _device_macros(self) -> set[str]:
        used = {word for f in self.visible_functions if self.on_device(f) for word in f.words}
        size = 0
        while size != len(used):
            size = len(used)
            used.update(word for macro in self.macros if macro.name in used for word in macro.body)
        return used

    def inner_functions(self, at: int) -> list[list[str]]:
        """The heads of the lambdas and local classes around a token."""
        function = self.function_at(at)
        return inner_functions(self.tokens, at, (function.body or at) if function else -1)

    def local_declaration(self, at: int) -> int | None:
        """Where the function or macro around a name declares it, as a variable or parameter."""
        tokens, function = self.tokens, self.function_at(at)
        directive = tokens.directive_at(at)
        start = directive.first + 3 if directive else function.parameters if function else at
        for place in range(at, start - 1, -1):
            if tokens.texts[place] != tokens[at] or not looks_declared(tokens, place):
                continue
            if place != at and tokens.directive_at(place) is not directive:
                continue
            opener = tokens.brackets.enclosing(place)
            if opener is not None and opener == start and function:
                return place
            if self._may_declare(opener, place) and declaration_at(tokens, place).last >= at:
                return place
        return None

    def _may_declare(self, opener: int | None, place: int) -> bool:
        """In most brackets, `a * b` is a product."""
        tokens = self.tokens
        if opener is None or tokens[opener] == "{":
            return opener is None or tokens[place + 1] != "}"
        is_plain = is_name(tokens[place - 1])
        return tokens[opener] == "(" and (is_plain or tokens[opener - 1] in ("for", "]"))

    def indentation(self, at: int) -> str:
        text, start = self.unit.text, self.tokens.starts[at]
        line = text[max(text.rfind("\n", 0, start), text.rfind("\r", 0, start)) + 1 : start]
        return line[: len(line) - len(line.lstrip(" \t"))]

    def ported(self, first: int, last: int) -> str:
        """Tokens as they now read, with what was inserted at their edges."""
        if last < first:
            return ""
        return self.unit.rendered(self.tokens.starts[first], self.tokens.ends[last])

    def unused_name(self, name: str) -> str:
        while name in self.tokens.distinct or name in self.unit.context.macros:
            name += "_"
        return name

    def token_at(self, offset: int) -> int:
        return max(bisect_right(self.tokens.starts, offset) - 1, 0)

    def macros_named(self, name: str) -> list[Macro]:
        """Every definition, since the build decides which one holds."""
        if name not in self.unit.context.macros:
            return []
        return [macro for macro in self.macros if macro.name == name]

    @cached_property
    def converting_classes(self) -> set[str]:
        operators = (f for f in self.visible_functions if f.name == "operator" and f.owner)
        return {
            f.owner
            for f in operators
            if is_name("".join(f.head[f.head.index("operator") + 1 :][:1]))
            and not self.only_on_device(f)
        }

    def kernel_name(self, kernel: Span) -> str:
        """The last name before any template arguments, unless a macro or a template is given it."""
        tokens, function = self.tokens, self.function_at(kernel.first)
        words = tokens.texts[kernel.first : kernel.last + 1]
        end = kernel.first + (words.index("<") if "<" in words else len(words))
        names = [at for at in range(kernel.first, end) if is_name(tokens[at])]
        header = tokens.texts[function.first : function.parameters - 1] if function else []
        if (
            not names
            or tokens[names[-1]] in header
            or any(map(self.unit.is_macro_parameter, names))
        ):
            return ""
        return tokens[names[-1]]

    def is_variable(self, name: str) -> bool:
        """Whether a global or a member has the name, and no function."""
        if name in self.named_functions:
            return False
        outlines = self.outlines
        members = (names for outline in outlines for names in outline.members.values())
        others = (statement.names for outline in outlines for statement in outline.statements)
        pointers = (outline.function_pointers for outline in outlines)
        return any(name in names for names in (*members, *others, *pointers))

    @cached_property
    def single_device_functions(self) -> dict[str, Function]:
        defined = [function for function in self.visible_functions if function.body is not None]
        counts = Counter(function.name for function in defined)
        return {
            f.name: f
            for f in defined
            if counts[f.name] == 1 and self.on_device(f) and "..." not in f.words
        }

    @cached_property
    def paths(self) -> frozenset[str]:
        return frozenset(survey.path for survey in self.unit.context.surveys)

    @cached_property
    def named_functions(self) -> dict[str, list[Function]]:
        found: dict[str, list[Function]] = {}
        for function in self.visible_functions:
            found.setdefault(function.name, []).append(function)
        return found

    def is_member(self, name: str, function: Function) -> bool:
        return any(name in outline.members.get(function.owner, ()) for outline in self.outlines)

    def statement_start(self, at: int) -> int:
        tokens, lowest = self.tokens, at - 200
        while tokens.before(at) not in ("", ";", "{", "}", "(") and at > lowest:
            at = min(tokens.partner(at - 1) or at, at - 1)
        return at
