"""A sequence of moves that is too long to write out."""

from collections.abc import Callable, Sequence
from math import comb
from typing import Any, TypeVar, overload

_Item = TypeVar("_Item")


class Unlisted(Sequence[_Item]):
    """An item is worked out when it is asked for, so `len`, `in` and `random.choice` are quick."""

    def __init__(self, size: int, item: Callable[[int], _Item], has: Callable[[Any], bool]) -> None:
        self._size, self._item, self._has = size, item, has

    def __len__(self) -> int:
        return self._size

    def __contains__(self, value: object) -> bool:
        return self._has(value)

    @overload
    def __getitem__(self, index: int) -> _Item: ...
    @overload
    def __getitem__(self, index: slice) -> list[_Item]: ...
    def __getitem__(self, index: int | slice) -> _Item | list[_Item]:
        if isinstance(index, slice):
            return list(map(self._item, range(self._size)[index]))
        return self._item(range(self._size)[index])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Unlisted | list):
            return NotImplemented
        return len(self) == len(other) and all(a == b for a, b in zip(self, other, strict=True))

    def __repr__(self) -> str:
        return f"<{self._size:,} moves, from {self[0]!s} to {self[-1]!s}>"


def nth_combination(items: Sequence[int], size: int, index: int) -> tuple[int, ...]:
    """The one at this index of `itertools.combinations(items, size)`."""
    chosen: list[int] = []
    for at, item in enumerate(items):
        if len(chosen) == size:
            break
        with_it = comb(len(items) - at - 1, size - len(chosen) - 1)
        if index < with_it:
            chosen.append(item)
        else:
            index -= with_it
    return tuple(chosen)
