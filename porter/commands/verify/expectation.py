"""Holds a port's output to what the CUDA original printed."""

from collections.abc import Callable
from pathlib import Path

from porter.commands.verify.comparison import Run, Verdict, compare
from porter.commands.verify.running import MAX_OUTPUT
from porter.host.decoding import NotText, decode
from porter.model.errors import PorterError
from porter.output.terminal import counted, say

SHOWN_LINES = 10


def read_expected(file: Path) -> list[str]:
    try:
        with file.open("rb") as stream:
            data = stream.read(MAX_OUTPUT + 1)
        if len(data) > MAX_OUTPUT:
            raise PorterError(f"{file}: is larger than the limit of {MAX_OUTPUT >> 20} MiB")
        return decode(data)[0].removeprefix("\ufeff").splitlines()
    except OSError as error:
        raise PorterError(f"{file}: cannot be read: {error.strerror}") from error
    except NotText as error:
        raise PorterError(f"{file}: is not text") from error


def fault_of(run: Callable[[], Run], expected: list[str]) -> str:
    """How the port falls short, or nothing. A word that a second run changes is a timing."""
    first = run()
    if not first.succeeded:
        return f"ends with {first.ending}"
    comparison = compare(first, first._replace(lines=expected), run)
    if comparison.unsteady:
        say(f"Not counted: {counted(len(comparison.unsteady), 'line')} that no two runs share.")
    if comparison.verdict is not Verdict.DIFFERENT:
        return ""
    for line, printed, wanted in comparison.differences[:SHOWN_LINES]:
        say(f"Line {line} differs:", "yellow")
        for name, text in (("CUDA", wanted), ("port", printed)):
            say(f"  {name} | {'(nothing)' if text is None else text:.200}")
    _, printed, wanted = comparison.differences[0]
    return f"prints {printed!r:.200} where the original printed {wanted!r:.200}"
