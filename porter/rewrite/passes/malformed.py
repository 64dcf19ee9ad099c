"""Flags a file that cannot be what its author meant. Its tokens are ported all the same."""

import re

from porter.model.findings import Severity
from porter.rewrite.unit import Unit

_LITERAL = re.compile(r"(?:u8|[uUL])?R?[\"']")
_CLOSED = re.compile(r"""\w*R".*"|\w*(["'])(?:[^\\]|\\.)*\1""", re.DOTALL)


def flag_malformed(unit: Unit) -> None:
    tokens = unit.tokens
    if not len(tokens):
        return

    def flag(at: int, cause: str, severity: Severity | None = None) -> None:
        unit.flag("malformed-source", at, cause, subject="", severity=severity)

    tail = re.sub(
        r"//[^\r\n]*|/\*.*?\*/|(/\*).*", r"\1", unit.text[tokens.ends[-1] :], flags=re.DOTALL
    )
    if "/*" in tail:
        flag(len(tokens) - 1, "a comment after this is never closed, so the rest is not ported")
    literals = (
        word for word in tokens.distinct if ("'" in word or '"' in word) and _LITERAL.match(word)
    )
    for at in unit.sites({word for word in literals if not _CLOSED.fullmatch(word)}):
        if unit.branches.is_unconditional(at) and not tokens.directive_at(at):
            flag(at, "this quote is never closed, so what follows it is not ported")
            break
    for at in unit.branches.unbalanced[:1]:
        flag(at, "#if and #endif do not pair up here")
    for at in sorted(tokens.brackets.unmatched)[:1]:
        # Brackets that conditionals or macros open and close cannot be counted with certainty.
        macros = unit.context.macros.values()
        hidden = any(m.body.count("{") != m.body.count("}") for m in macros) or any(
            group.branches[0] is not unit.branches.body for group in unit.branches.groups
        )
        flag(at, f"this '{tokens[at]}' has no partner", Severity.REVIEW if hidden else None)
    _flag_encoding(unit)


def _flag_encoding(unit: Unit) -> None:
    codec = unit.encoding.codec
    if unit.encoding.is_wide:
        unit.flag(
            "source-encoding",
            0,
            f"the file is {codec}, which the compiler cannot read",
            subject=codec,
        )
    elif codec in ("gbk", "cp932"):
        for found in re.finditer(r"[^\x00-\x7f](?=\r?\n)", unit.text):
            if found[0].encode(codec).endswith(b"\\"):
                line = unit.tokens.position(found.start())[0]
                message = (
                    f"in {codec} this line ends in the byte of a backslash, which hides the next"
                )
                unit.flagged.append(
                    (0, unit.rules.findings["source-encoding"].at(unit.path, message, line))
                )
