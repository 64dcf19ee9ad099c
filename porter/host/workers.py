"""Runs a task for each file in worker processes, so that a crash or a hang costs only that file.

A worker is forked, so it shares the rules and the index instead of receiving a copy.
"""

import gc
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, as_completed
from contextlib import suppress
from itertools import count
from typing import Any, NamedTuple, TypeVar

from porter.model.errors import PorterError

SECONDS_PER_FILE = 120  # of CPU time, so that a busy machine gives the same port
BYTES_PER_WORKER = 4 << 30  # beyond what it shares with its parent
_OBJECTS_UNCOLLECTED = 2_000_000
_TASKS_PER_FULL_COLLECTION = 100

Result = TypeVar("Result")
_task: Callable[[str], Any] | None = None  # set in a worker
_tasks_done = count(1)


class Failure(NamedTuple):
    cause: str


def run_here(task: Callable[[str], Result], path: str) -> Result | Failure:
    try:
        return task(path)
    except Exception as error:
        if os.environ.get("PORTER_DEBUG") or isinstance(error, PorterError):
            raise
        return Failure(f"porter failed on it: {type(error).__name__}: {error}")


def run_isolated(
    task: Callable[[str], Result], paths: Sequence[str], workers: int
) -> Iterator[tuple[str, Result | Failure]]:
    """Start the files in the order given, and yield each result as it comes."""
    if not paths or not hasattr(os, "fork"):
        yield from ((path, run_here(task, path)) for path in paths)
        return
    import pebble

    pebble.CONSTS.sleep_unit = 0.01  # how long a pool takes to notice that it should stop
    context: Any = multiprocessing.get_context("fork")
    pool: Any = pebble.ProcessPool(min(workers, len(paths)), 0, _start, (task,), context)
    try:
        futures = {pool.schedule(_run, (path,)): path for path in paths}
        for future in as_completed(futures):
            error = future.exception()
            has_died = isinstance(error, pebble.ProcessExpired)
            yield futures.pop(future), _failure(error) if has_died else future.result()
    except BrokenExecutor as error:
        raise PorterError(f"cannot start a worker: {error.__cause__}; lower --jobs") from error
    finally:
        pool.stop()
        pool.join()


def allow_more_time(files: int) -> None:
    """For a task that does many files at once."""
    if _task:
        _set_deadline(SECONDS_PER_FILE + files - 1)


def _failure(ending: Any) -> Failure:
    if -ending.exitcode in (signal.SIGPROF, signal.SIGALRM):
        return Failure(f"reading it took over {SECONDS_PER_FILE} s")
    return Failure("reading it crashed, or ran out of memory")


def _start(task: Callable[[str], Any]) -> None:
    global _task
    _task = task
    for each in (signal.SIGTERM, signal.SIGALRM, signal.SIGPROF):
        signal.signal(each, signal.SIG_DFL)  # which ends the process even inside libclang
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _limit_memory()
    gc.freeze()  # or the collector would copy each of the parent's pages by touching it
    gc.set_threshold(_OBJECTS_UNCOLLECTED)


def _run(path: str) -> Any:
    assert _task
    _set_deadline(SECONDS_PER_FILE)
    try:
        return run_here(_task, path)
    finally:
        _set_deadline(0)
        # A task's trees die together at its end, so collecting earlier would only walk them.
        gc.collect(0 if next(_tasks_done) % _TASKS_PER_FULL_COLLECTION else 2)


def _end_with_parent() -> None:
    """A worker that outlived a killed run would go on holding that run's locks."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _limit_memory() -> None:
    import resource

    with suppress(OSError, ValueError), open("/proc/self/statm") as sizes:
        limit = int(sizes.read().split()[5]) * resource.getpagesize() + BYTES_PER_WORKER
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or limit < soft:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, hard))


def _set_deadline(seconds: int) -> None:
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.alarm(20 * seconds)  # for a hang that uses no CPU
