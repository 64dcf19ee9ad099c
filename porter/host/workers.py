"""Runs a task for each file in worker processes, so that a crash or a hang costs only that file.

A worker is forked, so it shares the rules and the index instead of receiving a copy.
"""

import gc
import os
import pickle
import selectors
import signal
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, NoReturn, TypeVar

from porter.model.errors import PorterError

SECONDS_PER_FILE = 120  # of CPU time, so that a busy machine gives the same port
BYTES_PER_WORKER = 4 << 30  # beyond what it shares with its parent
_FILES_PER_BATCH = 16
_BATCHES_PER_WORKER = 16

Result = TypeVar("Result")
_is_worker = False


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
    task: Callable[[str], Result],
    paths: Sequence[str],
    workers: int,
    weights: Mapping[str, int] | None = None,
) -> Iterator[tuple[str, Result | Failure]]:
    """Yield each file's result, in no particular order."""
    if not hasattr(os, "fork"):
        yield from ((path, run_here(task, path)) for path in paths)
        return
    waiting = deque(_batches(weights or dict.fromkeys(paths, 1), workers))
    running: list[_Worker] = []
    selector = selectors.DefaultSelector()
    try:
        while waiting or running:
            while waiting and len(running) < workers:
                running.append(worker := _Worker(task, running))
                selector.register(worker.answers, selectors.EVENT_READ, worker)
                worker.give(waiting.popleft())
            for key, _ in selector.select():
                worker = key.data
                path, outcome = worker.batch.popleft(), _receive(worker.answers)
                if outcome and not worker.batch and waiting:
                    worker.give(waiting.popleft())
                elif not outcome or not worker.batch:
                    selector.unregister(worker.answers)
                    running.remove(worker)
                    ending = worker.stop()
                    outcome = outcome or [ending]
                    waiting.extendleft([list(worker.batch)] if worker.batch else [])
                if isinstance(outcome[0], Exception):
                    raise outcome[0]
                yield path, outcome[0]
    finally:
        selector.close()
        for worker in running:
            worker.stop()


def allow_more_time(files: int) -> None:
    """For a task that does many files at once."""
    if _is_worker:
        _set_deadline(SECONDS_PER_FILE + files - 1)


def _batches(weights: Mapping[str, int], workers: int) -> list[list[str]]:
    """Neighbours go together, for they share headers. The heaviest go first, to end together."""
    share = sum(weights.values()) / (_BATCHES_PER_WORKER * workers)
    batches: list[list[str]] = []
    load = 0
    for path, weight in weights.items():
        if not batches or load + weight > share or len(batches[-1]) == _FILES_PER_BATCH:
            batches.append([])
            load = 0
        batches[-1].append(path)
        load += weight
    return sorted(batches, key=lambda batch: -sum(weights[path] for path in batch))


class _Worker:
    def __init__(self, task: Callable[[str], Any], others: Iterable["_Worker"]) -> None:
        self.batch: deque[str] = deque()  # the first is the file that it is on
        orders, self.orders = os.pipe()
        self.answers, answers = os.pipe()
        try:
            self.pid = os.fork()
        except OSError as error:
            raise PorterError(f"cannot start a worker: {error.strerror}; lower --jobs") from error
        if not self.pid:
            _work(task, orders, answers, [self, *others])
        os.close(orders)
        os.close(answers)

    def give(self, batch: list[str]) -> None:
        self.batch += batch
        with suppress(BrokenPipeError):  # its silence will tell
            _send(self.orders, batch)

    def close(self) -> None:
        os.close(self.orders)
        os.close(self.answers)

    def stop(self) -> Failure:
        """Returns what ended it, for one that has ended by itself."""
        self.close()
        with suppress(ProcessLookupError, ChildProcessError):  # if SIGCHLD is ignored
            os.kill(self.pid, signal.SIGKILL)
            status = os.waitstatus_to_exitcode(os.waitpid(self.pid, 0)[1])
            if -status in (signal.SIGPROF, signal.SIGALRM):
                return Failure(f"reading it took over {SECONDS_PER_FILE} s")
        return Failure("reading it crashed, or ran out of memory")


def _work(
    task: Callable[[str], Any], orders: int, answers: int, workers: Iterable[_Worker]
) -> NoReturn:
    global _is_worker
    try:
        _is_worker = True
        for worker in workers:  # so that each pipe closes when the parent dies
            worker.close()
        for each in (signal.SIGINT, signal.SIGALRM, signal.SIGPROF):
            signal.signal(each, signal.SIG_DFL)
        _limit_memory()
        gc.freeze()  # or the collector would copy each of the parent's pages by touching it
        while batch := _receive(orders):
            for path in batch:
                _set_deadline(SECONDS_PER_FILE)
                try:
                    outcome = run_here(task, path)
                except Exception as error:
                    import traceback

                    error.add_note(traceback.format_exc())
                    outcome = error
                _set_deadline(0)
                _send(answers, [outcome])
    finally:
        os._exit(0)


def _limit_memory() -> None:
    import resource

    with suppress(OSError, ValueError), open("/proc/self/statm") as sizes:
        limit = int(sizes.read().split()[5]) * resource.getpagesize() + BYTES_PER_WORKER
        soft, hard = resource.getrlimit(resource.RLIMIT_DATA)
        if soft == resource.RLIM_INFINITY or limit < soft:
            resource.setrlimit(resource.RLIMIT_DATA, (limit, hard))


def _set_deadline(seconds: int) -> None:
    """The signals' default action ends the process, even inside libclang."""
    signal.setitimer(signal.ITIMER_PROF, seconds)
    signal.alarm(20 * seconds)  # for a hang that uses no CPU


def _send(pipe: int, message: list[Any]) -> None:
    data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
    left = memoryview(len(data).to_bytes(8) + data)
    while left:
        left = left[os.write(pipe, left) :]


def _receive(pipe: int) -> list[Any]:
    """Empty if the other end has gone."""
    data = _read(pipe, int.from_bytes(_read(pipe, 8)))
    return pickle.loads(data) if data else []


def _read(pipe: int, size: int) -> bytes:
    data = bytearray()
    while len(data) < size:
        if not (piece := os.read(pipe, min(size - len(data), 1 << 16))):
            return b""
        data += piece
    return bytes(data)
