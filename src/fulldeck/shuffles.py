"""Ways to shuffle, for `Deck.shuffle`. Chain them with `+`.

Only `uniform` makes every order equally likely. The others model people and mistakes.

>>> riffle(7) + cut() == Shuffle("riffle:7,cut")
True
"""

from __future__ import annotations

import re
from typing import Any

from fulldeck._base.checks import checked_count
from fulldeck._base.seeds import methods
from fulldeck._base.seeds.stream import Stream
from fulldeck.errors import ArgumentError, quoted

__all__ = [
    "Shuffle",
    "biased",
    "cut",
    "faro_in",
    "faro_out",
    "overhand",
    "riffle",
    "swaps",
    "uniform",
]

_MAX_MOVES = 10_000_000
_LONGEST_TEXT = 1_000_000
_USUAL_SWAPS = 9999
_NAMES = (*methods.PASSES, "swaps")


class Shuffle:
    """One or more shuffle methods in a row, written as on the command line: `riffle:7,cut`."""

    __slots__ = ("_steps",)

    def __init__(self, method: Shuffle | str) -> None:
        if not isinstance(method, Shuffle | str):
            raise ArgumentError(
                f"{quoted(method)} is not a shuffle method; "
                "give one such as shuffles.riffle(7) or 'riffle:7'"
            )
        checked_count(len(str(method)), "the length of a method's text", most=_LONGEST_TEXT)
        self._steps = tuple(_read_step(step) for step in re.split("[,+]", str(method)))

    def _apply(self, cards: list[Any], stream: Stream) -> None:
        moves = sum(times * (1 if name == "swaps" else len(cards)) for name, times in self._steps)
        if moves > _MAX_MOVES:
            raise ArgumentError(
                f"{quoted(str(self))} would move {moves:,} cards; the limit is {_MAX_MOVES:,}"
            )
        for name, times in self._steps:
            if name == "swaps":
                methods.swaps(cards, stream, times)
            else:
                for _ in range(times):
                    methods.PASSES[name](cards, stream)

    def __add__(self, other: Shuffle | str) -> Shuffle:
        return Shuffle(f"{self},{Shuffle(other)}")

    def __eq__(self, other: object) -> bool:
        return self._steps == other._steps if isinstance(other, Shuffle) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._steps)

    def __str__(self) -> str:
        return ",".join(
            name if times == 1 and name != "swaps" else f"{name}:{times}"
            for name, times in self._steps
        )

    def __repr__(self) -> str:
        return f"Shuffle({str(self)!r})"


def uniform() -> Shuffle:
    """Every order equally likely. This is what a deck does unless told otherwise."""
    return Shuffle("uniform")


def swaps(times: int = _USUAL_SWAPS) -> Shuffle:
    """That many times, draw two positions independently (they may coincide) and swap them."""
    return _repeated("swaps", times)


def riffle(times: int = 1) -> Shuffle:
    """Cut near the middle and interleave unevenly: the Gilbert-Shannon-Reeds model."""
    return _repeated("riffle", times)


def overhand(times: int = 1) -> Shuffle:
    """Slide packets of about five cards off the top, each onto the one before."""
    return _repeated("overhand", times)


def cut(times: int = 1) -> Shuffle:
    """Move a random number of cards, at least one and not all, from top to bottom."""
    return _repeated("cut", times)


def faro_in(times: int = 1) -> Shuffle:
    """Interleave the two halves perfectly, so that the top card becomes the second."""
    return _repeated("faro-in", times)


def faro_out(times: int = 1) -> Shuffle:
    """Interleave the two halves perfectly, so that the top card stays on top."""
    return _repeated("faro-out", times)


def biased(times: int = 1) -> Shuffle:
    """BIASED, for teaching only: the classic mistake of swapping each card with any position."""
    return _repeated("biased", times)


def _repeated(name: str, times: int) -> Shuffle:
    return Shuffle(f"{name}:{_checked_times(name, times)}")


def _checked_times(name: str, times: int) -> int:
    return checked_count(times, f"the count for {name}", most=_MAX_MOVES)


def _read_step(text: str) -> tuple[str, int]:
    match = re.fullmatch(
        r"\s*([a-z-]+)\s*(?::\s*(-?[0-9]{1,30})\s*)?", text.lower().replace("_", "-")
    )
    if match is None or match[1] not in _NAMES:
        raise ArgumentError(
            f"{quoted(text)} is not a shuffle method; use {', '.join(_NAMES)}, "
            "each with an optional count, as in 'riffle:7,cut'"
        )
    name, times = match.groups()
    if times is None:
        return name, _USUAL_SWAPS if name == "swaps" else 1
    return name, _checked_times(name, int(times))
