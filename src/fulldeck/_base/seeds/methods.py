"""What each shuffle method does to a list. Index 0 is the top.

These are frozen with the stream: docs/seeds.md specifies them.
"""

from collections.abc import Callable
from itertools import pairwise
from typing import Any

from fulldeck._base.seeds.stream import Stream

_OVERHAND_PACKET = 5  # the mean number of cards that drop together


def uniform(cards: list[Any], stream: Stream) -> None:
    """Fisher-Yates: from the bottom up, swap each card with one at or above it."""
    place = len(cards)
    for other in stream.below(range(place, 1, -1)):
        place -= 1
        cards[place], cards[other] = cards[other], cards[place]


def swaps(cards: list[Any], stream: Stream, times: int) -> None:
    block = 4096  # so that millions of swaps need no list of millions of numbers
    for done in range(0, times, block):
        places = iter(stream.below([len(cards)] * 2 * min(block, times - done)))
        for first, second in zip(places, places, strict=True):
            cards[first], cards[second] = cards[second], cards[first]


def riffle(cards: list[Any], stream: Stream) -> None:
    """Gilbert-Shannon-Reeds: a coin for each place says which half fills it."""
    coins = list(stream.below([2] * len(cards)))
    cut_at = coins.count(0)
    halves = iter(cards[:cut_at]), iter(cards[cut_at:])
    cards[:] = [next(halves[coin]) for coin in coins]


def overhand(cards: list[Any], stream: Stream) -> None:
    """Break the pack at random gaps, and stack the packets in reverse."""
    gaps = stream.below([_OVERHAND_PACKET] * (len(cards) - 1))
    breaks = [0, *(place for place, gap in enumerate(gaps, 1) if gap == 0), len(cards)]
    cards[:] = [card for end, start in pairwise(reversed(breaks)) for card in cards[start:end]]


def cut(cards: list[Any], stream: Stream) -> None:
    if len(cards) > 1:
        (offset,) = stream.below([len(cards) - 1])
        cards[:] = cards[offset + 1 :] + cards[: offset + 1]


def faro_out(cards: list[Any], _: Stream) -> None:
    half = (len(cards) + 1) // 2
    cards[::2], cards[1::2] = cards[:half], cards[half:]


def faro_in(cards: list[Any], _: Stream) -> None:
    half = len(cards) // 2
    cards[1::2], cards[::2] = cards[:half], cards[half:]


def biased(cards: list[Any], stream: Stream) -> None:
    for place, other in enumerate(stream.below([len(cards)] * len(cards))):
        cards[place], cards[other] = cards[other], cards[place]


# The methods that go through the whole pack once each time.
PASSES: dict[str, Callable[[list[Any], Stream], None]] = {
    "uniform": uniform,
    "riffle": riffle,
    "overhand": overhand,
    "cut": cut,
    "faro-in": faro_in,
    "faro-out": faro_out,
    "biased": biased,
}
