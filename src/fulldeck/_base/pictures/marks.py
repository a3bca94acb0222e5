"""Suit marks and letters, as paths."""

RED, BLACK, GOLD, BLUE, WHITE = "#c9252d", "#1c1f26", "#e8b33c", "#27508f", "#fff"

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

# Strokes in a box 12 wide and 20 high.
_LETTERS = {
    "A": "M0 20L6 0L12 20M2 14H10",
    "2": "M.5 5C.5-1.5 11.5-1.5 11.5 5.5C11.5 10 4 14 .5 20H12",
    "3": "M1 0H11L5 8C14 7 14 20 5.5 20Q2 20 .3 17",
    "4": "M9 20V0L0 14H12.5",
    "5": "M11 0H2L1 9C6 5.5 12 8 12 13.5C12 21 3 22 .3 17",
    "6": "M9.5 0C3 2 0 8 0 14A6 6 0 0 0 12 14A6 6 0 0 0 0 14",
    "7": "M0 0H12L4 20",
    "8": "M6 9A4.7 4.5 0 0 1 6 0A4.7 4.5 0 0 1 6 9A5.8 5.5 0 0 0 6 20A5.8 5.5 0 0 0 6 9",
    "9": "M2.5 20C9 18 12 12 12 6A6 6 0 0 0 0 6A6 6 0 0 0 12 6",
    "T": "M-1.5 0V20M4.2 5A4.8 5 0 0 1 13.8 5V15A4.8 5 0 0 1 4.2 15Z",
    "J": "M5 0H10.5V14.5A5 5.5 0 0 1 .5 14.5",
    "Q": "M0 6A6 6 0 0 1 12 6V14A6 6 0 0 1 0 14ZM7 15L13 22",
    "K": "M1 0V20M11.5 0L1 12M5 8L12 20",
    "O": "M0 6A6 6 0 0 1 12 6V14A6 6 0 0 1 0 14Z",
    "E": "M11 0H1V20H11M1 10H9",
    "R": "M1 20V0H6A5.5 5.5 0 0 1 6 11H1M6 11L12 20",
}


def pip(suit: int | None, x: float, y: float, scale: float, colour: str) -> str:
    """A negative scale turns it upside down."""
    place = f"translate({x:g} {y:g}) scale({scale:g})"
    return f'<path transform="{place}" fill="{colour}" d="{_SHAPES[suit]}"/>'


def letter(code: str, x: float, y: float, scale: float, colour: str) -> str:
    place = f"translate({x:g} {y:g}) scale({scale:g})"
    return f'<g transform="{place}">{line(_LETTERS[code], colour, 3.1)}</g>'


def shape(path: str, colour: str) -> str:
    return f'<path fill="{colour}" d="{path}"/>'


def line(path: str, colour: str, width: float) -> str:
    ends = 'stroke-linecap="round" stroke-linejoin="round"'
    return f'<path fill="none" stroke="{colour}" stroke-width="{width:g}" {ends} d="{path}"/>'


def dot(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{colour}"/>'


def both_ways(half: str) -> str:
    return f'{half}<g transform="rotate(180)">{half}</g>'
