"""Piles that have places, as text: columns side by side, and a grid before each player."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import zip_longest
from typing import TYPE_CHECKING

from fulldeck._text import printable
from fulldeck.games._cards.masks import in_symbols

if TYPE_CHECKING:
    from fulldeck.games.view import PileView, View

_LINE, _GAP = 80, 2
_BACK, _EMPTY = "##", "--"
_WIDEST_CARD = len("10♥")


def laid_out(view: View) -> Iterator[str]:
    """The shared piles, and then the players' own, as many abreast as fit."""
    placed = [pile for pile in view.piles if pile.place]
    if shared := [pile for pile in placed if pile.owner is None]:
        yield from (line.rstrip() for line in _grid(shared))
    rows: list[list[list[str]]] = []
    for seat, name in enumerate(view.names):
        if own := [pile for pile in placed if pile.owner == seat]:
            lines = [printable(name), *_grid(own)]
            width = max(map(len, lines)) + _GAP
            if not rows or sum(len(each[0]) for each in rows[-1]) + width > _LINE:
                rows.append([])
            rows[-1].append([line.ljust(width) for line in lines])
    for grids in rows:
        yield ""
        yield from (line.rstrip() for line in _abreast(grids, [len(each[0]) for each in grids]))
    if rows:
        yield ""


def _grid(piles: list[PileView]) -> Iterator[str]:
    """Each row of places, with its piles side by side under their names."""
    cells = {pile.place: [_title(pile), *_cards(pile)] for pile in piles if pile.place}
    across = max(place[0] for place in cells) + 1
    widest = max(_WIDEST_CARD, *(len(cell) for each in cells.values() for cell in each))
    width = min(widest + _GAP, _LINE // across)
    for count, down in enumerate(sorted({place[1] for place in cells})):
        if count:
            yield ""
        row = [[cell[: width - 1] for cell in cells.get((at, down), [])] for at in range(across)]
        yield from _abreast(row, [width] * across)


def _abreast(blocks: Sequence[Sequence[str]], widths: Sequence[int]) -> Iterator[str]:
    for pieces in zip_longest(*blocks, fillvalue=""):
        yield "".join(map(str.ljust, pieces, widths))


def _title(pile: PileView) -> str:
    """Moves name a column, or a place in a player's grid, by its number alone."""
    number = pile.name.rpartition(" ")[2]
    is_numbered = number.isdecimal() and (pile.kind == "column" or pile.owner is not None)
    return number if is_numbered else pile.name


def _cards(pile: PileView) -> list[str]:
    if not pile.size:
        return [_EMPTY]
    is_open = pile.face_up or pile.kind in ("column", "hand")
    faces = [in_symbols([card.number]) for card in (pile.cards if is_open else pile.shown)]
    if pile.kind != "stack" or pile.size == 1:
        return [_BACK] * (pile.size - len(faces)) + faces
    return faces[-pile.fan :] if pile.face_up else [f"{_BACK} {pile.size}"]
