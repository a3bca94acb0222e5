from decimal import Decimal
from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from fulldeck import Deck, FulldeckError, poker

BOARD = "Ac 9d 7s 4h 2c"


def test_side_pots_with_tied_all_ins():
    done = poker.settle(
        ["Ah Kd", "As Kc", "Qh Qd", "Jc Js"], stakes=[20, 60, 200, 200], board=BOARD
    )
    assert done.paid == (40, 160, 280, 0)
    assert [(pot.amount, pot.seats) for pot in done.pots] == [
        (80, (0, 1, 2, 3)),
        (120, (1, 2, 3)),
        (280, (2, 3)),
    ]
    assert done.pots[2].reason == "A pair of queens beats a pair of jacks"


@pytest.mark.parametrize(
    ("hands", "stakes", "options", "paid"),
    [
        (["AhKd", "AsKc", None], [5, 5, 1], {}, (6, 5, 0)),
        (["AhKd", "QhQd"], [0, 10], {"dead_money": 3}, (3, 10)),
        ([None, "QhQd"], [4, 10], {"board": ""}, (0, 14)),
        (
            ["AhKd", "AsKc", None],
            ["0.50", "0.50", "0.25"],
            {"chip": Decimal("0.25")},
            (Decimal("0.75"), Decimal("0.5"), 0),
        ),
        (["AhKd", "QhQd"], [Fraction(1, 3)] * 2, {"chip": "1/3"}, (Fraction(2, 3), 0)),
        (["3h5dKsKh", "3d5hQdJc", None], [5, 5, 1], {"game": "o8"}, (6, 5, 0)),
        (["3h6dKsKh", "9s9hQdJc", None], [5, 5, 1], {"game": "o8"}, (5, 6, 0)),
        (["3h6dKsKh", "3d6h9s9h"], [8, 8], {"game": "o8"}, (4, 12)),
    ],
)
def test_odd_chips_dead_money_and_quarters(hands, stakes, options, paid):
    assert poker.settle(hands, stakes, **{"board": BOARD} | options).paid == paid


@pytest.mark.parametrize(
    ("hands", "stakes", "paid"),
    [
        (["As2sKhKd", "Ah2dQcQd", None], [10, 10, 2], (11, 11, 0)),
        (["As2sKhKd", "Ah2dQcQd", None], [10, 10, 3], (12, 11, 0)),
        (["As2s6h7d", "Ah2dQcQd", None], [10, 10, 3], (17, 6, 0)),
        (["6h7dKhKd", "Ah2dQcQd", "As2sKcKs", None], [7, 7, 7, 2], (12, 6, 5, 0)),
    ],
)
def test_no_seat_gets_two_odd_chips_from_one_pot(hands, stakes, paid):
    assert poker.settle(hands, stakes, "3c4d5h9sJc", game="omaha-hi-lo").paid == paid


def test_an_odd_chip_passes_over_low_winners_who_have_had_one():
    hands = ["As2sKhTh", "Ah2dKcTd", "KsTs9c9d", None]
    paid = poker.settle(hands, [7, 7, 7, 1], "3c7d8hKdTc", game="omaha-hi-lo").paid
    assert paid == (9, 9, 4, 0)


@pytest.mark.parametrize(
    ("game", "loses_it", "gets_it"),
    [
        ("stud", "AhKhQd9c7c3d2d", "AsKdQc9d7d3c2c"),
        ("stud", "9s8h7d6c5c2d2h", "9h8d7c6d5d2cAc"),  # a card that does not play counts too
        ("stud-hi-lo", "AhKhQd9cTc3d2d", "AsKdQc9dTd3c2c"),
        ("razz", "Ad2c3c4h6hKsQs", "Ac2d3d4s6sKhQh"),
    ],
)
def test_in_stud_the_cards_decide_who_gets_the_odd_chip(game, loses_it, gets_it):
    assert poker.settle([loses_it, gets_it, None], [10, 10, 1], game=game).paid == (10, 11, 0)
    assert poker.settle([gets_it, loses_it, None], [10, 10, 1], game=game).paid == (11, 10, 0)


def test_the_odd_chip_of_a_stud_low_goes_to_the_lowest_card():
    hands = ["KsKhKdQsQh9s9h", "Ad2c3c4h6hJsTs", "Ac2d3d4s6sJhTh", None]
    assert poker.settle(hands, [7, 7, 7, 1], game="stud-hi-lo").paid == (11, 5, 6, 0)


def test_dead_money_joins_only_the_main_pot_and_an_uncalled_bet_is_apart():
    done = poker.settle(["AhKd", "QhQd", "JcJs"], [5, 10, 30], BOARD, dead_money=3)
    assert [(pot.amount, pot.seats) for pot in done.pots] == [
        (18, (0, 1, 2)),
        (10, (1, 2)),
        (20, (2,)),
    ]
    assert done.pots[-1].reason == "An uncalled bet is returned"


def test_wild_cards_play_for_the_pot():
    assert poker.settle(["AhKd", "2h3d"], [5, 5], BOARD, wild="twos").paid == (0, 10)


def test_big_o_is_omaha_hi_lo_with_five_cards():
    hands, board = poker.deal(Deck(seed=4), 6, game="Big O")
    assert {len(hand) for hand in hands} == {5}
    paid = [poker.settle(hands, [9] * 6, board, game=game).paid for game in ("big-o", "plo8")]
    assert paid[0] == paid[1]


@settings(max_examples=200)
@given(
    st.lists(st.tuples(st.integers(0, 12), st.booleans()), min_size=1, max_size=6),
    st.sampled_from(["holdem", "omaha-hi-lo", "stud-hi-lo"]),
    st.integers(),
)
def test_money_goes_where_chip_by_chip_showdowns_send_it(seats, game, seed):
    hands, board = poker.deal(Deck(seed=seed), len(seats), game=game)
    stakes = [stake * 120 for stake, _ in seats]  # so that every split is even
    live = [seat for seat, (_, folded) in enumerate(seats) if not folded or seat == 0]
    expected = [0] * len(seats)
    for layer in range(0, max(stakes), 120):
        payers = [seat for seat, stake in enumerate(stakes) if stake > layer]
        playing = [seat for seat in payers if seat in live]
        shares = (
            poker.showdown([hands[s] for s in playing], board, game=game).shares if playing else ()
        )
        for seat, share in zip(playing, shares, strict=True):
            expected[seat] += share * 120 * len(payers)
        for seat in () if playing else payers:
            expected[seat] += 120
    held = [hand if seat in live else None for seat, hand in enumerate(hands)]
    assert list(poker.settle(held, stakes, board, game=game).paid) == expected

    odd = [stake for stake, _ in seats]
    paid = poker.settle(held, odd, board, game=game).paid
    assert sum(paid) == sum(odd)
    assert all(
        won <= sum(min(own, other) for other in odd) for won, own in zip(paid, odd, strict=True)
    )


@pytest.mark.parametrize(
    ("options", "named"),
    [
        ({"stakes": [0.1, 0.1]}, "exact"),
        ({"stakes": [-1, 1]}, "at least 0"),
        ({"stakes": [Decimal("NaN"), 1]}, "exact"),
        ({"stakes": [1]}, "1 for 2"),
        ({"chip": 2}, "chips of 2"),
        ({"chip": 0}, "more than 0"),
        ({"hands": [None, None]}, "folded"),
        ({"board": "Ac 9d 7s 4h"}, "whole board"),
        ({"hands": ["AcKd", None]}, "appears twice"),
    ],
)
def test_mistakes_are_named(options, named):
    with pytest.raises(FulldeckError, match=named):
        poker.settle(**{"hands": ["AhKd", "QhQd"], "stakes": [5, 5], "board": BOARD} | options)
