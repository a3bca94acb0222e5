"""How many draws meet a condition.

Cards that are in the same sets form a group. Group by group, decide how many cards it gives. What
is still required after that is a smaller condition, and all the ways that lead to the same one
merge. Those that are settled are counted or dropped at once, and those that only one group can
settle share a running sum.
"""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cache, partial
from itertools import accumulate
from math import comb

from fulldeck.card import Card
from fulldeck.errors import ArgumentError
from fulldeck.odds._conditions import Condition, leaves

_ANY = 10**9
_STEPS_IN_A_SECOND = 2_000_000  # roughly; a step is one product of small numbers
_STEPS_IN_A_NEED = 18
_BITS_IN_A_STEP = 200_000  # of one factor, times those of the other


@dataclass(eq=False, slots=True)
class _Need:
    """From `least` to `most` of a set, given by its number, or of these smaller needs."""

    least: int
    most: int
    counted: int | tuple[_Need, ...]


class _Work:
    """What one count shares: its steps so far, and a single object for each need."""

    def __init__(self, max_seconds: float) -> None:
        self.need, self.choose = cache(_Need), cache(comb)
        self._steps, self._most_steps = 0.0, max_seconds * _STEPS_IN_A_SECOND

    def spend(self, steps: float) -> None:
        self._steps += steps
        if self._steps > self._most_steps:
            raise ArgumentError(
                f"these conditions take over {self._most_steps:,.0f} steps to count, "
                "which is the limit; estimate the chance with odds.simulate"
            )


class _NeedsAfterTaking(dict[_Need, _Need | bool]):
    """What each need becomes once a group has given `taken` cards, or True or False if settled."""

    def __init__(
        self, work: _Work, inside: tuple[bool, ...], left: list[int], taken: int, wanted: int
    ) -> None:
        self._work, self._inside, self._left = work, inside, left
        self._taken, self._wanted = taken, wanted

    def __missing__(self, need: _Need) -> _Need | bool:
        if isinstance(counted := need.counted, int):
            gained, room = (
                self._taken * self._inside[counted],
                min(self._left[counted], self._wanted),
            )
            self._work.spend(_STEPS_IN_A_NEED)
        else:
            parts = list(map(self.__getitem__, counted))
            counted = tuple([part for part in parts if type(part) is _Need])
            gained, room = parts.count(True), len(counted)
            self._work.spend(_STEPS_IN_A_NEED + len(parts) / 2)
        least, most = need.least - gained, need.most - gained
        if most < 0 or least > room:
            self[need] = False
        elif least <= 0 and most >= room:
            self[need] = True
        elif isinstance(counted, tuple) and room == least == 1 <= most:
            self[need] = counted[0]
        else:
            self[need] = self._work.need(max(least, 0), most if most < room else _ANY, counted)
        return self[need]


def count_draws(condition: Condition, cards: list[Card], draw: int, max_seconds: float) -> int:
    # Small sets first, so that each is settled early and few are open at a time.
    sets = sorted(dict.fromkeys(leaf.cards for leaf in leaves(condition)), key=len)
    groups: Counter[tuple[bool, ...]] = Counter()
    for card, copies in Counter(cards).items():
        groups[tuple(card in each for each in sets)] += copies
    left = [sum(size for inside, size in groups.items() if inside[i]) for i in range(len(sets))]
    work = _Work(max_seconds)
    choose = work.choose

    start = _NeedsAfterTaking(work, (False,) * len(sets), left, 0, draw)[_as_need(condition, sets)]
    if isinstance(start, bool):
        return comb(len(cards), draw) * start
    ways = {start: {draw: 1}}  # for each need: the ways to it, by how many cards are still wanted
    met, rest = 0, len(cards)
    for inside, size in sorted(groups.items(), reverse=True):
        left = [count - size * is_in for count, is_in in zip(left, inside, strict=True)]
        rest -= size
        after = cache(partial(_NeedsAfterTaking, work, inside, left))
        later: dict[_Need | bool, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        last = {
            need: ways.pop(need)
            for need in list(ways)
            if isinstance(need.counted, int) and not left[need.counted]
        }
        met += _met_by_group(last, size, rest, work)
        for need, row in ways.items():
            most, largest = max(row), max(row.values())
            fewest, allowed = _worth_taking(need, inside, left, work)
            for taken in range(max(0, fewest, min(row) - rest), min(size, most, allowed) + 1):
                if still := after(taken, most - taken)[need]:
                    choices, merged = choose(size, taken), later[still]
                    for wanted, count in row.items():
                        if 0 <= wanted - taken <= rest:
                            merged[wanted - taken] += count * choices
                    work.spend(_STEPS_IN_A_NEED / 2 + len(row) * _product_steps(largest, choices))
        met += sum(count * choose(rest, wanted) for wanted, count in later[True].items())
        ways = {need: row for need, row in later.items() if row and not isinstance(need, bool)}
    return met


def _worth_taking(
    need: _Need, inside: tuple[bool, ...], left: list[int], work: _Work
) -> tuple[int, int]:
    """The fewest and most cards that a group can give without a required part failing."""
    parts = need.counted
    required = parts if isinstance(parts, tuple) and need.least == len(parts) else ()
    work.spend(len(required) / 2)
    fewest, most = 0, _ANY
    for part in required:
        if isinstance(number := part.counted, int) and inside[number]:
            fewest, most = max(fewest, part.least - left[number]), min(most, part.most)
    return fewest, most


def _met_by_group(ways: dict[_Need, dict[int, int]], size: int, rest: int, work: _Work) -> int:
    """The draws that meet needs whose set has no cards left outside this group of `size`."""
    by_wanted = defaultdict(list)
    for need, row in ways.items():
        for wanted, count in row.items():
            by_wanted[wanted].append((need, count))
    met = 0
    for wanted, needs in by_wanted.items():
        end = min(size, wanted, max(need.most for need, _ in needs)) + 1
        pairs = [(work.choose(size, k), work.choose(rest, wanted - k)) for k in range(end)]
        work.spend(end * (1 + _product_steps(*pairs[end // 2])))
        below = [0, *accumulate(inside * outside for inside, outside in pairs)]
        for need, count in needs:
            met += count * (below[min(need.most + 1, end)] - below[min(need.least, end)])
        work.spend(len(needs) * (2 + _product_steps(count, below[-1])))
    return met


def _product_steps(one: int, other: int) -> float:
    return 1 + (one.bit_length() + 200) * (other.bit_length() + 100) / _BITS_IN_A_STEP


def _as_need(condition: Condition, sets: list[frozenset[Card]]) -> _Need:
    parts = tuple(_as_need(part, sets) for part in condition.parts)
    return _Need(condition.least, condition.most, parts or sets.index(condition.cards))
