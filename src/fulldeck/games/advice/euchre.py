"""Euchre: make trumps with about three tricks in hand, draw trumps, and cash your aces."""

from collections.abc import Iterator, Sequence
from math import inf

from fulldeck import SUITS, Card, Suit, tricks
from fulldeck.games import View
from fulldeck.games.advice.tricks import Trick, playing
from fulldeck.tricks import TRUMP

TRUMPS = {suit: tricks.Rules(suit, bowers=True) for suit in SUITS}
WORTH = {TRUMP + 16: 3.0, TRUMP + 15: 2.5, TRUMP + 14: 2.0, TRUMP + 13: 1.7, 14: 1.1, 13: 0.25}
SMALL_TRUMP, VOID = 1.65, 0.5
TO_MAKE, TO_GO_ALONE, WORTH_A_LOOK = 6.0, 8.7, 1.8


def advise(view: View) -> Iterator[str]:
    if "Trumps" not in view.facts:
        yield from bids(view, list(view.hand))
    elif view._masks[0].bit_count() == 6:
        order = TRUMPS[view.facts["Trumps"]]
        hand = sorted(view.hand, key=order.height)
        hand.sort(key=lambda card: -strength([c for c in view.hand if c is not card], order))
        yield from (f"discard {card.code}" for card in hand[:2])
    else:
        is_alone = any(facts.get("Maker") == "alone" for facts in view.seat_facts)
        trick = Trick(view, TRUMPS[view.facts["Trumps"]], 3 if is_alone else 4)
        yield playing(first := trick.to_win() if trick.played else lead(trick))
        sane = trick.sparing_partner()
        if not trick.played and not is_making(view):  # drawing trumps helps the makers
            sane = [card for card in sane if not trick.is_trump(card) or trick.is_master(card)]
        yield from trick.the_rest(first, sane)


def is_making(view: View) -> bool:
    return any("Maker" in facts for facts in view.seat_facts[view.seat % 2 :: 2])


def strength(cards: Sequence[Card], order: tricks.Rules) -> float:
    heights = [order.height(card) for card in cards]
    trumps = sum(height > TRUMP for height in heights)
    voids = 4 - len({order.suit_of(card) for card in cards})
    worth = sum(WORTH.get(height, SMALL_TRUMP * (height > TRUMP)) for height in heights)
    return worth + VOID * voids * (trumps > 1)


def bids(view: View, hand: list[Card]) -> list[str]:
    if "Turned down" in view.facts:
        suits = [suit for suit in SUITS if suit is not view.facts["Turned down"]]
        suit: Suit = max(suits, key=lambda each: strength(hand, TRUMPS[each]))
        bid, points = f"call {suit.name.lower()}", strength(hand, TRUMPS[suit]) + 0.4
    else:
        (upcard,) = view.pile("upcard")
        bid, order = "order", TRUMPS[upcard.suit]
        if view.seat == view.dealer:
            points = max(strength([*hand[:at], upcard, *hand[at + 1 :]], order) for at in range(5))
        else:  # the dealer's side gets the card
            side = 0.4 if view.dealer in view.partners else -0.3
            points = strength(hand, order) + side * strength([upcard], order)
    needs_four = view.rulebook.target - view.scores[view.seat] > 2
    to_go_alone = TO_GO_ALONE if needs_four else inf
    nearness = {
        "pass": max(0, points - TO_MAKE),
        bid: max(0, TO_MAKE - points, points - to_go_alone),
        f"{bid} alone": max(0, to_go_alone - points),
    }
    legal = sorted((move for move in nearness if move in view.moves), key=nearness.__getitem__)
    return [legal[0], *(move for move in legal[1:] if nearness[move] < WORTH_A_LOOK)]


def lead(trick: Trick) -> Card:
    view, cards = trick.view, trick.cards
    trumps = [card for card in cards if trick.is_trump(card)]
    sides = cards[: len(cards) - len(trumps)]
    is_maker = "Maker" in view.seat_facts[view.seat]
    if trumps and trick.others(trumps[0]):
        if is_maker and (trick.is_master(trumps[-1]) or len(trumps) > 2):
            return trumps[-1] if trick.is_master(trumps[-1]) else trumps[0]
        if "Maker" in view.seat_facts[(view.seat + 2) % 4] and len(cards) == 5:
            return trumps[-1]
    masters = [card for card in sides if trick.is_master(card)]
    if masters:
        return max(masters, key=lambda card: len(trick.others(card)))
    return trick.cheapest() if sides else trumps[-1]
