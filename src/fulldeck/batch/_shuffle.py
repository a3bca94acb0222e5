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
_FEW_CARDS, _SMALL_PACK = 32, 128  # past either, swapping is as quick


class Dealer:
    """Deals any chunk of a seed's rows, on any thread or machine."""

    def __init__(self, numbers: list[int], cards: int, seed: str) -> None:
        self.cards, self.seed = cards, seed
        self._pack = np.array(numbers, np.uint8)
        size = len(numbers)
        bounds = range(1, size + 1) if cards == size else range(size, size - cards, -1)
        self._batches = kernels.batches_for(bounds)

    @property
    def chunk_rows(self) -> int:
        return min(_MOST_CHUNK_ROWS, _CHUNK_BYTES // self.cards)

    def deal(self, chunk: Chunk, out: NDArray[np.uint8] | None = None) -> NDArray[np.uint8]:
        """The chunk's rows: in the first columns of `out`, or in a new array."""
        rows = np.empty((chunk.size, self.cards), np.uint8) if out is None else out
        stream, size = np.array(chunk.stream(self.seed), np.uint64), len(self._pack)
        if self.cards < size <= _SMALL_PACK and self.cards <= _FEW_CARDS:
            places = np.empty((self.cards, kernels.LANES), np.uint8)
            kernels.few_cards(self._pack, stream, np.empty(kernels.LANES, np.uint16), places, rows)
        else:
            fill = kernels.whole_decks if self.cards == size else kernels.top_cards
            fill(kernels.working_deck(self._pack), self._batches, stream, rows)
        return rows


def checked_dealer(pack: Cards, cards: int | None, seed: int | str | None) -> Dealer:
    numbers = [card.number for card in packs.of(pack)]
    size = len(numbers)
    cards = size if cards is None else checked_count(cards, "the number of cards", least=1)
    if cards > size:
        raise NotEnoughCardsError(asked=cards, left=size, dealt=0)
    return Dealer(numbers, cards, seed_text(seed))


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
