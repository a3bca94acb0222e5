"""Bridge deals in Portable Bridge Notation, which bridge programs and dealing machines read."""

from fulldeck._base import public as _public
from fulldeck.pbn._boards import Board, board
from fulldeck.pbn._reading import SEATS, read
from fulldeck.pbn._writing import text, write

__all__ = ["SEATS", "Board", "board", "read", "text", "write"]

_public.adopt(__name__, map(globals().get, __all__))
