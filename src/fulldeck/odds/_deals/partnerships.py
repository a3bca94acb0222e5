"""Conditions on the cards of several hands together, such as a partnership's points.

Partners are either dealt as one large hand, which is then split, or dealt apart. Whatever was not
counted is checked afterwards, and a deal that fails is dropped whole, so all stay equally likely.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from math import prod
from typing import Any

from fulldeck._base.checks import checked_count
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.odds._chance import LARGEST_DRAW
from fulldeck.odds._conditions import Condition, checked_condition
from fulldeck.odds._deals.seats import Seat, checker_of
from fulldeck.odds._deals.ways import Ways
from fulldeck.odds._needs import Work

_MOST_PARTNERSHIPS = 100


@dataclass(eq=False)
class Partnership(Seat):
    """Several hands, seen as one."""

    partners: list[Seat]


def checked_partnerships(
    together: Mapping[tuple[Any, ...], Condition], seats: list[Seat]
) -> list[Partnership]:
    example = "{('north', 'south'): odds.points(25)}"
    if not isinstance(together, Mapping) or not all(isinstance(key, tuple) for key in together):
        raise ArgumentError(f"together is a dict such as {example}, not {quoted(together)}")
    checked_count(len(together), "the number of partnerships", most=_MOST_PARTNERSHIPS)
    found = []
    for names, condition in together.items():
        partners = [seat for seat in seats if seat.name in names]
        if len(names) < 2 or len(partners) != len(names):
            hands = quoted([seat.name for seat in seats])
            raise ArgumentError(f"{quoted(names)} is not two or more different hands of {hands}")
        name = "+".join(map(str, names))
        placed = [card for seat in partners for card in seat.placed]
        wanted = sum(seat.wanted for seat in partners)
        checked_count(len(placed) + wanted, f"the cards of {quoted(name)}", most=LARGEST_DRAW)
        found.append(Partnership(name, checked_condition(condition), placed, wanted, partners))
    return found


class Seating:
    """Which hands are dealt as one, and which conditions are left to check."""

    def __init__(
        self, seats: list[Seat], partnerships: list[Partnership], cards: list[Card], work: Work
    ) -> None:
        self.seats, self.dealt = seats, seats.copy()
        unchecked: list[Seat] = []
        for partnership in partnerships:
            partners = partnership.partners
            if set(partners) <= set(self.dealt) and _is_best_as_one(partnership, cards, work):
                self.dealt = [*(seat for seat in self.dealt if seat not in partners), partnership]
                unchecked += partners
            else:
                unchecked.append(partnership)
        self.checkers = {s: checker_of(s.condition) for s in unchecked if s.condition is not None}

    def hands(self, held: dict[Seat, list[Card]]) -> dict[Seat, list[Card]] | None:
        """Every hand, from those that were dealt, or None if one of the checks fails."""
        for seat in self.dealt:
            if isinstance(seat, Partnership):
                drawn = iter(held[seat][len(seat.placed) :])  # these are in random order
                for partner in seat.partners:
                    held[partner] = [*partner.placed, *islice(drawn, partner.wanted)]
        for seat, fits in self.checkers.items():
            owners = seat.partners if isinstance(seat, Partnership) else [seat]
            if not fits([card for owner in owners for card in held[owner]]):
                return None
        return held


def _is_best_as_one(partnership: Partnership, cards: list[Card], work: Work) -> bool:
    """Whether its condition is rarer than the partners' own, so that fewer deals are dropped."""
    asked = [seat for seat in partnership.partners if seat.condition is not None]
    if not asked:
        return True
    with suppress(ArgumentError):  # out of steps
        apart = prod(Ways([seat], cards, work).chance for seat in asked)
        return Ways([partnership], cards, work).chance < apart
    return False
