"""What a hand still needs as its cards are chosen. Chances and deals are both counted on this.

Cards that count alike in every condition form a group. Once it is decided how many cards a group
gives, what is still required is a smaller condition: a need.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from math import comb
from typing import NamedTuple

from fulldeck.card import Card
from fulldeck.errors import ArgumentError
from fulldeck.odds._conditions import ANY, Condition, leaves, values_of

STEPS_IN_A_NEED = 18
_STEPS_IN_A_SECOND = 2_000_000  # roughly; a step is one product of small numbers
_BITS_IN_A_STEP = 200_000  # of one factor, times those of the other


@dataclass(eq=False, slots=True)
class Need:
    """From `least` to `most` of a measure, given by its number, or of these smaller needs."""

    least: int
    most: int
    counted: int | tuple[Need, ...]

    def is_met(self, totals: Sequence[int]) -> bool:
        if isinstance(self.counted, int):
            return self.least <= totals[self.counted] <= self.most
        return self.least <= sum(part.is_met(totals) for part in self.counted) <= self.most


class Group(NamedTuple):
    values: tuple[int, ...]  # what each of its cards adds to each measure
    cards: list[Card]


class Measures:
    """What some conditions count, in a numbered list: sets of cards, and then scales of points."""

    def __init__(self, conditions: Iterable[Condition]) -> None:
        found = dict.fromkeys(values_of(leaf) for each in conditions for leaf in leaves(each))
        # Small sets first, so that each is settled early and few are open at a time.
        self.values = sorted(found, key=lambda values: (max(values) > 1, sum(values)))
        self.is_points = [max(values) > 1 for values in self.values]

    def need(self, condition: Condition) -> Need:
        parts = tuple(map(self.need, condition.parts))
        counted = parts or self.values.index(values_of(condition))
        return Need(condition.least, condition.most, counted)

    def totals(self, cards: Iterable[Card]) -> tuple[int, ...]:
        numbers = [card.number for card in cards]
        return tuple([sum(map(values.__getitem__, numbers)) for values in self.values])

    def groups(self, cards: Iterable[Card]) -> list[Group]:
        alike: dict[tuple[int, ...], list[Card]] = defaultdict(list)
        for card, copies in Counter(cards).items():
            alike[self.totals([card])] += [card] * copies
        return [Group(values, alike[values]) for values in sorted(alike, reverse=True)]


class Work:
    """What one count shares: its steps so far, and a single object for each need."""

    def __init__(self, max_seconds: float) -> None:
        self.need, self.choose = cache(Need), cache(comb)
        self._steps, self._most_steps = 0.0, max_seconds * _STEPS_IN_A_SECOND

    def spend(self, steps: float) -> None:
        self._steps += steps
        if self._steps > self._most_steps:
            raise ArgumentError(
                f"these conditions take over {self._most_steps:,.0f} steps to count, "
                "which is the limit; estimate the chance with odds.simulate"
            )


def product_steps(bits: int, other_bits: int) -> float:
    return 1 + (bits + 200) * (other_bits + 100) / _BITS_IN_A_STEP


class NeedsAfterTaking(dict[Need, Need | bool]):
    """What each need becomes once a group has given `taken` cards, or True or False if settled.

    Each card adds `values` to the measures. Later groups have `left` of each to give, and the
    hand has room for `wanted` more cards.
    """

    def __init__(
        self,
        work: Work,
        measures: Measures,
        values: Sequence[int],
        left: Sequence[int],
        taken: int,
        wanted: int,
    ) -> None:
        self._work, self._is_points, self._values = work, measures.is_points, values
        self._left, self._taken, self._wanted = left, taken, wanted

    def __missing__(self, need: Need) -> Need | bool:
        if isinstance(counted := need.counted, int):
            gained, room = self._taken * self._values[counted], self._left[counted]
            if not self._is_points[counted]:
                room = min(room, self._wanted)
            self._work.spend(STEPS_IN_A_NEED)
        else:
            parts = list(map(self.__getitem__, counted))
            counted = tuple([part for part in parts if type(part) is Need])
            gained, room = parts.count(True), len(counted)
            self._work.spend(STEPS_IN_A_NEED + len(parts) / 2)
        least, most = need.least - gained, need.most - gained
        if most < 0 or least > room:
            self[need] = False
        elif least <= 0 and most >= room:
            self[need] = True
        elif isinstance(counted, tuple) and room == least == 1 <= most:
            self[need] = counted[0]
        else:
            self[need] = self._work.need(max(least, 0), most if most < room else ANY, counted)
        return self[need]
