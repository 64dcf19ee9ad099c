"""nvcc merges the execution spaces of a function's declarations. To clang they must all agree."""

from porter.model.edits import EditKind
from porter.rewrite.dialect.spelling import LIBRARY
from porter.rewrite.unit import Change, Unit
from porter.text.signatures import signature_at, specifiers_start


def repeat_execution_spaces(unit: Unit) -> None:
    # A header with no CUDA in it may also be read by a compiler that knows no such words.
    if not unit.survey.is_cuda_source:
        return
    tokens, macros = unit.tokens, unit.context.macros
    known = {key: words for survey in unit.context.surveys for key, words in survey.spaces.items()}
    specifiers = set(unit.rules.language["execution_spaces"])
    for at in unit.sites({signature.name for signature in known}):
        signature = signature_at(tokens, at)
        # A definition goes with a prototype, and never with another definition.
        words = signature and known.get(signature._replace(has_body=not signature.has_body))
        if not words or (signature and signature.has_body and signature in known):
            continue
        first = specifiers_start(tokens, at)
        head = tokens.texts[first:at]
        may_be_hidden = any(word in macros or (word.isupper() and len(word) > 3) for word in head)
        if specifiers.isdisjoint(head) and not may_be_hidden:
            change = Change(tokens.starts[first], tokens.starts[first], words + " ")
            unit.edit(at, [change], "execution space", LIBRARY, EditKind.RENAME, neutral=True)
