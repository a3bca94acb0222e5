import json
import re
import signal
import subprocess
import sys

import pytest
from oracles import ROOT

from fulldeck import games


@pytest.fixture(autouse=True)
def own_folder_for_saves(monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))


def my_moves(path):
    hands = json.loads(path.read_text("utf-8"))["hands"]
    return [move[2:] for hand in hands for move in hand["moves"] if move[0] == "0"]


def test_with_no_game_it_lists_them(cli):
    assert all(game in cli("play").out for game in games.GAMES)


@pytest.mark.parametrize(
    "game",
    [
        "spades",
        "euchre",
        "crazy-eights",
        ROOT / "examples/whist.py",
        ROOT / "examples/blackjack.py",
    ],
    ids=str,
)
def test_a_game_is_played_to_its_end_by_number(cli, game):
    status, out, err = cli(
        "play", game, "--bots", "easy", "--seed", 1, "--hands", 1, typed="1\n" * 200
    )
    assert (status, err) == (0, "")
    assert re.search("wins? the match|The game is over", out)


def test_moves_are_typed_short_and_refusals_give_the_rule(cli, tmp_path):
    hand = games.new("hearts", seed=1).view(0).hand
    typed = f"help\n99\n{hand[0].code}\nundo\n{hand[:3].code.lower()}\nquit\n"
    out = cli("play", "hearts", "--seed", 1, "--save", "m.json", typed=typed).out
    assert "shoot the moon" in " ".join(out.split())
    assert "You must pass 3 cards, and not 1." in out
    assert "You have made no move to take back." in out
    assert my_moves(tmp_path / "m.json") == [f"pass {hand[:3].code}"]


def test_a_number_is_the_bid_and_undo_takes_it_back(cli, tmp_path):
    cli("play", "spades", "--seed", 1, "--no-nil", "--save", "m.json", typed="5\nundo\nb 3\n")
    assert my_moves(tmp_path / "m.json") == ["bid 3"]
    assert games.load("m.json").rulebook.options["nil"] is False


def test_a_resumed_match_goes_on_as_if_never_stopped(cli, refusal, tmp_path):
    cli("play", "euchre", "--seed", 2, "--save", "whole.json", typed="1\n" * 8)
    cli("play", "euchre", "--seed", 2, "--save", "parts.json", typed="1\n" * 3)
    cli("play", "--save", "parts.json", typed="1\n" * 5)
    assert (tmp_path / "parts.json").read_text() == (tmp_path / "whole.json").read_text()
    assert "another --seed" in refusal("play", "euchre", "--seed", 3, "--save", "parts.json")
    assert "not of spades" in refusal("play", "spades", "--save", "parts.json")


def test_ctrl_c_loses_nothing_even_with_no_file_named(tmp_path):
    command = [sys.executable, "-m", "fulldeck", "play", "spades"]
    with subprocess.Popen(
        command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True
    ) as game:
        game.stdin.write("4\n")
        game.stdin.flush()
        while "South bids 4" not in game.stdout.readline():
            pass
        game.send_signal(signal.SIGINT)
        assert "To go on: fulldeck play --save" in game.stdout.read()
    (saved,) = (tmp_path / "config" / "fulldeck").iterdir()
    assert my_moves(saved) == ["bid 4"]


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["harts"], "not a game"),
        (["hearts", "--players", 5], "4 players"),
        (["hearts", "--moon"], "--moon"),
        (["hearts", "--target", "x"], "whole number"),
        (["--target", 5, "hearts"], "name the game before"),
        (["hearts", "--save", "none/m.json"], "cannot write"),
        (["--seed", 1], "name a game"),
        (["hearts", "--bots", "none.py:choose"], "cannot read"),
    ],
)
def test_mistakes_are_named(refusal, arguments, named):
    assert named in refusal("play", *arguments)


def test_a_name_in_a_saved_match_cannot_steer_the_terminal(cli):
    games.new("spades", names=["a\x1b[2J", "b", "c", "d"]).save("m.json")
    assert "\x1b" not in cli("play", "--save", "m.json", typed="3\n").out


def test_your_own_bot_plays_and_an_easy_one_moves_when_it_cannot(cli, tmp_path):
    source = "def bot(view):\n    return {1: view.legal[7], 3: None}[view.seat]"
    (tmp_path / "mine.py").write_text(source)
    status, out, err = cli("play", "spades", "--bots", "mine.py:bot", typed="3\n")
    assert re.search("Owl-bot bids 7\nEmu-bot bids .*\nGull-bot bids", out)
    assert "To go on: fulldeck play --bots mine.py:bot --save" in out
    assert (status, err.count("\n")) == (0, 1)
    assert "mine.py, line 2: KeyError: 2" in err
