"""`--where`: what a hand must hold, as in "south: 8+ points, 5+ hearts or 5+ spades"."""

import re
from collections.abc import Iterable
from functools import reduce
from operator import and_, or_

from fulldeck import ArgumentError, FulldeckError, odds, pbn
from fulldeck.errors import quoted

_EXAMPLE = "south: 8+ points, 5+ hearts or 5+ spades"
_MOST_HANDS = 1_000


def seats(texts: Iterable[str], hands: int) -> dict[int | str, odds.Condition | None]:
    """Each seat in turn, by the name that it was given, with all that is asked of it."""
    if not 1 <= hands <= _MOST_HANDS:
        raise ArgumentError(f"--hands must be from 1 to {_MOST_HANDS:,}, not {quoted(hands)}")
    names: list[int | str] = [*range(1, hands + 1)]
    asked: list[list[odds.Condition]] = [[] for _ in names]
    for text in texts:
        name, colon, phrases = (part.strip() for part in text.partition(":"))
        if not colon:
            raise ArgumentError(f"{quoted(text)} names no seat; write --where '{_EXAMPLE}'")
        seat = _seat_number(name, hands)
        names[seat - 1] = seat if name.isdigit() else pbn.SEATS[seat - 1]
        asked[seat - 1].append(condition(phrases))
    return {n: reduce(and_, each) if each else None for n, each in zip(names, asked, strict=True)}


def is_bridge(texts: Iterable[str]) -> bool:
    """Whether a seat is a compass point, so that a hand has 13 cards unless it is said."""
    return any(re.match(r"\s*[a-z]+\s*:", text, re.IGNORECASE) for text in texts)


def condition(text: str) -> odds.Condition:
    """All the parts between commas hold, and of each part, one of the phrases between `or`s."""
    choices = (re.split(r"\bor\b", part, flags=re.IGNORECASE) for part in text.split(","))
    return reduce(and_, (reduce(or_, map(_phrase, phrases)) for phrases in choices))


def _phrase(text: str) -> odds.Condition:
    try:
        return odds.condition(" ".join(text.split()))
    except FulldeckError as error:
        cause = "give each seat a --where of its own" if ":" in text else error
        raise ArgumentError(
            f"cannot read {quoted(text.strip())}: {cause}. For example: --where '{_EXAMPLE}'"
        ) from None


def _seat_number(name: str, hands: int) -> int:
    numbers = {str(seat): seat for seat in range(1, hands + 1)}
    if hands == len(pbn.SEATS):
        for seat, point in enumerate(pbn.SEATS, 1):
            numbers |= {point: seat, point[0]: seat}
    if name.lower() not in numbers:
        raise ArgumentError(
            f"{quoted(name)} is not a seat; a seat is a number from 1 to {hands} or, "
            "with four hands, north, east, south or west"
        )
    return numbers[name.lower()]
