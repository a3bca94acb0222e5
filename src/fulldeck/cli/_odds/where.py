"""`--where`: the seats of a deal, as in "south: 8+ points" or "north+south: 25+ points"."""

import re
from collections.abc import Iterable
from typing import Any

from fulldeck import ArgumentError, FulldeckError, odds, pbn
from fulldeck.errors import quoted

_EXAMPLE = "south: 8+ points, 5+ hearts or 5+ spades"
_MOST_HANDS = 1_000


def deals(texts: Iterable[str], hands: int, **options: Any) -> odds.Deals[int | str]:
    """Deals that meet every `--where`. The options are those of `odds.deals`."""
    if not 1 <= hands <= _MOST_HANDS:
        raise ArgumentError(f"--hands must be from 1 to {_MOST_HANDS:,}, not {quoted(hands)}")
    names: list[int | str] = [*range(1, hands + 1)]
    asked: dict[tuple[int, ...], odds.Condition] = {}
    for text in texts:
        who, colon, phrases = text.partition(":")
        if not colon:
            raise ArgumentError(f"{quoted(text)} names no seat; write --where '{_EXAMPLE}'")
        places = []
        for name in map(str.strip, who.split("+")):
            place = _seat_number(name, hands) - 1
            names[place] = place + 1 if name.isdigit() else pbn.SEATS[place]
            places.append(place)
        key, found = tuple(sorted(places)), condition(phrases)
        if len(set(key)) < len(key):
            raise ArgumentError(f"{quoted(who.strip())} names a seat twice")
        asked[key] = asked[key] & found if key in asked else found
    alone = {name: asked.pop((place,), None) for place, name in enumerate(names)}
    together = {tuple(names[place] for place in key): found for key, found in asked.items()}
    return odds.deals(alone, together=together, **options)


def is_bridge(texts: Iterable[str]) -> bool:
    """Whether a seat is a compass point, so that a hand has 13 cards unless it is said."""
    return any(re.search("[a-z]", text.partition(":")[0].lower()) for text in texts if ":" in text)


def condition(text: str) -> odds.Condition:
    if ":" in text:
        raise ArgumentError(f"cannot read {quoted(text.strip())}: give each seat its own --where")
    try:
        return odds.condition(text)
    except FulldeckError as error:
        raise ArgumentError(f"--where: {error}") from None


def _seat_number(name: str, hands: int) -> int:
    numbers = {str(seat): seat for seat in range(1, hands + 1)}
    if hands == len(pbn.SEATS):
        for seat, point in enumerate(pbn.SEATS, 1):
            numbers |= {point: seat, point[0]: seat}
    if name.lower() not in numbers:
        raise ArgumentError(
            f"{quoted(name)} is not a seat; a seat is a number from 1 to {hands} or, "
            "with four hands, north, east, south or west, and partners are joined with +"
        )
    return numbers[name.lower()]
