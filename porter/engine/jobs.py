"""Does a port's work in worker processes, unless the last port of the tree has done it already."""

import hashlib
import marshal
import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from porter.host import records
from porter.host.cache import fingerprint, forget_oldest, recall, remember
from porter.host.resources import PACKAGE, RULES, TEMPLATES
from porter.host.workers import Failure, run_here, run_isolated
from porter.project.files import Project
from porter.rules.model import RuleSet

_WORTH_WORKERS = 200_000  # fewer bytes than this are lexed before a worker would have started


class Job(NamedTuple):
    run: Callable[[], Any]  # returns records
    key: bytes  # stands for all that it reads, apart from porter, the rules and the options
    weight: int  # about how long it takes, as bytes of source


class Extra(NamedTuple):
    """A job's result, with something that is of use to this run alone and is not kept."""

    result: Any
    extra: Any


def key_of(*parts: object) -> bytes:
    return hashlib.sha256(ascii(parts).encode()).digest()


class Runner:
    """Keeps one cache entry for a tree and a target, with the results of its last port."""

    def __init__(self, project: Project, rules: RuleSet, cached: bool) -> None:
        self._workers = project.options.workers
        self._entry = f"trees/{key_of(os.fspath(project.root), rules.target).hex()}"
        self._setting = _setting(project, rules) if cached else None
        self._earlier: dict[bytes, bytes] = {}
        self._used: dict[bytes, bytes] = {}
        with suppress(ValueError, EOFError, TypeError):
            setting, stored = marshal.loads((cached and recall(self._entry)) or b"")
            self._earlier = dict(stored) if setting == self._setting else {}

    def run(self, jobs: Mapping[str, Job], isolated: bool = True) -> Iterator[tuple[str, Any]]:
        """Yield each job's result or Failure, in no particular order.

        Jobs that can neither crash nor hang need not be `isolated`, which saves time if few.
        """
        weights = {}
        for name, job in jobs.items():
            try:
                result = records.load(self._earlier[job.key])
            except (KeyError, records.Damaged):
                weights[name] = job.weight
            else:
                self._used[job.key] = self._earlier[job.key]
                yield name, result
        task = partial(_run, jobs)
        outcomes = (
            run_isolated(task, list(weights), self._workers, weights)
            if isolated or sum(weights.values()) >= _WORTH_WORKERS
            else ((name, run_here(task, name)) for name in weights)
        )
        for name, outcome in outcomes:
            if isinstance(outcome, Failure):
                yield name, outcome
                continue
            self._used[jobs[name].key], extra = outcome
            result = records.load(self._used[jobs[name].key])
            yield name, result if extra is None else Extra(result, extra)

    def save(self) -> None:
        if self._setting and self._used.keys() != self._earlier.keys():
            remember(self._entry, marshal.dumps((self._setting, self._used)))
            forget_oldest("trees")


def _run(jobs: Mapping[str, Job], name: str) -> tuple[bytes, Any]:
    outcome = jobs[name].run()
    result, extra = outcome if isinstance(outcome, Extra) else (outcome, None)
    return records.dump(result), extra


def _setting(project: Project, rules: RuleSet) -> bytes:
    """Stands for what every job depends on."""
    own = [*PACKAGE.rglob("*.py"), *RULES.rglob("*.*")]
    own += (TEMPLATES / "support").rglob("*.*")
    options = replace(project.options, out=None, report=None, strict=False, jobs=None)
    users = [(document.file.name, document.value) for document in rules.user_documents]
    return key_of(fingerprint(sorted(own, key=os.fspath)), options, project.definitions, users)
