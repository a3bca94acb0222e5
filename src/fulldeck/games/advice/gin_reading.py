"""A strong gin player, who reads the other hand from what was taken, thrown and passed over.

A search does badly here, since its guesses give the other player too poor a hand. The weights were
tuned in play against itself, a player who waits for gin, and one who knocks at once.
"""

from functools import cache
from math import exp
from random import Random

from fulldeck import RANK_COUNT, Card
from fulldeck.card import CARDS
from fulldeck.games import View
from fulldeck.games._cards import melds
from fulldeck.games.advice import gin_rummy
from fulldeck.games.advice.gin_rummy import PAIRS, value

_FULL_STOCK = 31
# What the other player's choices add to the log of the odds that they hold a card nearby.
_TAKEN, _THROWN, _PASSED_OVER = 1.4, -0.9, -0.4
# In points of deadwood: a card that is in no meld, gin, and a discard that the other player melds.
_LOOSE_CARD, _GIN, _FEEDING = 10, -30, 14
# A knock needs this many cards in the stock, and so many more for each card that would give gin.
_STOCK_TO_KNOCK, _STOCK_FOR_AN_OUT = 17, 5


def play_strongly(view: View, chance: Random) -> str | None:
    if len(view.hand) == 10:
        return next(gin_rummy.advise(view))
    deadwood, knock = gin_rummy.best_knock(view)
    if knock and gin_rummy.must_knock(view, deadwood):
        return knock
    reading = Reading(view)
    kept = {card: [*view.hand - card] for card in gin_rummy.spare_cards(view)}
    card = min(kept, key=lambda card: reading.burden(kept[card]) + reading.danger(card))
    outs = sum(after == _GIN for after in reading.melding_draws(kept[card]).values())
    if knock and reading.stock >= _STOCK_TO_KNOCK + _STOCK_FOR_AN_OUT * outs:
        return knock
    return f"discard {card.code}"


class Reading:
    """`held` is the chance that the other player holds each card, by its number."""

    def __init__(self, view: View) -> None:
        taken = {card.number for card in view.pile("hand", 1 - view.seat)}
        live = {card.number for card in view.outstanding}
        self.unseen, self.stock = live - taken, len(live) - 10
        self.lateness = (_FULL_STOCK - self.stock) / (_FULL_STOCK - 2)
        clues = [
            (_TAKEN, taken),
            (_THROWN, gin_rummy.refused(view, "discard")),
            (_PASSED_OVER, gin_rummy.refused(view, "draw", "pass")),
        ]

        def odds_of(number: int) -> float:
            told = sum(weight * nearness(number, each) for weight, cards in clues for each in cards)
            prospects = sum(a in live and b in live for a, b in PAIRS[number])
            return exp(told + 0.8 * prospects * self.lateness)

        odds = {number: odds_of(number) for number in sorted(self.unseen)}
        self.held = dict.fromkeys(taken, 1.0) | chances(odds, 10 - len(taken))

    def danger(self, discard: Card) -> float:
        pairs = PAIRS[discard.number]
        return _FEEDING * min(1, sum(self.held.get(a, 0) * self.held.get(b, 0) for a, b in pairs))

    def burden(self, hand: list[Card]) -> float:
        """How far ten cards are from gin, less what the draws to come are likely to mend."""
        loose = melds.unmelded(hand)
        now = weight_of(loose)
        gains = sum(
            (1 - self.held[number] / 4) * max(0, now - after)
            for number, after in self.melding_draws(hand).items()
        )
        turns = 6 * (1 - self.lateness)
        hopes = sum({*pair} <= self.unseen for card in loose for pair in PAIRS[card.number])
        return now - turns * gains / (len(self.unseen) - 2) - 0.3 * hopes

    def melding_draws(self, hand: list[Card]) -> dict[int, int]:
        """For each card that would make or extend a meld, the weight left after the discard."""
        numbers, found = {card.number for card in hand}, {}
        for number in sorted(self.unseen):
            if any(a in numbers and b in numbers for a, b in PAIRS[number]):
                loose = sorted(melds.unmelded([*hand, CARDS[number]]), key=value)[:-1]
                found[number] = weight_of(loose) if loose else _GIN
        return found


def weight_of(loose: list[Card]) -> int:
    return sum(_LOOSE_CARD + value(card) for card in loose)


@cache
def nearness(one: int, other: int) -> float:
    gap = abs(one - other)
    if gap % RANK_COUNT == 0:
        return 1
    is_same_suit = one // RANK_COUNT == other // RANK_COUNT
    return {1: 1, 2: 0.55}.get(gap, 0) if is_same_suit else 0


def chances(odds: dict[int, float], count: int) -> dict[int, float]:
    """Chances whose odds are in these proportions, and which add up to about `count`."""
    found, scale = dict.fromkeys(odds, 0.0), count / sum(odds.values())
    for _ in range(6 if count else 0):
        found = {number: scale * each / (1 + scale * each) for number, each in odds.items()}
        scale *= count / sum(found.values())
    return found
