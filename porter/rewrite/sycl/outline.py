"""The functions and variables that a file declares outside functions, as its tokens show them."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from porter.rewrite.sycl.variables import read_variables
from porter.rules.model import RuleSet
from porter.text.expressions import arguments, closing_angle
from porter.text.lexer import Tokens, is_name

_TAGS = frozenset({"struct", "class", "union"})
_NOT_FUNCTIONS = frozenset(
    "__attribute__ __declspec __launch_bounds__ __maxnreg__ __align__ __builtin_align__ alignas "
    "decltype noexcept throw sizeof requires static_assert asm __asm__ _Pragma".split()
)


class Function(NamedTuple):
    name: str  # "operator" for every operator
    first: int
    parameters: int  # the opening bracket
    body: int | None  # the opening brace
    last: int
    head: tuple[str, ...]  # the words before its parameters
    words: frozenset[str]
    calls: frozenset[str]  # the names that it calls plainly, with no object or template arguments
    owner: str  # the class, for a member
    pointers: tuple[bool, ...]  # which parameters are pointers; empty if any has a default


class Statement(NamedTuple):
    """Any other declaration at namespace scope, up to its semicolon."""

    first: int
    start: int  # where its type starts
    last: int
    words: tuple[str, ...]  # those before any initializer, outside brackets
    namespace: str
    names: tuple[str, ...]  # what it declares, if it declares variables
    places: tuple[int, ...]  # the tokens of those names
    arrays: tuple[str, ...]
    is_initialized: bool


class Special(Enum):
    """The kinds of constructor and destructor."""

    DEFAULTED = auto()  # `T() = default`
    EMPTY_CONSTRUCTOR = auto()  # `T() {}`
    DEFAULT_CONSTRUCTOR = auto()
    COPY_CONSTRUCTOR = auto()
    OTHER_CONSTRUCTOR = auto()
    EMPTY_DESTRUCTOR = auto()
    DESTRUCTOR = auto()


@dataclass
class Outline:
    functions: list[Function] = field(default_factory=list)
    statements: list[Statement] = field(default_factory=list)
    classes: dict[str, frozenset[str]] = field(default_factory=dict)
    members: dict[str, set[str]] = field(default_factory=dict)  # the variables of each class
    parts: dict[str, set[str]] = field(default_factory=dict)  # the words of its bases and values
    preset: set[str] = field(default_factory=set)  # the classes that give a member a first value
    special_members: list[tuple[Function, Special]] = field(default_factory=list)
    function_pointers: set[str] = field(default_factory=set)  # such types, members and globals
    exposed: set[str] = field(default_factory=set)  # words used other than as `word[i]`
    copied: set[str] = field(default_factory=set)  # the words in calls that take a device variable


def outline_of(tokens: Tokens, rules: RuleSet) -> Outline:
    outline = Outline()
    _read_scope(tokens, outline, 0, len(tokens), "", "")
    for at in tokens.indices(rules.language["symbol_calls"]):
        outline.copied.update(tokens.texts[at : tokens.partner(at + 1) or at])
    outline.exposed = _exposed(tokens)
    members = (f for f in outline.functions if f.name == f.owner)
    outline.special_members = [(f, kind) for f in members if (kind := _special(tokens, f))]
    return outline


def _special(tokens: Tokens, function: Function) -> Special | None:
    """None for what makes no difference, such as a defaulted destructor."""
    closer, is_destructor = tokens.partner(function.parameters) or 0, "~" in function.head
    written = tokens.texts[function.parameters + 1 : closer]
    after = closer + 1 + (tokens[closer + 1] == "noexcept")
    takes_nothing = written in ([], ["void"])
    if tokens[after] == "=":
        is_default = takes_nothing and not is_destructor and tokens[after + 1] == "default"
        return Special.DEFAULTED if is_default else None
    is_plain = {"virtual", "::", "template", "constexpr"}.isdisjoint(function.head)
    is_empty = is_plain and function.body == after == function.last - 1
    if is_destructor:
        return Special.EMPTY_DESTRUCTOR if is_empty else Special.DESTRUCTOR
    if takes_nothing:
        return Special.EMPTY_CONSTRUCTOR if is_empty else Special.DEFAULT_CONSTRUCTOR
    copied = [word for word in written if word != "const"][:2] == [function.owner, "&"]
    return Special.COPY_CONSTRUCTOR if copied and "," not in written else Special.OTHER_CONSTRUCTOR


def _exposed(tokens: Tokens) -> set[str]:
    texts = tokens.texts
    triples = zip(["", *texts], texts, texts[1:], strict=False)
    found = {word for before, word, after in triples if after != "[" or before == "&"}
    rows = (at for at in tokens.indices({"["}) if tokens[(tokens.partner(at) or at) + 1] in "[.")
    return found | {tokens[at - 1] for at in rows}


def _read_scope(
    tokens: Tokens, outline: Outline, at: int, stop: int, owner: str, namespace: str
) -> None:
    while at < stop:
        if directive := tokens.directive_at(at):
            at = directive.stop
        elif tokens[at] in (";", "}"):
            at += 1
        elif tokens[at + 1] == ":" and owner:
            at += 2
        else:
            at = _read_declaration(tokens, outline, at, stop, owner, namespace) + 1


def _read_declaration(
    tokens: Tokens, outline: Outline, first: int, stop: int, owner: str, namespace: str
) -> int:
    """Record the declaration that starts at a token, and return its last token."""
    at, words, parameters, head = first, list[str](), None, tuple[str, ...]()
    in_initializer = False
    while at < stop and tokens[at] != ";":
        word = tokens[at]
        if word == "#" and (directive := tokens.directive_at(at)):
            at = directive.stop
            continue
        closer = max(tokens.partner(at) or at, at) if word in ("(", "[", "{") else at
        if word == "{" and parameters is not None:
            if not (in_initializer and (is_name(tokens[at - 1]) or tokens[at - 1] == ">")):
                outline.functions.append(_function(tokens, head, first, parameters, at, owner))
                return closer
        elif word == "{" and not in_initializer:
            if "namespace" in words or (words[-2:-1] == ["extern"] and '"' in words[-1]):
                inner = words[-1] if "namespace" in words else namespace
                _read_scope(tokens, outline, at + 1, closer, "", inner)
                return closer
            if name := _class_name(words):
                outline.classes[name] = frozenset(tokens.texts[first:closer])
                bases = words[words.index(":") :] if ":" in words else []
                outline.parts.setdefault(name, set()).update(bases)
                _read_scope(tokens, outline, at + 1, closer, name, namespace)
        elif in_initializer:
            pass
        elif word == "operator":
            closer = at + 2 * (tokens[at + 1] == "(")
            while closer < stop and tokens[closer + 1] not in ("(", ";"):
                closer += 1
            head = (*words, *tokens.texts[at : closer + 1])
            parameters = closer + 1
            closer = tokens.partner(parameters) or closer
        elif word == "=" or (word == ":" and parameters is not None):
            in_initializer = True
        elif word == "<" and is_name(tokens[at - 1]):
            closer = closing_angle(tokens, at) or _end_of_template_header(tokens, at)
        elif word == "(":
            if _opens_parameters(tokens, at, words):
                head, parameters = tuple(words), at
            elif tokens[at + 1] == "*" and tokens[closer + 1] == "(" and is_name(tokens[at + 2]):
                outline.function_pointers.add(tokens[at + 2])
        elif word != "[":
            if parameters is not None and (word in _TAGS or word == "namespace"):
                parameters = None  # that was a macro which needs no semicolon
            words.append(word)
        at = closer + 1
    if parameters is not None:
        outline.functions.append(_function(tokens, head, first, parameters, None, owner))
        return at
    start = _after_preamble(tokens, first, at)
    found = read_variables(tokens, start)
    variables = found.variables if found else []
    places = tuple(variable.name.last for variable in variables)
    names = tuple(tokens[place] for place in places)
    if owner:
        outline.members.setdefault(owner, set()).update(names)
        if names and {"static", "typedef", "using", "friend"}.isdisjoint(words):
            if {"*", "&"}.isdisjoint(words):
                outline.parts.setdefault(owner, set()).update(set(words) - set(names))
            if any(variable.initializer for variable in variables):
                outline.preset.add(owner)
    else:
        arrays = tuple(tokens[place] for place in places if tokens[place + 1] == "[")
        is_set = bool(variables) and all(variable.initializer for variable in variables)
        outline.statements.append(
            Statement(first, start, at, tuple(words), namespace, names, places, arrays, is_set)
        )
    return at


def _after_preamble(tokens: Tokens, first: int, last: int) -> int:
    """Past a template header, and past keywords that stand in a conditional of their own."""
    start = at = first
    while at < last and tokens[at] not in ("=", "[", "{", "("):
        if directive := tokens.directive_at(at):
            start = at = directive.stop
        elif tokens[at] == "template":
            start = at = _end_of_template_header(tokens, at + 1) + 1
        else:
            at += 1
    return start


def _opens_parameters(tokens: Tokens, at: int, words: list[str]) -> bool:
    if not words or not is_name(words[-1]) or words[-1] in _NOT_FUNCTIONS:
        return False
    is_pointer = tokens[at + 1] in ("*", "&")
    is_literal = tokens[at + 1][:1].isdigit()
    return not (is_pointer or is_literal or tokens[at - 1] in (")", "]"))


def _end_of_template_header(tokens: Tokens, opener: int) -> int:
    """For a header with a condition in it, which `closing_angle` takes for an expression."""
    depth, at = 0, opener
    while tokens[at] not in ("", ";", "{"):
        if tokens[at] == "(":
            at = tokens.partner(at) or at
        depth += (tokens[at] == "<") - len(tokens[at]) * (not tokens[at].strip(">"))
        if depth <= 0:
            return at
        at += 1
    return opener


def _class_name(words: list[str]) -> str:
    tags = [at for at, word in enumerate(words) if word in _TAGS]
    if not tags or "enum" in words:
        return ""
    named = words[tags[-1] : words.index(":") if ":" in words[tags[-1] :] else None]
    return next((word for word in reversed(named) if word != "final"), "struct")


def _function(
    tokens: Tokens, head: tuple[str, ...], first: int, opener: int, body: int | None, owner: str
) -> Function:
    last = tokens.partner(opener if body is None else body) or opener
    name = "operator" if "operator" in head else head[-1]
    if not owner and head[-2:-1] == ("::",):
        owner = "".join(head[-3:-2])
    words = frozenset(tokens.texts[opener : last + 1])
    texts = tokens.texts[body or last : last]
    triples = zip(texts, texts[1:], texts[2:], strict=False)
    calls = frozenset(b for a, b, c in triples if c == "(" and a not in (".", "->", "::"))
    pointers = _pointer_parameters(tokens, opener)
    return Function(name, first, opener, body, last, head, words, calls, owner, pointers)


def _pointer_parameters(tokens: Tokens, opener: int) -> tuple[bool, ...]:
    written = [tokens.texts[first : last + 1] for first, last in arguments(tokens, opener) or ()]
    if any("=" in words for words in written):
        return ()
    return tuple("*" in words or "[" in words for words in written)
