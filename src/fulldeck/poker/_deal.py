"""Dealing a round of poker."""

from typing import NamedTuple

from fulldeck._counts import checked_count
from fulldeck._ranking.games import check_cards, find_game
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import Hand

HAND_COUNT = 4


class Deal(NamedTuple):
    """The players' hands, and the board, which is empty in a game that has none."""

    hands: list[Hand]
    board: Hand


def deal(deck: Deck, hands: int = HAND_COUNT, *, game: str = "five-card") -> Deal:
    """Deal each hand to its capacity, one card at a time, and then the board. None is burnt.

    >>> deal(Deck(shuffled=False), hands=2).hands[0]
    Hand('Ah 3h 5h 7h 9h', capacity=5)
    """
    rules = find_game(game)
    if not isinstance(deck, Deck):
        raise ArgumentError(f"poker is dealt from a Deck, not {quoted(deck)}")
    check_cards(rules, deck)
    hands = checked_count(hands, "the number of hands", least=1)
    size = rules.hole_sizes[0]
    # One draw for everything, so that a deck that is too short is left as it was.
    cards = deck.draw(hands * size + rules.board_size)
    held, board = cards[: hands * size], cards[hands * size :]
    return Deal([Hand(held[seat::hands], capacity=size) for seat in range(hands)], board)
