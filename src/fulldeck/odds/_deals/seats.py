"""What was asked of each hand, checked."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from fulldeck._base.checks import checked_count
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import Cards, to_cards
from fulldeck.odds._chance import LARGEST_DRAW
from fulldeck.odds._conditions import Condition, checked_condition
from fulldeck.odds._needs import Measures

_MOST_HANDS = 1_000


@dataclass(eq=False)
class Seat:
    name: Any
    condition: Condition | None
    placed: list[Card]
    wanted: int  # cards, beside those placed

    @property
    def size(self) -> int:
        return len(self.placed) + self.wanted


def checked_seats(
    hands: Mapping[Any, Condition | None],
    cards: int | Mapping[Any, int],
    placed: Mapping[Any, Cards],
) -> list[Seat]:
    if not isinstance(hands, Mapping):
        raise ArgumentError(
            f"hands maps each name to a condition or None, as in {{'me': odds.points(20)}}, "
            f"not {quoted(hands)}"
        )
    checked_count(len(hands), "the number of hands", least=1, most=_MOST_HANDS)
    sizes = cards if isinstance(cards, Mapping) else dict.fromkeys(hands, cards)
    if not isinstance(placed, Mapping):
        raise ArgumentError(f"placed maps a hand's name to its cards, not {quoted(placed)}")
    for name in [*sizes, *placed]:
        if name not in hands:
            raise ArgumentError(f"{quoted(name)} is not one of the hands: {quoted(list(hands))}")
    return [_seat(name, hands[name], sizes.get(name), placed.get(name, ())) for name in hands]


def _seat(name: object, condition: Condition | None, size: int | None, placed: Cards) -> Seat:
    most = None if condition is None else LARGEST_DRAW
    size = checked_count(size, f"the number of cards in hand {quoted(name)}", most=most)
    if len(held := to_cards(placed)) > size:
        raise ArgumentError(f"{len(held)} cards are placed in hand {quoted(name)}, of {size}")
    checked = None if condition is None else checked_condition(condition)
    return Seat(name, checked, held, size - len(held))


def checker_of(condition: Condition) -> Callable[[list[Card]], bool]:
    """A function that says whether some cards meet the condition."""
    measures = Measures([condition])
    is_met = lru_cache(maxsize=10_000)(measures.need(condition).is_met)
    return lambda cards: is_met(measures.totals(cards))
