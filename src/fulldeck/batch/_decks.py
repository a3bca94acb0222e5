"""Many shuffles at once."""

import numpy as np
from numpy.typing import NDArray

from fulldeck import packs
from fulldeck._base.checks import checked_count
from fulldeck._bulk.dealing import checked_dealer
from fulldeck._bulk.runner import Chunk, Progress, Runner, chunks
from fulldeck.errors import ArgumentError
from fulldeck.hand import Cards

_MOST_BYTES = 1 << 40


def shuffle(
    count: int,
    *,
    cards: int | None = None,
    pack: Cards = packs.STANDARD,
    seed: int | str | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.uint8]:
    """`count` rows, each a uniform shuffle of `pack`, or only its top `cards`.

    The generator is fast and not secure, and a seed repeats only within one release.

    >>> shuffle(1000, cards=7, seed=1).shape
    (1000, 7)
    """
    dealer = checked_dealer(pack, cards, seed)
    count = checked_count(count, "the number of shuffles", most=_MOST_BYTES // dealer.cards)
    runner = Runner(workers, progress=progress)
    try:
        rows = np.empty((count, dealer.cards), np.uint8)
    except MemoryError:
        raise ArgumentError(
            f"{count:,} rows of {dealer.cards} cards do not fit in memory; "
            "odds.simulate works through any number"
        ) from None

    def fill(chunk: Chunk) -> int:
        dealer.deal(chunk, rows[chunk.start : chunk.stop])
        return chunk.stop

    for done in runner.map(fill, chunks(count, dealer.chunk_rows)):
        runner.report(done, count)
    return rows
