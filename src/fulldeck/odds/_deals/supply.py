"""A quick proof that hands ask for more than the pack has, or for less than they must get."""

from collections import Counter
from collections.abc import Iterable
from typing import TypeAlias

from fulldeck._base.ranks_and_suits import RANKS, SUITS
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.odds._conditions import ANY, Condition, at_least, values_of
from fulldeck.odds._deals.seats import Seat

_Values: TypeAlias = tuple[int, ...]


def check_supply(seats: list[Seat], cards: list[Card]) -> None:
    """Raise an error if some set or scale of points cannot go round. No card here is placed."""
    asked = {seat: _bounds(seat.condition) for seat in seats if seat.condition is not None}
    copies = Counter(cards)
    for values in dict.fromkeys(values for bounds in asked.values() for values in bounds):
        limited = {seat: bounds[values] for seat, bounds in asked.items() if values in bounds}
        least, most = map(sum, zip(*limited.values(), strict=True))
        placed = sum(values[card.number] for seat in limited for card in seat.placed)
        wanted = sum(seat.wanted for seat in limited)
        supply = sorted((values[card.number], count) for card, count in copies.items())
        lowest, highest = (placed + _first(wanted, each) for each in (supply, reversed(supply)))
        if least > highest:
            problem = f"at least {least:,} {_name(values)}, and can hold {highest:,} at most"
        elif most < lowest:
            problem = f"at most {most:,} {_name(values)}, and must hold {lowest:,} at least"
        else:
            continue
        *others, last = (quoted(seat.name) for seat in limited)
        who = f"hands {', '.join(others)} and {last} ask" if others else f"hand {last} asks"
        raise ArgumentError(f"no deal fits: {who} for {problem}")


def _bounds(condition: Condition) -> dict[_Values, tuple[int, int]]:
    """For each measure, a least and a most that any hand which fits keeps to."""
    if not condition.parts:
        return {values_of(condition): (condition.least, condition.most)}
    found = {}
    parts = list(map(_bounds, condition.parts)) if condition.least else []
    for values in dict.fromkeys(values for part in parts for values in part):
        lows, highs = zip(*(part.get(values, (0, ANY)) for part in parts), strict=True)
        # If n parts hold, then the tightest of them is no looser than the nth loosest of all.
        found[values] = sorted(lows)[condition.least - 1], sorted(highs)[-condition.least]
    return found


def _first(wanted: int, supply: Iterable[tuple[int, int]]) -> int:
    """The total of the first cards, from pairs of a value and a number of cards."""
    total = 0
    for value, count in supply:
        total += value * min(count, wanted)
        wanted -= min(count, wanted)
    return total


def _name(values: _Values) -> str:
    if max(values) > 1:
        return "points"
    names = [*(suit.label.lower() for suit in SUITS), *(rank.plural for rank in RANKS)]
    return next((n for n in names if values == values_of(at_least(0, n))), "cards of one set")
