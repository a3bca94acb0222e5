"""The program that `OwnBot` runs. It is sent a bot's file and function, and then views."""

import faulthandler
import os
import pickle
import signal
import sys
import threading
from collections.abc import Callable
from pathlib import Path
from traceback import walk_stack
from typing import Any, Literal, TypeAlias

from fulldeck import FulldeckError, games
from fulldeck._users_code.blame import authors_line, blamed_on
from fulldeck._users_code.loading import load_source
from fulldeck.errors import quoted

Answer: TypeAlias = tuple[Literal["done", "failed", "stopped"], str]


def lateness(seconds: float) -> str:
    return f"still running after {seconds:g} seconds"


class _Conversation:
    _bot: Callable[[games.View], object]

    def __init__(self) -> None:
        # The bot must not read our questions, nor print among our answers.
        self._questions, self._answers = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self._nowhere = os.open(os.devnull, os.O_RDWR)
        os.dup2(self._nowhere, 0)
        os.dup2(2, 1)
        self._name = ""

    def run(self) -> None:
        self._answer(self._load)
        while True:
            self._answer(self._move)

    def _load(self, reference: str) -> Answer:
        self._name = Path(reference).name
        try:
            self._bot = games.bot(reference)
        except FulldeckError as error:
            return "failed", str(error)
        return "done", ""

    def _move(self, question: tuple[tuple[Path, bytes] | None, bytes]) -> Answer:
        rules, view = question
        if rules is not None:
            load_source(*rules)
        move = self._bot(pickle.loads(view))
        if isinstance(move, games.Move):
            return "done", move.text
        if isinstance(move, str):
            return "done", str(move)
        return "failed", f"{self._name} returned {quoted(move)}, and not text from view.moves"

    def _answer(self, work: Callable[[Any], Answer]) -> None:
        question, seconds = pickle.load(self._questions)
        alarm = threading.Timer(seconds, self._give_up, [seconds])
        alarm.start()
        # One long call into C lets no Python thread run.
        faulthandler.dump_traceback_later(seconds + 2, exit=True, file=self._nowhere)
        try:
            answer = work(question)
        except BaseException as error:
            answer = "failed", str(blamed_on(self._name, error))
        alarm.cancel()
        alarm.join()
        faulthandler.cancel_dump_traceback_later()
        self._send(answer)

    def _give_up(self, seconds: float) -> None:
        frame = sys._current_frames()[threading.main_thread().ident or 0]
        where = authors_line([*walk_stack(frame)][::-1]) or self._name
        try:
            self._send(("stopped", f"{where}: {lateness(seconds)}"))
        finally:
            os._exit(1)

    def _send(self, answer: Answer) -> None:
        pickle.dump(answer, self._answers)
        self._answers.flush()


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Windows sends it to every process
    try:
        _Conversation().run()
    finally:  # whoever was asking has gone
        os._exit(0)
