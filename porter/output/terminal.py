"""What a person sees: colour and a progress bar on a terminal, plain lines anywhere else."""

import re
import sys
import time
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import TextIO

from porter.model.findings import NOT_ANALYSED, Finding, Severity
from porter.model.plan import LeftOut, Plan
from porter.model.progress import Progress

_STYLES = {Severity.BLOCKER: "bold red", Severity.REVIEW: "yellow", Severity.NOTE: "dim"}
_UNPRINTABLE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def printable(text: str) -> str:
    """A file's name or text cannot move the cursor, or add a line."""
    return _UNPRINTABLE.sub(lambda found: ascii(found[0])[1:-1], text)


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def listed(names: Sequence[str], limit: int = 5) -> str:
    more = f" and {len(names) - limit:,} more" if len(names) > limit else ""
    return ", ".join(names[:limit]) + more


def say(text: str, style: str = "", stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    if style and stream.isatty():
        from rich.console import Console
        from rich.text import Text

        Console(file=stream, soft_wrap=True).print(Text(printable(text), style))
    else:
        print(printable(text), file=stream)


def say_finding(finding: Finding, suffix: str = "", stream: TextIO | None = None) -> None:
    say(f"{finding}{suffix}", _STYLES[finding.severity], stream)


@contextmanager
def progress_bar() -> Iterator[Progress | None]:
    if not sys.stderr.isatty():
        yield None
        return
    from rich import progress
    from rich.console import Console

    columns = ("{task.description}", progress.BarColumn(), progress.MofNCompleteColumn())
    # No refreshing thread: workers are forked while the bar is up.
    with progress.Progress(
        *columns, console=Console(stderr=True), transient=True, auto_refresh=False
    ) as bar:
        task, drawn = bar.add_task("Reading", total=None), 0.0

        def advance(stage: str, done: int, total: int) -> None:
            nonlocal drawn
            if time.monotonic() - drawn > 0.08:
                drawn = time.monotonic()
                bar.update(task, description=stage, completed=done, total=total, refresh=True)

        yield advance


def left_out(plan: Plan) -> list[str]:
    """A sentence that says how much of the source folder is not the project, if any is."""
    parts = []
    for why in LeftOut:
        paths = sorted(path for path, each in plan.left_out.items() if each is why)
        folders = [path for path in paths if path.endswith("/")]
        sizes = {"folder": len(folders), "file": len(paths) - len(folders)}
        amount = " and ".join(counted(size, noun) for noun, size in sizes.items() if size)
        examples = listed(sorted(paths, key=lambda path: path not in folders), limit=3)
        parts += [f"{amount} ({why}: {examples})"] * bool(paths)
    return [f"Left out {'; '.join(parts)}. --include-ignored takes them."] * bool(parts)


def not_analysed(findings: Sequence[Finding]) -> list[str]:
    """Which files the parse did not fully understand, and how to mend that."""
    gaps = [finding for finding in findings if finding.id == NOT_ANALYSED]
    if not (files := sorted({gap.file for gap in gaps})):
        return []
    lines = [f"Not fully analysed: {counted(len(files), 'file')} ({listed(files, limit=3)})."]
    for advice, _ in Counter(gap.advice for gap in gaps).most_common():
        causes = Counter(gap.message.partition(": ")[2] for gap in gaps if gap.advice == advice)
        lines.append(f"  {listed([cause for cause, _ in causes.most_common()], limit=3)}. {advice}")
    return lines
