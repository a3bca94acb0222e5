"""What cards score in cribbage, in the play and in the show."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, groupby
from math import prod
from typing import TypeAlias

from fulldeck import Card, Hand, Rank, packs

Part: TypeAlias = tuple[str, int]  # what scores, and how much

# By the count so far: the cards that would not take it past 31.
FITTING = [
    Hand([card for card in packs.STANDARD if count + min(card.rank, 10) <= 31])
    for count in range(32)
]
_ALIKE = {2: "a pair", 3: "three alike", 4: "four alike"}
_WORDS = (
    *("nothing", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen"),
    *("nineteen", "twenty"),
)


def total_of(cards: Iterable[Card]) -> int:
    return sum([min(int(card.rank), 10) for card in cards])


def count_play(cards: Sequence[Card]) -> list[Part]:
    """What the last of these cards scores, as it is played."""
    ranks, parts = [int(card.rank) for card in reversed(cards)], []
    if (total := total_of(cards)) in (15, 31):
        parts.append(("fifteen" if total == 15 else "thirty-one", 2))
    alike = len(list(next(groupby(ranks))[1]))
    if alike > 1:
        parts.append((_ALIKE[alike], alike * (alike - 1)))
    for size in range(len(ranks), 2, -1):
        last = set(ranks[:size])
        if len(last) == size == max(last) - min(last) + 1:
            return [*parts, (f"a run of {_WORDS[size]}", size)]
    return parts


def count_hand(cards: Sequence[Card], starter: Card, *, is_crib: bool = False) -> list[Part]:
    """What four cards and the starter score, in the order in which players count."""
    parts = list(count_ranks(tuple(sorted([int(card.rank) for card in (*cards, starter)]))))
    suits = {card.suit for card in cards}
    if suits == {starter.suit}:
        parts.append(("a flush", 5))
    elif len(suits) == 1 and not is_crib:
        parts.append(("a flush", 4))
    if any(card.rank is Rank.JACK and card.suit is starter.suit for card in cards):
        parts.append(("one for his nob", 1))
    return parts


@cache
def count_ranks(ranks: tuple[int, ...]) -> tuple[Part, ...]:
    """The fifteens, pairs and runs of these ranks, which are in order."""
    values, copies = [min(rank, 10) for rank in ranks], Counter(ranks)
    sums = [sum(some) for size in range(2, 6) for some in combinations(values, size)]
    parts = [("fifteen", 2)] * sums.count(15)
    parts += [(_ALIKE[count], count * (count - 1)) for count in copies.values() if count > 1]
    for _, neighbours in groupby(enumerate(copies), lambda each: each[1] - each[0]):
        run = [copies[rank] for _, rank in neighbours]
        if len(run) > 2:
            parts += [(f"a run of {_WORDS[len(run)]}", len(run))] * prod(run)
    return tuple(parts)


def as_said(parts: Sequence[Part]) -> str:
    """Such as "fifteen two, fifteen four, and a pair is six"."""
    said, total = [], 0
    for what, points in parts:
        total += points
        number = _WORDS[total] if total <= 20 else f"twenty-{_WORDS[total - 20]}"
        said.append(f"fifteen {number}" if what == "fifteen" else f"{what} is {number}")
    if len(said) > 1 and parts[-1][0] != "fifteen":
        said[-1] = f"and {said[-1]}"
    return ", ".join(said) or "no score"
