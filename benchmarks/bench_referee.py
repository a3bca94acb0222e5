"""The referee beside OpenSpiel: random hands, with legal moves and scores compared; and guesses."""

import random
import statistics
import subprocess
import sys
from functools import partial
from pathlib import Path
from time import perf_counter

import pyspiel
from spiel import PEERS, compare
from timing import best_times, report

from fulldeck import games

COMPARED, TIMED = 2000, 300


def ours(game: str, options: dict[str, object]) -> None:
    choose = random.Random(1).choice
    for seed in range(TIMED):
        match = games.new(game, seed=seed, hands=1, **options)
        while not match.is_over:
            match.play(choose(match.moves()))


def theirs(game: pyspiel.Game) -> None:
    choose = random.Random(1).choice
    for _ in range(TIMED):
        state = game.new_initial_state()
        while not state.is_terminal():
            state.apply_action(choose(state.legal_actions()))


def guesses(game: str) -> None:
    times, choose = [], random.Random(1).choice
    for seed in range(40):
        match = games.new(game, seed=seed, hands=1)
        while not match.is_over:
            view, each = match.view(match.turn), []
            for _ in range(3):  # the same guess, to leave out the machine's pauses
                start = perf_counter()
                view.imagine(seed)
                each.append(1000 * (perf_counter() - start))
            times.append(min(each))
            match.play(choose(view.moves))
    print(
        f"imagine in {game}: median {statistics.median(times):.2f} ms, "
        f"99th percentile {statistics.quantiles(times, n=100)[-1]:.2f}, most {max(times):.2f}"
    )


def first_prompt() -> None:
    def run(*arguments: str) -> None:
        command = [Path(sys.executable).with_name("fulldeck"), *arguments]
        subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, check=True)

    playing = [partial(run, "play", game) for game in PEERS]
    poker, *times = best_times(partial(run, "poker"), *playing, rounds=15)
    for game, time in zip(PEERS, times, strict=True):
        report(f"fulldeck play {game}, to the first prompt", time, "fulldeck poker", poker)


if __name__ == "__main__":
    for name, peer in PEERS.items():
        print(f"{name}: {compare(peer, COMPARED)}")
        works = partial(ours, name, peer.options), partial(theirs, peer.game)
        mine, other = best_times(*works, rounds=5)
        report(f"a random hand of {name}", mine / TIMED, "OpenSpiel", other / TIMED)
    for name in [*PEERS, "crazy-eights"]:
        guesses(name)
    first_prompt()
