"""The one way to run long work.

The caller cuts its work into chunks that depend only on the question and the seed. Results come
back in the chunks' order, so the answer is the same on one thread, on many, or on a cluster.
"""

import os
import secrets
import signal
import struct
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor, wait
from contextlib import contextmanager
from dataclasses import dataclass
from hashlib import shake_256
from itertools import chain, islice
from typing import NamedTuple, TypeAlias, TypeVar

from fulldeck._base.checks import checked_count
from fulldeck.errors import ArgumentError, quoted

Progress: TypeAlias = Callable[[int, int], object]

_Job = TypeVar("_Job")
_Result = TypeVar("_Result")

_MOST_WORKERS = 4096
_IN_FLIGHT_PER_WORKER = 4
_USUAL_CLUSTER = 16
_WAKE_SECONDS = 0.1  # the longest that Ctrl-C is held back


class Chunk(NamedTuple):
    """One run of rows out of many."""

    number: int
    start: int
    stop: int

    @property
    def size(self) -> int:
        return self.stop - self.start

    def stream(self, seed: str) -> tuple[int, ...]:
        """192 bits that start this chunk's own stream of random numbers."""
        message = b"fulldeck chunk\0" + self.number.to_bytes(16, "big") + seed.encode()
        return struct.unpack(">3Q", shake_256(message).digest(24))


def chunks(total: int, size: int) -> Iterable[Chunk]:
    starts = range(0, total, size)
    return (Chunk(number, start, min(start + size, total)) for number, start in enumerate(starts))


@dataclass(frozen=True)
class Runner:
    """Where chunks run, and who hears how far they have got."""

    workers: int | None = None
    executor: Executor | None = None
    progress: Progress | None = None

    def __post_init__(self) -> None:
        if self.workers is not None:
            checked_count(self.workers, "the number of workers", least=1, most=_MOST_WORKERS)
        if self.executor is not None and not isinstance(self.executor, Executor):
            raise ArgumentError(
                f"{quoted(self.executor)} is not an Executor; for Dask, pass client.get_executor()"
            )
        if self.progress is not None and not callable(self.progress):
            raise ArgumentError(f"progress must be a function, not {quoted(self.progress)}")

    def map(
        self, task: Callable[[_Job], _Result], jobs: Iterable[_Job]
    ) -> Generator[_Result, None, None]:
        """Each job's result in turn. Closing the generator starts no more jobs."""
        if self.executor is not None:
            yield from _in_order(self.executor, task, jobs, self.workers or _USUAL_CLUSTER)
            return
        remaining = iter(jobs)
        first = list(islice(remaining, 2))
        workers = 1 if len(first) < 2 else self.workers or usable_cores()
        if workers == 1:
            yield from map(task, chain(first, remaining))
            return
        pool = ThreadPoolExecutor(workers, thread_name_prefix="fulldeck")
        try:
            yield from _in_order(pool, task, chain(first, remaining), workers)
        finally:
            with _interrupts_deferred():
                pool.shutdown(wait=False, cancel_futures=True)

    def report(self, done: int, total: int) -> None:
        if self.progress is not None:
            self.progress(done, total)


def _in_order(
    executor: Executor, task: Callable[[_Job], _Result], jobs: Iterable[_Job], workers: int
) -> Generator[_Result, None, None]:
    futures = (executor.submit(_run, task, job, secrets.token_hex(16)) for job in jobs)
    in_flight: deque[Future[_Result]] = deque()
    # Those in flight at an early stop are left to end: cancelling one makes Dask log a traceback.
    while True:
        with _interrupts_deferred():
            in_flight.extend(islice(futures, _IN_FLIGHT_PER_WORKER * workers - len(in_flight)))
            if not in_flight:
                return
            if not wait([in_flight[0]], timeout=_WAKE_SECONDS).done:
                continue
            result = in_flight.popleft().result()
        yield result


def _run(task: Callable[[_Job], _Result], job: _Job, unique: str) -> _Result:
    """Dask names a task after its arguments, so without `unique` equal calls would share tasks."""
    return task(job)


@contextmanager
def _interrupts_deferred() -> Iterator[None]:
    """Hold Ctrl-C back, and SIGTERM if it has a handler, until the block ends.

    Raised inside `concurrent.futures`, it can leave a lock held, and the program then hangs.
    """
    with _deferred(signal.SIGINT), _deferred(signal.SIGTERM):
        yield


@contextmanager
def _deferred(stop: signal.Signals) -> Iterator[None]:
    handler = signal.getsignal(stop)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    frames = []
    signal.signal(stop, lambda _, frame: frames.append(frame))
    try:
        yield
    finally:
        signal.signal(stop, handler)
        if frames:
            handler(stop, frames[0])


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
