"""The ways to deal several hands that all fit: how many there are, and any one of them.

Group by group, each hand in turn takes some cards. Every choice is a fork, which knows in how many
ways the deal can be finished from there. To deal, walk the forks and choose in proportion.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cache
from itertools import accumulate, product
from math import comb, prod
from operator import sub
from typing import NamedTuple

from fulldeck.card import Card
from fulldeck.odds._conditions import ANY
from fulldeck.odds._deals.grid import Grid
from fulldeck.odds._deals.seats import Seat
from fulldeck.odds._deals.stages import Stage, first_stage, in_best_order
from fulldeck.odds._needs import Measures, Need, NeedsAfterTaking, Work, product_steps

_STEPS_IN_A_BRANCH = 6
_BITS_KEPT_IN_A_STEP = 300  # so that the limit on steps limits memory too
_SPOTS_KEPT = 100_000


@dataclass(eq=False, slots=True)
class _Fork:
    # For each number of cards that may be taken: in how many ways, and the fork that follows.
    branches: list[tuple[int, int, _Fork]] = field(default_factory=list)
    counts: int = 0  # the ways to finish, as a grid


@dataclass(eq=False, slots=True)
class _Spot:
    """A fork, reached with the points of one cell. Its choices are listed on the first visit."""

    fork: _Fork
    cell: int
    # Each choice's first number, ways, cards taken and next spot; the highest numbers first.
    choices: list[tuple[int, int, int, _Spot]] | None = None


class _Turn(NamedTuple):
    """One hand's choice from one group."""

    hand: int
    group: int
    gains: list[tuple[int, int]]  # each axis that a card adds to, and how much
    forks: list[_Fork]


class Ways:
    """Counts the deals of these seats' hands, or raises `work`'s error if that is too hard."""

    def __init__(self, seats: list[Seat], cards: list[Card], work: Work) -> None:
        self.seats, self._work = seats, work
        self._measures = measures = Measures(
            seat.condition for seat in seats if seat.condition is not None
        )
        work.spend(len(cards) * len(seats) * (1 + len(measures.values)) / 10)
        self.groups = in_best_order(measures.groups(cards), measures)
        needs = [self._need_of(seat, cards) for seat in seats]
        self._axes = [
            (hand, measure, highest + 1)
            for hand, need in enumerate(needs)
            for measure, highest in self._points_that_matter(need).items()
        ]
        most_ways = prod(comb(len(cards), min(seat.wanted, len(cards) // 2)) for seat in seats)
        lengths = [length for _, _, length in self._axes]
        self._bits = min(prod(lengths) * most_ways.bit_length(), ANY * ANY)
        work.spend(len(lengths) * self._bits / 20)
        self._grid = Grid(lengths, most_ways.bit_length())
        self._first = _Fork()
        self._turns: list[_Turn] = []
        self._start = _Spot(self._first, 0)
        self._spots: dict[tuple[_Fork, int], _Spot] = {}

        stages = [
            first_stage(need, seat.wanted, self.groups, measures, work)
            for seat, need in zip(seats, needs, strict=True)
        ]
        if None not in stages:
            self._count_back(self._lay_forks(tuple(filter(None, stages))))
        self.count = self._grid.count_at(self._first.counts, 0)
        wanted = [seat.wanted for seat in seats]
        self.chance = Fraction(
            self.count, prod(map(comb, accumulate(wanted, sub, initial=len(cards)), wanted))
        )

    def walk(self, number: int) -> Iterator[tuple[int, int, int]]:
        """Each hand, group and number of cards that it takes, in the way of this number."""
        if len(self._spots) > _SPOTS_KEPT:
            self._spots.clear()
            self._start = _Spot(self._first, 0)
        spot = self._start
        for turn in self._turns:
            choices = spot.choices or self._list_choices(turn, spot)
            for choice in choices:
                if number >= choice[0]:
                    break
            start, ways, taken, spot = choice
            number = (number - start) // ways
            if taken:
                yield turn.hand, turn.group, taken

    def _list_choices(self, turn: _Turn, spot: _Spot) -> list[tuple[int, int, int, _Spot]]:
        start, choices = 0, []
        for taken, ways, following in spot.fork.branches:
            cell = spot.cell
            for axis, gain in turn.gains:
                cell = self._grid.cell_after(cell, axis, gain * taken)
            if count := self._grid.count_at(following.counts, cell):
                after = self._spots.setdefault((following, cell), _Spot(following, cell))
                choices.append((start, ways, taken, after))
                start += ways * count
        spot.choices = choices[::-1]
        return spot.choices

    def _need_of(self, seat: Seat, cards: list[Card]) -> Need | bool:
        measures = self._measures
        if seat.condition is None:
            return True
        held, left = measures.totals(seat.placed), measures.totals(cards)
        after = NeedsAfterTaking(self._work, measures, held, left, 1, seat.wanted)
        return after[measures.need(seat.condition)]

    def _points_that_matter(self, need: Need | bool) -> dict[int, int]:
        """For each scale of points, the total past which more make no difference."""
        highest: dict[int, int] = defaultdict(int)
        needs = [need] if isinstance(need, Need) else []
        for each in needs:
            if isinstance(each.counted, tuple):
                needs += each.counted
            elif self._measures.is_points[each.counted]:
                limit = each.least if each.most == ANY else each.most + 1
                highest[each.counted] = max(highest[each.counted], limit)
        return highest

    def _lay_forks(self, stages: tuple[Stage, ...]) -> dict[tuple[Stage, ...], _Fork]:
        """Fill in the turns, and return the ends that they lead to."""
        # A fork is known by every hand's stage, the next to choose first, and the cards taken.
        forks, rest = {(stages, 0): self._first}, sum(len(group.cards) for group in self.groups)
        for at, (values, cards) in enumerate(self.groups):
            rest -= len(cards)
            for hand in range(len(stages)):
                gains = [
                    (axis, values[measure])
                    for axis, (owner, measure, _) in enumerate(self._axes)
                    if owner == hand and values[measure]
                ]
                self._turns.append(_Turn(hand, at, gains, list(forks.values())))
                forks = self._branch(forks, len(cards), self._turns[-1], rest)
        return {ends: fork for (ends, _), fork in forks.items()}

    def _branch(
        self, forks: dict[tuple[tuple[Stage, ...], int], _Fork], size: int, turn: _Turn, rest: int
    ) -> dict[tuple[tuple[Stage, ...], int], _Fork]:
        following: dict[tuple[tuple[Stage, ...], int], _Fork] = defaultdict(_Fork)
        is_last, choose = turn.hand == len(self.seats) - 1, self._work.choose
        shifts = sum(gain for _, gain in turn.gains)
        for ((stage, *others), gone), fork in forks.items():
            fewest = stage.wanted + sum(other.wanted for other in others) - rest if is_last else 0
            steps = self._bits / _BITS_KEPT_IN_A_STEP + len(others)
            for taken, after in stage.moves:
                if fewest <= taken <= size - gone:
                    ways = choose(size - gone, taken)
                    key = (*others, after), 0 if is_last else gone + taken
                    fork.branches.append((taken, ways, following[key]))
                    bits = ways.bit_length() + 100 * shifts * taken
                    steps += _STEPS_IN_A_BRANCH + product_steps(self._bits, bits) / 4
            self._work.spend(steps)
        return following

    def _count_back(self, ends: dict[tuple[Stage, ...], _Fork]) -> None:
        fitting = cache(self._fitting_points)
        for stages, end in ends.items():
            self._work.spend(product_steps(self._bits, int(self._bits**0.5)))
            end.counts = prod(fitting(hand, stage.points) for hand, stage in enumerate(stages))
        for turn in reversed(self._turns):
            for fork in turn.forks:
                for taken, ways, following in fork.branches:
                    if counts := following.counts:
                        for axis, gain in turn.gains if taken else ():
                            counts = self._grid.before(counts, axis, gain * taken)
                        fork.counts += counts * ways if ways > 1 else counts

    def _fitting_points(self, hand: int, need: Need | None) -> int:
        """A one at each of this hand's totals that meet the need."""
        axes = {axis: each for axis, each in enumerate(self._axes) if each[0] == hand}
        totals, found = [0] * len(self._measures.values), 0
        for points in product(*(range(length) for _, _, length in axes.values())):
            self._work.spend(_STEPS_IN_A_BRANCH + self._bits / 10_000)
            for (_, measure, _), total in zip(axes.values(), points, strict=True):
                totals[measure] = total
            if need is None or need.is_met(totals):
                found |= self._grid.one_at(dict(zip(axes, points, strict=True)))
        return found
