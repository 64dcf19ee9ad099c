"""Commit messages that say what a commit does and what is left."""

import textwrap
from collections import Counter
from collections.abc import Iterable

from porter.model.edits import Edit, EditKind
from porter.model.findings import Finding, Severity
from porter.model.plan import Plan
from porter.model.readiness import causes_of
from porter.output.terminal import counted, listed, printable

_LISTED = 12
_STAGES = {
    EditKind.RENAME: (
        "Rename CUDA names to their {target} spellings",
        "Mechanical: each edit is another spelling of the same thing.",
    ),
    EditKind.MEANING: (
        "Rewrite CUDA code that {target} does differently",
        "Read this commit: these edits do more than rename.",
    ),
    EditKind.BUILD: ("Build with the {target} toolchain", "Compilers, flags and libraries."),
}


def support_message(plan: Plan, paths: Iterable[str]) -> str:
    subject = f"Add the support headers of the {plan.target.upper()} port"
    body = "They give CUDA's behaviour where the target has no direct match."
    return _paragraphs(subject, body, _bullets(sorted(paths)))


def stage_message(plan: Plan, kind: EditKind) -> str:
    subject, body = _STAGES[kind]
    sites = {
        (file.path, edit.site): _cause_of(edit)
        for file in plan.changed
        for edit in file.edits
        if edit.kind is kind
    }
    size = f"{counted(len(sites), 'site')} in {counted(len({path for path, _ in sites}), 'file')}:"
    causes = [f"{cause} ({count})" for cause, count in Counter(sites.values()).most_common()]
    return _paragraphs(subject.format(target=plan.target.upper()), body, size, _bullets(causes))


def _cause_of(edit: Edit) -> str:
    return (edit.kind is EditKind.RENAME and edit.library) or edit.rule.removeprefix("build: ")


def rename_message(plan: Plan) -> str:
    subject = f"Give the .cu files names that {plan.target.upper()} compilers take"
    return _paragraphs(subject, f"This moves {counted(len(plan.renames), 'file')} and edits none.")


def update_message(plan: Plan, base: str) -> str:
    return _paragraphs(
        f"Update the {plan.target.upper()} port to {base[:12]}",
        "This is porter's output for that commit, without hand fixes. Its difference\n"
        "from its first parent is what has changed in the port.",
    )


def merge_message(plan: Plan) -> str:
    return f"Merge the updated {plan.target.upper()} port with the hand fixes\n"


def what_is_left(plan: Plan, in_full: bool) -> str:
    blockers = plan.blockers
    reviews = [finding for finding in plan.findings if finding.severity is Severity.REVIEW]
    if not blockers and not reviews:
        return "porter left nothing for a person. It did not compile the port."
    total = f"porter left {counted(len(blockers), 'blocker')} and {len(reviews)} to review"
    if not in_full:
        return f"{total}: see the last commit."
    sections = [
        f"{heading}:\n{_bullets(_by_cause(plan, findings))}"
        for heading, findings in (("Blockers", blockers), ("To review", reviews))
        if findings
    ]
    return _paragraphs(f"{total}. Lines are the original's.", *sections)


def _by_cause(plan: Plan, findings: list[Finding]) -> list[str]:
    lines = []
    for cause in causes_of(findings, plan.finding_types, plan.programs):
        first, others = cause.example, len(cause.findings) - 1
        names = f": {listed(cause.subjects, limit=3)}" if cause.subjects else ""
        more = f" and {counted(others, 'more place')}" if others else ""
        lines.append(f"{cause.title} [{first.id}]{names}. At {first.file}:{first.line}{more}.")
    return lines


def _bullets(items: list[str]) -> str:
    shown = items[:_LISTED] + ([f"and {len(items) - _LISTED} more"] if items[_LISTED:] else [])
    wrapper = textwrap.TextWrapper(72, "- ", "  ", break_long_words=False, break_on_hyphens=False)
    return "\n".join(wrapper.fill(printable(item)) for item in shown)


def _paragraphs(*texts: str) -> str:
    return "\n\n".join(texts)
