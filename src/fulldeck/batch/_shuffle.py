"""Many shuffles at once."""

import numpy as np
from numpy.typing import NDArray

from fulldeck import packs
from fulldeck._cards.counts import checked_count
from fulldeck._cards.errors import ArgumentError, NotEnoughCardsError
from fulldeck._cards.hand import Cards
from fulldeck._dealing.stream import seed_text
from fulldeck._kernels import shuffle as kernels
from fulldeck._runner import Chunk, Progress, Runner, chunks

_CHUNK_BYTES = 1 << 22
_MOST_CHUNK_ROWS = 1 << 19
_MOST_BYTES = 1 << 40


class Dealer:
    """Deals any chunk of a seed's rows, on any thread or machine."""

    def __init__(self, pack: Cards, cards: int | None, seed: int | str | None) -> None:
        self.pack = np.array([card.number for card in packs.of(pack)], np.uint8)
        size = len(self.pack)
        self.cards = size if cards is None else checked_count(cards, "the number of cards", least=1)
        if self.cards > size:
            raise NotEnoughCardsError(asked=self.cards, left=size, dealt=0)
        self.seed = seed_text(seed)
        self.chunk_rows = min(_MOST_CHUNK_ROWS, _CHUNK_BYTES // self.cards)
        self._is_whole = self.cards == size
        bounds = range(1, size + 1) if self._is_whole else range(size, size - self.cards, -1)
        self._batches = kernels.batches_for(bounds)

    def deal(self, chunk: Chunk, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        rows = np.empty((chunk.size, self.cards), np.uint8) if out is None else out
        fill = kernels.whole_decks if self._is_whole else kernels.top_cards
        fill(
            kernels.working_deck(self.pack),
            self._batches,
            np.array(chunk.stream(self.seed), np.uint64),
            rows,
        )
        return rows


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
    dealer = Dealer(pack, cards, seed)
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
