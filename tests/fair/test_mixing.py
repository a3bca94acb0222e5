from fractions import Fraction
from math import comb, factorial

import pytest

from fulldeck import fair


def test_the_bayer_diaconis_row():
    row = [round(fair.riffle_distance(riffles), 3) for riffles in range(5, 11)]
    assert row == [0.924, 0.614, 0.334, 0.167, 0.085, 0.043]


@pytest.mark.parametrize("cards", [1, 2, 3, 52, 501, 624])
def test_distances_match_the_formula_in_whole_numbers(cards):
    eulerian = [1]
    for n in range(2, cards + 1):
        row = [0, *eulerian, 0]
        eulerian = [r * row[r] + (n - r + 1) * row[r - 1] for r in range(1, n + 1)]
    orders = factorial(cards)
    for riffles in (0, 1, 6, 9, 12, 14, 25):
        piles = 2**riffles
        gaps = sum(
            count * abs(comb(piles + cards - r, cards) * orders - piles**cards)
            for r, count in enumerate(eulerian, 1)
        )
        exact = Fraction(gaps, 2 * orders * piles**cards)
        assert fair.riffle_distance(riffles, cards) == pytest.approx(exact, abs=1e-11)
