"""A search's budget. It counts the referee's steps, so that any machine gives the same move."""

from collections.abc import Iterator, Sequence
from math import inf
from random import Random
from time import thread_time

from fulldeck.games._guessing.imagining import guessed_hand
from fulldeck.games._referee.referee import Referee
from fulldeck.games.view import View

_PATIENCE = 5_000  # events replayed in looking for one guess
_STEPS_TO_DEAL = 20
_MOST_SECONDS = 1.2  # the count cannot see how slow a rulebook's own code is


class SpentError(Exception):
    """The budget has run out."""


class Effort:
    def __init__(self, view: View, chance: Random, steps: int, *, is_timed: bool) -> None:
        self._view, self.chance, self.left = view, chance, steps
        self._deadline = thread_time() + _MOST_SECONDS if is_timed else inf

    def spend(self, hand: Referee) -> None:
        """Pay for the steps that a hand has taken since it was last paid for."""
        self.left -= hand.steps
        hand.steps = 0
        if self.left < 0 or (self._deadline < inf and thread_time() > self._deadline):
            raise SpentError

    def guess(self) -> Referee:
        hand = guessed_hand(self._view, self.chance, _PATIENCE)
        hand.steps += 2 * len(self._view._events)
        return hand

    def tried(self, moves: Sequence[str], guess: Referee) -> Iterator[tuple[str, Referee]]:
        """Each move, and a copy of the guess in which it has been made."""
        hand = guess
        made, shuffles = guess.moves[:], guess.shuffles[:]
        for place, move in enumerate(moves):
            if place:
                hand = guess.restarted().replay(shuffles, made)
            hand.play(self._view.seat, move)
            hand.steps += _STEPS_TO_DEAL
            self.spend(hand)
            yield move, hand
