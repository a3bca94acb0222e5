"""A view as an array of numbers from -1 to 1. Seats are counted from the observer's."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from fulldeck import games
from fulldeck.games._cards.events import Carried, Moved, Noted
from fulldeck.games._cards.masks import CODES, EVERY_CARD, numbers_of
from fulldeck.learn._actions import Actions
from fulldeck.learn._survey import Survey, undeclared

Array: TypeAlias = NDArray[np.float32]

_FEWEST_RECENT_MOVES = 4
_USUAL_POINTS = 10
_DEPTHS = [1 / depth for depth in range(1, 1_001)]


class Observations:
    """`layout` names each block of the array, and `labels` each number in it."""

    def __init__(self, actions: Actions, survey: Survey) -> None:
        rulebook = actions.rulebook
        self._actions, self._players = actions, rulebook.players
        self.layout: dict[str, slice] = {}
        self.labels: list[str] = []
        codes, seats = [CODES[n] for n in actions.pack], [f"+{n}" for n in range(self._players)]
        self._place = {number: place for place, number in enumerate(actions.pack)}
        self._card_worth = 1 / max(Counter(rulebook.pack).values())
        self._size_worth = 1 / len(rulebook.pack)
        self._draft = self._block("move so far", actions.names)
        self._piles: dict[tuple[str, int | None], tuple[int, int]] = {}
        for name, is_owned in sorted(survey.piles):
            for owner, title in self._owners(name, is_owned):
                cards = self._block(title, ["size", *codes])
                order = self._block(f"order of {title}", codes) if name in survey.ordered else 0
                self._piles[name, owner] = cards, order
        self._lacks = [self._block(f"lacks {seat}", codes) for seat in seats]
        self._recent = [
            self._block(f"move {ago} ago", [*seats, *actions.names, "cards", "amount"])
            for ago in range(1, max(self._players, _FEWEST_RECENT_MOVES) + 1)
        ]
        self._dealer, self._out = self._block("dealer", seats), self._block("sitting out", seats)
        self._points = self._block("points", seats)
        self._largest_number = max([_USUAL_POINTS, *survey.numbers.values()])
        self._numbers = {
            (name, owner): (self._block(f"fact {title}", ["is set", "value"]), most / 4)
            for (name, is_owned), most in sorted(survey.numbers.items())
            for owner, title in self._owners(name, is_owned)
        }
        self._texts = {
            (name, owner, text): self._block(f"fact {title} is {text}", [""])
            for name, is_owned, text in sorted(survey.texts)
            for owner, title in self._owners(name, is_owned)
        }

    def of(self, view: games.View, taken: Sequence[int] = ()) -> Array:
        """With the actions that the seat has taken towards its move."""
        array = np.zeros(len(self.labels), np.float32)
        cells: Any = array.data  # which sets one number several times as fast
        for action in taken:
            cells[self._draft + action] = 1
        self._write_piles(cells, view)
        self._write_past(cells, view)
        self._write_facts(cells, view)
        return array

    def described(self, array: Array) -> Iterator[str]:
        """A line for each block that has anything in it."""
        for name, block in self.layout.items():
            cells = zip(self.labels[block], array[block], strict=True)
            shown = [label if n == 1 else f"{label} {n:.2f}" for label, n in cells if n]
            if shown:
                yield f"{name}: {', '.join(shown)}".removesuffix(": ")

    def _write_piles(self, cells: Any, view: games.View) -> None:
        place, worth, own = self._place, self._card_worth, view.seat
        for name, owner, size, known in view._filled_piles():
            key = name, None if owner is None else (owner - own) % self._players
            if key not in self._piles:
                raise undeclared(view.rulebook, "rare_piles", name)
            start, order = self._piles[key]
            cells[start] = min(1, cells[start] + size * self._size_worth)
            for number in known:
                cells[start + 1 + place[number]] += worth
            if order:
                for depth, number in zip(_DEPTHS, reversed(known), strict=False):
                    cells[order + place[number]] = depth

    def _write_past(self, cells: Any, view: games.View) -> None:
        """From the latest event back. A lack holds until a card that could end it arrives."""
        players, blocks = self._players, self._recent[::-1]
        lacks, arrived, unsettled = [0] * players, [0] * players, set(range(players)) - {view.seat}
        for event in view._latest_events():
            if type(event) is Moved or type(event) is Carried:
                if event.target and event.target <= players:  # to a hand
                    if event.cards is None:
                        arrived[event.target - 1] = EVERY_CARD
                        unsettled.discard(event.target - 1)
                    for number in event.cards or ():
                        arrived[event.target - 1] |= 1 << number
                if type(event) is Moved:
                    if event.lacking and 0 < event.source <= players:
                        lacks[event.source - 1] |= event.lacking & ~arrived[event.source - 1]
                    if blocks:
                        self._write_move(cells, blocks.pop(), event, view.seat)
                if not (blocks or unsettled):
                    break
            elif type(event) is Noted and 0 < event.pile <= players:
                for cards, _, most in event.bounds:
                    lacks[event.pile - 1] |= 0 if most else cards & ~arrived[event.pile - 1]
        for seat, lacking in enumerate(lacks):
            if lacking and seat != view.seat:
                start = self._lacks[(seat - view.seat) % players]
                for number in self._place.keys() & numbers_of(lacking):
                    cells[start + self._place[number]] = 1

    def _write_move(self, cells: Any, start: int, move: Moved, own: int) -> None:
        actions, players = self._actions, self._players
        cells[start + (move.seat - own) % players] = 1
        start += players
        cells[start + actions.words.get(move.word, 0)] = 1
        for number in move.cards or ():
            cells[start + actions.cards[number]] = 1
        end = start + len(actions.names)
        if move.size:
            cells[end] = _squashed(move.size, 1)
        if not move.ending:
            return
        first, _, rest = move.ending.partition(" ")
        if move.ending in actions.choices:
            cells[start + actions.choices[move.ending]] = 1
        elif first.isdigit() and actions.seats and rest in actions.choices:
            cells[start + actions.seats[(int(first) - own) % players]] = 1
            cells[start + actions.choices[rest]] = 1
        if move.ending.isdigit():
            cells[end + 1] = _squashed(int(move.ending), self._largest_number / 8)

    def _write_facts(self, cells: Any, view: games.View) -> None:
        players, own, start = self._players, view.seat, view._standing
        cells[self._dealer + (start.dealer - own) % players] = 1
        for seat in view.sitting_out:
            cells[self._out + (seat - own) % players] = 1
        if view.scores != start.scores:
            for seat, (now, was) in enumerate(zip(view.scores, start.scores, strict=True)):
                cells[self._points + (seat - own) % players] = _squashed(now - was, _USUAL_POINTS)
        for seat, facts in enumerate([view.facts, *view.seat_facts], -1):
            owner = None if seat < 0 else (seat - own) % players
            for name, fact in facts.items():
                if type(fact) is not int:
                    if at := self._texts.get((name, owner, str(fact))):
                        cells[at] = 1
                elif found := self._numbers.get((name, owner)):
                    cells[found[0]], cells[found[0] + 1] = 1, _squashed(fact, found[1])

    def _owners(self, name: str, is_owned: bool) -> list[tuple[int | None, str]]:
        owned: list[tuple[int | None, str]] = [(n, f"{name} +{n}") for n in range(self._players)]
        return owned if is_owned else [(None, name)]

    def _block(self, name: str, labels: Sequence[str]) -> int:
        start = len(self.labels)
        self.layout[name] = slice(start, start + len(labels))
        self.labels += labels
        return start


def _squashed(number: float, usual: float) -> float:
    return number / (abs(number) + usual)
