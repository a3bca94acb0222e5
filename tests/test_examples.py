"""The programs in examples/ do what docs/programs.md says."""

import random
import re
import runpy

import pytest
from oracles import ROOT, python

from fulldeck import Deck, Hand

EXAMPLES = ROOT / "examples"
QUESTION = "How many cards? "
WAR = runpy.run_path(EXAMPLES / "war.py")


def draw(typed):
    return python(EXAMPLES / "draw.py", 42, input=typed)


@pytest.fixture
def seeded():
    state = random.getstate()
    random.seed(1)
    yield
    random.setstate(state)


@pytest.mark.parametrize("name", ["draw", "deck", "poker", "war"])
def test_a_program_fits_on_a_screen_and_runs_without_a_seed(name):
    program = EXAMPLES / f"{name}.py"
    assert len(program.read_text("utf-8").splitlines()) <= 55
    run = python(program, input="5\n")
    assert (run.returncode, run.stderr) == (0, "")


def test_no_example_hides_a_module_from_the_programs_beside_it():
    names = [path.stem for path in EXAMPLES.glob("*.py")]
    find = f"from importlib.util import find_spec; print(list(filter(find_spec, {names})))"
    assert python("-I", "-c", find).stdout == "[]\n"  # -I leaves the tests off the path


@pytest.mark.parametrize("count", [0, 1, 52, 53])
def test_draw_deals_from_the_top_until_the_deck_is_empty(count):
    cards = [str(card) for card in Deck(seed=42)][:count]
    warning = ["The deck is empty."] if count > 52 else []
    lines = draw(f"{count}\n").stdout.removeprefix(QUESTION).splitlines()
    assert lines == [*cards, *warning, f"Cards left: {52 - len(cards)}"]


def test_draw_asks_until_the_answer_is_a_whole_number():
    shown = draw("five\n-1\n\n2.5\n 2 \n").stdout
    assert shown.count(QUESTION) == 5
    assert shown.endswith("Cards left: 50\n")


def test_draw_says_so_when_the_input_ends():
    run = draw("")
    assert (run.returncode, run.stdout) == (1, QUESTION)
    assert run.stderr.strip() == "The input ended before a number was given."


def test_draw_has_the_conversation_that_the_docs_show():
    page = (ROOT / "docs" / "programs.md").read_text("utf-8")
    shown = re.search(r"\$ python examples/draw.py 42\n(.*?)```", page, re.S)[1]
    answers = re.compile(r"(?<=\? ).*\n")
    assert draw("".join(answers.findall(shown))).stdout == answers.sub("", shown)


def test_deck_loses_no_card_to_the_draw_that_is_too_large():
    shown = python(EXAMPLES / "deck.py", 7, check=True).stdout
    *draws, left, in_order = (cards.split(", ") for cards in re.findall(r"\[(.*)\]", shown))
    assert "Cannot draw 10, with only 7 left." in shown
    assert [len(cards) for cards in draws] == [5, 40, 3]
    assert [card for cards in [*draws, left] for card in cards] == list(map(str, Deck(seed=7)))
    assert in_order == [name for name in map(str, Deck(shuffled=False)) if name in left]


def test_the_poker_example_deals_what_the_command_deals(cli):
    shown = python(EXAMPLES / "poker.py", 42, check=True).stdout
    cards, _, verdict = shown.rpartition("\n\n")
    assert cards.count("Hand ") == 4
    assert cli("poker", "--seed", 42).out.startswith(cards)
    assert verdict.startswith("The pot goes to hand 3. Two pair")


@pytest.mark.parametrize(
    ("first", "second", "wars", "sizes"),
    [
        pytest.param("Ah 2h", "Ks 3s", 0, (3, 1), id="aces are high"),
        pytest.param("Kh Ah Qh Jh 2h 9h", "Ks 4s 5s 6s 3s 9s", 1, (1, 11), id="three face down"),
        pytest.param("Kh 2h Ah", "Ks 4s 5s 6s 3s 9s", 1, (8, 1), id="short of cards"),
        pytest.param("Kh 2h 2c 2d 7h Ah", "Ks 4s 5s 6s 7s 9s", 2, (12, 0), id="two wars"),
        pytest.param("Kh", "Ks 4s 5s", 1, (0, 4), id="no card to turn up"),
        pytest.param("Kh 2h", "Ks 2s", 2, (0, 0), id="both run out"),
    ],
)
def test_a_round_of_war(first, second, wars, sizes, capsys):
    first, second = Hand(first), Hand(second)
    WAR["play_round"](first, second)
    assert capsys.readouterr().out.count("War!") == wars
    assert (len(first), len(second)) == sizes


def test_war_is_a_draw_when_both_players_run_out(capsys):
    WAR["play_game"](Hand("Kh 2h"), Hand("Ks 2s"))
    assert capsys.readouterr().out.endswith("It is a draw.\n")


def test_a_game_of_war_that_would_go_on_for_ever_is_stopped(monkeypatch, capsys):
    monkeypatch.setattr(random, "shuffle", lambda pot: None)  # these hands then repeat
    WAR["play_game"](Hand("Kh 2h"), Hand("3h Qh"))
    assert "After round 2000," in capsys.readouterr().out


@pytest.mark.usefixtures("seeded")
def test_games_of_war_have_wars_and_lose_no_card(capsys):
    for seed in range(30):
        hands = Deck(seed=seed).deal(hands=2, cards=26)
        WAR["play_game"](*hands)
        shown = capsys.readouterr().out
        ties = re.findall(r"^(\w+) of \w+ against \1 of \w+$", shown, re.M)
        assert shown.count("War!") == len(ties) > 0
        loser, winner = sorted(hands, key=len)
        assert (len(loser), len(winner), len(set(winner))) == (0, 52, 52)
        assert shown.endswith(f"Player {hands.index(winner) + 1} wins.\n")
