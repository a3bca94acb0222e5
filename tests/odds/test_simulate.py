import numpy as np
import pytest

from fulldeck import ArgumentError, FulldeckError, batch, odds, poker


def has_an_ace(deals):
    return (deals % 13 == 0).any(axis=1)


@pytest.mark.parametrize("function", [has_an_ace, batch.rank, lambda deals: deals[:, 0] + 1e12])
def test_the_estimate_is_that_of_all_the_rows_at_once(function):
    values = function(batch.shuffle(600_000, cards=5, seed=1)).astype(float)
    found = odds.simulate(function, trials=600_000, cards=5, seed=1, workers=1)
    assert found.mean == pytest.approx(values.mean(), rel=1e-12)
    assert found.error == pytest.approx(values.std(ddof=1) / 600_000**0.5, rel=1e-6)
    assert found == odds.simulate(function, trials=600_000, cards=5, seed=1, workers=3)


@pytest.mark.parametrize(
    ("function", "truth"),
    [
        (has_an_ace, 18472 / 54145),
        (lambda deals: (deals[:, 0] == 0) & (deals[:, 1] < 5), 4 / 52 / 51),
        (lambda deals: deals[:, 0], 25.5),
        (lambda deals: np.where(deals[:, 0] == 0, 50, -1), -1 / 52),
    ],
)
def test_the_interval_covers_the_truth(function, truth):
    found = [odds.simulate(function, 400, cards=5, seed=seed).interval for seed in range(400)]
    assert np.mean([low <= truth <= high for low, high in found]) >= 0.93


def test_an_event_never_seen_is_not_called_impossible():
    found = odds.simulate(lambda deals: np.zeros(len(deals)), 1000, cards=1, seed=1)
    assert found.interval == (0, pytest.approx(1 - 0.025 ** (1 / 1000)))


def test_only_the_cards_left_are_dealt():
    assert odds.simulate(has_an_ace, 1000, cards=5, seen="Ah Ac Ad As", seed=1).mean == 0


@pytest.mark.parametrize(
    "function", [lambda deals: deals, lambda deals: 1, lambda deals: deals[:, 0] * np.nan, None]
)
def test_a_function_must_give_a_number_for_each_row(function):
    with pytest.raises(ArgumentError):
        odds.simulate(function, 10, cards=2)


def is_pair(hand):
    return hand[0].rank == hand[1].rank


def test_a_function_may_take_hands():
    found = odds.simulate(is_pair, 30_000, cards=2, seed=1, as_hands=True)
    assert found.mean == pytest.approx(3 / 51, abs=4 * found.error)


@pytest.mark.parametrize("function", [is_pair, poker.rank, lambda hand: hand[0] == hand[1], len])
def test_a_function_that_takes_the_array_for_cards_is_told_so(function):
    with pytest.raises(FulldeckError, match="as_hands=True"):
        odds.simulate(function, 100, cards=5)
