"""Omaha, stud and draw games, beside poker-equity (Rust): one thread each, kernels warm."""

from functools import partial

import poker_equity
from timing import best_times, report, require

from fulldeck import poker

SAMPLES = 500_000
THEIR_NAMES = {"deuce-to-seven": "deuce_seven"}
EXACT = [["AsAh2s3h", "KdKcQdJc"], ["9c8d7h6s", "AdQd4c2h"]]
SAMPLED = {
    "omaha": ["AsAh2s3h", "random"],
    "omaha-hi-lo": ["AsAh2s3h", "random"],
    "razz": ["Ah2c3d", "4h5c6d"],
    "stud-hi-lo": ["Ah2c3d", "KhKc6d"],
    "deuce-to-seven": ["7h5c", "8s6d3c"],
    "badugi": ["As2h", "3d"],
}


def compare(game: str, players: list[str], samples: int | None) -> None:
    name = THEIR_NAMES.get(game, game.replace("-", "_"))
    ours = partial(poker.equity, players, game=game, samples=samples, workers=1)
    if samples is None:
        theirs = partial(poker_equity.exact_from_text, name, players)
    else:
        hands = [player.replace("random", "****") for player in players]
        theirs = partial(poker_equity.chunk_from_text, name, hands, samples=samples, threads=1)
    found, expected = ours().players[0], theirs()
    gap = abs(found.equity - expected["players"][0]["equity"])
    require(gap < 1e-9 + 6 * found.error and samples in (None, expected["samples"]), game)
    mine, peer = best_times(ours, theirs, rounds=5)
    report(f"{game}, {' '.join(players)}, {samples or 'exact'}", mine, "poker-equity", peer)


if __name__ == "__main__":
    poker.equity(["AA", "KK"], samples=1)  # loads the kernels
    for omaha in ("omaha", "omaha-hi-lo"):
        for known in EXACT:
            compare(omaha, known, None)
    for each in SAMPLED.items():
        compare(*each, SAMPLES)
