"""A range's weights: for each weight, the set of hands that have it."""

from collections.abc import Callable, Iterable, Iterator
from typing import Protocol, TypeAlias

from fulldeck._ranking.games import Game
from fulldeck.errors import PokerError
from fulldeck.poker._ranges import fours, pairs

Weights: TypeAlias = dict[float, int]  # no two sets overlap, and none is empty

LEAST_WEIGHT = 1e-15
_MOST_WEIGHTS = 1326


class Space(Protocol):
    """How sets of hands of one size are held as bits: `pairs` or `fours`."""

    PLACES: list[list[int]]

    def combination(self, *cards: int) -> int: ...
    def using(self, cards: Iterable[int]) -> int: ...
    def count(self, held: int) -> int: ...
    def listed(self, held: int) -> Iterator[tuple[int, ...]]: ...
    @property
    def within(self) -> Callable[[frozenset[int]], int]: ...


def takes_ranges(game: Game) -> bool:
    return game.is_like_holdem or (bool(game.board_size) and game.hole_sizes[0] == 4)


def space_of(size: int) -> Space:
    return pairs if size == 2 else fours


def last_given(named: Iterable[tuple[int, float]]) -> Weights:
    """Of sets of hands with their weights, from last to first: the last weight given stands."""
    weights: Weights = {}
    weighed = 0
    for held, weight in named:
        if weight >= LEAST_WEIGHT and (new := held ^ held & weighed):
            weights[weight] = weights.get(weight, 0) | new
        weighed |= held
        if len(weights) > _MOST_WEIGHTS:
            raise PokerError(f"a range has at most {_MOST_WEIGHTS:,} different weights")
    return weights


def combined(first: Weights, second: Weights, rule: Callable[[float, float], float]) -> Weights:
    every = sum(first.values()) | sum(second.values())
    sides = [{**side, 0.0: every ^ sum(side.values())} for side in (first, second)]
    return last_given(
        (both, rule(a, b))
        for a, held in sides[0].items()
        for b, other in sides[1].items()
        if (both := held & other)
    )


def only(weights: Weights, live: int) -> Weights:
    return {weight: left for weight, held in weights.items() if (left := held & live)}


def weight_of_each(weights: Weights, space: Space) -> list[tuple[tuple[int, ...], float]]:
    """In the order of the cards' numbers."""
    return sorted((hand, weight) for weight, held in weights.items() for hand in space.listed(held))
