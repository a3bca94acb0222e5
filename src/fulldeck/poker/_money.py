"""Exact amounts of money, as whole numbers of chips."""

import re
from collections.abc import Callable
from decimal import Context, Decimal
from fractions import Fraction
from typing import TypeAlias

from fulldeck._base.checks import checked_count
from fulldeck.errors import ArgumentError, quoted

Money: TypeAlias = int | Decimal | Fraction

_MOST_DIGITS = 30
_WRITTEN = r"(?:0|[1-9][0-9]{0,29})(?:\.[0-9]{1,30}|/[1-9][0-9]{0,29})?"


def checked_money(value: Money | str, what: str) -> Money:
    """Text such as "20", "0.25" or "1/3" is read as an int, a Decimal or a Fraction."""
    amount: object = value
    if isinstance(value, str) and re.fullmatch(_WRITTEN, value.strip()):
        amount = _read(value.strip())
    elif hasattr(value, "__index__"):
        amount = checked_count(value, what)
    if isinstance(amount, Decimal) and not (
        amount.is_finite() and abs(amount.adjusted()) < _MOST_DIGITS
    ):
        amount = None
    if not isinstance(amount, Money) or not 0 <= amount < 10**_MOST_DIGITS:
        raise ArgumentError(
            f"{what} must be exact, from 0, and of up to {_MOST_DIGITS} digits: a whole number, "
            f"a Decimal, a Fraction or text such as '0.25', not {quoted(value)}"
        )
    return amount


def _read(text: str) -> Money:
    if "." in text:
        return Decimal(text)
    return Fraction(text) if "/" in text else int(text)


def in_chips(amounts: list[Money], chip: Money) -> tuple[list[int], Callable[[int], Money]]:
    """How many chips each amount is, and the way back to money of the same type."""
    if not chip:
        raise ArgumentError("the chip must be worth more than 0")
    chips, (chip_top, chip_bottom) = [], chip.as_integer_ratio()
    for amount in amounts:
        top, bottom = amount.as_integer_ratio()
        count, left_over = divmod(top * chip_bottom, bottom * chip_top)
        if left_over:
            raise ArgumentError(f"{amount} is not a whole number of chips of {chip}; set the chip")
        chips.append(count)
    kinds = {type(amount) for amount in (*amounts, chip)}

    def as_money(count: int) -> Money:
        if Fraction in kinds or isinstance(chip, Fraction):
            return count * Fraction(chip)
        if Decimal in kinds:
            return Context(prec=5 * _MOST_DIGITS).multiply(count, chip)  # never rounded
        return count * chip

    return chips, as_money
