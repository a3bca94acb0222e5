"""Pictures of cards, by number. None is a card face down.

Cards are plain paths, with no text, clipping or links, since simple renderers drop those.
"""

from collections.abc import Collection, Sequence
from html import escape
from typing import TypeAlias

from fulldeck._base.checks import checked_count
from fulldeck._base.pictures.cards import HEIGHT, WIDTH, drawn
from fulldeck._base.pictures.pixels import png as png

Row: TypeAlias = tuple[str, Sequence[int | None]]  # a caption and its cards

_MAX_WIDTH = 10_000
_GAP = 6
_CARDS_IN_A_ROW = 13
_FELT_WIDTH, _MARGIN, _CAPTION = 1120, 20, 34
_MOST_ON_FELT, _MOST_ROWS = 54, 40


def one_card(number: int | None, width: int | None = None) -> str:
    return in_rows([number], width)


def in_rows(numbers: Sequence[int | None], width: int | None = None) -> str:
    """Cards side by side. `width` is that of the whole picture, in pixels."""
    across, down = WIDTH + _GAP, HEIGHT + _GAP
    cards = (
        _placed(number, place % _CARDS_IN_A_ROW * across, place // _CARDS_IN_A_ROW * down)
        for place, number in enumerate(numbers)
    )
    columns, rows = min(len(numbers), _CARDS_IN_A_ROW), -(-len(numbers) // _CARDS_IN_A_ROW)
    full_width, full_height = max(1, columns * across - _GAP), max(1, rows * down - _GAP)
    if width is None:
        width = full_width
    scale = checked_count(width, "the width in pixels", least=1, most=_MAX_WIDTH) / full_width
    return _document(full_width, full_height, "".join(cards), scale)


def fit_on_felt(rows: Sequence[Row]) -> bool:
    """Whether `on_felt` would show every card."""
    return len(rows) <= _MOST_ROWS and all(len(cards) <= _MOST_ON_FELT for _, cards in rows)


def on_felt(rows: Sequence[Row], *, marked: Collection[int] = (), footer: str = "") -> str:
    """Captioned piles in two columns. A long pile is fanned, and shows only its top cards."""
    room, down = (_FELT_WIDTH - 3 * _MARGIN) / 2, _CAPTION + HEIGHT + _MARGIN / 2
    parts, rows = [], rows[:_MOST_ROWS]
    for place, (caption, numbers) in enumerate(rows):
        x, y = _MARGIN + place % 2 * (room + _MARGIN), _MARGIN / 2 + _CAPTION + place // 2 * down
        shown = numbers[-_MOST_ON_FELT:]
        step = min(WIDTH + _GAP, (room - WIDTH) / max(1, len(shown) - 1))
        parts.append(_text(caption, x, y - 10, is_marked=place in marked))
        parts += [_placed(number, x + index * step, y) for index, number in enumerate(shown)]
    height = _MARGIN + -(-len(rows) // 2) * down
    if footer:
        height += _CAPTION
    felt = f'<rect width="{_FELT_WIDTH}" height="{height:g}" rx="16" fill="#17593c"/>'
    parts.append(_text(footer, _MARGIN, height - _MARGIN, is_marked=True))
    return _document(_FELT_WIDTH, height, felt + "".join(parts), scale=0.72)


def grid(rows: Sequence[Sequence[tuple[str, float]]]) -> str:
    """Named squares, each filled from the bottom up to its share."""
    parts, side = [], 36
    for down, row in enumerate(rows):
        for across, (name, share) in enumerate(row):
            x, y, filled = across * side, down * side, share * (side - 2)
            parts.append(
                f'<rect x="{x}" y="{y}" width="{side - 2}" height="{side - 2}" fill="#e6e8eb"/>'
                f'<rect x="{x}" y="{y + side - 2 - filled:g}" width="{side - 2}" '
                f'height="{filled:g}" fill="#7cc79b"/>'
                f'<text x="{x + side / 2 - 1:g}" y="{y + 22}" font-size="12" '
                f'font-family="sans-serif" text-anchor="middle">{escape(name)}</text>'
            )
    return _document(side * len(rows), side * len(rows), "".join(parts))


def _placed(number: int | None, x: float, y: float) -> str:
    return f'<g transform="translate({x + WIDTH / 2:g} {y + HEIGHT / 2:g})">{drawn(number)}</g>'


def _text(text: str, x: float, y: float, *, is_marked: bool) -> str:
    safe = escape("".join(char if char.isprintable() else "?" for char in text))
    style = f'font-family="sans-serif" font-size="20" fill="{"#ffd54f" if is_marked else "#fff"}"'
    return f'<text x="{x:g}" y="{y:g}" {style}>{safe}</text>'


def _document(width: float, height: float, content: str, scale: float = 1) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width * scale:.0f}" '
        f'height="{max(1, height * scale):.0f}" viewBox="0 0 {width:g} {height:g}" role="img">'
        f"{content}</svg>"
    )
