"""How often a tournament of equal bots says "more than luck": false_verdicts.py [TOURNAMENTS].

The game is one move each, and the bots' random numbers alone decide it. That is the hardest case,
since no luck of the cards hides a number that is drawn twice.
"""

import random
import sys
from collections.abc import Callable
from concurrent.futures import Executor, ThreadPoolExecutor
from random import choice

import numpy as np
from distributed import Client
from loky import ProcessPoolExecutor

from fulldeck import games


class Guess(games.Rulebook):
    """Name a number. The higher one wins the difference."""

    players, cards_each = 2, 1

    def play_hand(self, state: games.State) -> games.Steps[dict[int, int]]:
        offers = [games.Offer(word) for word in WORDS]
        moves = yield from state.ask_all(dict.fromkeys((0, 1), offers))
        return {seat: WORDS.index(move.text) for seat, move in moves.items()}


WORDS = ["none", "one", "two", "three", "four"]


def drawing_from(pick: Callable[..., object]) -> Callable[[games.View], str]:
    return lambda view: str(pick(view.moves))


SOURCES = [
    lambda seed: lambda view: random.choice(view.moves),
    lambda seed: drawing_from(choice),
    lambda seed: drawing_from(random.Random().choice),
    lambda seed: drawing_from(random.Random(seed).choice),
    lambda seed: drawing_from(np.random.default_rng(seed).choice),
    lambda seed: drawing_from(np.random.RandomState(seed).choice),
]


def report(place: str, runs: int, bots: int, deals: int, executor: Executor | None = None) -> None:
    verdicts = 0
    for run in range(runs):
        # Each source meets each, itself too.
        kinds = [run // len(SOURCES) ** at % len(SOURCES) for at in range(bots)]
        equals = [SOURCES[kind](at) for at, kind in enumerate(kinds)]
        seed, workers = f"{place} {bots} {deals} {run}", None if executor else 1
        results = games.tournament(
            Guess, equals, deals=deals, seed=seed, workers=workers, executor=executor
        )
        verdicts += results.leader is not None
    print(f"{place}, {bots} bots, {deals} deals: {verdicts} of {runs}", flush=True)


if __name__ == "__main__":
    runs = int(sys.argv[1]) if sys.argv[1:] else 360
    for bots, deals in ((2, 10), (2, 30), (4, 10)):
        report("One worker", runs, bots, deals)
    with ThreadPoolExecutor(4) as threads:
        report("Threads", runs, 2, 10, threads)
    with ProcessPoolExecutor(2) as processes:
        report("Processes", runs, 2, 10, processes)
    with Client(
        n_workers=2, threads_per_worker=2, host="127.0.0.1", dashboard_address="127.0.0.1:0"
    ) as client:
        report("Dask", runs // 2, 2, 10, client.get_executor())
