"""Checks on arguments. Every count goes through the first."""

import operator
from collections.abc import Sized
from contextlib import suppress
from typing import SupportsFloat, SupportsIndex

from fulldeck.errors import ArgumentError, quoted

MAX_CARDS = 100_000
_LONGEST_SECONDS = 1e9  # as good as for ever


def checked_count(value: object, what: str, *, least: int = 0, most: int | None = None) -> int:
    """Return `value` as an int, or raise an error that names `what` it counts."""
    count = value if type(value) is int else _as_int(value, what)
    if count < least:
        raise ArgumentError(f"{what} must be at least {least:,}, not {quoted(count)}")
    if most is not None and count > most:
        raise ArgumentError(f"{what} must be at most {most:,}, not {quoted(count)}")
    return count


def checked_cut_card(value: object, cards: int) -> int | None:
    return None if value is None else checked_count(value, "cut_card", most=cards - 1)


def checked_shuffled(value: object) -> bool:
    if value not in (True, False):
        raise ArgumentError(
            f"shuffled is True or False, not {quoted(value)}; give a method to shuffle()"
        )
    return bool(value)


def checked_seconds(value: float) -> float:
    """Return `value` as a plain float, since NumPy's small integers overflow."""
    is_number = isinstance(value, SupportsFloat) and not isinstance(value, Sized)
    if not (is_number and value > 0):
        raise ArgumentError(f"max_seconds is a number above 0, not {quoted(value)}")
    return float(min(value, _LONGEST_SECONDS))


def _as_int(value: object, what: str) -> int:
    """Accept integers of other types, such as NumPy's."""
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        with suppress(TypeError):  # an array has the method, but is not one number
            return operator.index(value)
    raise ArgumentError(f"{what} must be a whole number, not {quoted(value)}")
