"""A user's bot, in a process of its own, so that nothing it does can stall or end a game."""

import pickle
import subprocess
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from time import monotonic
from typing import Any

from fulldeck import FulldeckError, IllegalMoveError, games
from fulldeck._opponents import bot_process
from fulldeck._users_code.loading import SOURCES
from fulldeck.errors import quoted

_SECONDS_TO_LOAD, _SECONDS_TO_MOVE = 120.0, 10.0


class BotError(FulldeckError):
    """It gave no legal move this time."""


class BotStoppedError(BotError):
    """It ran out of time, or its process ended. To ask it again would keep people waiting."""


@contextmanager
def own_bot_in(bots: str) -> Iterator["OwnBot | None"]:
    """None for a level. A file is loaded at once, so that a plain mistake shows before play."""
    if bots in games.BOT_LEVELS:
        yield None
        return
    with closing(OwnBot(bots)) as own:
        own.start()
        yield own


class OwnBot:
    """It answers one caller at a time."""

    def __init__(self, reference: str) -> None:
        self._reference, self.name = reference, Path(reference).name
        self._process: subprocess.Popen[bytes] | None = None

    def start(self) -> None:
        command = [sys.executable, "-P", "-u", "-m", bot_process.__name__]
        # In a session of its own, since Ctrl-C is for us.
        self._process = subprocess.Popen(
            command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, start_new_session=True
        )
        try:
            self._ask(self._reference, _SECONDS_TO_LOAD)
        except BotError as error:
            self.close()
            raise BotStoppedError(str(error)) from None

    def move(self, view: games.View) -> str:
        if self._process is None:
            self.start()
        try:
            sent = pickle.dumps(view)
        except Exception as error:  # a user's rulebook may hold anything
            raise BotStoppedError(f"{self.name} cannot be sent this game: {error}") from None
        rules = SOURCES.get(type(view.rulebook).__module__)
        return self._ask((rules, sent), _SECONDS_TO_MOVE)

    def refusal_of(self, move: str, rule: IllegalMoveError) -> BotError:
        return BotError(f"{self.name} returned {quoted(move)}, which is illegal: {rule}")

    def close(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            with suppress(OSError), process:
                process.kill()

    def _ask(self, question: object, seconds: float) -> str:
        process: Any = self._process  # which has both pipes
        start = monotonic()
        try:
            pickle.dump((question, seconds), process.stdin)
            process.stdin.flush()
            answer: bot_process.Answer = pickle.load(process.stdout)
        except (EOFError, OSError, ValueError):
            is_late = monotonic() - start > seconds
            cause = bot_process.lateness(seconds) if is_late else "its process ended"
            answer = "stopped", f"{self.name}: {cause}"
        outcome, text = answer
        if outcome == "stopped":
            self.close()
            raise BotStoppedError(text)
        if outcome == "failed":
            raise BotError(text)
        return text
