"""Finding the melds that leave the least deadwood. Aces are low, and a pack has no repeats."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache, lru_cache
from itertools import combinations
from typing import NamedTuple

from fulldeck import RANK_COUNT, Card, Hand, packs
from fulldeck.games._cards.pile import Pile

# Here a set of cards is a whole number, with a bit for each card's number.
_VALUES = [min(card.rank, 10) for card in packs.STANDARD]
_SUIT_SHIFTS = range(0, len(_VALUES), RANK_COUNT)
_ONE_SUIT = (1 << RANK_COUNT) - 1
_EACH_SUIT = sum(1 << shift for shift in _SUIT_SHIFTS)
_RUN_STARTS = (_ONE_SUIT >> 2) * _EACH_SUIT  # ace to jack


class Arrangement(NamedTuple):
    melds: list[Hand]
    laid_off: list[Hand]  # on each of the other player's melds
    deadwood: int


def deadwood(cards: Iterable[Card], discard: Card | None = None) -> int:
    """The least that these cards can count, once any `discard` is gone."""
    return _least(_bits(cards) & ~(1 << discard.number if discard else 0))


def discards_leaving(cards: Sequence[Card], most: int) -> list[Card]:
    """The discards that leave no more deadwood than this."""
    held = _bits(cards)
    if _least(held) > most + max(_VALUES):
        return []
    return [card for card in cards if _least(held ^ 1 << card.number) <= most]


def unmelded(cards: Sequence[Card]) -> list[Card]:
    """The deadwood of one best arrangement."""
    melded = sum(_best(_meldable(_bits(cards)))[1])
    return [card for card in cards if not melded >> card.number & 1]


def arrange(cards: Iterable[Card], others: Sequence[Hand] = ()) -> Arrangement:
    """The best melds, and the best cards to lay off on the `others`."""
    held = _bits(cards)
    layoffs = [(0,) * len(others)]
    for place, meld in enumerate(others):
        layoffs = [
            (*laid[:place], more, *laid[place + 1 :])
            for laid in layoffs
            for more in _extensions(_bits(meld), held & ~sum(laid))
        ]
    laid = min(layoffs, key=lambda laid: _best(held & ~sum(laid))[0])
    count, melds = _best(held & ~sum(laid))
    return Arrangement(list(map(_hand, melds)), list(map(_hand, laid)), count)


def best_melds(cards: Iterable[Card]) -> list[list[Hand]]:
    """Every choice of melds that leaves the least deadwood."""

    def choices(held: int) -> Iterator[tuple[int, ...]]:
        if not held:
            yield ()
        for taken, count in _uses_of_lowest(held) if held else ():
            if count + _best(held ^ taken)[0] == _best(held)[0]:
                yield from ((taken,) * (not count) + rest for rest in choices(held ^ taken))

    return [list(map(_hand, melds)) for melds in choices(_bits(cards))]


def _meldable(held: int) -> int:
    """Most cards are in no meld at all, and need no search."""
    first, second, third, fourth = (held >> shift & _ONE_SUIT for shift in _SUIT_SHIFTS)
    sets = first & second & (third | fourth) | third & fourth & (first | second)
    runs = held & held >> 1 & held >> 2 & _RUN_STARTS
    return held & (sets * _EACH_SUIT | runs | runs << 1 | runs << 2)


def _least(held: int) -> int:
    meldable = _meldable(held)
    loose = held ^ meldable
    return _best(meldable)[0] + sum([_value(loose >> shift & _ONE_SUIT) for shift in _SUIT_SHIFTS])


@cache
def _value(ranks: int) -> int:
    return sum(_VALUES[rank] for rank in range(RANK_COUNT) if ranks >> rank & 1)


@lru_cache(1 << 14)  # the hands that differ by one discard share most of their parts
def _best(held: int) -> tuple[int, tuple[int, ...]]:
    """The least deadwood, and melds that give it."""
    if not held:
        return 0, ()
    best: tuple[int, tuple[int, ...]] = 1000, ()
    for taken, count in _uses_of_lowest(held):
        rest, melds = _best(held ^ taken)
        if count + rest < best[0]:
            best = count + rest, melds if count else (taken, *melds)
    return best


def _uses_of_lowest(held: int) -> list[tuple[int, int]]:
    """The lowest card is in a meld, which counts 0, or else it is deadwood."""
    number = (held & -held).bit_length() - 1
    uses = [(meld, 0) for meld in _MELDS_FROM[number] if held & meld == meld]
    return [*uses, (1 << number, _VALUES[number])]


def _extensions(meld: int, held: int) -> list[int]:
    """Each set of held cards that can be added to a meld, the empty one first."""
    larger = [each ^ meld for each in _MELDS if each & meld == meld]
    return [more for more in larger if more & held == more]


def _every_meld() -> Iterator[int]:
    for size in range(3, RANK_COUNT + 1):
        for first in range(len(_VALUES)):
            if first % RANK_COUNT + size <= RANK_COUNT:
                yield (1 << size) - 1 << first
        for rank in range(RANK_COUNT):
            for numbers in combinations(range(rank, len(_VALUES), RANK_COUNT), size):
                yield sum(1 << number for number in numbers)


_MELDS = list(_every_meld())
_MELDS_FROM: list[list[int]] = [[] for _ in _VALUES]  # by the lowest card, the longest first
for _meld in reversed(_MELDS):
    _MELDS_FROM[(_meld & -_meld).bit_length() - 1].append(_meld)


def _bits(cards: Iterable[Card]) -> int:
    return cards._mask if type(cards) is Pile else sum([1 << card.number for card in cards])


def _hand(bits: int) -> Hand:
    return Hand([card for card in packs.STANDARD if bits >> card.number & 1])
