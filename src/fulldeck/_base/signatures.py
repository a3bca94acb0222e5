"""What type checkers need to know of hands and decks. None of it does anything when run."""

from collections.abc import Callable, Container
from typing import Any, Generic, Protocol, TypeVar, cast, overload

_One = TypeVar("_One", covariant=True)
_Several = TypeVar("_Several", covariant=True)


class Searchable(Container[object]):
    """Says that `"2c" in hand` makes sense, though what a hand holds is not text."""

    __slots__ = ()


class _ByCount(Protocol[_One, _Several]):
    @overload
    def __call__(self, count: None = None) -> _One: ...
    @overload
    def __call__(self, count: int) -> _Several: ...


class Returns(Generic[_One, _Several]):
    @staticmethod
    def by_count(method: Callable[..., Any]) -> _ByCount[_One, _Several]:
        """Says that a method returns one thing when given no count, and another when given one."""
        return cast("_ByCount[_One, _Several]", method)
