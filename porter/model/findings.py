"""What needs a person, and why."""

from dataclasses import dataclass
from enum import StrEnum

NOT_ANALYSED = "not-analysed"


class Severity(StrEnum):
    BLOCKER = "blocker"  # will not build, or will be wrong
    REVIEW = "review"  # ported, with a difference that a person must accept
    NOTE = "note"


@dataclass(frozen=True, slots=True)
class FindingType:
    """The catalogue entry behind a finding id, from the `findings` section of a rule file."""

    id: str
    title: str
    severity: Severity
    why: str
    advice: str

    def at(self, file: str, message: str, line: int = 1, column: int = 1) -> "Finding":
        return Finding(
            file, line, column, self.id, self.severity, message, why=self.why, advice=self.advice
        )


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    """One place that needs a person. `line` and `column` count from 1 in the original file."""

    file: str
    line: int
    column: int
    id: str
    severity: Severity
    message: str
    subject: str = ""  # the name, header or instruction concerned; with `id`, it is the cause
    library: str = ""
    why: str = ""
    advice: str = ""

    def __str__(self) -> str:
        return f"{self.file}:{self.line}:{self.column}: {self.severity}: {self.message} [{self.id}]"
