"""How many draws meet a condition.

Group by group, decide how many cards it gives. All the ways that lead to the same need merge.
Those that are settled are counted or dropped at once, and those that only one group can settle
share a running sum.
"""

from collections import defaultdict
from functools import cache, partial
from itertools import accumulate
from math import comb

from fulldeck.card import Card
from fulldeck.odds._conditions import ANY, Condition
from fulldeck.odds._needs import (
    STEPS_IN_A_NEED,
    Group,
    Measures,
    Need,
    NeedsAfterTaking,
    Work,
    product_steps,
)


def count_draws(condition: Condition, cards: list[Card], draw: int, max_seconds: float) -> int:
    measures, work = Measures([condition]), Work(max_seconds)
    groups, choose = measures.groups(cards), work.choose
    left = [sum(v[i] * len(alike) for v, alike in groups) for i in range(len(measures.values))]

    start = NeedsAfterTaking(work, measures, left, left, 0, draw)[measures.need(condition)]
    if isinstance(start, bool):
        return comb(len(cards), draw) if start else 0
    ways = {start: {draw: 1}}  # for each need: the ways to it, by how many cards are still wanted
    met, rest = 0, len(cards)
    for group in groups:
        values, size = group.values, len(group.cards)
        left = [total - size * value for total, value in zip(left, values, strict=True)]
        rest -= size
        after = cache(partial(NeedsAfterTaking, work, measures, values, left))
        later: dict[Need | bool, dict[int, int]] = defaultdict(lambda: defaultdict(int))
        last = {
            need: (values[need.counted], ways.pop(need))
            for need in list(ways)
            if isinstance(need.counted, int) and not left[need.counted]
        }
        met += _met_by_group(last, group, rest, work)
        for need, row in ways.items():
            most, largest = max(row), max(row.values())
            fewest, allowed = _worth_taking(need, values, left, work)
            for taken in range(max(0, fewest, min(row) - rest), min(size, most, allowed) + 1):
                if still := after(taken, most - taken)[need]:
                    choices, merged = choose(size, taken), later[still]
                    for wanted, count in row.items():
                        if 0 <= wanted - taken <= rest:
                            merged[wanted - taken] += count * choices
                    work.spend(STEPS_IN_A_NEED / 2 + len(row) * _steps(largest, choices))
        met += sum(count * choose(rest, wanted) for wanted, count in later[True].items())
        ways = {need: row for need, row in later.items() if row and not isinstance(need, bool)}
    return met


def _worth_taking(
    need: Need, values: tuple[int, ...], left: list[int], work: Work
) -> tuple[int, int]:
    """The fewest and most cards that a group can give without a required part failing."""
    parts = need.counted
    required = parts if isinstance(parts, tuple) and need.least == len(parts) else ()
    work.spend(len(required) / 2)
    fewest, most = 0, ANY
    for part in required:
        if isinstance(number := part.counted, int) and (value := values[number]):
            fewest = max(fewest, _cards_for(part.least - left[number], value))
            most = min(most, part.most // value)
    return fewest, most


def _met_by_group(
    ways: dict[Need, tuple[int, dict[int, int]]], group: Group, rest: int, work: Work
) -> int:
    """The draws that meet needs which no later group adds to. Each comes with a card's value."""
    size, by_wanted = len(group.cards), defaultdict(list)
    for need, (value, row) in ways.items():
        for wanted, count in row.items():
            by_wanted[wanted].append((_cards_for(need.least, value), need.most // value, count))
    met = 0
    for wanted, needs in by_wanted.items():
        end = min(size, wanted, max(most for _, most, _ in needs)) + 1
        pairs = [(work.choose(size, k), work.choose(rest, wanted - k)) for k in range(end)]
        work.spend(end * (1 + _steps(*pairs[end // 2])))
        below = [0, *accumulate(inside * outside for inside, outside in pairs)]
        for least, most, count in needs:
            met += count * (below[min(most + 1, end)] - below[min(least, end)])
        work.spend(len(needs) * (2 + _steps(count, below[-1])))
    return met


def _cards_for(total: int, value: int) -> int:
    return -(-total // value)  # rounded up


def _steps(one: int, other: int) -> float:
    return product_steps(one.bit_length(), other.bit_length())
