"""One hand, played an action at a time."""

from collections.abc import Collection, Mapping
from functools import lru_cache
from operator import index
from typing import Any

import numpy as np
from numpy.typing import NDArray

from fulldeck import games
from fulldeck.errors import IllegalMoveError, quoted
from fulldeck.games._bots.levels import Bot
from fulldeck.games._bots.search import margins
from fulldeck.games._referee.catalogue import AnyGame
from fulldeck.games._referee.referee import MOST_MOVES
from fulldeck.learn._actions import DONE, Actions, Draft
from fulldeck.learn._observations import Array, Observations
from fulldeck.learn._survey import Survey

Mask = NDArray[np.int8]


class Encoding:
    """A game's actions and observations. A pickle holds only what the game was named by."""

    def __init__(self, game: AnyGame, players: int | None, options: dict[str, Any]) -> None:
        self._named_by = game, players, options
        self.rulebook = games.set_up(game, players, **options)
        rules = self.rulebook
        kind: Any = type(rules)
        self.actions, self.observations = _surveyed(kind, rules.players, **rules.options)

    def mask(self, allowed: Collection[int]) -> Mask:
        mask = np.zeros(len(self.actions.names), np.int8)
        cells = mask.data
        for action in allowed:
            cells[action] = 1
        return mask

    def __reduce__(self) -> tuple[object, ...]:
        return Encoding, self._named_by


@lru_cache(32)
def _surveyed(kind: Any, players: int, /, **options: Any) -> tuple[Actions, Observations]:
    rulebook = kind(players, **options)
    survey = Survey(rulebook)
    actions = Actions(rulebook, survey)
    return actions, Observations(actions, survey)


class Episode:
    """`seat` is to act, until there are `rewards`. The `bots` move their seats by themselves."""

    def __init__(self, encoding: Encoding, match: games.Match, bots: Mapping[int, Bot]) -> None:
        self._encoding, self.match, self._bots = encoding, match, bots
        self.seat = next(seat for seat in range(match.players) if seat not in bots)
        self.rewards: list[float] | None = None
        self._chosen: list[int] = []  # towards this move
        self._draft = self._next_draft()

    def step(self, given: Any) -> None:
        if self.rewards is not None:
            raise IllegalMoveError("the hand is over, so call reset()")
        action = checked_action(given)
        if draft := self._draft:
            draft.take(action)
            self._chosen.append(action)
            if draft.text is None:
                return
            self.match.play(draft.text, self.seat)
            self._draft, self._chosen = self._next_draft(), []
        elif action != DONE:
            raise IllegalMoveError(f"action {action} is outside the mask, which allows 0 (done)")
        if self._draft is None:
            self.rewards = margins(self.match._referee)

    @property
    def endings(self) -> tuple[bool, bool]:
        """Whether it was played out, and whether it was cut short at the referee's limit."""
        is_over, is_long = self.rewards is not None, len(self.match._referee.moves) >= MOST_MOVES
        return is_over and not is_long, is_over and is_long

    def observation(self, seat: int) -> Array:
        if self._draft and seat == self.seat:
            return self._encoding.observations.of(self._draft.view, self._draft.taken)
        return self._encoding.observations.of(games.View(self.match._referee, seat))

    def mask(self, seat: int) -> Mask:
        """A hand that ends before any choice has one step, which is "done"."""
        if seat != self.seat or self.rewards is not None:
            return self._encoding.mask(())
        return self._encoding.mask(self._draft.allowed if self._draft else [DONE])

    def _next_draft(self) -> Draft | None:
        match = self.match
        while (seat := match.turn) is not None:
            if seat in self._bots:
                match.play(self._bots[seat](match.view(seat)), seat)
                continue
            draft = Draft(self._encoding.actions, games.View(match._referee, seat))
            if draft.text is None:
                self.seat = seat
                return draft
            match.play(draft.text, seat)
        return None

    def __reduce__(self) -> tuple[object, ...]:
        played = self.match.to_json(), self._chosen, self.seat, self.rewards
        return _resumed, (self._encoding, self._bots, *played)


def _resumed(
    encoding: Encoding,
    bots: Mapping[int, Bot],
    record: str,
    chosen: list[int],
    seat: int,
    rewards: list[float] | None,
) -> Episode:
    episode = Episode(encoding, games.from_json(record, type(encoding.rulebook)), bots)
    for action in chosen:
        episode.step(action)
    episode.seat, episode.rewards = seat, rewards
    return episode


def checked_action(action: Any) -> int:
    try:
        return index(action)
    except TypeError:
        raise IllegalMoveError(f"an action is a whole number, not {quoted(action)}") from None
