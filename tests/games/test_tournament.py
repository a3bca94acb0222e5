"""Equal bots stay equal wherever they run, and no worker outlives its tournament."""

import random
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import psutil
import pytest

from fulldeck import ArgumentError, games

GAME = """
from fulldeck import games
class Guess(games.Rulebook):
    players, cards_each = 2, 1
    def play_hand(self, state):
        offers = [games.Offer("low"), games.Offer("high")]
        moves = yield from state.ask_all(dict.fromkeys((0, 1), offers))
        return {seat: int(move.text == "high") for seat, move in moves.items()}
"""
SOURCES = [
    "from random import choice",
    "import random; choice = random.Random().choice",
    "import random; own = random.Random(1); choice = lambda moves: own.choice(moves)",
    "from numpy.random import choice",
    "import numpy; choice = numpy.random.default_rng(1).choice",
    "import numpy; choice = numpy.random.RandomState(1).choice",
    "import neighbour; choice = lambda moves: neighbour.own.choice(moves)",
    "import random\nclass Die:\n own = random.Random(1)\n"
    " def roll(self, moves): return self.own.choice(moves)\nchoice = Die().roll",
]


@pytest.fixture
def game(tmp_path):
    (tmp_path / "guess.py").write_text(GAME)
    (tmp_path / "neighbour.py").write_text("import random\nown = random.Random(1)\n")
    return tmp_path / "guess.py"


def bot_beside(game, source, name="mine"):
    file = game.with_name(f"{name}.py")
    file.write_text(f"{source}\ndef pick(view): return str(choice(view.moves))\n")
    return f"{file}:pick"


def twin(view):
    return random.choice(view.moves)


@pytest.mark.parametrize("source", [*SOURCES, "from secrets import choice"])
def test_a_copied_bot_does_not_repeat_its_luck(game, source):
    bots = [bot_beside(game, source), lambda view: "low"]
    with ThreadPoolExecutor(4) as threads:
        found = games.tournament(game, bots, deals=100, seed=1, executor=threads).bots[0]
    # Two fair coins in each deal, worth a quarter each.
    assert found.mean == pytest.approx(0.25, abs=0.1)
    assert found.error == pytest.approx(0.125**0.5 / 2 / 10, rel=0.3)


def test_every_generator_draws_the_same_in_processes_as_in_one_worker(game):
    bots = [bot_beside(game, source, f"bot{at}") for at, source in enumerate(SOURCES)]
    alone, spread = (games.tournament(game, bots, deals=20, seed=1, workers=n) for n in (1, 2))
    assert spread == alone
    assert (alone.leader, sum(bot.faults for bot in alone.bots)) == (None, 0)


def test_equal_bots_get_a_verdict_one_time_in_twenty(game):
    bots, rules = [bot_beside(game, SOURCES[2]), twin], games.find_rulebook(game)
    runs = (games.tournament(rules, bots, deals=10, seed=seed, workers=1) for seed in range(150))
    assert 2 <= sum(run.leader is not None for run in runs) <= 15


def test_sitting_beside_a_weak_bot_is_no_skill(game):
    bots = [lambda view, move=move: move for move in ("high", "low", "high", "high")]
    found = games.tournament(game, bots, deals=200, seed=1, workers=1).bots
    # Each meets the weak one in two deals of three, and then wins a quarter.
    assert [found[at].mean for at in (0, 2, 3)] == pytest.approx([1 / 6] * 3, abs=0.03)


def test_the_callers_generators_are_left_as_they_were(game):
    own = np.random.default_rng(1)
    games.tournament(game, [lambda view: str(own.choice(view.moves)), twin], deals=2, workers=1)
    assert own.random() == np.random.default_rng(1).random()


def test_a_bot_that_ends_its_process_is_one_line(game, refusal):
    bot = bot_beside(game, "import os; choice = lambda moves: os._exit(0)")
    assert "os._exit" in refusal("tournament", game, bot, "random", "--workers", 2)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("name", ["SIGTERM", "SIGKILL"])
def test_no_worker_outlives_a_tournament(game, name):
    source = "import time\ndef choice(moves): print('thinking', flush=True); time.sleep(60)"
    command = [sys.executable, "-c", "from fulldeck.cli import main; main()", "tournament", game]
    command += [bot_beside(game, source), "random", "--workers", "2"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as tournament:
        assert "thinking" in tournament.stderr.readline()
        workers = psutil.Process(tournament.pid).children(recursive=True)
        tournament.send_signal(getattr(signal, name))
        _, said = tournament.communicate(timeout=30)  # a live worker would hold the pipe open
    assert len(workers) >= 2
    if name == "SIGTERM":
        assert (tournament.returncode, said.replace("thinking", "").strip()) == (143, "")


def test_on_dask_a_bot_imports_the_file_beside_it(game):
    from distributed import Client

    with Client(n_workers=1, host="127.0.0.1", dashboard_address="127.0.0.1:0") as client:
        how = {"deals": 4, "executor": client.get_executor()}
        for name in ("near", "gone"):
            game.with_name(f"{name}.py").write_text("def first(moves): return moves[0]")
        near = bot_beside(game, "from near import first as choice")
        assert games.tournament(game, [near, "random"], **how).bots[0].faults == 0
        # As on another machine, the worker cannot see this file.
        source = "import gone, os; os.remove(gone.__file__); choice = gone.first"
        with pytest.raises(ArgumentError, match=r"'gone'.*client.upload_file"):
            games.tournament(game, [bot_beside(game, source), "random"], **how)
