"""Between arrays of card numbers and everything else."""

from collections.abc import Iterable

import numpy as np
from numpy.typing import ArrayLike, NDArray

from fulldeck._bulk.jit import Array
from fulldeck._ranking.games import find_game
from fulldeck._ranking.scores import scores_for
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, CardError, quoted
from fulldeck.hand import Cards, Hand, to_cards, unchecked_hand

_FROM_PHEVALUATOR = np.array(
    [Card(r + s).number for r in "23456789TJQKA" for s in "cdhs"], np.uint8
)
_TO_PHEVALUATOR = np.argsort(_FROM_PHEVALUATOR).astype(np.uint8)


def from_hands(hands: Iterable[Cards]) -> NDArray[np.uint8]:
    """A row of card numbers for each hand, given as text or as cards.

    >>> from_hands(["Ah 2h", "Ks Qs"])
    array([[ 0,  1],
           [51, 50]], dtype=uint8)
    """
    if isinstance(hands, str | Hand) or not isinstance(hands, Iterable):
        raise ArgumentError(f"give a list of hands, such as ['Ah Kd'], not {quoted(hands)}")
    rows: list[list[int]] = []
    for row, hand in enumerate(hands):
        try:
            rows.append([card.number for card in to_cards(hand)])
        except CardError as error:
            raise CardError(f"row {row}: {error}") from None
        if len(rows[row]) != len(rows[0]):
            raise ArgumentError(
                f"row {row} has {len(rows[row])} cards, but row 0 has {len(rows[0])}"
            )
    return np.array(rows, np.uint8).reshape(len(rows), len(rows[0]) if rows else 0)


def to_hands(cards: ArrayLike) -> list[Hand]:
    """A `Hand` for each row."""
    numbers = integer_array(cards, "cards", dimensions=(2,))
    _check_range(numbers, "a card's number", 0, len(CARDS) - 1)
    return [unchecked_hand([CARDS[number] for number in row]) for row in numbers.tolist()]


def to_text(cards: ArrayLike) -> list[str]:
    """Text such as `Ah Kd` for each row."""
    return [hand.code for hand in to_hands(cards)]


def categories(scores: ArrayLike, *, game: str | None = None) -> NDArray[np.object_]:
    """The `poker.Category` of each score.

    >>> from fulldeck import poker
    >>> categories([1, 7462]) == poker.Category.STRAIGHT_FLUSH
    array([False,  True])
    """
    known = scores_for(find_game(game).ranking)
    strengths = map(known.strength, range(1, len(known) + 1))
    table = np.array([None, *(strength.category for strength in strengths)], object)
    return _looked_up(table, scores, "a score", least=1)


def to_phevaluator(cards: ArrayLike) -> NDArray[np.uint8]:
    """Renumber cards as `4 * rank + suit`, with ranks from two to ace and suits c, d, h, s."""
    return _looked_up(_TO_PHEVALUATOR, cards, "a card's number")


def from_phevaluator(cards: ArrayLike) -> NDArray[np.uint8]:
    """The reverse of `to_phevaluator`."""
    return _looked_up(_FROM_PHEVALUATOR, cards, "a card's number")


def integer_array(values: ArrayLike, what: str, dimensions: tuple[int, ...] = (1, 2)) -> Array:
    try:
        array = np.asarray(values)
    except ValueError:
        raise ArgumentError(f"the rows of {what} differ in length") from None
    if array.dtype.kind not in "iu":
        hint = "; batch.from_hands converts text and hands" if array.dtype.kind in "UO" else ""
        raise ArgumentError(f"{what} must be an array of integers, not of {array.dtype}{hint}")
    if np.ma.isMaskedArray(values) and np.ma.is_masked(values):
        raise ArgumentError(f"{what} has masked entries")
    if array.ndim not in dimensions:
        wanted = " or ".join(map(str, dimensions))
        raise ArgumentError(f"{what} must have {wanted} dimensions, not the shape {array.shape}")
    return array


def _looked_up(table: Array, values: ArrayLike, what: str, least: int = 0) -> Array:
    indices = integer_array(values, what)
    _check_range(indices, what, least, len(table) - 1)
    return np.take(table, indices)


def _check_range(values: Array, what: str, least: int, most: int) -> None:
    if values.size and not least <= values.min() <= values.max() <= most:
        place = tuple(np.argwhere((values < least) | (values > most))[0])
        raise ArgumentError(
            f"row {place[0]}: {what} is from {least} to {most}, not {values[place]}"
        )
