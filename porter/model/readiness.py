"""Which programs are ready, and which causes hold up the others."""

import hashlib
import re
import textwrap
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from porter.model.findings import NOT_ANALYSED, Finding, FindingType, Severity
from porter.model.plan import Program

_LONGEST_TITLE = 90
_UNREAD = (NOT_ANALYSED, "unreadable-file")


class State(StrEnum):
    BLOCKED = "blocked"
    UNSURE = "unsure"  # no blocker was found, but not all of it was analysed
    READY = "ready"


@dataclass(frozen=True, slots=True)
class Standing:
    program: Program
    blockers: int
    state: State


@dataclass(frozen=True, slots=True)
class Cause:
    """Findings that have one explanation and one remedy."""

    key: str  # the same in every report
    title: str
    findings: list[Finding]
    subjects: list[str]  # the most frequent first
    files: frozenset[str]
    programs: int  # how many have one of those files

    @property
    def example(self) -> Finding:
        return self.findings[0]


def unanalysed_files(findings: Iterable[Finding]) -> set[str]:
    return {finding.file for finding in findings if finding.id in _UNREAD}


def standings(programs: Iterable[Program], findings: Sequence[Finding]) -> list[Standing]:
    counts = Counter(f.file for f in findings if f.severity is Severity.BLOCKER)
    unread, found = unanalysed_files(findings), []
    for program in programs:
        blockers = sum(counts[path] for path in program.files)
        state = State.READY if unread.isdisjoint(program.files) else State.UNSURE
        found.append(Standing(program, blockers, State.BLOCKED if blockers else state))
    return found


def causes_of(
    findings: Iterable[Finding], types: Mapping[str, FindingType], programs: Sequence[Program] = ()
) -> list[Cause]:
    """The most severe first, and among those the ones that hold up most programs, then files."""
    groups, holders = defaultdict(list), defaultdict(set)
    for f in findings:
        groups[f.id, f.severity, f.library, f.why, f.advice].append(f)
    for number, program in enumerate(programs):
        for path in program.files:
            holders[path].add(number)
    causes = []
    for identity, group in groups.items():
        files = frozenset(finding.file for finding in group)
        digest = hashlib.blake2b("\0".join(identity).encode(errors="replace"), digest_size=4)
        causes.append(
            Cause(
                f"{group[0].id}.{digest.hexdigest()}",
                _title(group[0], types.get(group[0].id)),
                group,
                [name for name, _ in Counter(f.subject for f in group).most_common() if name],
                files,
                len(set().union(*(holders.get(path, ()) for path in files))),
            )
        )
    rank = list(Severity).index
    return sorted(
        causes,
        key=lambda c: (rank(c.example.severity), -c.programs, -len(c.files), -len(c.findings)),
    )


def _title(finding: Finding, entry: FindingType | None) -> str:
    """An id's title may fit many causes. The opening of a rule's own reason fits one."""
    if entry is None:
        return finding.id
    if finding.why in ("", entry.why) or re.match(r"(Its?|They|This|These)\b", finding.why):
        return entry.title
    opening = re.split(r"[.;:] ", finding.why)[0].rstrip(".")
    if len(opening) > _LONGEST_TITLE:
        opening = re.split(r", (?:and|but|so|which) ", opening)[0]
    return textwrap.shorten(opening, _LONGEST_TITLE, placeholder=" …")
