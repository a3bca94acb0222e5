"""Exact chances, by counting."""

from fractions import Fraction
from math import comb

from fulldeck import packs
from fulldeck._counts import checked_count
from fulldeck.card import Card
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, NotEnoughCardsError, quoted
from fulldeck.hand import Cards, to_cards, without
from fulldeck.odds._conditions import Condition
from fulldeck.odds._counting import count_draws

_LARGEST_DRAW = 1_000
_MOST_CONDITIONS = 100


def chance(
    *conditions: Condition, draw: int, deck: Cards = packs.STANDARD, seen: Cards = ()
) -> Fraction:
    """The chance that `draw` cards meet all the conditions at once.

    `deck` is a pack, or a `Deck` for the cards left in it. The `seen` cards are gone from it.

    >>> from fulldeck import odds
    >>> chance(odds.at_least(1, "aces"), draw=5)
    Fraction(18472, 54145)
    """
    checked_count(len(conditions), "the number of conditions", most=_MOST_CONDITIONS)
    for condition in conditions:
        if not isinstance(condition, Condition):
            raise ArgumentError(
                f"{quoted(condition)} is not a condition such as odds.at_least(1, 'aces')"
            )
    cards, draw = cards_to_draw(deck, seen, draw)
    checked_count(draw, "the number of cards drawn", most=_LARGEST_DRAW)
    return Fraction(
        count_draws(
            Condition(frozenset(), len(conditions), len(conditions), conditions), cards, draw
        ),
        comb(len(cards), draw),
    )


def cards_to_draw(deck: Cards, seen: Cards, draw: int) -> tuple[list[Card], int]:
    """The cards that can still come, and how many will."""
    whole = deck.pack if isinstance(deck, Deck) else packs.of(deck)
    left = deck.in_pack_order() if isinstance(deck, Deck) else whole
    cards = without(left, to_cards(seen), "in the deck")
    draw = checked_count(draw, "the number of cards drawn")
    if draw > len(cards):
        raise NotEnoughCardsError(asked=draw, left=len(cards), dealt=len(whole) - len(cards))
    return cards, draw
