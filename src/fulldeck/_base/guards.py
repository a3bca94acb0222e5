"""What a card refuses to do, and what it says instead."""

import warnings
from typing import TYPE_CHECKING, NoReturn, Self


class Immutable:
    __slots__ = ()

    @classmethod
    def _of(cls, **fields: object) -> Self:
        made = object.__new__(cls)
        for name, value in fields.items():
            object.__setattr__(made, name, value)  # past the guard below
        return made

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")


class Unordered:
    __slots__ = ()

    if not TYPE_CHECKING:  # so that type checkers still see that cards have no order

        def __lt__(self, other: object) -> bool:
            if not isinstance(other, Unordered):
                return NotImplemented
            raise TypeError(
                "cards have no order of their own; give a key from fulldeck.sort_keys, "
                "as in sorted(hand, key=sort_keys.ace_high)"
            )

        __le__ = __lt__


def warn_of_subclass(subclass: type) -> None:
    warnings.warn(
        f"{subclass.__name__}(...) gives a plain Card, since there is one object for each card; "
        "write a function of a card, or a class that holds one",
        stacklevel=3,
    )
