"""Scoring rows of card numbers."""

from itertools import combinations

import numpy as np
from numpy.lib.stride_tricks import as_strided

from fulldeck._bulk import scoring_kernels as kernels
from fulldeck._bulk.jit import Array
from fulldeck._bulk.score_tables import badugi_tables_for, omaha_tables_for, tables_for
from fulldeck._ranking.games import Game
from fulldeck._ranking.rankings import HAND_SIZE, Ranking

_BLOCK_ROWS = 512


def score_rows(game: Game, ranking: Ranking, rows: Array, hole: int, out: Array) -> int:
    """Score rows of bytes: `hole` cards and then a board. Returns the first bad row, or -1."""
    size = rows.shape[1]
    if game.hole_cards_played is not None:
        rows, columns = np.require(rows, None, ["C", "W"]), np.arange(size, dtype=np.uint8)
        bad = kernels.first_bad_row(rows, tables_for(ranking, HAND_SIZE).cards)
        if bad < 0:
            score_omaha(ranking, rows, columns[hole:], columns[None, :hole], out[None])
        return bad
    if ranking.is_badugi:
        rows = np.require(rows, None, ["C", "W"])
        return kernels.rank_badugi_rows(rows, badugi_tables_for(ranking), out)
    bad = _best_five(ranking, rows, out)
    if bad < 0 and ranking.is_low and ranking.has_flushes and size > HAND_SIZE:
        out[:], five = 0, np.empty_like(out)  # a flush is to be avoided, so try every five
        for chosen in combinations(range(size), HAND_SIZE):
            _best_five(ranking, rows.take(chosen, axis=1), five)
            np.maximum(out, five, out=out)
    return bad


def score_omaha(ranking: Ranking, rows: Array, board: Array, hands: Array, out: Array) -> None:
    """Score each seat in rows that are known to be good. `board` and `hands` list columns."""
    tables, scratch = omaha_tables_for(ranking, len(board)), np.empty(_BLOCK_ROWS, kernels.BOARD)
    kernels.rank_omaha_rows(rows, board, hands, tables, scratch, out)


def _best_five(ranking: Ranking, rows: Array, out: Array) -> int:
    count, size = rows.shape
    if rows.strides[1] != 1 or rows.strides[0] < 0:
        rows = np.ascontiguousarray(rows)
    # A flat view lets one kernel read a slice such as decks[:, :7] where it lies.
    flat = as_strided(rows, ((count - 1) * rows.strides[0] + size,), (1,), writeable=False)
    sums = np.empty((_BLOCK_ROWS, 2), np.uint64)
    return kernels.rank_rows(flat, rows.strides[0], size, tables_for(ranking, size), sums, out)
