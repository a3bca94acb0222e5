import json
import re
from fractions import Fraction
from math import comb
from operator import add
from pathlib import Path

import pytest

from fulldeck import Hand, odds, pbn

NORTH, SOUTH = "north: 15-17 points, balanced", "South: 8+ points, 5+ hearts or 5+ spades"
BRIDGE = ["--hands", 4, "--cards", 13, "--where", NORTH, "--where", SOUTH]
CHANCE = "42079968194625233/4775787309055602280"


def test_the_same_words_deal_and_give_the_chance(cli):
    out = cli("deal", *BRIDGE, "--count", 32).out
    assert (out.count("Board "), out.count("♠")) == (32, 128)
    assert f"The chance of such a deal: {CHANCE} = 0.8811% = 1 in 113.5\nSeed: " in out
    assert cli("odds", *BRIDGE).out.startswith(CHANCE)


def test_a_diagram_json_and_pbn_show_the_same_deal(cli):
    asked = ["deal", "--cards", 13, "--where", "2: 7=6=0=0", "--where", "e: 20 points", "--seed", 1]
    answer = json.loads(cli(*asked, "--json").out)
    (hands,) = answer["deals"]
    assert odds.chance(odds.shape("7=6=0=0"), odds.points(20, 20), draw=13, deck=hands[1]) == 1
    assert (answer["seed"], set(answer["chance"])) == ("1", {"fraction", "probability"})
    east = [line[36:] for line in cli(*asked).out.splitlines()[5:10]]
    assert (east[0], east[3:]) == ("East, 20 points", ["♦ -", "♣ -"])
    assert set(Hand(".".join(line[1:].replace(" ", "") for line in east[1:]))) == set(
        Hand(hands[1])
    )
    cli(*asked, "--pbn", "a.pbn")
    assert [set(hand) for hand in pbn.read("a.pbn")[0].values()] == [set(Hand(h)) for h in hands]
    _, out, err = cli(*asked, "--pbn")
    assert (out, "The chance" in err) == (pbn.text([hands]), True)


def test_other_games_are_listed_as_hands(cli):
    out = cli("deal", "--hands", 2, "--pack", "euchre", "--where", "2: 4 jacks", "--count", 2).out
    assert [line.count("Jack") for line in out.splitlines() if line[:4] == "Hand"] == [0, 4, 0, 4]


def test_where_without_a_seat_is_about_the_draw(cli):
    found = cli("odds", "--draw", 2, "--where", "2 aces or 2 kings", "--given", "1+ aces")
    assert found.out.startswith("1/33 ")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["--where", "north: strong"], "'strong' is not a condition such as"),
        (["--where", "north: 5+ hearts or spades"], "can be read two ways"),
        (["--where", "north: 5+ haerts"], "'haerts' is not a set of cards"),
        (["--where", "n+north: 1 aces"], "names a seat twice"),
        (["--dealer", "up"], "the dealer is north, east, south or west"),
        (["--force"], "--force goes with --pbn FILE"),
        (["--where", "balanced"], "names no seat"),
        (["--where", "north: 1 aces", "--hands", 3], "from 1 to 3"),
        (["--where", "n: 21+ points", "--where", "s: 21+ points", "--cards", 13], "no deal fits"),
        (["--count", 0], "--count must be from 1"),
        (["--pbn", "--cards", 5], "four hands of 13"),
        (["--count", 2, "--shuffle", "riffle"], "--shuffle cannot go with"),
        (["--count", 2, "--secret", "a"], "--count cannot go with"),
    ],
)
def test_a_mistake_is_refused_in_a_line(refusal, arguments, message):
    assert message in refusal("deal", *arguments)


def test_a_compass_seat_means_thirteen_cards(cli):
    for command in (["odds"], ["deal", "--seed", 1]):
        asked = [*command, "--where", "north: 22+ points"]
        assert cli(*asked).out == cli(*asked, "--cards", 13).out != ""


def test_a_file_is_replaced_only_by_force_and_the_seed_repeats_it(cli, refusal):
    seed = cli("deal", "--pbn", "a.pbn").out.splitlines()[-1].removeprefix("Seed: ")
    first = pbn.read("a.pbn")
    assert "add --force" in refusal("deal", "--pbn", "a.pbn")
    assert pbn.read("a.pbn") == first
    cli("deal", "--pbn", "a.pbn", "--force")
    assert pbn.read("a.pbn") != first
    cli("deal", "--pbn", "a.pbn", "--force", "--seed", seed)
    assert pbn.read("a.pbn") == first


def test_one_run_gives_a_lessons_handout_and_its_file(cli):
    asked = ["--where", "north+south: 25+ points", "--dealer", "S", "--count", 5]
    out = cli("deal", *asked, "--pbn", "a.pbn").out
    text = Path("a.pbn").read_text()
    assert out.count("Dealer South") == text.count('[Dealer "S"]') == 5
    assert re.findall(r"(\S+) vul\.", out) == ["Neither", "N-S", "E-W", "Both", "N-S"]
    assert re.findall(r'Vulnerable "(\w+)"', text) == ["None", "NS", "EW", "All", "NS"]
    shown = [int(n) for n in re.findall(r"(?:North|South), (\d+) point", out)]
    held = [
        sum(" JQKA".find(card.code[0]) for card in deal[seat] if card.code[0] in "JQKA")
        for deal in pbn.read("a.pbn")
        for seat in ("north", "south")
    ]
    assert shown == held
    assert min(map(add, held[::2], held[1::2])) >= 25


def test_a_partnerships_chance_is_counted_or_plainly_refused(cli, refusal):
    asked = ["odds", "--where", "n+s: 4 aces"]
    assert cli(*asked).out.startswith(f"{Fraction(comb(26, 4), comb(52, 4))} ")
    assert "too hard to count" in refusal(*asked, "--where", "n: balanced")
