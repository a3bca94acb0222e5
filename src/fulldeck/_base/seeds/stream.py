"""The random numbers behind a shuffle.

This mapping is frozen: docs/seeds.md specifies it, and every seed depends on it.
"""

import operator
import os
import struct
from collections.abc import Iterable, Iterator, Sequence
from hashlib import shake_256
from itertools import chain

from fulldeck._base.checks import MAX_CARDS
from fulldeck.errors import ArgumentError, quoted

_DOMAIN = b"fulldeck shuffle 1\0"
_SEED_BYTES = 32
_LONGEST_SEED = 4_000
_WORDS = 1 << 32
_NEVER_REJECTED = _WORDS - MAX_CARDS


def seed_text(seed: int | str | None) -> str:
    """The one form of a seed. None gives 256 new random bits."""
    if seed is None:
        return os.urandom(_SEED_BYTES).hex()
    try:
        if isinstance(seed, bool):
            raise TypeError
        text = seed if isinstance(seed, str) else str(operator.index(seed))
        if not 1 <= len(text.encode()) <= _LONGEST_SEED:
            raise ValueError
    except (TypeError, ValueError):
        raise ArgumentError(
            f"a seed is a whole number, or text of 1 to {_LONGEST_SEED:,} bytes in UTF-8, "
            f"not {quoted(seed)}"
        ) from None
    return text


class Stream:
    """Unbiased numbers for one shuffle of one seed."""

    __slots__ = ("_bytes", "_hash", "_used")

    def __init__(self, seed: str, shuffles_so_far: int) -> None:
        self._hash = shake_256(_DOMAIN + shuffles_so_far.to_bytes(8, "big") + seed.encode())
        self._bytes = b""
        self._used = 0

    def below(self, bounds: Sequence[int]) -> Iterable[int]:
        """For each bound in turn, a number from 0 up to but not including it."""
        start, words = self._used, self._words(len(bounds))
        # A word can be rejected only if its first byte is 255, and bytes are quicker to search.
        if 255 not in self._bytes[start : self._used : 4] or max(words) < _NEVER_REJECTED:
            return map(operator.mod, words, bounds)
        supply = chain(words, iter(lambda: self._words(1)[0], None))
        return [_first_unbiased(supply, bound) for bound in bounds]

    def below_large(self, bound: int) -> int:
        """A number from 0 up to but not including a bound of any size."""
        bits = bound.bit_length()
        while True:
            number = 0
            for word in self._words(bits // 32 + 1):
                number = number << 32 | word
            if (number := number % (1 << bits)) < bound:
                return number

    def _words(self, count: int) -> tuple[int, ...]:
        start = self._used
        self._used += 4 * count
        if self._used > len(self._bytes):
            # hashlib always squeezes from the start, so doubling keeps the total work linear.
            self._bytes = self._hash.digest(max(self._used, 2 * len(self._bytes)))
        return struct.unpack_from(f">{count}I", self._bytes, start)


def _first_unbiased(words: Iterator[int], bound: int) -> int:
    limit = _WORDS - _WORDS % bound
    return next(word for word in words if word < limit) % bound
