"""A baseline is the JSON output of an earlier check: the findings that are accepted for now."""

import json
import os
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from porter.commands.check.checking import Problem
from porter.model.errors import PorterError
from porter.output.report.data import FORMAT_VERSION

_HINT = "make one with: porter check --format json > FILE"


class Baseline:
    def __init__(self, file: Path) -> None:
        self._folder = Path(os.path.realpath(file.parent))
        try:
            document = json.loads(file.read_bytes())
            if document["version"] != FORMAT_VERSION:
                raise PorterError(f"{file}: this porter reads version {FORMAT_VERSION}; {_HINT}")
            self._accepted = Counter((f["file"], f["fingerprint"]) for f in document["findings"])
        except OSError as error:
            raise PorterError(f"{file}: {error.strerror}; {_HINT}") from error
        except json.JSONDecodeError as error:
            cause = f"is not a baseline: {error.msg}"
            raise PorterError(f"{file}:{error.lineno}: {cause}; {_HINT}") from error
        except (ValueError, KeyError, TypeError, RecursionError) as error:
            raise PorterError(f"{file}: is not a baseline; {_HINT}") from error

    def new_among(self, problems: Iterable[Problem]) -> list[Problem]:
        """Each entry covers one finding, so a second copy of an accepted line is new."""
        unused = self._accepted.copy()
        new = []
        for problem in problems:
            place, root = problem.place, problem.root
            paths = [problem.finding.file]
            if place.is_relative_to(self._folder):
                paths.insert(0, place.relative_to(self._folder).as_posix())
            else:
                paths.append(place.relative_to(root).as_posix())
            keys = [(path, problem.fingerprint) for path in paths]
            if key := next((key for key in keys if unused[key]), None):
                unused[key] -= 1
            else:
                new.append(problem)
        return new
