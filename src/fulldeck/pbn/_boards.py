"""Who deals each board of duplicate bridge, and who is vulnerable."""

from typing import NamedTuple

from fulldeck.errors import ArgumentError, quoted
from fulldeck.pbn._reading import SEATS

_VULNERABLE = ("None", "NS", "EW", "All")


class Board(NamedTuple):
    number: int
    dealer: str
    vulnerable: str  # as PBN writes it


def board(number: int, dealer: str | None) -> Board:
    """The board of this number, from 1. With no `dealer`, the seats deal in turn."""
    cycle, turn = divmod(number - 1, 4)
    return Board(number, dealer or SEATS[turn], _VULNERABLE[(cycle + turn) % 4])


def seat_named(name: str) -> str:
    for seat in SEATS:
        if str(name).strip().lower() in (seat, seat[0]):
            return seat
    raise ArgumentError(f"the dealer is north, east, south or west, not {quoted(name)}")
