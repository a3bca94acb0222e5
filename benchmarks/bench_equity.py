"""Equity beside OMPEval: one thread against one thread, kernels warm."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from statistics import geometric_mean

from pokerfast import equity as ompeval
from timing import best_times, report, require

from fulldeck import poker

# Each question is its players, its board and its dead cards.
REFERENCE = [
    ("AhKh QsQd", "", ""),
    ("AhKh QsQd 7c8c", "", ""),
    ("QQ+,AKs 22+,ATs+", "", ""),
    ("AhKh random", "", ""),
    ("random random", "2c7dJh", ""),
    ("22+,A2s+,KTs+,ATo+ 22+,A2+,K2s+,K9o+,Q8s+,J8s+", "", ""),
    ("QQ+,AKs 22+,ATs+ AQo+,KQs", "2c7dJh", ""),
]
# Of the same kinds, but with fewer symmetries, more players and other boards.
OTHERS = [
    ("Jd9c 5h5s", "", "Kd2s"),
    ("AsKd QhJh 9c9d 7s6s Tc4d 2h2c", "", ""),
    ("AA KK", "", ""),
    ("Td9c 77+,AJs+,AQo+", "", ""),
    ("99+,AQs+,Ah5h 55+,KTs+,Qc9c", "", "3d"),
    ("KK+ AK QQ,JJ", "", ""),
    ("8s7s random", "9s6d2s", ""),
    ("22+,A2+,K9+ 55+,A8s+,QTs+,T9s", "Th9h4h", ""),
    ("TT+,AK 66+,AJs+ KQ,QJs JJ+,AQs", "Qd8d3c2s", ""),
]
# So small that the time is mostly that of making the call.
SMALL = [
    ("AhKh QsQd", "2h7h9c", ""),
    ("AhKh QsQd", "2h7h9c3d", ""),
    ("AA KK", "2c7d8d", ""),
    ("AhKh TT+,AQ+", "2h7h9c3d4s", ""),
]


def exact(question: tuple[str, str, str]) -> float:
    players, board, dead = question[0].split(), question[1], question[2]
    ours = partial(poker.equity, players, board, dead=dead, exact=True, workers=1)
    theirs = partial(ompeval.equity, players, board, dead, threads=1)
    expected: list[float] = []
    (once,) = best_times(lambda: expected.extend(theirs()), rounds=1)
    gaps = [abs(seat.equity - share) for seat, share in zip(ours().players, expected, strict=True)]
    require(max(gaps) < 1e-9, question[0])
    if once > 1:
        mine, peer = best_times(ours, rounds=3)[0], once
    else:
        mine, peer = best_times(ours, theirs, rounds=min(200, 3 + int(0.5 / once)))
    return report(
        " ".join(filter(None, [question[0], board and f"on {board}"])), mine, "OMPEval", peer
    )


def sampled(opponents: int) -> None:
    players = ["AhKh"] + ["random"] * opponents
    found: list[float] = []
    poker.equity(players, samples=10)
    mine, peer = best_times(
        lambda: found.append(poker.equity(players, error=1e-4, workers=1).players[0].equity),
        lambda: found.append(ompeval.equity(players, exact=False, stdev=1e-4, threads=1)[0]),
        rounds=3,
    )
    require(max(found) - min(found) < 8e-4, "sampled equity")
    report(f"AhKh against {opponents} random, to 1e-4", mine, "OMPEval", peer)


def whole_process() -> None:
    command = [sys.executable, "-m", "fulldeck", "equity", "AhKh", "QsQd"]
    with tempfile.TemporaryDirectory() as cache:
        env = os.environ | {"NUMBA_CACHE_DIR": cache}
        run = partial(subprocess.check_output, command, env=env)
        (first,), (cached,) = best_times(run, rounds=1), best_times(run, rounds=5)
    print(f"fulldeck equity AhKh QsQd: first run {first:.1f} s, cached {cached:.2f} s")


if __name__ == "__main__":
    for name, questions in (("reference", REFERENCE), ("other", OTHERS), ("small", SMALL)):
        print(f"geometric mean, {name} questions: {geometric_mean(map(exact, questions)):.1f}x\n")
    sampled(1)
    sampled(5)
    whole_process()
