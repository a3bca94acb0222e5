"""Pictures of cards. Suits are paths, so they look the same without any symbol font."""

from collections.abc import Sequence
from typing import NamedTuple

from fulldeck._faces.ranks_and_suits import PACK_SIZE, RANKS, RED_JOKER, SUITS

_WIDTH, _HEIGHT, _GAP = 70, 98, 6
_CARDS_IN_A_ROW = 13
_RED, _BLACK = "#c62828", "#1b1b1b"
_STEM = "M0 1Q0 7-4 10H4Q0 7 0 1Z"

# Each shape fills a 20 by 20 box around the origin. None is the joker's star.
_SHAPES = {
    1: "M0 10C-4 4-10 0-10-4.5C-10-11-2-11.5 0-5C2-11.5 10-11 10-4.5C10 0 4 4 0 10Z",
    2: "M0-10a4.6 4.6 0 1 1-.01 0ZM-5-2.5a4.6 4.6 0 1 1-.01 0ZM5-2.5a4.6 4.6 0 1 1-.01 0Z"
    "M-2-2H2V3H-2ZM0 1Q0 7 4 10H-4Q0 7 0 1Z",
    3: "M0-10L8 0 0 10-8 0Z",
    4: "M0-10C-4-4-9-1-9 2.5C-9 8-2 8 0 3C2 8 9 8 9 2.5C9-1 4-4 0-10Z" + _STEM,
    None: "M0-10L2.4-3.2 9.5-3.1 3.8 1.2 5.9 8.1 0 4-5.9 8.1-3.8 1.2-9.5-3.1-2.4-3.2Z",
}

# For ranks 2 to 10: the heights of the pips in both outer columns, and in the middle one.
_PIP_HEIGHTS = {
    2: ((), (-28, 28)),
    3: ((), (-28, 0, 28)),
    4: ((-28, 28), ()),
    5: ((-28, 28), (0,)),
    6: ((-28, 0, 28), ()),
    7: ((-28, 0, 28), (-14,)),
    8: ((-28, 0, 28), (-14, 14)),
    9: ((-28, -9, 9, 28), (0,)),
    10: ((-28, -9, 9, 28), (-19, 19)),
}
_LETTERS = {1: "A", 11: "J", 12: "Q", 13: "K"}


class Face(NamedTuple):
    """What a picture needs to know of a card. A joker has no rank and no suit."""

    rank: int | None
    suit: int | None
    is_red: bool
    name: str


def picture(numbers: Sequence[int]) -> str:
    """One SVG document with the cards side by side, thirteen to a row."""
    faces = list(map(_face, numbers))
    width = max(1, min(len(faces), _CARDS_IN_A_ROW)) * (_WIDTH + _GAP)
    height = max(1, -(-len(faces) // _CARDS_IN_A_ROW)) * (_HEIGHT + _GAP)
    cards = "".join(_card(face, place) for place, face in enumerate(faces))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" role="img" font-family="sans-serif" '
        f'font-weight="bold" text-anchor="middle">{cards}</svg>'
    )


def _face(number: int) -> Face:
    if number >= PACK_SIZE:
        return Face(
            None, None, number == RED_JOKER, f"{'Red' if number == RED_JOKER else 'Black'} Joker"
        )
    rank, suit = RANKS[number % len(RANKS)], SUITS[number // len(RANKS)]
    return Face(rank, suit, suit.code in "hd", f"{rank.label} of {suit.label}")


def _card(face: Face, place: int) -> str:
    row, column = divmod(place, _CARDS_IN_A_ROW)
    x, y = (column + 0.5) * (_WIDTH + _GAP), (row + 0.5) * (_HEIGHT + _GAP)
    index = _LETTERS.get(face.rank, str(face.rank)) if face.rank else ""
    corner = f'<text x="-26" y="-34" font-size="11">{index}</text>' + _pip(face, -26, -26, 0.4)
    return (
        f'<g transform="translate({x:g} {y:g})" fill="{_RED if face.is_red else _BLACK}">'
        f"<title>{face.name}</title>"
        f'<rect x="{-_WIDTH / 2:g}" y="{-_HEIGHT / 2:g}" width="{_WIDTH}" height="{_HEIGHT}" '
        'rx="6" fill="#fff" stroke="#888"/>'
        f'{corner}<g transform="rotate(180)">{corner}</g>{_middle(face)}</g>'
    )


def _middle(face: Face) -> str:
    if face.rank is None:
        return _pip(face, 0, -6, 1.6) + '<text y="24" font-size="11">JOKER</text>'
    if face.rank == 1:
        return _pip(face, 0, 0, 1.7)
    if face.rank in _LETTERS:
        return f'<text y="2" font-size="32">{_LETTERS[face.rank]}</text>' + _pip(face, 0, 20, 0.9)
    outer, middle = _PIP_HEIGHTS[face.rank]
    spots = [(x, y) for x in (-12, 12) for y in outer] + [(0, y) for y in middle]
    return "".join(_pip(face, x, y, -0.65 if y > 0 else 0.65) for x, y in spots)


def _pip(face: Face, x: int, y: int, scale: float) -> str:
    return f'<path transform="translate({x} {y}) scale({scale})" d="{_SHAPES[face.suit]}"/>'
