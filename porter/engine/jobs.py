"""Does a port's work in worker processes, unless an earlier run has done it already."""

import os
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from porter.host.cache import cached, fingerprint, key_of, recall, remember
from porter.host.resources import PACKAGE, RULES, TEMPLATES
from porter.host.workers import Failure, run_here, run_isolated
from porter.model.progress import Progress
from porter.project.files import Project
from porter.rules.model import RuleSet

_WORTH_WORKERS = 200_000  # fewer bytes than this are lexed before a worker would have started


class Job(NamedTuple):
    run: Callable[[], Any]
    returns: type[Any]
    key: bytes  # stands for all that it reads, apart from porter, the rules and the options
    weight: int  # about how long it takes, as bytes of source


class Extra(NamedTuple):
    """A job's result, with something that is of use to this run alone and is not kept."""

    result: Any
    extra: Any


class Runner:
    def __init__(self, project: Project, rules: RuleSet, progress: Progress) -> None:
        self._workers, self._setting = project.options.workers, _setting(project, rules)
        self._progress = progress

    def recalled(self, jobs: Mapping[str, Job]) -> dict[str, Any]:
        """Each job's earlier result, or None."""
        return {name: recall(self._setting + job.key, job.returns) for name, job in jobs.items()}

    def result_of(self, job: Job) -> Any:
        """For one small job that cannot fail."""
        return cached(self._setting + job.key, job.returns, job.run)

    def run(
        self, stage: str, jobs: Mapping[str, Job], isolated: bool = True, is_fresh: bool = False
    ) -> dict[str, Any]:
        """Each job's result or Failure.

        Jobs that can neither crash nor hang need not be `isolated`, which saves time if few.
        """
        results = dict.fromkeys(jobs) if is_fresh else self.recalled(jobs)
        # The heaviest go first, so that the workers end together.
        left = sorted((n for n in jobs if results[n] is None), key=lambda name: -jobs[name].weight)

        def task(name: str) -> Any:
            return jobs[name].run()

        outcomes = (
            run_isolated(task, left, self._workers)
            if isolated or sum(jobs[name].weight for name in left) >= _WORTH_WORKERS
            else ((name, run_here(task, name)) for name in left)
        )
        made = {}
        for done, (name, outcome) in enumerate(outcomes, len(jobs) - len(left) + 1):
            results[name] = outcome
            self._progress(stage, done, len(jobs))
            if not isinstance(outcome, Failure):
                result = outcome.result if isinstance(outcome, Extra) else outcome
                made[self._setting + jobs[name].key] = result
        remember(made)
        return results


def _setting(project: Project, rules: RuleSet) -> bytes:
    """Stands for what every job depends on."""
    own = [*PACKAGE.rglob("*.py"), *RULES.rglob("*.*"), *(TEMPLATES / "support").rglob("*.*")]
    options = replace(project.options, out=None, report=None, strict=False, jobs=None)
    users = [(document.file.name, document.value) for document in rules.user_documents]
    words = list(map(sorted, rules.pattern_words))
    return key_of(
        fingerprint(sorted(own, key=os.fspath)), options, project.definitions, users, words
    )
