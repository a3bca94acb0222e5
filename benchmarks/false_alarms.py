"""How often an audit fails a perfect shuffle, by pack and sample size. Takes some minutes."""

from concurrent.futures import ProcessPoolExecutor

import numpy as np

from fulldeck import fair

# Cards, decks, audits. 50 decks is the fewest that get a verdict, and 260 the fewest that fill
# the position table of 52 cards.
CASES = [
    *((cards, decks, 5000) for cards in (3, 4, 6, 10, 52) for decks in (50, 260, 1000)),
    (3, 10_000, 2000),
    (8, 10_000, 2000),
    (52, 10_000, 2000),
    (600, 50, 2000),
]


def false_alarms(case: tuple[int, int, int]) -> int:
    cards, decks, audits = case
    generator = np.random.default_rng(case)
    ordered = np.tile(np.arange(cards), (decks, 1))
    logs = (generator.permuted(ordered, axis=1) for _ in range(audits))
    return sum(not fair.audit(log, start=range(cards)).passed for log in logs)


if __name__ == "__main__":
    with ProcessPoolExecutor() as pool:
        for (cards, decks, audits), alarms in zip(
            CASES, pool.map(false_alarms, CASES), strict=True
        ):
            print(
                f"{cards} cards, {decks:,} decks: {alarms / audits:.2%} of {audits:,}", flush=True
            )
