import json

import pytest

from fulldeck import odds, packs


def test_a_chance_is_shown_three_ways(cli):
    assert (
        cli("odds", "--draw", 5, "--at-least", 1, "aces").out
        == "18472/54145 = 34.12% = 1 in 2.931\n"
    )
    assert cli("odds", "--draw", 5, "--at-least", 5, "aces").out == "0 = 0%\n"
    assert "over 99.99%" in cli("odds", "--draw", 48, "--at-least", 1, "aces").out


def test_conditions_repeat_and_combine(cli):
    flags = "--at-least 1 aces --draw 6 --at-least=2 face cards --exactly 1 red --decks 2 --seen As"
    conditions = odds.at_least(1, "aces"), odds.at_least(2, "faces"), odds.exactly(1, "red")
    expected = odds.chance(*conditions, draw=6, deck=packs.standard(2), seen="As")
    assert json.loads(cli("odds", *flags.split(), "--json").out)["fraction"] == str(expected)


def test_a_card_that_looks_like_a_plural_is_pointed_out(cli):
    question = ["odds", "--draw", 1, "--exactly", 1]
    _, out, err = cli(*question, "7s")
    assert out.startswith("1/52 ")
    assert "Seven of Spades; for the rank, write 7" in err
    assert cli(*question, "7").out.startswith("1/13 ")


def test_the_poker_table(cli):
    assert "Full house         3,473,184" in cli("odds", "--poker", 7).out


@pytest.mark.parametrize(
    ("flags", "named"),
    [
        ("--draw 5", "condition"),
        ("--draw 5 --at-least aces", "a count and a set"),
        ("--draw 5 --at-least x aces", "'x'"),
        ("--draw 5 --at-least 1 trumps", "'trumps'"),
        ("--poker 7 --seen As", "--seen"),
    ],
)
def test_bad_questions_are_refused(refusal, flags, named):
    assert named in refusal("odds", *flags.split())


def test_a_chance_given_what_is_known(cli):
    question = ["odds", "--draw", 2, "--at-least", 2, "aces", "--given"]
    assert cli(*question, "at least 1 aces").out.startswith("1/33 ")
    assert cli(*question, "not", "exactly", 0, "As").out.startswith("1/17 ")
