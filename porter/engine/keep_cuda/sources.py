"""One C, C++ or CUDA file, for both vendors."""

import re

from porter.engine.keep_cuda.header import SWITCH, NameMap
from porter.engine.keep_cuda.regions import Conditional, Region, adds_whole_lines, regions_of, wrap
from porter.engine.porting import FileResult
from porter.host.resources import COMPATIBILITY_HEADER
from porter.model.edits import Edit, EditKind, EditSet, apply_edits
from porter.project.branches import CONDITION_DIRECTIVES
from porter.project.index import Index
from porter.rewrite.passes.headers import spell_header
from porter.text.lexer import Directive, Tokens
from porter.text.lines import newline_of

_WORDS = Conditional(f"#ifdef {SWITCH}", f"#ifndef {SWITCH}", "#else", "#endif")


def keep_source(result: FileResult, names: NameMap, index: Index) -> None:
    text, tokens = result.text, Tokens(result.text)
    in_conditions: dict[Directive, list[Edit]] = {}
    renames, rewrites = [], []
    for edit in result.edits:
        directive = tokens.directive_at(tokens.at_offset(edit.start))
        if directive and directive.name in CONDITION_DIRECTIVES and edit.start < edit.end:
            in_conditions.setdefault(directive, []).append(edit)
        elif edit.neutral or _is_rename(tokens, edit):
            renames.append(edit)
        else:
            rewrites.append(edit)

    rewritten = {edit.site for edit in rewrites}  # a call's new name goes with its new arguments
    shared = {
        edit
        for edit in renames
        if edit.neutral or (edit.site not in rewritten and _can_share(tokens, edit, names))
    }
    rewrites += [edit for edit in renames if edit not in shared]
    regions = regions_of(rewrites, lambda edit: _lines_of(tokens, edit))
    # The header's macros apply to the target's lines too, so those keep CUDA's spelling as well.
    written = EditSet(e for e in result.edits if e in shared and not _is_mapped(text, e, names))
    kept: list[Edit] = []
    if COMPATIBILITY_HEADER not in result.top.present and not index.hosts_of(result.path):
        line = f"#include {spell_header(COMPATIBILITY_HEADER, result.path)}{newline_of(text)}"
        at = result.top.offset
        kept.append(Edit(at, at, line, f"needs {COMPATIBILITY_HEADER}", EditKind.RENAME, "", at))
    for region in regions:
        inside = written.within(region.start, region.end)
        written.discard(region.start, region.end)
        kept += wrap(text, region, _WORDS, _ported_lines(text, region, inside, index))
    for directive, edits in in_conditions.items():
        kept += _keep_condition(tokens, directive, edits, names)
    result.edits = sorted([*kept, *written], key=lambda edit: edit[:2])


def _is_rename(tokens: Tokens, edit: Edit) -> bool:
    at = tokens.at_offset(edit.start)
    is_token = (tokens.starts[at], tokens.ends[at]) == (edit.start, edit.end)
    return is_token and tokens[at - 1] not in (".", "->", "##") and tokens[at + 1] != "##"


def _can_share(tokens: Tokens, edit: Edit, names: NameMap) -> bool:
    at = tokens.at_offset(edit.start)
    if tokens[at - 1] in ("define", "undef"):
        return False
    name = tokens[at]
    return names.keeps_spelling(name, edit.text) or names.takes_new_spelling(name, edit.text)


def _is_mapped(text: str, edit: Edit, names: NameMap) -> bool:
    return names.forward.get(text[edit.start : edit.end]) == edit.text


def _ported_lines(text: str, region: Region, shared: list[Edit], index: Index) -> str:
    edits = sorted([*region.edits, *shared], key=lambda edit: edit[:2])
    runtime = re.escape(index.rules.language.runtime_header)  # the header includes it
    ported = apply_edits(text, edits, region.start, region.end)
    return re.sub(
        rf'(?m)^[ \t]*#[ \t]*include[ \t]*[<"]{runtime}[>"][ \t]*(\r\n?|\n|\Z)', "", ported
    )


def _lines_of(tokens: Tokens, edit: Edit) -> tuple[int, int]:
    """Whole lines, and whole calls: not every compiler takes a directive in a macro's arguments."""
    if adds_whole_lines(tokens.text, edit) or edit.start == len(tokens.text):
        return edit.start, edit.start
    lines = _widen(
        tokens, tokens.at_offset(edit.start), tokens.at_offset(max(edit.end - 1, edit.start))
    )
    first, last = lines
    while not tokens.directive_at(first):
        opened = (tokens.brackets.enclosing(at) for at in (first, last + 1))
        calls = [at for at in opened if at is not None and tokens[at] == "(" and tokens.partner(at)]
        wider = _widen(
            tokens, min([first, *calls]), max([last, *(tokens.partner(at) or 0 for at in calls)])
        )
        if wider == (first, last) or any(tokens.directive_at(at) for at in range(*wider)):
            break
        first, last = wider
    start = tokens.next_line(first - 1) if first else 0
    gap = tokens.text[start : tokens.starts[first]]
    line = max(gap.rfind("\n"), gap.rfind("\r")) + 1
    is_clear = "*/" not in gap[line:] and not gap[:line].rstrip().endswith("\\")
    return min(start + line * is_clear, edit.start), max(tokens.next_line(last), edit.end)


def _widen(tokens: Tokens, first: int, last: int) -> tuple[int, int]:
    while not tokens.starts_line(first):
        first -= 1
    while last + 1 < len(tokens) and not tokens.starts_line(last + 1):
        last += 1
    return first, last


def _keep_condition(
    tokens: Tokens, directive: Directive, edits: list[Edit], names: NameMap
) -> list[Edit]:
    """Both conditions in one, for the branches cannot be repeated."""
    first, last = directive.first + 2, directive.stop - 1
    if tokens.texts[first : first + 5] == ["defined", "(", SWITCH, ")", "?"]:
        return []  # an earlier run has done it
    tests_values = directive.name in ("if", "elif") and all(
        "defined" not in tokens.texts[(at := tokens.at_offset(edit.start)) - 2 : at]
        for edit in edits
    )
    if tests_values and all(
        names.takes_new_spelling(tokens.text[edit.start : edit.end], edit.text) for edit in edits
    ):
        return edits
    ported = apply_edits(tokens.text, edits, tokens.starts[first], tokens.ends[last])
    keyword = "elif" if directive.name.startswith("elif") else "if"
    form = {"def": "defined({})", "ndef": "!defined({})", "": "({})"}[
        directive.name[len(keyword) :]
    ]
    both = f"defined({SWITCH}) ? {form.format(ported)} : {form.format(tokens.source(first, last))}"
    text = f"{keyword} {both}"
    return [edits[0]._replace(start=tokens.starts[first - 1], end=tokens.ends[last], text=text)]
