"""The declarations that stand in for CUDA's headers and the standard library's."""

import re
from collections.abc import Collection, Mapping
from functools import cache

from porter.host.resources import RULES
from porter.project.index import Context
from porter.text.declarations import Scope
from porter.text.expressions import EXPRESSION_KEYWORDS
from porter.text.lexer import Tokens, is_name

_STUBS = {
    "type": "struct NAME : porter_unknown { using porter_unknown::porter_unknown; };",
    "function": "template <class... A> __host__ __device__ porter_unknown NAME(A &&...);",
    "constant": "enum { NAME };",
}


def stub_roles(tokens: Tokens, names: Collection[str]) -> dict[str, str]:
    """Whether each name is a type, a function or a constant, by the way a file uses it."""
    roles: dict[str, str] = {}
    for at in tokens.indices(names):
        name, before, after = tokens[at], tokens.before(at), tokens.after(at)
        declares = is_name(after) and after not in EXPRESSION_KEYWORDS
        points = after in ("*", "&") and (
            tokens[at + 2] in (")", "*", ">", ",")
            or before in ("", ";", "{", "}", "(", ",", "const")
        )
        is_cast = before == "(" and after == ")" and is_name(tokens.after(at + 1))
        if declares or points or is_cast or (before == "<" and after == ">"):
            roles[name] = "type"
        elif roles.get(name) != "type" and (after == "(" or name not in roles):
            roles[name] = "function" if after == "(" else "constant"
    return roles


def prelude(context: Context, roles: Mapping[str, str]) -> str:
    text, declared = _written_stubs()
    guards = context.index.rules.guards.by_name.values()
    values = {guard.name: guard.state.value for guard in guards if guard.state.value is not None}
    lines = [text, *(f"#define {name} {value}" for name, value in values.items())]
    for name, role in sorted(roles.items()):
        scopes = context.scopes_of(name)
        if name not in declared and name not in context.macros and Scope.GLOBAL not in scopes:
            lines.append(_STUBS[role].replace("NAME", name))
    return "\n".join(lines)


@cache
def _written_stubs() -> tuple[str, frozenset[str]]:
    text = "\n".join(file.read_text() for file in sorted((RULES / "stubs").glob("*.h")))
    words = set(re.findall(r"\w+", text))
    for stem in re.findall(r"PORTER_VECTORS\((\w+),", text):
        words.update(f"{make}{stem}{size}" for make in ("", "make_") for size in "1234")
    return text, frozenset(words)
