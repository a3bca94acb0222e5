"""The processes that work on questions and think for bots.

A thread could not be ended when its caller has gone.
"""

import asyncio
import faulthandler
import os
import signal
import sys
from collections import defaultdict
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from math import inf

import anyio
import anyio.to_process
from fastapi import Request

from fulldeck import RulebookError
from fulldeck.web._replies import STOPPING, RefusedError

_AT_ONCE, _MOST_WAITING = 2, 30
_DEADLINE_SECONDS = 60  # estimates are rough, and a first question may compile its kernels
_SECONDS_TO_THINK = 15.0
_THINKERS = max(1, (os.cpu_count() or 1) - 1)  # one core is left for serving people

# A terminal or a service manager signals the workers too, but it is the server that ends them.
if sys.platform == "win32":
    _IGNORE_STOPS = partial(signal.signal, signal.SIGINT, signal.SIG_IGN)
else:
    _STOPS = {signal.SIGINT, signal.SIGTERM, signal.SIGHUP}
    _IGNORE_STOPS = partial(signal.pthread_sigmask, signal.SIG_BLOCK, _STOPS)


class Workers:
    def __init__(self) -> None:
        os.environ["PYTHONSAFEPATH"] = "1"  # or workers would import from the current folder
        self._turns = asyncio.Semaphore(_AT_ONCE)
        self._processes = anyio.CapacityLimiter(_AT_ONCE)
        self._queues: dict[str, anyio.Semaphore] = defaultdict(lambda: anyio.Semaphore(_THINKERS))
        self._thinkers = anyio.CapacityLimiter(inf)  # the queues limit them
        self._own_bots_thread = ThreadPoolExecutor(1)
        self._questions: set[anyio.CancelScope] = set()
        self._is_stopping = False

    async def run(self, work: Callable[[], str], request: Request) -> str:
        """Work for as long as the caller waits. The request's body must have been read."""
        if self._is_stopping:
            raise RefusedError(503, STOPPING)
        if len(self._questions) >= _AT_ONCE + _MOST_WAITING:
            raise RefusedError(429, f"{_MOST_WAITING} questions are waiting, which is the limit.")
        with anyio.CancelScope() as question:
            self._questions.add(question)
            watching = asyncio.create_task(_cancel_when_gone(request, question))
            try:
                return await self._in_turn(work)
            finally:
                watching.cancel()
                self._questions.remove(question)
        raise RefusedError(503, STOPPING)  # a caller who has gone hears nothing

    async def think(self, work: Callable[[], str], queue: str) -> str:
        """A bot's work, which waits for no question, and for no bot in another queue."""
        async with self._queues[queue]:
            try:
                await self._start_one(self._thinkers)
                # A new worker's imports are not timed, or a busy machine would end each in turn.
                await anyio.to_process.run_sync(_or_exit, str, limiter=self._thinkers)
                with anyio.move_on_after(_SECONDS_TO_THINK):
                    return await anyio.to_process.run_sync(
                        _or_exit, work, cancellable=True, limiter=self._thinkers
                    )
            except (anyio.BrokenWorkerProcess, OSError):
                raise RulebookError("the bot's process ended") from None
        raise RulebookError(f"the bot thought for {_SECONDS_TO_THINK:g} seconds")

    async def ask_own_bot(self, asking: Callable[[], str]) -> str:
        """It has its own process and deadline, and answers one table at a time."""
        return await asyncio.wrap_future(self._own_bots_thread.submit(asking))

    def thoughts_waiting(self, queue: str) -> int:
        return self._queues[queue].statistics().tasks_waiting

    def stop(self) -> None:
        self._is_stopping = True
        for question in self._questions:
            question.cancel()

    async def _in_turn(self, work: Callable[[], str]) -> str:
        async with self._turns:
            with anyio.move_on_after(_DEADLINE_SECONDS):
                try:
                    await self._start_one(self._processes)
                    return await anyio.to_process.run_sync(
                        work, cancellable=True, limiter=self._processes
                    )
                except (anyio.BrokenWorkerProcess, OSError):
                    raise RefusedError(503, "The work on this question was cut short.") from None
        raise RefusedError(400, f"This server gives a question {_DEADLINE_SECONDS} seconds.")

    async def _start_one(self, limiter: anyio.CapacityLimiter) -> None:
        """Start a worker, unless one is idle."""
        with anyio.CancelScope(shield=True):  # AnyIO loses a process that is cancelled as it starts
            await anyio.to_process.run_sync(_IGNORE_STOPS, limiter=limiter)


def _or_exit(work: Callable[[], str]) -> str:
    """A worker that loops must end even if its server was killed."""
    faulthandler.dump_traceback_later(2 * _SECONDS_TO_THINK, exit=True)
    try:
        return work()
    finally:
        faulthandler.cancel_dump_traceback_later()


async def _cancel_when_gone(request: Request, question: anyio.CancelScope) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    question.cancel()
