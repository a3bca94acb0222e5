"""Cards, and plain deals."""

from collections.abc import Iterable
from typing import Any, TypeAlias

from fulldeck import Card, Deck, Hand, NotEnoughCardsError

Answer: TypeAlias = dict[str, Any]


def codes(cards: Iterable[Card]) -> list[str]:
    return [card.code for card in cards]


def drawn(deck: Deck, cards: Hand) -> Answer:
    return {"seed": deck.seed, "cards": codes(cards)}


def dealt(deck: Deck, hands: list[Hand]) -> Answer:
    return {"seed": deck.seed, "hands": list(map(codes, hands)), "left": len(deck)}


def draws(deck: Deck, counts: Iterable[int]) -> Answer:
    """Make each draw, and list what is left. A draw that is too large deals nothing."""
    made = []
    for count in counts:
        try:
            cards, problem = deck.draw(count), None
        except NotEnoughCardsError as error:
            cards, problem = Hand(), str(error)
        made.append({"asked": count, "cards": codes(cards), "error": problem, "left": len(deck)})
    listings = {"shuffled_order": codes(deck), "pack_order": codes(deck.in_pack_order())}
    return {"seed": deck.seed, "draws": made, "left": len(deck)} | listings
