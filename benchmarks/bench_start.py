"""Whole processes, from the shell's point of view, beside short scripts on other libraries."""

import compileall
import json
import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

from timing import best_times, report, require

import fulldeck

FULLDECK = str(Path(sys.executable).with_name("fulldeck"))
TREYS = """if True:
    import treys
    deck, evaluator = treys.Deck(), treys.Evaluator()
    hands = [deck.draw(5) for _ in range(4)]
    for hand in hands:
        print("Hand", treys.Card.ints_to_pretty_str(hand), evaluator.evaluate(hand, []))
"""
OMPEVAL = (
    "from pokerfast.equity import equity; import sys; print(equity(sys.argv[1:], threads=1)[0])"
)


def run(*command: str) -> str:
    return subprocess.check_output(command, text=True)


def dealing() -> None:
    ours, theirs = partial(run, FULLDECK, "poker"), partial(run, sys.executable, "-c", TREYS)
    require(ours().count(" has: ") == theirs().count("Hand") == 4, "four ranked hands")
    mine, peer = best_times(ours, theirs, rounds=30)
    report("fulldeck poker", mine, "a script on treys", peer)


def equity(*players: str, rounds: int) -> None:
    ours = partial(run, FULLDECK, "equity", *players, "--json")
    theirs = partial(run, sys.executable, "-c", OMPEVAL, *players)
    with tempfile.TemporaryDirectory() as caches:

        def with_no_cache() -> None:
            os.environ["NUMBA_CACHE_DIR"] = tempfile.mkdtemp(dir=caches)
            ours()

        first, mine, peer = best_times(with_no_cache, ours, theirs, rounds=rounds)
        require(abs(json.loads(ours())["players"][0]["equity"] - float(theirs())) < 1e-9, "equity")
    report(f"fulldeck equity {' '.join(players)}, first run", first, "a script on OMPEval", peer)
    report("and later runs", mine, "a script on OMPEval", peer)


if __name__ == "__main__":
    compileall.compile_dir(Path(fulldeck.__file__).parent, quiet=1)  # as pip did for the peers
    dealing()
    equity("AhKh", "QsQd", rounds=20)
    equity("QQ+,AKs", "22+,ATs+", rounds=4)
