"""Runs a task for each file in worker processes, so that a crash or a hang costs only that file."""

import os
import pickle
import signal
import sys
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from porter.errors import PorterError

SECONDS_PER_FILE = 120
_FILES_PER_BATCH = 12

Result = TypeVar("Result")


class Failure(NamedTuple):
    cause: str


_task: Callable[[str], Any]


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
    """Yield each file's result, in no particular order."""
    if len(paths) <= 1 and hasattr(os, "fork"):  # a pool takes longer to import than one file
        yield from ((path, _run_forked(task, path)) for path in paths)
        return
    from concurrent.futures.process import BrokenProcessPool

    size = max(1, min(_FILES_PER_BATCH, len(paths) // (4 * workers)))
    remaining = dict.fromkeys(paths)
    while remaining:
        pending = list(remaining)
        try:
            for batch, results in _pool(task, pending, size, workers):
                for path, result in zip(batch, results, strict=True):
                    del remaining[path]
                    yield path, result
        except BrokenProcessPool:
            # Batches finish in order, so the culprit is among the first of those that did not.
            for path in list(remaining)[: size * (workers + 1)]:
                del remaining[path]
                try:
                    [(_, [result])] = _pool(task, [path], 1, 1)
                    yield path, result
                except BrokenProcessPool:
                    yield path, _crashed()


def _crashed() -> Failure:
    return Failure(f"reading it crashed, or took over {SECONDS_PER_FILE} s")


def _run_forked(task: Callable[[str], Result], path: str) -> Result | Failure:
    reader, writer = os.pipe()
    if not (child := os.fork()):
        try:
            _start_worker(task)
            try:
                outcome = _run_batch([path])[0]
            except Exception as error:
                import traceback

                error.add_note(traceback.format_exc())
                outcome = error
            with open(writer, "wb") as stream:
                pickle.dump(outcome, stream)
            os._exit(0)
        finally:
            os._exit(1)
    os.close(writer)
    with open(reader, "rb") as stream:
        data = stream.read()
    result: Result | Failure | Exception = (
        _crashed() if os.waitpid(child, 0)[1] else pickle.loads(data)
    )
    if isinstance(result, Exception):
        raise result
    return result


def _pool(
    task: Callable[[str], Result], paths: list[str], size: int, workers: int
) -> Iterator[tuple[list[str], list[Result | Failure]]]:
    import multiprocessing
    from concurrent.futures import ProcessPoolExecutor

    batches = [paths[at : at + size] for at in range(0, len(paths), size)]
    # A forked worker shares the rules and the index instead of receiving a copy.
    context = multiprocessing.get_context("fork" if sys.platform != "win32" else "spawn")
    pool = ProcessPoolExecutor(min(workers, len(batches)), context, _start_worker, (task,))
    try:
        yield from zip(batches, pool.map(_run_batch, batches), strict=True)
    finally:
        pool.shutdown(cancel_futures=True)


def _start_worker(task: Callable[[str], Any]) -> None:
    global _task
    _task = task
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    if sys.platform != "win32":
        signal.signal(signal.SIGALRM, signal.SIG_DFL)


def _run_batch(paths: list[str]) -> list[Any]:
    results = []
    for path in paths:
        _set_deadline(SECONDS_PER_FILE)
        results.append(run_here(_task, path))
    _set_deadline(0)
    return results


def _set_deadline(seconds: int) -> None:
    """The signal's default action ends the process, even inside libclang."""
    if sys.platform != "win32":
        signal.alarm(seconds)
