"""Declarations, from the rules, for what the toolkit's headers lack."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Set
from fnmatch import fnmatchcase
from functools import cache
from itertools import filterfalse
from string import Template

from porter.frontend.reading.environment import STUBS
from porter.frontend.toolkit import Toolkit
from porter.model.targets import TARGETS
from porter.rules.loader import load_rules
from porter.rules.model import RuleSet
from porter.rules.parsing import load_parsing

FOLDER = "/porter/stand-ins/"
ALL = FOLDER + "porter_declarations.h"


@cache
def known() -> RuleSet:
    """The first target's rules name the most."""
    return load_rules(TARGETS[0])


@cache
def absent_libraries(toolkit: Toolkit) -> frozenset[str]:
    """Those with headers of their own, of which the toolkit has none."""
    headers = known().headers
    found = (name for name in headers if toolkit.find(name) or outlines([name]))
    present = {headers[name].effects.library for name in found}
    return frozenset(rule.effects.library for rule in headers.values() if rule.to) - present


def outlines(headers: Collection[str]) -> list[str]:
    """The stubs that declare a little of what these headers do."""
    return [
        f"{STUBS}/{stub}"
        for stub, patterns in load_parsing().outlined.items()
        if any(fnmatchcase(header, pattern) for header in headers for pattern in patterns)
    ]


def is_unported(name: str) -> bool:
    """Its shape is not known. clang gets over no declaration better than over a wrong one."""
    rule = known().name_rule(name)
    return rule is not None and rule.to is None and name not in known().calls


def stand_in_files(
    headers: Collection[str], names: Iterable[str], words: Set[str]
) -> list[tuple[str, str]]:
    """One for each header. Any of them declares all of the names, for libraries include others."""
    files = [(ALL, _declarations(names))]
    brought = [f"#include <{name}>" for name, own in load_parsing().brought.items() if own & words]
    for header in headers:
        lines = [
            f'#include "{ALL}"',
            "#ifdef __cplusplus",
            'extern "C++" {',
            *brought,
            "}",
            "#endif",
        ]
        for guard, patterns in known().language.include_guards.items():
            if any(fnmatchcase(header, pattern) for pattern in patterns.split()):
                lines.append(f"#define {guard}")
        files.append((FOLDER + header, "\n".join(lines)))
    return files


def _declarations(names: Iterable[str]) -> str:
    rules = known()
    constants: defaultdict[str, list[str]] = defaultdict(list)
    lines = []
    for name in sorted(filterfalse(is_unported, names)):
        rule = rules.name_rule(name)
        effects = rule.effects if rule else rules.calls[name][0].effects
        enum = "porter_" + re.sub(
            r"\W", "_", load_parsing().parts_of.get(effects.library, effects.library)
        )
        shape = next(s for s in load_parsing().shapes if re.fullmatch(s.names, name))
        members = constants[enum]
        if shape.constant:
            members.append(name)
        else:
            text = shape.declaration or f"PORTER_FUNCTION({shape.returns}, $name)"
            lines.append(Template(text).substitute(name=name, enum=enum))
    enums = [f"enum {e} {{ {', '.join([f'{e}_none', *each])} }};" for e, each in constants.items()]
    versions = [
        f"#ifndef {guard.name}\n#define {guard.name} {guard.state.value}\n#endif"
        for guard in rules.guards.by_name.values()
        if guard.state.defined is None and guard.state.value
    ]
    # A project may include a library's header inside extern "C".
    opening, closing = (f"#ifdef __cplusplus\n{text}\n#endif" for text in ('extern "C++" {', "}"))
    body = [f'#include "{STUBS}/libraries.h"', *versions, *enums, *lines]
    return "\n".join(["#pragma once", opening, *body, closing])
