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
    deck, hands = (part.splitlines() for part in printed.split("\n\n"))
    assert sorted(deck) == sorted(pack)
    assert deck != pack
    assert hands == [f"Hand {seat + 1}: {', '.join(deck[seat:20:4])}" for seat in range(4)]


def test_the_example_is_short_and_imports_only_standard_python():
    assert len(SOURCE.splitlines()) < 100
    assert set(re.findall(r"^ *(?:from|import) (\w+)", SOURCE, re.M)) <= sys.stdlib_module_names


def test_the_steps_add_up_to_the_example():
    assert code_of("from_scratch.py") == SOURCE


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
