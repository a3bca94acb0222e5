"""A plan names the pile that each card goes to, from the top of the deck."""

from collections.abc import Iterable, Sequence

from fulldeck.card import Card
from fulldeck.hand import Hand


def round_the_table(hands: int, cards: int) -> tuple[str, ...]:
    return tuple(f"hand {seat + 1}" for seat in range(hands)) * cards


def piles_of(plan: Sequence[str], cards: Iterable[tuple[int, Card]]) -> dict[str, Hand]:
    """The cards at these positions, in the plan's piles."""
    piles: dict[str, list[Card]] = {}
    for position, card in cards:
        if position < len(plan):
            piles.setdefault(plan[position], []).append(card)
    return {name: Hand(pile) for name, pile in piles.items()}
