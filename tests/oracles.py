"""Slow, obvious twins of the fast code, and the published figures that both must match."""

import hashlib
import subprocess
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

ROOT = Path(__file__).parent.parent

# From high card up to straight flush, in the order of `poker.Category`.
FIVE_CARD_COUNTS = [1302540, 1098240, 123552, 54912, 10200, 5108, 3744, 624, 40]
SEVEN_CARD_COUNTS = [
    23294460,
    58627800,
    31433400,
    6461620,
    6180020,
    4047644,
    3473184,
    224848,
    41584,
]
SHORT_DECK_COUNTS = [122400, 193536, 36288, 16128, 6120, 480, 1728, 288, 24]


def five_card_strength(cards, short_deck=False):
    """A tuple that compares as poker hands do."""
    values = sorted((14 if card.rank == 1 else int(card.rank) for card in cards), reverse=True)
    if values == ([14, 9, 8, 7, 6] if short_deck else [14, 5, 4, 3, 2]):
        values = [*values[1:], values[-1] - 1]
    counts = Counter(values)
    shape = sorted(counts.values(), reverse=True)
    straight = len(counts) == 5 and values[0] - values[4] == 4
    flush = len({card.suit for card in cards}) == 1
    full_house = shape == [3, 2]
    return (
        straight and flush,
        shape == [4, 1],
        *((flush, full_house) if short_deck else (full_house, flush)),
        straight,
        shape,
        sorted(values, key=lambda value: (counts[value], value), reverse=True),
    )


def best_strength(hole, board, game):
    if game == "omaha":
        fives = [a + b for a in combinations(hole, 2) for b in combinations(board, 3)]
    else:
        fives = combinations([*hole, *board], 5)
    return max(five_card_strength(five, game == "short-deck") for five in fives)


def low_strength(cards):
    """Ace-to-five, for five cards. The greater tuple wins."""
    counts = Counter(int(card.rank) for card in cards)
    telling = sorted(counts.elements(), key=lambda value: (counts[value], value), reverse=True)
    return [-count for count in sorted(counts.values(), reverse=True)], [-v for v in telling]


def deuce_to_seven_strength(cards):
    values = sorted((14 if card.rank == 1 else int(card.rank) for card in cards), reverse=True)
    *kinds, shape, telling = five_card_strength(cards)
    if values == [14, 5, 4, 3, 2]:  # no straight
        kinds, telling = [False, False, False, kinds[3], False], values
    return [-kind for kind in kinds], [-count for count in shape], [-v for v in telling]


def badugi_strength(cards):
    return max(
        (size, [-rank for rank in sorted((card.rank for card in some), reverse=True)])
        for size in (1, 2, 3, 4)
        for some in combinations(cards, size)
        if len({card.rank for card in some}) == len({card.suit for card in some}) == size
    )


def seeded_shuffle(cards, seed, count):
    """From docs/seeds.md."""
    stream = hashlib.shake_256(b"fulldeck shuffle 1\0" + count.to_bytes(8, "big") + seed.encode())
    cards, data = list(cards), stream.digest(8 * len(cards) + 64)
    words = (int.from_bytes(data[at : at + 4], "big") for at in range(0, len(data), 4))
    for i in range(len(cards) - 1, 0, -1):
        j = next(word for word in words if word < 2**32 - 2**32 % (i + 1)) % (i + 1)
        cards[i], cards[j] = cards[j], cards[i]
    return cards


def alterations(value):
    """The value with each of its parts changed in turn."""
    if isinstance(value, dict):
        for key in value:
            yield from (value | {key: other} for other in alterations(value[key]))
            yield {name: part for name, part in value.items() if name != key}
    elif isinstance(value, list):
        for at in (0, len(value) - 1):
            yield from ([*value[:at], other, *value[at + 1 :]] for other in alterations(value[at]))
        yield value[::-1]
    elif isinstance(value, int):
        yield from (value + 1, value - 1, str(value))
    else:
        yield from (value[:-1] + "cd"[value[-1] == "c"], None)


def python(*arguments, **options):
    """Run a new Python process to its end."""
    command = [sys.executable, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=200, **options)
