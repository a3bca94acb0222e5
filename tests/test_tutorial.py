"""The lesson's program works, and a student who follows the lesson sees what it shows.

A block whose fence names a file, such as "python experiment.py" or "pycon experiment.py", adds to
that file or needs it. Those blocks run here, and test_docs.py runs the ones that stand alone.
"""

import doctest
import itertools
import os
import random
import re
import runpy
import shlex
import subprocess
import sys
from collections import Counter
from pathlib import Path

import pytest
from oracles import ROOT, python

import fulldeck

EXAMPLE = ROOT / "examples" / "from_scratch.py"
SOURCE = EXAMPLE.read_text("utf-8")
PAGE = (ROOT / "docs" / "tutorial.md").read_text("utf-8")
BLOCKS = re.findall(r"^```(\w+) (\S+)\n(.*?)^```", PAGE, re.M | re.S)
MISTAKES = re.findall(r"^\| `(.+)` \| `(.+)` \| `(test_\w+)` \|$", PAGE, re.M)
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def code_of(file):
    return "\n\n".join(text for kind, name, text in BLOCKS if (kind, name) == ("python", file))


@pytest.fixture
def folder(tmp_path):
    """The student's folder at the end of the lesson."""
    for _, name, _ in BLOCKS:
        (tmp_path / name).write_text(code_of(name), "utf-8")
    return tmp_path


def test_the_example_prints_a_shuffled_deck_and_deals_it_round_the_table():
    ranks = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
    suits = ["Hearts", "Clubs", "Diamonds", "Spades"]
    pack = [f"{rank} of {suit}" for suit in suits for rank in ranks.split()]
    printed = python("-I", "-S", EXAMPLE, check=True).stdout  # with no packages to import
    deck, in_order, *hands = (cards.split(", ") for cards in re.findall(r"\[(.*)\]", printed))
    assert in_order == pack
    assert sorted(deck) == sorted(pack)
    assert deck != pack
    assert hands == [deck[seat:20:4] for seat in range(4)]


def test_the_example_is_short_and_imports_only_standard_python():
    assert len(SOURCE.splitlines()) < 110
    assert set(re.findall(r"^ *(?:from|import) (\w+)", SOURCE, re.M)) <= sys.stdlib_module_names


def test_the_steps_add_up_to_the_example():
    assert code_of("from_scratch.py") == SOURCE


def answer(code, classes):
    """What the last of some statements gives, or the name of the error that stops them."""
    names = {name: classes[name] for name in ("Card", "Hand", "Deck")}
    exec("card = Card('Ace', 'Spades'); hand = Hand(); deck = Deck(shuffled=False)", names)
    *steps, last = code.split("; ")
    try:
        exec("\n".join(steps), names)
        return eval(last, names)
    except (AttributeError, ValueError) as error:  # each library has its own kinds of these
        return "AttributeError" if isinstance(error, AttributeError) else "ValueError"
    except (TypeError, classes["NotEnoughCardsError"]) as error:
        return type(error).__name__


@pytest.fixture(params=["the lesson", "fulldeck"])
def classes(request):
    return runpy.run_path(EXAMPLE) if request.param == "the lesson" else vars(fulldeck)


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("str(card), f'{card.rank} of {card.suit}'", ("Ace of Spades", "Ace of Spades")),
        ("Card(rank='Ace', suit='Spades') in {card}, card == deck.draw()", (True, False)),
        ("card.rank == deck.draw().rank, card.suit == deck.draw().suit", (True, False)),
        ("Card(card.rank, card.suit) == card", True),
        ("Card('Four', 'Cups')", "ValueError"),
        ("card.rank = 'Two'; card", "AttributeError"),
        ("card < deck.draw()", "TypeError"),
        ("str(hand), len(hand), bool(hand), card in hand", ("[]", 0, False, False)),
        ("hand.add(card), len(hand), bool(hand), card in hand", (None, 1, True, True)),
        ("hand.add(card); hand.add(deck.draw()); str(hand)", "[Ace of Spades, Ace of Hearts]"),
        ("cards = [card]; Hand(cards).add(card); len(cards)", 1),
        ("hand.cards", "AttributeError"),
        ("deck.cards", "AttributeError"),
        ("list(Deck()) == list(deck), set(Deck()) == set(deck)", (False, True)),
        ("deck.draw(); deck.shuffle(), len(deck), len(set(deck))", (None, 52, 52)),
        ("before = list(deck); deck.shuffle(); list(deck) == before", False),
        ("str(deck.deal(hands=2, cards=2)[1]), len(deck)", ("[Two of Hearts, Four of Hearts]", 48)),
        ("deck.deal(hands=11, cards=5)", "NotEnoughCardsError"),
        ("deck.deal(4, 13); bool(deck), card in deck", (False, False)),
        ("deck.deal(4, 13); deck.draw()", "NotEnoughCardsError"),
        (
            "deck.deal(3, 17); str(deck)",
            "Shuffled order: [King of Spades]\nPack order: [King of Spades]",
        ),
    ],
)
def test_the_lessons_classes_behave_as_fulldecks_do(classes, code, expected):
    assert answer(code, classes) == expected


def test_the_lessons_pack_is_in_fulldecks_order():
    code = "deck.draw(); str(deck)"
    assert answer(code, runpy.run_path(EXAMPLE)) == answer(code, vars(fulldeck))


def test_the_table_of_differences_is_true():
    differences = {
        "card.rank": ("Ace", fulldeck.Rank.ACE),
        "card.suit": ("Spades", fulldeck.Suit.SPADES),
        'card.rank == "Ace"': (True, "TypeError"),
        "repr(card)": ("Card(rank='Ace', suit='Spades')", "Card('As')"),
        "Hand([card]) == Hand([card])": (False, True),
        'hand.add("banana")': (None, "ValueError"),
        "Deck().deal(hands=-1, cards=5)": ([], "ValueError"),
    }
    table = PAGE.partition("### Where the library differs")[2]
    assert re.findall(r"^\| `(.+?)`", table, re.M) == list(differences)
    lesson = runpy.run_path(EXAMPLE)
    for code, expected in differences.items():
        assert (answer(code, lesson), answer(code, vars(fulldeck))) == expected


def test_the_lessons_program_runs_on_fulldecks_classes(capsys):
    main = next(text for _, _, text in BLOCKS if text.startswith("def main"))
    exec(main, {"Deck": fulldeck.Deck, "__name__": "__main__"})
    shown = next(text for _, _, text in BLOCKS if text.startswith("$ python from_scratch.py"))
    printed = capsys.readouterr().out
    assert doctest.OutputChecker().check_output(shown.partition("\n")[2], printed, FLAGS)


def test_each_prompt_works_with_only_the_code_written_so_far(tmp_path, monkeypatch, request):
    state = random.getstate()  # the lesson seeds it
    request.addfinalizer(lambda: random.setstate(state))
    monkeypatch.syspath_prepend(tmp_path)
    request.addfinalizer(lambda: sys.modules.pop("from_scratch", None))
    runner, names = doctest.DocTestRunner(optionflags=FLAGS, verbose=False), None
    for kind, name, text in BLOCKS:
        if kind == "python":
            with (tmp_path / name).open("a", encoding="utf-8") as file:
                file.write(text)
            names = None  # the student starts Python again
        elif kind == "pycon":
            names = names or runpy.run_path(tmp_path / name, run_name="__main__")
            examples = doctest.DocTestParser().get_doctest(text, names, name, None, 0)
            runner.run(examples, clear_globs=False)
            names = examples.globs
    assert runner.tries > 0
    assert runner.failures == 0


def test_the_commands_print_what_the_lesson_shows(folder):
    with (folder / "from_scratch.py").open("a") as file:
        file.write("random.seed(1)\n")  # so that the fair shuffle is never unlucky in its audit
    env = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    examples = [text.removeprefix("$ ") for kind, _, text in BLOCKS if kind == "console"]
    assert examples
    for example in examples:
        command, _, shown = example.partition("\n")
        run = subprocess.run(shlex.split(command), cwd=folder, env=env, capture_output=True)
        printed = run.stdout.decode()
        assert doctest.OutputChecker().check_output(shown, printed, FLAGS), run


@pytest.mark.parametrize(("right", "wrong", "test"), MISTAKES, ids=[row[2] for row in MISTAKES])
def test_the_students_tests_catch_each_mistake(right, wrong, test, folder):
    assert SOURCE.count(right) == 1
    (folder / "from_scratch.py").write_text(SOURCE.replace(right, wrong), "utf-8")
    env = os.environ | {"PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1"}
    printed = python("-m", "pytest", "-q", "-k", test, cwd=folder, env=env).stdout
    assert f"FAILED test_cards.py::{test}" in printed


def test_the_table_counts_all_27_ways(folder, monkeypatch):
    monkeypatch.setattr(random, "seed", lambda seed: None)
    shuffle = runpy.run_path(folder / "experiment.py")["obvious_shuffle"]
    picks = itertools.chain.from_iterable(itertools.product(range(3), repeat=3))
    monkeypatch.setattr(random, "randrange", lambda stop: next(picks))
    ways = Counter()
    for _ in range(27):
        cards = list("ABC")
        shuffle(cards)
        ways["".join(cards)] += 1
    orders = sorted(ways)
    assert f"| Order | {' | '.join(orders)} |" in PAGE
    assert f"| Ways | {' | '.join(str(ways[order]) for order in orders)} |" in PAGE
