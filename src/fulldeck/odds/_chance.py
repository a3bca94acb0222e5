"""Exact chances, by counting."""

from collections.abc import Iterable
from fractions import Fraction

from fulldeck import packs
from fulldeck._base.card_lists import without
from fulldeck._base.checks import checked_count, checked_seconds
from fulldeck.card import Card
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, NotEnoughCardsError
from fulldeck.hand import Cards, to_cards
from fulldeck.odds._conditions import Condition, joined
from fulldeck.odds._counting import count_draws
from fulldeck.odds._shapes import check_shapes_fit

LARGEST_DRAW = 1_000


def chance(
    *conditions: Condition,
    draw: int,
    deck: Cards = packs.STANDARD,
    seen: Cards = (),
    given: Condition | Iterable[Condition] = (),
    max_seconds: float = 60,
) -> Fraction:
    """The chance that `draw` cards meet all the conditions at once, if they meet those `given`.

    `deck` is a pack, or a `Deck` for the cards left in it. The `seen` cards are gone from it.
    Counting stops with an error after about `max_seconds`, measured in steps and not by a clock.

    >>> from fulldeck import odds
    >>> chance(odds.at_least(1, "aces"), draw=5)
    Fraction(18472, 54145)
    """
    max_seconds = checked_seconds(max_seconds)
    known = [given] if isinstance(given, str) or not isinstance(given, Iterable) else list(given)
    wanted, assumed = joined([*conditions, *known]), joined(known)
    cards, draw = cards_to_draw(deck, seen, draw)
    checked_count(draw, "the number of cards drawn", most=LARGEST_DRAW)
    check_shapes_fit(wanted, draw, cards)
    possible = count_draws(assumed, cards, draw, max_seconds)
    if not possible:
        raise ArgumentError("no draw meets what is given, so there is no chance to work out")
    return Fraction(count_draws(wanted, cards, draw, max_seconds), possible)


def cards_to_draw(deck: Cards, seen: Cards, draw: int) -> tuple[list[Card], int]:
    """The cards that can still come, and how many will."""
    whole = deck.pack if isinstance(deck, Deck) else packs.of(deck)
    left = deck.in_pack_order() if isinstance(deck, Deck) else whole
    cards = without(left, to_cards(seen), "in the deck")
    draw = checked_count(draw, "the number of cards drawn")
    if draw > len(cards):
        raise NotEnoughCardsError(asked=draw, left=len(cards), dealt=len(whole) - len(cards))
    return cards, draw
