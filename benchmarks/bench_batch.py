"""Arrays, beside NumPy and OMPEval: one thread against one thread, input checks included."""

import ctypes

import numpy as np
from pokerfast import equity as ompeval
from timing import best_times, peak_memory, report, require

from fulldeck import batch, odds

ROWS = 1_000_000


def shuffling() -> None:
    pack, generator = np.arange(52, dtype=np.uint8), np.random.default_rng()

    def ours() -> np.ndarray:
        return batch.shuffle(ROWS, workers=1)

    def numpy() -> np.ndarray:
        decks = np.tile(pack, (ROWS, 1))
        return generator.permuted(decks, axis=1, out=decks)

    for decks in (ours(), numpy()):
        require((np.sort(decks, axis=1) == pack).all(), "every row holds the pack")
        require(np.allclose(decks.mean(axis=0), 25.5, atol=0.1), "every place is mixed")
    mine, peer = best_times(ours, numpy)
    report("1,000,000 shuffled decks", mine, "NumPy", peer)


def ranking() -> None:
    hands = batch.shuffle(ROWS, cards=7)
    ready = batch.to_phevaluator(hands).tobytes()  # OMPEval numbers alike, but for suits' names
    theirs = np.empty(ROWS, np.uint16)
    pointer = theirs.ctypes.data_as(ctypes.POINTER(ctypes.c_uint16))
    evaluate = ompeval._load().pf_evaluate
    mine, peer = best_times(
        lambda: batch.rank(hands, workers=1), lambda: evaluate(ready, ROWS, 7, pointer), rounds=40
    )
    places = [np.unique(found, return_inverse=True)[1] for found in (batch.rank(hands), theirs)]
    require(np.array_equal(*places), "the order of hands")
    report("1,000,000 seven-card hands ranked", mine, "OMPEval", peer)


def is_pair_or_better(deals: np.ndarray) -> np.ndarray:
    return batch.rank(deals) > 1277


def threads() -> None:
    found = set()

    def simulate(workers: int) -> None:
        found.add(odds.simulate(is_pair_or_better, trials=10**8, cards=5, seed=1, workers=workers))

    two, one = best_times(lambda: simulate(2), lambda: simulate(1), rounds=11)
    require(len(found) == 1, "one thread and two")
    report("100,000,000 deals simulated on two threads", two, "one thread", one)


def memory() -> None:
    program = """if True:
        from fulldeck import batch, odds
        odds.simulate(lambda deals: batch.rank(deals) > 1277, trials=10**9, cards=5)
    """
    print(f"1,000,000,000 deals simulated: peak memory {peak_memory(program)[1]:.0f} MB")


if __name__ == "__main__":
    shuffling()
    ranking()
    threads()
    memory()
