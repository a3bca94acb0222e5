"""Bots. A bot is any function from a view to a move."""

from collections.abc import Callable
from dataclasses import dataclass
from random import Random
from typing import TypeAlias

from fulldeck._base.seeds.stream import seed_text
from fulldeck.errors import ArgumentError, quoted
from fulldeck.games._view import View

Bot: TypeAlias = Callable[[View], str]

LEVELS = ("random",)


def bot(level: str = "random", *, seed: int | str | None = None) -> Bot:
    """A bot for any game. With a seed, the same view always gets the same move."""
    if level not in LEVELS:
        raise ArgumentError(f"a bot's level is one of {', '.join(LEVELS)}, not {quoted(level)}")
    return _Bot(level, seed_text(seed))


@dataclass(frozen=True)
class _Bot:
    level: str
    seed: str

    def __call__(self, view: View) -> str:
        if not view.moves:
            raise ArgumentError(f"seat {view.seat} has no move to make")
        moment = view.seat, view.hand_number, len(view._events), view.hand.code
        return Random(f"{self.seed} {moment}").choice(view.moves)
