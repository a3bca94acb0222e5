import json
from pathlib import Path

import pytest

from fulldeck import Deck, Hand, packs, poker, shuffles


def test_poker_prints_the_grid_the_hands_and_the_winner(cli):
    deck = Deck(seed=42)
    start = deck.grid() + "".join(f"Hand {n}: {h}\n" for n, h in enumerate(deck.deal(4, 5), 1))
    status, out, err = cli("poker", "--seed", 42)
    assert (status, err) == (0, "")
    assert out.startswith(start)
    assert out.endswith("Hand 3 wins. Two pair, eights and sixes, beats a pair of jacks.\n")


@pytest.mark.parametrize(
    ("game", "hole", "board"),
    [("five-card", 5, 0), ("stud", 7, 0), ("holdem", 2, 5), ("omaha", 4, 5), ("short-deck", 2, 5)],
)
def test_poker_deals_each_game(cli, game, hole, board):
    found = json.loads(cli("poker", "--game", game, "--hands", 3, "--json").out)
    assert ([len(hand) for hand in found["hands"]], len(found["board"])) == ([hole] * 3, board)
    winners = poker.showdown(found["hands"], found["board"], game=game).winners
    assert tuple(found["winners"]) == winners


def test_draw_asks_again_after_a_bad_answer(cli):
    status, out, err = cli("draw", "--seed", 42, typed="many\n-1\n\n2\n")
    assert (status, out) == (0, "Ace of Clubs\nJack of Diamonds\n")
    assert err.count("How many cards?") == 4


def test_draw_deals_all_that_there_is(cli):
    status, out, err = cli("draw", 60)
    assert (status, len(set(out.splitlines()))) == (0, 52)
    assert "has 52" in err


def test_deck_goes_on_after_a_draw_that_is_too_large(cli):
    deck = Deck(seed=1)
    status, out, err = cli("deck", "--draw", 5, "--draw", 60, "--draw", 2, "--seed", 1)
    assert out == f"Draw 5: {deck.draw(5)}\nDraw 2: {deck.draw(2)}\nCards left: 45\n{deck}\n"
    assert status == 0
    assert "asked for 60, with 47 left and 5 already dealt" in err


def test_deal_takes_a_pack_and_a_method(cli):
    deck = Deck(packs.of(packs.EUCHRE, decks=2, jokers=1), seed=7, shuffled=False)
    deck.shuffle(shuffles.riffle(7))
    flags = "--hands 2 --cards 25 --pack euchre --decks 2 --jokers 1 --seed 7 --shuffle riffle:7"
    found = json.loads(cli("deal", *flags.split(), "--json").out)
    assert list(map(Hand, found["hands"])) == deck.deal(2, 25)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le"])
def test_showdown_judges_each_line_of_a_file(cli, encoding):
    lines = ["Ah 2d | Kh Kd", "", "# a comment", "A♥ K♦|2h 3d|board: 5c 6d 7h 8s 9c"]
    Path("hands.txt").write_text("\r\n".join(lines), encoding, newline="")
    out = cli("showdown", "--file", "hands.txt", "--board", "3c 4d 5h 9s Jc", "--json").out
    assert [(row["line"], row["winners"]) for row in json.loads(out)] == [(1, [0]), (4, [0, 1])]


def test_hands_separated_by_commas_are_not_taken_for_one_hand(cli, refusal):
    Path("hands.txt").write_text("Ah Kd, Qc Qs, 2c 3d 9h\n")
    assert "one hand or several" in refusal("showdown", "--file", "hands.txt")
    Path("hands.txt").write_text("Ah, Kd, Qc, Qs, 2c\n")
    assert "pair of queens" in cli("showdown", "--file", "hands.txt").out


def test_a_bad_line_is_named(refusal):
    Path("hands.txt").write_text("AhKhQhJhTh|2c3c4c5c7d\nAhKhQhJhTh|2c3c4c5cZz\n")
    assert "line 2: '2c3c4c5cZz'" in refusal("showdown", "--file", "hands.txt")


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ("nonsense", "nonsense"),
        ("poker --hands 11", "asked for 55"),
        ("poker --hands x", "'x'"),
        ("poker --game gin", "'gin'"),
        ("poker --shuffle rifle", "'rifle'"),
        ("draw -1", "-1"),
        ("deck --draw 1 --draw -1", "-1"),
        ("deal --decks 5000", "100,000"),
        ("deal --cards 14", "asked for 56"),
        ("showdown", "--file"),
        ("showdown --file missing", "'missing'"),
        ("showdown \x1b[2J", r"\x1b"),
    ],
)
def test_bad_input_gives_one_line_and_status_2(refusal, arguments, named):
    assert named in refusal(*arguments.split())
