"""Dealing rows of card numbers."""

import numpy as np
from numpy.typing import NDArray

from fulldeck import packs
from fulldeck._base.checks import checked_count
from fulldeck._base.seeds.stream import seed_text
from fulldeck._bulk import dealing_kernels as kernels
from fulldeck._bulk.runner import Chunk
from fulldeck.errors import NotEnoughCardsError
from fulldeck.hand import Cards

_CHUNK_BYTES = 1 << 22
_MOST_CHUNK_ROWS = 1 << 19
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
