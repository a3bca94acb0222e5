"""The further ways to show a card, a hand or a deal: padded, as a PNG, and in a notebook."""

from collections.abc import Callable
from typing import Any

from fulldeck._base.advice import HandAdvice


class Shown:
    """Gives `png` to a class that has `svg`, and lets f"{card:<17}" pad its text."""

    __slots__ = ()
    svg: Callable[..., str]

    def png(self, *, face_down: bool = False, width: int | None = None) -> bytes:
        """The picture that `svg` gives, as a PNG file's bytes. It needs the `png` extra."""
        from fulldeck._base import pictures

        return pictures.png(self.svg(face_down=face_down, width=width))

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)


class PicturedHands(list[Any]):
    """A list of hands. Anywhere but in a notebook, it is an ordinary list."""

    __slots__ = ()

    def _repr_svg_(self) -> str | None:
        from fulldeck._base import pictures

        # None makes a notebook show the text, which leaves nothing out.
        if not all(isinstance(hand, HandAdvice) for hand in self):
            return None
        rows = [(f"[{at}]", [card.number for card in hand]) for at, hand in enumerate(self)]
        return pictures.on_felt(rows) if pictures.fit_on_felt(rows) else None

    def __reduce__(self) -> tuple[Any, ...]:
        return list, (list(self),)
