"""CUDA code in a file that porter does not take for source, such as a template of one."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from fnmatch import translate

from porter.model.findings import Finding
from porter.project.files import Project
from porter.rules.model import RuleSet

_BYTES_READ = 1 << 16


def stray_code(project: Project, rules: RuleSet, paths: Iterable[str]) -> Iterator[Finding]:
    never_built = re.compile("|".join(map(translate, rules.language.never_built)), re.IGNORECASE)
    evidence = list(map(re.compile, rules.language.code_evidence))
    for path in paths:
        text = "" if never_built.match(os.path.basename(path)) else _opening(project, path)
        matches = filter(None, (each.search(text) for each in evidence))
        if found := min(matches, key=re.Match.start, default=None):
            subject = " ".join(found[0].split())
            line = text.count("\n", 0, found.start()) + 1
            message = f"this file holds CUDA code ({subject}), and is copied unchanged"
            yield replace(rules.findings["stray-code"].at(path, message, line), subject=subject)


def _opening(project: Project, path: str) -> str:
    with suppress(OSError), open(project.root / path, "rb") as file:
        data = file.read(_BYTES_READ)
        return "" if b"\0" in data else data.decode("latin-1")
    return ""
