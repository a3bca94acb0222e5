"""What the rules tell a table to show."""

import pytest
from stacking import stacked

from fulldeck import RulebookError, games, packs
from fulldeck.games._referee import staged


def all_in(game, *hands, then, stacks):
    match = games.new(game, len(hands), decks=[stacked(*hands, then=then)], stacks=stacks, hands=1)
    while not match.is_over:
        view = match.view(match.turn)
        match.play(view.moves[-1] if view.moves[-1] != "fold" else "call")
    return match, staged(match._referee, match.view(None))


def awards(match):
    return {line for line in match.view(None).score_lines if line.points > 0}


def test_side_pots_are_shown_before_the_board_and_named_when_paid():
    board = "3c 2d 7h 9s 4c Jd 5c 8s"
    match, shown = all_in("holdem", "Ah Ad", "Kh Kd", "Qh Qd", then=board, stacks=[10, 30, 50])
    assert len(shown["pauses"]) == 4
    facts = shown["pauses"][0]["facts"]
    assert (facts["Main pot"], facts["Side pot 1"], "Side pot 2" in facts) == (30, 40, False)
    assert awards(match) == {
        (0, 30, "the main pot (pair of aces)"),
        (1, 40, "side pot 1 (pair of kings)"),
    }
    assert set(shown["marks"]) == {"Ah", "Ad", "Kh", "Kd", "Jd", "9s", "8s"}


def test_each_half_is_named():
    board = "Tc 3d 4h 8s Td Kd Th Qs"
    match, _ = all_in("omaha-hi-lo", "Kh Ks 9c 9d", "Ah 2c Jc 9h", then=board, stacks=5)
    assert {(seat, chips, why.split(" (")[0]) for seat, chips, why in awards(match)} == {
        (0, 5, "the high half of the pot"),
        (1, 5, "the low half of the pot"),
    }


def test_a_hidden_card_cannot_be_marked():
    class Leak(games.Rulebook):
        pack, cards_each = packs.EUCHRE, 1

        def play_hand(self, state):
            state.stage.mark(state.hands[0].cards)
            yield from state.ask(0, "wait")

    with pytest.raises(RulebookError, match="everyone has seen"):
        games.new(Leak)


def test_a_last_move_tells_no_hidden_card():
    match = games.new("hearts", seed=1)
    match.play(match.view(0).moves[0], 0)
    for seat in (0, 1):
        assert staged(match._referee, match.view(seat))["last_moves"][:2] == ["pass 3", ""]


def test_a_loners_partner_is_told_to_sit_out():
    match = games.new("euchre", seed=1)
    match.play("order alone")
    match.play(match.view(3).moves[0])
    assert ["sit out" in match.rulebook.describe(match.view(seat)) for seat in range(4)] == [
        0,
        0,
        1,
        0,
    ]
