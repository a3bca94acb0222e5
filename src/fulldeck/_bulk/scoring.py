"""Scoring rows of card numbers."""

from math import comb

import numpy as np
from numpy.lib.stride_tricks import as_strided
from numpy.typing import NDArray

from fulldeck._bulk import scoring_kernels as kernels
from fulldeck._bulk.score_tables import tables_for
from fulldeck._ranking.games import Game
from fulldeck._ranking.rankings import HAND_SIZE

_BLOCK_ROWS = 512


def score_rows(game: Game, rows: NDArray[np.uint8], hole: int, out: NDArray[np.uint16]) -> int:
    """Score rows of `hole` cards and then a board. Returns the first bad row, or -1."""
    count, size = rows.shape
    if game.hole_cards_played is not None:
        pairs = np.empty((comb(hole, 2), 2), np.uint64)
        tables = tables_for(game.order, HAND_SIZE)
        return kernels.rank_omaha_rows(np.require(rows, None, ["C", "W"]), hole, tables, pairs, out)
    if rows.strides[1] != 1 or rows.strides[0] < 0:
        rows = np.ascontiguousarray(rows)
    # A flat view lets one kernel read a slice such as decks[:, :7] where it lies.
    flat = as_strided(rows, ((count - 1) * rows.strides[0] + size,), (1,), writeable=False)
    sums = np.empty((_BLOCK_ROWS, 2), np.uint64)
    return kernels.rank_rows(flat, rows.strides[0], size, tables_for(game.order, size), sums, out)
