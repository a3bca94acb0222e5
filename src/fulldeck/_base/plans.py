"""A plan names the pile that each card goes to, from the top of the deck."""

from collections.abc import Callable, Iterable, Sequence
from typing import TypeVar

_Card = TypeVar("_Card")
_Pile = TypeVar("_Pile")


def round_the_table(hands: int, cards: int) -> tuple[str, ...]:
    return tuple(f"hand {seat + 1}" for seat in range(hands)) * cards


def piles_of(
    plan: Sequence[str], cards: Iterable[tuple[int, _Card]], kind: Callable[[list[_Card]], _Pile]
) -> dict[str, _Pile]:
    """The cards at these positions, in the plan's piles."""
    piles: dict[str, list[_Card]] = {}
    for position, card in cards:
        if position < len(plan):
            piles.setdefault(plan[position], []).append(card)
    return {name: kind(pile) for name, pile in piles.items()}
