"""A tournament's worker processes, which never outlive it."""

import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor
from contextlib import contextmanager, suppress
from typing import Any

from fulldeck._bulk.runner import Runner, usable_cores
from fulldeck.errors import ArgumentError


@contextmanager
def in_processes(asked: Runner) -> Iterator[Runner]:
    """Plain Python needs processes. Loky's do not run the user's script again."""
    workers = asked.workers or usable_cores()
    if asked.executor is not None or workers == 1:
        yield asked if asked.executor else Runner(1, None, asked.progress)
        return
    from multiprocessing import Pipe

    from loky import ProcessPoolExecutor

    lifeline, held_end = Pipe(duplex=False)
    with lifeline, held_end:
        pool = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=(lifeline,))
        try:
            yield Runner(workers, pool, asked.progress)
        finally:
            pool.shutdown(kill_workers=True)


@contextmanager
def deaths_explained() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        on_dask = getattr(sys.modules.get("distributed"), "KilledWorker", BrokenExecutor)
        if not isinstance(error, (BrokenExecutor, on_dask)):
            raise
        raise ArgumentError(
            "a worker died, so the tournament has no result: a bot or the game called os._exit, "
            "crashed, or ran out of memory"
        ) from error


def _start_worker(lifeline: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # it is the tournament that ends its workers
    threading.Thread(target=_exit_when_cut, args=(lifeline,), daemon=True).start()


def _exit_when_cut(lifeline: Any) -> None:
    """Nothing is ever sent. The system closes the other end, however the tournament dies."""
    with suppress(EOFError, OSError):
        lifeline.recv_bytes()
    os._exit(1)
