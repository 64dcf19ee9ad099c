"""The headers that `#include MACRO` may name."""

import re
from collections import ChainMap, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress

from porter.project.survey import Survey, Written
from porter.text.lexer import Tokens
from porter.text.macros import Expander, Macro, TooLarge, Word

_HEADER = re.compile(r'"([^"]+)"|<(.+)>')


def computed_includes(
    surveys: Mapping[str, Survey], definitions: Iterable[str]
) -> dict[str, list[Written]]:
    """Those that each file's survey lacks, with every definition of each macro that it names."""
    askers = [survey for survey in surveys.values() if survey.computed]
    macros: defaultdict[str, list[Macro]] = defaultdict(list)
    for survey in surveys.values() if askers else ():
        for macro in survey.macros:
            macros[macro.name].append(macro)
    for name, _, value in (definition.partition("=") for definition in definitions):
        macros[name].append(Macro(name, None, False, tuple(Tokens(value).texts), "", 0))
    first = {name: each[0] for name, each in macros.items()}
    found = {
        survey.path: [
            written._replace(header=header, quoted=quoted)
            for written, words in survey.computed
            for header, quoted in sorted(set(_headers(words, macros, first)))
            if written._replace(header=header, quoted=quoted) not in survey.written
        ]
        for survey in askers
    }
    return {path: more for path, more in found.items() if more}


def _headers(
    words: tuple[str, ...], macros: Mapping[str, list[Macro]], first: dict[str, Macro]
) -> Iterator[tuple[str, bool]]:
    for macro in (macro for word in words for macro in macros.get(word, ())):
        with suppress(TooLarge):
            expander = Expander(ChainMap({macro.name: macro}, first).get)
            text = "".join(word.text for word in expander.expand(list(map(Word, words))))
            if header := _HEADER.fullmatch(text.replace(" ", "") if "(" in words else text):
                yield header[1] or header[2], bool(header[1])
