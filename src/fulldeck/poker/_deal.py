"""Dealing a round of poker."""

from typing import NamedTuple

from fulldeck._base.plans import piles_of
from fulldeck._ranking.games import check_cards, find_game
from fulldeck._ranking.wild import wild_numbers
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import CardSet, Hand

HAND_COUNT = 4


class Deal(NamedTuple):
    """The players' hands, and the board, which is empty in a game that has none."""

    hands: list[Hand]
    board: Hand


def deal(
    deck: Deck,
    hands: int = HAND_COUNT,
    *,
    game: str = "five-card",
    cards: int | None = None,
    burn: bool = False,
    wild: CardSet | None = None,
) -> Deal:
    """Deal each hand to its capacity, one card at a time, and then the board.

    `cards` is for Omaha with five or six. `burn` burns a card before the flop, the turn and the
    river. The deck may hold jokers if they are `wild`.

    >>> deal(Deck(shuffled=False), hands=2).hands[0]
    Hand('Ah 3h 5h 7h 9h', capacity=5)
    """
    rules = find_game(game)
    if not isinstance(deck, Deck):
        raise ArgumentError(f"poker is dealt from a Deck, not {quoted(deck)}")
    check_cards(rules, deck, wild_numbers(rules, wild))
    plan = rules.plan(hands, cards, burn=burn)
    # One draw for everything, so that a deck that is too short is left as it was.
    piles = piles_of(plan, enumerate(deck.draw(len(plan))), Hand)
    held = [Hand(pile, capacity=len(pile)) for pile in list(piles.values())[:hands]]
    return Deal(held, piles.get("board", Hand()))
