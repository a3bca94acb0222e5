"""Our SVG pictures, turned into PNG."""

import re

from fulldeck._base import extras
from fulldeck.errors import ArgumentError

_MAX_CARDS = 1_000
_MAX_PIXELS = 50_000_000  # each takes four bytes while it is drawn


def png(svg: str) -> bytes:
    """The same picture at the same size, clear where there is no card."""
    _check_size(svg)
    extras.require("png", "a PNG picture")
    import resvg_py

    return bytes(resvg_py.svg_to_bytes(svg_string=svg, skip_system_fonts=True))


def _check_size(svg: str) -> None:
    cards = svg.count("<title>")  # each card has one
    if cards > _MAX_CARDS:
        raise ArgumentError(f"a PNG picture holds at most {_MAX_CARDS:,} cards, not {cards:,}")
    width, height = map(int, re.findall(r'<svg [^>]*width="(\d+)" height="(\d+)"', svg)[0])
    if width * height > _MAX_PIXELS:
        raise ArgumentError(
            f"a PNG picture has at most {_MAX_PIXELS:,} pixels, and this one would be "
            f"{width:,} by {height:,}; give a smaller width"
        )
