import itertools
import re
import runpy
import sys
from functools import partial

import pytest
from oracles import ROOT, python

from fulldeck import Hand, Table

BLACKJACK = ROOT / "examples" / "blackjack.py"
CRAZY_EIGHTS = ROOT / "examples" / "crazy_eights.py"


def test_the_poker_example_deals_what_the_command_deals(cli):
    shown = python(ROOT / "examples" / "poker.py", 42, check=True).stdout
    cards, _, verdict = shown.rpartition("\n\n")
    assert cards.count("Hand ") == 4
    assert cli("poker", "--seed", 42).out.startswith(cards)
    assert verdict.startswith("The pot goes to hand 3. Two pair")


def test_blackjack_plays_through_a_shoe():
    game = python(BLACKJACK, "--seed", 1, input="?\n" + "h\ns\n" * 80 + "q\n", check=True).stdout
    assert "The cut card is out" in game
    won = sum(map(int, re.findall(r"This round: (.\d+)", game)))
    assert game.endswith(f"You leave with {won:+}.\n")


@pytest.mark.parametrize(
    ("player", "dealer", "won"),
    [("As Kd", "7h 7c 7d", 15), ("As Ad 9c", "Kh Qh", 10), ("Kh Qh 2c", "Kd 6d Ks", -10)],
)
def test_blackjack_pays_by_the_rules(player, dealer, won):
    assert runpy.run_path(BLACKJACK)["winnings"](Hand(player), Hand(dealer)) == won


@pytest.mark.parametrize("seed", range(8))
def test_crazy_eights_resumes_as_if_never_stopped(seed, tmp_path, monkeypatch, capsys):
    path = tmp_path / "game.json"
    monkeypatch.setattr(sys, "argv", ["crazy_eights.py", str(path), "--seed", str(seed)])

    def play(moves):
        turns = itertools.count()

        def answer(prompt):
            if "suit" in prompt:
                return "h"
            return prompt.split()[3].strip(",") if next(turns) < moves else "q"

        monkeypatch.setattr("builtins.input", answer)
        runpy.run_path(CRAZY_EIGHTS, run_name="__main__")
        return re.findall(r".*(?:played|drew|win).*", capsys.readouterr().out)

    whole = play(1000)
    assert "win" in whole[-1]
    start = play(2)
    assert Table.load(path).notes["turn"] == "you"
    assert start + play(1000) == whole


def test_hearts_bots_beat_random_play():
    hearts = runpy.run_path(ROOT / "examples" / "hearts.py")
    table, bot = hearts["new_table"]("1"), partial(hearts["bot"], worlds=3)
    players = dict(zip(hearts["SEATS"], [bot, hearts["at_random"]] * 2, strict=True))
    hands = [hearts["play_hand"](table, players, number % 4) for number in range(12)]
    assert {sum(scores.values()) for scores in hands} <= {26, 78}
    bots, others = (sum(s[seat] for s in hands for seat in list(players)[at::2]) for at in (0, 1))
    assert bots < 0.7 * others


def test_hearts_asks_again_after_a_bad_answer():
    game = python(ROOT / "examples" / "hearts.py", "--seed", 1, input="zz\nAs\n", check=True)
    assert game.stdout.count("Pass three to west") == 3
