"""A slip in an argument works, or is named."""

import numpy as np
import pytest

from fulldeck import ArgumentError, Rank, RulebookError, games, odds, poker
from fulldeck.games import Must, Offer

RED_FIRST = Must("red", "Red first")


def played(steps):
    class Slip(games.Rulebook):
        players, cards_each = 2, 3

        def play_hand(self, state):
            yield from steps(state)

    return games.new(Slip, seed=1)


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"choices": 14}, r"choices takes a list, such as range\(14\)"),
        ({"cards": 1, "rules": RED_FIRST}, "rules takes a list.*one rule alone"),
        ({"cards": "As"}, "whole number"),
        ({"cards": 1.5}, "whole number"),
        ({"cards": -1}, "at least 0"),
        ({"refuse": 3}, "refuse is a function"),
        ({"says": 3}, "says and label are text"),
    ],
)
def test_a_slip_in_an_offer_is_named(arguments, named):
    with pytest.raises(ArgumentError, match=named):
        Offer("play", **arguments)


def test_a_tricks_rules_are_a_list():
    with pytest.raises(RulebookError, match=r"lead takes a list.*one rule alone"):
        played(lambda state: state.trick(0, lead=RED_FIRST))


def test_numpys_integers_count_cards():
    def steps(state):
        state.show(state.hands[1], np.int8(1))
        yield from state.ask(np.int64(0), Offer("show", cards=np.int64(2)))

    match = played(steps)
    assert [len(move.split()) for move in match.moves()] == [3, 3, 3]
    assert len(match.view(0).pile("hand", 1)) == 1


def test_numpys_integers_are_seconds_and_stakes_and_an_array_is_refused():
    ace, hands, board = odds.at_least(1, Rank.ACE), ["Ah Kd", "Qh Qd"], "Ac 9d 7s 4h 2c"
    assert odds.chance(ace, draw=1, max_seconds=np.int8(5)) * 13 == 1
    assert next(iter(odds.deals({1: ace}, cards=1, max_seconds=np.int8(5))))[1][0].rank == 1
    assert poker.settle(hands, [np.int8(100), np.uint8(200)], board).paid == (200, 100)
    with pytest.raises(ArgumentError, match="max_seconds"):
        odds.chance(ace, draw=1, max_seconds=np.array([1, 2]))
    with pytest.raises(ArgumentError, match="whole number"):
        poker.settle(hands, [np.array([20, 60]), 3], board)


def test_the_story_of_later_hands_reads_no_earlier_one():
    match, stories = games.new("euchre", seed=1), {}
    while match.hand_number < 4:
        stories[match.hand_number] = len(match.story(0)) - len(match.view(0).story)
        match.play(match.moves()[-1])
    whole = match.story(0)
    match._past[0] = None
    assert match.story(0, from_hand=2) == whole[stories[2] :]
    assert match.story(0, from_hand=4) == match.view(0).story
