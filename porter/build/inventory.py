"""Finds what else ties a repository to NVIDIA: other languages, tools, images, compiled code."""

import posixpath
import re

from porter.build.file import BuildFile
from porter.rules.builds import BuildRules
from porter.text.required_words import may_match


def is_inventoried(path: str, rules: BuildRules) -> bool:
    return any(rule.fits(path) for rule in rules.inventory_by_files)


def reads_text(path: str, rules: BuildRules) -> bool:
    return any(rule.fits(path) and rule.compiled() for rule in rules.inventory)


def take_inventory(file: BuildFile, may_swap: bool) -> None:
    """Most rules flag their first match outside a comment, and say how many there are."""
    lower_text = file.text.lower()
    for rule in file.rules.inventory:
        if not rule.fits(file.path):
            continue
        if (pattern := rule.compiled()) is None:
            name = posixpath.basename(file.path)
            file.flag(0, posixpath.splitext(name)[1] or name, f"{name} is not ported", rule.effects)
            continue
        matches = pattern.finditer(file.text) if may_match(pattern, lower_text) else ()
        found = [m for m in matches if _is_live(file, m.end() - 1)]
        found = [m for m in found if not file.edits.overlaps(*m.span())]
        if rule.to and may_swap:
            for each in found:
                file.replace(*each.span(), rule.to, each[0])
            continue
        for each in found if rule.each else found[:1]:
            subject = " ".join(each[0].strip(" \t\r\n\"'/(").split())
            others = 0 if rule.each else len(found) - 1
            more = f", here and in {others} more of this file's places" if others else ""
            at = each.end() - len(each[0].lstrip())
            file.flag(at, subject, f"`{subject}` ties this file to NVIDIA{more}", rule.effects)


def _is_live(file: BuildFile, at: int) -> bool:
    before = file.text[max(at - 200, 0) : at].rpartition("\n")[2].lstrip()
    unquoted = re.sub(r""""[^"]*("|$)|'[^']*('|$)""", "", before)
    return not re.search(r"(^|\s)#", unquoted) or before.startswith("#SBATCH")
