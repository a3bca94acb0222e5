import json

import pytest

from fulldeck import Deck, poker


@pytest.mark.parametrize("game", poker.GAMES)
def test_every_game_is_dealt_judged_and_given_odds(cli, game):
    dealt = json.loads(cli("poker", "--game", game, "--hands", 2, "--seed", 1, "--json").out)
    hands, board = ["".join(hand) for hand in dealt["hands"]], "".join(dealt["board"])
    assert dealt["reason"] in cli("showdown", *hands, "--board", board, "--game", game).out
    earlier = [*hands, "--board", board[:-2]] if board else [hands[0][:-2], hands[1]]
    assert "Outs for" in cli("equity", *earlier, "--game", game).out


def test_jokers_are_wild_and_say_what_they_stand_for(cli):
    assert (
        "(Ac Xb=As Jc 6d 4c)"
        in cli("poker", "--jokers", 2, "--hands", 10, "--wild", "twos", "--seed", 1).out
    )


def test_burning(cli):
    dealt = json.loads(cli("poker", "--game", "nlhe", "--burn", "--seed", 1, "--json").out)
    assert dealt["board"] == [Deck(seed=1)[place].code for place in (9, 10, 11, 13, 15)]


def test_stakes_are_paid(cli, refusal):
    hands = ["showdown", "AhKd", "fold", "QhQd", "--board", "Ac9d7s4h2c"]
    paid = json.loads(cli(*hands, "--stakes", "0.20,0.60,2", "--chip", "0.01", "--json").out)
    assert paid["paid"] == ["0.60", "0.00", "2.20"]
    assert "'000'" in refusal(*hands, "--stakes", "1,000,5")
