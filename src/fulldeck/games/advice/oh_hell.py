"""Oh hell: bid the tricks that you can expect, take them early, and then duck."""

from collections.abc import Iterator
from functools import cache

from fulldeck import Card, Suit, tricks
from fulldeck.games import View
from fulldeck.games.advice.tricks import Trick, playing

rules_for = cache(tricks.Rules)


def advise(view: View) -> Iterator[str]:
    facts, trump = view.seat_facts[view.seat], view.facts["Trumps"]
    if "Bid" not in facts:
        expected = sum(chance_of_winning(card, trump, view) for card in view.hand)
        (bids,) = view.offers
        yield from [f"bid {n}" for n in sorted(bids.choices, key=lambda n: abs(n - expected))[:2]]
        return
    trick = Trick(view, rules_for(trump), view.players)
    short = facts["Bid"] - facts.get("Tricks", 0)
    first = win(trick) if short else duck(trick)
    yield playing(first)
    yield from trick.the_rest(first, trick.worth_a_look(wants_tricks=short < 0))


def chance_of_winning(card: Card, trump: Suit, view: View) -> float:
    size = len(view.hand)
    share_dealt = size * (view.players - 1) / (51 - size)  # of the cards that this seat cannot see
    higher = sum(
        each.suit is card.suit and each.rank.ace_high > card.rank.ace_high
        for each in view.outstanding
    )
    length = view.hand.count(card.suit)
    if card.suit is trump:
        return float(max((1 - share_dealt) ** max(0, higher - length + 1), 0.35))
    unruffed = 0.9 if size > 5 else 0.15 * size + 0.1
    return float((1 - share_dealt) ** (1.4 * higher) * unruffed * (0.8 if length > 3 else 1))


def win(trick: Trick) -> Card:
    if not trick.played:
        masters = [card for card in trick.cards if trick.is_master(card)]
        return masters[0] if masters else trick.cheapest()
    if not trick.winning:
        return trick.cheapest()
    is_ruff = not trick.follows(trick.winning[0])
    return trick.winning[0] if trick.is_last or is_ruff else trick.winning[-1]


def duck(trick: Trick) -> Card:
    return trick.losing[-1] if trick.played and trick.losing else trick.cards[0]
