"""Many hands ranked at once."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fulldeck._bulk.jit import Array
from fulldeck._bulk.runner import Chunk, Progress, Runner, chunks
from fulldeck._bulk.scoring import score_rows
from fulldeck._ranking.games import Game, check_cards, check_sizes, find_game
from fulldeck._ranking.wild import refuse_wild
from fulldeck.batch._convert import integer_array
from fulldeck.card import Card
from fulldeck.errors import ArgumentError, FulldeckError, PokerError
from fulldeck.hand import CardSet

_CHUNK_ROWS = 1 << 19
_NOT_A_CARD = 255


def rank(
    cards: ArrayLike,
    board: ArrayLike | None = None,
    *,
    game: str | None = None,
    low: bool = False,
    wild: CardSet | None = None,
    workers: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.uint16]:
    """The score that `poker.rank` gives each row of card numbers.

    `board` has a row for each hand, or is one row that they all share. In a hi-lo game, `low`
    asks for the low hands' scores, with 0 for no low.

    >>> rank([[0, 12, 11, 10, 9], [1, 2, 3, 4, 19]])
    array([7462,    1], dtype=uint16)
    """
    refuse_wild(wild, "batch.rank")
    rules = find_game(game)
    ranking = rules.low if low else rules.ranking
    if ranking is None:
        raise PokerError(f"low=True is for hi-lo games, and {rules.name} is not one")
    holes = integer_array(cards, "cards", dimensions=(2,))
    boards = holes[:, :0] if board is None else _boards_for(holes, board)
    check_sizes(rules, holes.shape[1], boards.shape[1])
    runner = Runner(workers, progress=progress)
    scores = np.empty(len(holes), np.uint16)

    def fill(chunk: Chunk) -> int:
        part = slice(chunk.start, chunk.stop)
        rows = _as_bytes(holes[part])
        if boards.size:
            rows = np.hstack([rows, _as_bytes(boards[part])])
        bad = score_rows(rules, ranking, rows, holes.shape[1], scores[part])
        if bad >= 0:
            row = chunk.start + bad
            _refuse(rules, row, holes[row].tolist() + boards[row].tolist())
        return chunk.stop

    for done in runner.map(fill, chunks(len(holes), _CHUNK_ROWS)):
        runner.report(done, len(holes))
    return scores


def _boards_for(holes: Array, board: ArrayLike) -> Array:
    boards = integer_array(board, "board", dimensions=(1, 2))
    if boards.ndim == 2 and len(boards) not in (1, len(holes)):
        raise ArgumentError(f"there are {len(holes):,} hands but {len(boards):,} boards")
    return np.broadcast_to(boards, (len(holes), boards.shape[-1]))


def _as_bytes(numbers: Array) -> NDArray[np.uint8]:
    """Narrow to bytes, without letting 256 wrap round to the ace of hearts."""
    if numbers.itemsize == 1:
        return numbers.view(np.uint8)  # a negative byte becomes 128 or more: no card
    if numbers.min() < 0 or numbers.max() > _NOT_A_CARD:
        numbers = np.where((numbers < 0) | (numbers > _NOT_A_CARD), _NOT_A_CARD, numbers)
    return numbers.astype(np.uint8, order="C")


def _refuse(game: Game, row: int, numbers: list[int]) -> None:
    try:
        check_cards(game, map(Card.from_number, numbers))
    except FulldeckError as error:
        raise PokerError(f"row {row}: {error}") from None
    raise PokerError(f"row {row} was changed while it was being ranked")
