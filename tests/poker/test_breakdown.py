"""Equity by hand and by card, and how a range meets a board."""

import pytest

from fulldeck import Hand, PokerError, poker

QUESTIONS = [
    (["QQ+,AKs:0.5,7h6h", "JJ+:0.3,AQ"], "Qh 7d 2h", {}),
    (["AK,55", "QQ+,JTs"], "", {}),
    (["JTs,AA", "KK", "AQs"], "9s 8s 8d 6c", {"game": "short-deck", "dead": "Ah"}),
]


def assert_they_average(cases, whole):
    assert sum(case.chance for case in cases.values()) == pytest.approx(1, abs=1e-12)
    mean = sum(case.equity * case.chance for case in cases.values())
    assert mean == pytest.approx(whole.players[0].equity, abs=1e-12)


@pytest.mark.parametrize(("players", "board", "options"), QUESTIONS)
def test_each_hand_has_the_equity_that_it_has_alone(players, board, options):
    cases = poker.equity_by_hand(players, board, **options)
    assert_they_average(cases, poker.equity(players, board, **options))
    for hand, case in cases.items():
        alone = poker.equity([hand, *players[1:]], board, **options).players[0]
        assert case.equity == pytest.approx(alone.equity, abs=1e-12)


@pytest.mark.parametrize(
    ("players", "board", "options"),
    [*QUESTIONS, (["AsAh2s3h", "KKQJds"], "4s 5d Qh", {"game": "o8"})],
)
def test_each_card_has_the_equity_of_its_board(players, board, options):
    cases = poker.equity_by_card(players, board, **options)
    assert_they_average(cases, poker.equity(players, board, **options))
    for card in list(cases)[::7]:
        after = poker.equity(players, Hand(board) + card, **options).players[0]
        assert cases[card].equity == pytest.approx(after.equity, abs=1e-12)


def test_blockers_change_the_chances():
    cases = poker.equity_by_hand(["AhAd,KhKd", "AA"], "2c 7s 9s")
    assert [case.chance for case in cases.values()] == pytest.approx([1 / 7, 6 / 7])


def test_what_has_no_breakdown_is_refused():
    with pytest.raises(PokerError, match="still to come"):
        poker.equity_by_card(["AA", "KK"], "2c 3c 4c 5c 9d")
    with pytest.raises(PokerError, match="two-card"):
        poker.equity_by_hand(["AA**", "random"], game="omaha")


@pytest.mark.parametrize(
    ("hand", "board", "names"),
    [
        ("7s7d", "Jh 7h 2c", "set"),
        ("As7d", "Jh 7h 7c", "trips"),
        ("Js7d", "Jh 7h 2c", "two pair"),
        ("AsJd", "Jh 7h 7c", "top pair"),
        ("QsQd", "Jh 7h 7c", "overpair"),
        ("9s9d", "Jh 7h 2c", "middle pair"),
        ("As7d", "Jh 7h 2c", "middle pair"),
        ("5s5d", "Jh 7h 2c", "weak pair"),
        ("AhKh", "Jh 7h 7c", "ace high, flush draw, overcards"),
        ("Ts9d", "Jh 8h 2c", "no pair, open-ended straight draw"),
        ("Ah3d", "4h 5h Kc", "ace high, gutshot, backdoor flush draw"),
        ("2s2d", "9h Th Jc Qd", "weak pair"),
        ("2s3d", "9h Th Jc Qd Ks", "the board"),
        ("As3d", "9h Th Jc Qd Ks", "straight"),
        ("2s2d", "9h 9d 9c", "full house"),
    ],
)
def test_hands_as_players_name_them(hand, board, names):
    assert [name for name, share in poker.hits(hand, board).items() if share] == names.split(", ")


def test_made_hands_sum_to_one():
    found = poker.hits("22+,AJs+:0.5", "Jh 7h 2c")
    assert sum(share for name, share in found.items() if name not in poker.DRAWS) == pytest.approx(
        1
    )
    assert found["set"] == pytest.approx(9 / (69 + 5.5))
