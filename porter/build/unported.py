"""Flags the build files of a target for which porter does not rewrite them."""

import re
from collections.abc import Iterator, Sequence

from porter.build.kinds import kind_of
from porter.porting import FileResult
from porter.project import Project, Unreadable
from porter.rules.model import RuleSet


def flag_unported(project: Project, rules: RuleSet, paths: Sequence[str]) -> Iterator[FileResult]:
    patterns = [re.compile(word) for word in rules.language["build_words"]]
    for path in filter(kind_of, paths):
        try:
            text, encoding = project.read(path)
        except Unreadable:
            continue  # a program that is called `build`, say
        for number, line in enumerate(text.split("\n"), 1):
            code = line.partition("#")[0][:2000]
            if found := next(filter(None, (pattern.search(code) for pattern in patterns)), None):
                message = f"this build file still needs CUDA: `{found[0]}`"
                finding = rules.findings["unported-build"].at(
                    path, message, number, found.start() + 1
                )
                yield FileResult(path, text, encoding, findings=[finding])
                break
