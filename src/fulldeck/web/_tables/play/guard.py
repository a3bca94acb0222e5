"""Users' rules run in the server's own process, so one that does not return is interrupted."""

import faulthandler
import os
import signal
import sqlite3
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from types import FrameType

from fulldeck import FulldeckError
from fulldeck._users_code.blame import authors_line, blamed_on
from fulldeck.web._log import log

_SECONDS_TO_RETURN = 5.0
_SECONDS_TO_LOOK_STUCK = 0.5
_CPU_SECONDS_TO_GIVE_UP = 60.0


class Interrupted(BaseException):
    """It is no Exception, so that the rules' own `except Exception` lets it by."""


class Guard:
    def __init__(self) -> None:
        self._has_timers = False
        self._since: float | None = None
        self._has_tried_to_stop = False

    def use_timers(self) -> None:
        if sys.platform != "win32":  # which has none
            signal.signal(signal.SIGALRM, self._on_alarm)
            # One long call into C runs no Python handler. This prints its line, and ends us.
            faulthandler.register(signal.SIGVTALRM, all_threads=False, chain=True)
            self._has_timers = True

    @contextmanager
    def __call__(self, game: str) -> Iterator[None]:
        """Whatever the rules do in here becomes a FulldeckError. Await nothing inside."""
        is_outermost = self._since is None
        try:
            if is_outermost:
                self._since = monotonic()
                self._set_timers(_SECONDS_TO_RETURN, _CPU_SECONDS_TO_GIVE_UP)
            yield
        except (FulldeckError, sqlite3.Error):
            raise
        except BaseException as error:
            raise blamed_on(game, error) from error
        finally:
            if is_outermost:
                self._set_timers(0, 0)
                self._since = None

    def on_stop(self, stop: int, frame: FrameType | None) -> None:
        """For a signal's handler, since stuck rules would keep the server from stopping."""
        if self._since is None or monotonic() - self._since < _SECONDS_TO_LOOK_STUCK:
            return
        if self._has_tried_to_stop:  # the rules caught it, and went on
            log.error("stopped in %s", authors_line([*traceback.walk_stack(frame)][::-1]))
            os._exit(128 + stop)
        self._has_tried_to_stop = True
        raise Interrupted("the server was told to stop")

    def _on_alarm(self, *_: object) -> None:
        if self._since is not None:
            raise Interrupted(f"the rules ran for {_SECONDS_TO_RETURN:g} seconds")

    def _set_timers(self, seconds: float, cpu_seconds: float) -> None:
        if sys.platform != "win32" and self._has_timers:
            signal.setitimer(signal.ITIMER_REAL, seconds, seconds)
            signal.setitimer(signal.ITIMER_VIRTUAL, cpu_seconds)


guarded = Guard()  # a process has one set of signals
