"""Who deals each board of duplicate bridge, and who is vulnerable."""

from typing import NamedTuple

from fulldeck._base.checks import checked_count
from fulldeck.errors import ArgumentError, quoted
from fulldeck.pbn._reading import SEATS

_VULNERABLE = ("None", "NS", "EW", "All")


class Board(NamedTuple):
    """A board's number, its dealer's seat, and who is vulnerable: None, NS, EW or All."""

    number: int
    dealer: str
    vulnerable: str


def board(number: int, *, dealer: str | None = None) -> Board:
    """The board of this number, from 1. With no `dealer`, the seats deal in turn."""
    number = checked_count(number, "a board's number", least=1)
    cycle, turn = divmod(number - 1, 4)
    seat = SEATS[turn] if dealer is None else _seat_named(dealer)
    return Board(number, seat, _VULNERABLE[(cycle + turn) % 4])


def _seat_named(name: str) -> str:
    for seat in SEATS:
        if str(name).strip().lower() in (seat, seat[0]):
            return seat
    raise ArgumentError(f"the dealer is north, east, south or west, not {quoted(name)}")
