"""Piles' names, and piles as callers see them."""

from collections.abc import Iterable
from typing import NoReturn

from fulldeck.card import Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import Hand


class Snapshot(Hand):
    """A copy of a pile. Changing it would not change the table, so it refuses."""

    __slots__ = ()

    def _refuse(self, *_: object, **__: object) -> NoReturn:
        raise ArgumentError("a table's cards change through the table: use its move, draw or sort")

    add = remove = pop = sort = clear = __setitem__ = __delitem__ = _refuse
    __iadd__ = Hand.__add__  # a new hand, as for a tuple
    __isub__ = Hand.__sub__

    def __reduce__(self) -> tuple[type[Hand], tuple[tuple[Card, ...]]]:
        return Hand, (tuple(self),)  # a copy belongs to no table


def pile_names(piles: Iterable[str]) -> list[str]:
    one_name = isinstance(piles, str) or not isinstance(piles, Iterable)
    names = [checked_pile_name(name) for name in ([piles] if one_name else piles)]
    return sorted(names) if isinstance(piles, set | frozenset) else names  # to replay in any run


def checked_pile_name(name: object) -> str:
    if not isinstance(name, str) or not name:
        raise ArgumentError(f"a pile's name is text such as 'discard', not {quoted(name)}")
    if name == "stock":
        raise ArgumentError("the stock is not a pile: take from it with draw, add with put_back")
    return name
