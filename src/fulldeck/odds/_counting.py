"""How many draws meet a condition.

Cards that are in the same sets form a group. Group by group, decide how many cards it gives. What
is still required after that is a smaller condition, and all the ways that lead to the same one
merge. Those that are settled are counted or dropped at once.
"""

from collections import Counter, defaultdict
from functools import cache
from math import comb
from typing import TypeAlias

from fulldeck.card import Card
from fulldeck.errors import ArgumentError
from fulldeck.odds._conditions import Condition, leaves

# From `least` to `most` of a set, given by its number, or of these smaller needs.
_Need: TypeAlias = tuple[int, int, "int | tuple[_Need, ...]"]

_ANY = 10**9
_MOST_STEPS = 4_000_000  # about a second; a step is one product of small numbers
_BITS_IN_A_STEP = 250_000  # of one factor, times those of the other


def count_draws(condition: Condition, cards: list[Card], draw: int) -> int:
    # Small sets first, so that each is settled early and few are open at a time.
    sets = sorted(dict.fromkeys(leaf.cards for leaf in leaves(condition)), key=len)
    groups: Counter[tuple[bool, ...]] = Counter()
    for card, copies in Counter(cards).items():
        groups[tuple(card in each for each in sets)] += copies
    left = [sum(size for inside, size in groups.items() if inside[i]) for i in range(len(sets))]
    choose = cache(comb)

    start = _after(_as_need(condition, sets), (False,) * len(sets), 0, left, draw)
    if isinstance(start, bool):
        return comb(len(cards), draw) * start
    ways = {start: {draw: 1}}  # for each need: the ways to it, by how many cards are still wanted
    met, rest, steps = 0, len(cards), 0.0
    for inside, size in sorted(groups.items(), reverse=True):
        left = [count - size * is_in for count, is_in in zip(left, inside, strict=True)]
        rest -= size
        later: dict[_Need | bool, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        for need, row in ways.items():
            most, bits, terms = max(row), max(row.values()).bit_length(), _terms(need)
            for taken in range(max(0, min(row) - rest), min(size, most) + 1):
                steps += 7 * terms
                if still := _after(need, inside, taken, left, most - taken):
                    choices, merged = choose(size, taken), later[still]
                    for wanted, count in row.items():
                        if 0 <= wanted - taken <= rest:
                            merged[wanted - taken] += count * choices
                    steps += len(row) * (1 + (bits + 100) * choices.bit_length() / _BITS_IN_A_STEP)
                if steps > _MOST_STEPS:
                    raise ArgumentError(
                        f"these conditions take over {_MOST_STEPS:,} steps to count, which is "
                        "the limit; estimate the chance with odds.simulate"
                    )
        met += sum(count * choose(rest, wanted) for wanted, count in later[True].items())
        ways = {need: row for need, row in later.items() if row and not isinstance(need, bool)}
    return met


def _as_need(condition: Condition, sets: list[frozenset[Card]]) -> _Need:
    parts = tuple(_as_need(part, sets) for part in condition.parts)
    return condition.least, condition.most, parts or sets.index(condition.cards)


def _terms(need: _Need) -> int:
    _, _, counted = need
    return 1 if isinstance(counted, int) else 1 + sum(map(_terms, counted))


def _after(
    need: _Need, inside: tuple[bool, ...], taken: int, left: list[int], wanted: int
) -> _Need | bool:
    """What is needed once a group has given `taken` cards; or whether it is sure to be met."""
    least, most, counted = need
    if isinstance(counted, int):
        gained, room = taken * inside[counted], min(left[counted], wanted)
    else:
        parts = [_after(part, inside, taken, left, wanted) for part in counted]
        counted = tuple(part for part in parts if not isinstance(part, bool))
        gained, room = parts.count(True), len(counted)
    least, most = least - gained, most - gained
    if most < 0 or least > room:
        return False
    if least <= 0 and most >= room:
        return True
    return max(least, 0), most if most < room else _ANY, counted
