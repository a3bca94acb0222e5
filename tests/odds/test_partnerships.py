"""Conditions on two hands together, against a list of every deal of a small pack."""

from collections import Counter
from fractions import Fraction
from itertools import islice, permutations

import pytest
from scipy.stats import chisquare

from fulldeck import ArgumentError, Hand, odds

PACK = Hand("As Ks 2s Qh Jh 3h")
SIZES = {"n": 2, "e": 1, "s": 2}
EVERY = {tuple(map(frozenset, (p[:2], p[2:3], p[3:5]))) for p in permutations(PACK)}


def points(cards):
    return sum({"A": 4, "K": 3, "Q": 2, "J": 1}.get(card.code[0], 0) for card in cards)


@pytest.mark.parametrize(
    ("least", "placed", "is_counted"),
    [
        ({"ns": 7}, "", True),
        ({"ns": 7, "e": 1}, "", True),
        ({"ns": 7}, "Qh", True),
        ({"ns": 9, "n": 3}, "", False),  # the partnership is the rarer
        ({"ns": 7, "n": 5}, "", False),  # the partner is
        ({"ns": 7, "es": 5}, "", False),
    ],
)
def test_every_deal_that_fits_is_equally_likely(least, placed, is_counted):
    def fits(deal):
        hands = dict(zip(SIZES, deal, strict=True))
        return all(sum(points(hands[seat]) for seat in who) >= n for who, n in least.items())

    every = [deal for deal in EVERY if set(Hand(placed)) <= deal[2]]
    fitting = set(filter(fits, every))
    deals = odds.deals(
        {seat: odds.points(least[seat]) if seat in least else None for seat in SIZES},
        together={tuple(who): odds.points(n) for who, n in least.items() if len(who) > 1},
        cards=SIZES,
        deck=PACK,
        placed={"s": placed},
        seed=1,
    )
    assert deals.chance == (Fraction(len(fitting), len(every)) if is_counted else None)
    seen = Counter(tuple(map(frozenset, d.values())) for d in islice(deals, 40 * len(fitting)))
    assert set(seen) == fitting
    assert chisquare(list(seen.values())).pvalue > 0.001


def test_a_rare_partnership_is_counted_and_not_waited_for():
    hands, together = {"n": odds.shape("balanced"), "s": None}, {("n", "s"): odds.points(40)}
    deal = next(odds.deals(hands, together=together, cards=13, seed=1))
    assert points([*deal["n"], *deal["s"]]) == 40


@pytest.mark.parametrize("names", [("n", "n"), ("n", "w"), ("n",), "ns"])
def test_partners_are_different_hands_of_the_deal(names):
    with pytest.raises(ArgumentError, match=r"different hands|together is a dict"):
        odds.deals({"n": None, "s": None}, together={names: odds.points(1)}, cards=2)
