"""Hearts: duck when you can, hunt the queen, and throw your dangerous cards."""

from bisect import bisect_left
from collections.abc import Iterator
from itertools import combinations

from fulldeck import Card, Hand, Suit, tricks
from fulldeck.games import View
from fulldeck.games.advice.tricks import Trick, playing

NO_TRUMPS = tricks.Rules()
QUEEN, KING, ACE, JACK = Hand("Qs Ks As Jd")


def advise(view: View) -> Iterator[str]:
    if "Pass" in view.facts:
        worst = sorted(view.hand, key=lambda card: -danger_in_keeping(card, view))[:4]
        for cards in combinations(worst, 3):
            yield f"pass {Hand(cards).code}"
        return
    trick, sane = Trick(view, NO_TRUMPS), None
    if not trick.played:
        first = min(trick.cards, key=lambda card: danger_in_leading(card, trick))
    elif trick.follows(trick.cards[0]):
        first = follow(trick)
    else:
        first = max(trick.cards, key=lambda card: danger_in_holding(card, trick))
    yield playing(first)
    if not trick.played:
        is_cornered = min(trick.others(QUEEN), default=0) > 12
        sane = [card for card in trick.cards if card is not QUEEN or is_cornered]
    yield from trick.the_rest(first, sane)


def danger_in_keeping(card: Card, view: View) -> float:
    suit = [each.rank.ace_high for each in view.hand if each.suit is card.suit]
    height, guards = card.rank.ace_high, sum(each < 12 for each in suit)
    if card.suit is Suit.SPADES:  # small spades guard against the queen
        return -1 if height < 12 else 30 - (card is not QUEEN) if guards < 4 else 5
    if view.rulebook.jack_of_diamonds and card.suit is Suit.DIAMONDS and height >= 11:
        return 0
    return height + (card.suit is Suit.HEARTS) - 0.6 * len(suit) + 0.4 * min(suit)


def danger_in_leading(card: Card, trick: Trick) -> float:
    others, height = trick.others(card), trick.height(card)
    if card is QUEEN or not others:
        return 3 + (card is QUEEN)
    risk = bisect_left(others, height) / len(others) + 0.02 * trick.length(card)
    if card.suit is Suit.SPADES:
        if trick.holds(QUEEN) or (12 in others and (trick.holds(KING) or trick.holds(ACE))):
            return risk + (2 if height > 12 else 0.5)
        if 12 in others:  # lead spades until she falls
            return -1 - height / 100
    elif card.suit is not Suit.HEARTS and len(others) >= 9:  # all are likely to follow
        return risk * 0.1 + 0.03 * trick.length(card) - height / 200
    return risk + 0.3 * (card is JACK and trick.view.rulebook.jack_of_diamonds)


def follow(trick: Trick) -> Card:
    played, suit = [card for _, card in trick.played], trick.cards[0].suit
    if suit is Suit.SPADES and QUEEN in trick.losing:
        return QUEEN
    cards = [card for card in trick.cards if card is not QUEEN] or trick.cards
    if trick.view.rulebook.jack_of_diamonds and QUEEN not in played:
        if JACK in played and trick.winning:
            return trick.winning[-1]
        if JACK in trick.winning and (trick.is_last or trick.is_master(JACK)):
            return JACK
        cards = [card for card in cards if card is not JACK] or cards
    is_clean = not any(card is QUEEN or card.suit is Suit.HEARTS for card in played)
    others = trick.others(cards[0])
    if suit is Suit.SPADES and 12 in others and not trick.is_last:
        return next((card for card in reversed(cards) if trick.height(card) < 12), cards[-1])
    if is_clean and (trick.is_last or len(others) + len(played) >= 9 or trick.cards_left == 13):
        return cards[-1]  # a safe trick, on which to be rid of a high card
    lowest_winner = trick.height(trick.winning[0]) if trick.winning else 15
    if ducks := [card for card in cards if trick.height(card) < lowest_winner]:
        return ducks[-1]
    return cards[-1] if trick.is_last or trick.is_master(cards[0]) else cards[0]


def danger_in_holding(card: Card, trick: Trick) -> float:
    others, height = trick.others(card), trick.height(card)
    if card is QUEEN or (card.suit is Suit.SPADES and height > 12 and 12 in others):
        return 9 + (card is QUEEN)
    if not others or (card is JACK and trick.view.rulebook.jack_of_diamonds):
        return -1
    lowest = trick.own(card)[0]
    beaten = (bisect_left(others, height) + bisect_left(others, lowest)) / len(others)
    return beaten + 0.3 * (card.suit is Suit.HEARTS) + height / 100
