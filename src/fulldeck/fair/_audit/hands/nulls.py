"""What a fair deal gives, exactly. Hands share one pack, and every formula here allows for that.

Most counts are described by their first three *binomial moments*: on average, how many single
events, pairs of events and triples of events happen in a deal.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import lru_cache
from math import comb, factorial, perm, prod
from typing import NamedTuple

import numpy as np

from fulldeck.fair._audit.tally import Array


class Moments(NamedTuple):
    """Of a count in one deal. `third` is the third moment about the mean."""

    mean: float
    variance: float
    third: float

    @classmethod
    def from_binomial(cls, ones: Fraction, twos: Fraction, threes: Fraction) -> "Moments":
        square, cube = ones + 2 * twos, ones + 6 * twos + 6 * threes
        third = cube - 3 * ones * square + 2 * ones**3
        return cls(float(ones), float(square - ones**2), float(third))

    @classmethod
    def from_chances(cls, chances: Iterable[tuple[int, Fraction]]) -> "Moments":
        listed = list(chances)
        return cls.from_binomial(
            *(Fraction(sum(comb(value, k) * chance for value, chance in listed)) for k in (1, 2, 3))
        )


@lru_cache(maxsize=1000)
def landing(pack: int, *groups: tuple[int, int]) -> Moments:
    """How many cards land in their own group's places. A group is so many cards and places."""
    ways = _product(
        [comb(cards, k) * perm(places, k) for k in range(4)] for cards, places in groups
    )
    return Moments.from_binomial(*(_share(ways[k], perm(pack, k)) for k in (1, 2, 3)))


# The ways that up to three links can touch. Each has its links, its ends and its symmetries.
_FIGURES = {
    "link": (1, 2, 2),
    "chain of two": (2, 3, 2),
    "two apart": (2, 4, 8),
    "triangle": (3, 3, 6),
    "star": (3, 4, 6),
    "chain of three": (3, 4, 2),
    "chain and link": (3, 5, 4),
    "three apart": (3, 6, 48),
}


def figures(links: Array) -> dict[str, int]:
    """How many of each figure there are, in a symmetric table of which things are linked."""
    table = links * (1 - np.eye(len(links)))
    degrees = table.sum(axis=1)
    one = int(degrees.sum()) // 2
    chains, stars = (sum(comb(int(degree), k) for degree in degrees) for k in (2, 3))
    triangles = int((table @ table * table).sum()) // 6
    long_chains = int((degrees - 1) @ table @ (degrees - 1)) // 2 - 3 * triangles
    with_link = chains * (one - 2) - 3 * triangles - 3 * stars - 2 * long_chains
    touching = (triangles, stars, long_chains, with_link)
    counts = (one, chains, comb(one, 2) - chains, *touching, comb(one, 3) - sum(touching))
    return dict(zip(_FIGURES, counts, strict=True))


def meeting(pack: int, cards: dict[str, int], places: dict[str, int]) -> Moments:
    """How many linked cards, such as two kings, land in linked places, such as those of a hand.

    For two or three to do so at once, the cards must make the same figure as the places.
    """
    moments = [Fraction(0)] * 3
    for name, (links, ends, symmetries) in _FIGURES.items():
        moments[links - 1] += _share(cards[name] * places[name] * symmetries, perm(pack, ends))
    return Moments.from_binomial(*moments)


@lru_cache(maxsize=1000)
def seat_figures(sizes: tuple[int, ...], joined: tuple[tuple[int, int], ...]) -> dict[str, int]:
    """The figures of the places in a deal, when those of each joined pair of seats are linked."""
    seats, table = np.repeat(np.arange(len(sizes)), sizes), np.zeros((len(sizes),) * 2)
    for one, other in joined:
        table[one, other] = table[other, one] = 1
    return figures(table[np.ix_(seats, seats)])


def two_with_pairs(pack: int, ranks: Sequence[int], hands: int) -> Moments:
    """How many pairs of seats both hold a pair, when each hand has two cards."""
    ways = _product(
        [Fraction(perm(cards, 2 * k), factorial(k)) for k in range(hands + 1)] for cards in ranks
    )
    at_once = [_share(perm(hands, k) * ways[k], perm(pack, 2 * k)) for k in range(hands + 1)]
    return Moments.from_chances(
        (comb(k, 2), (-1) ** (more - k) * comb(more, k) * at_once[more])  # inclusion and exclusion
        for k in range(hands + 1)
        for more in range(k, hands + 1)
    )


@lru_cache(maxsize=100)
def suit_patterns(pack: int, suits: tuple[int, ...], size: int) -> dict[tuple[int, ...], Fraction]:
    """The chance of each pattern of suit lengths, such as (4, 3, 3, 3), commonest first."""
    ways: Counter[tuple[int, ...]] = Counter({(): 1})
    for cards in suits:
        before, ways = ways, Counter()
        for pattern, count in before.items():
            for held in range(min(cards, size - sum(pattern)) + 1):
                ways[tuple(sorted((*pattern, held), reverse=True))] += count * comb(cards, held)
    for pattern in ways:
        ways[pattern] *= comb(pack - sum(suits), size - sum(pattern))  # the rest are jokers
    return {pattern: Fraction(count, comb(pack, size)) for pattern, count in (+ways).most_common()}


def held_chances(pack: int, groups: Sequence[int], size: int, *, in_twos: bool) -> Array:
    """The chance that a hand holds 0, 1, 2, ... cards of the groups, or twos from one group."""
    ways = np.zeros((size + 1, most_twos(size) + 1))  # by cards held, then by the count
    ways[:, 0] = [comb(pack - sum(groups), held) for held in range(size + 1)]
    for cards in groups:
        before, ways = ways, np.zeros(ways.shape)
        for held in range(min(cards, size) + 1):
            count = comb(held, 2) if in_twos else held
            kept = before[: size + 1 - held, : ways.shape[1] - count]
            ways[held:, count:] += float(comb(cards, held)) * kept
    return np.asarray(ways[size] / float(comb(pack, size)))


def chance_of_a_repeat(copies: Sequence[int], sizes: Sequence[int]) -> float:
    """The chance that two deals are the same; or a bound above it, if the pack has equal cards."""
    choices = sorted((left for count in copies for left in range(1, count + 1)), reverse=True)
    most_ways = prod(choices[: sum(sizes)])  # in which the copies can make any one deal
    every_way = Fraction(perm(sum(copies), sum(sizes)), prod(map(factorial, sizes)))
    return min(1, float(most_ways / every_way))


def most_twos(size: int) -> int:
    """No count within one hand goes above this."""
    return max(size, comb(size, 2))


def _product(polynomials: Iterable[Sequence[int | Fraction]]) -> list[int | Fraction]:
    """Each is its coefficients. Powers beyond those that they list are dropped."""
    product, *others = map(list, polynomials)
    for other in others:
        product = [
            sum(product[i] * other[k - i] for i in range(k + 1)) for k in range(len(product))
        ]
    return product


def _share(ways: int | Fraction, total: int) -> Fraction:
    return Fraction(ways, total) if ways else Fraction(0)
