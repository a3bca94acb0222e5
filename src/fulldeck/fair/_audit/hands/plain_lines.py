"""Many lines at once, if all are sound and plainly written. It is ten times as quick as one by one.

Lines are plain if they hold only codes, spaces and bars, or only dotted hands and single spaces.
"""

from collections.abc import Sequence

import numpy as np

from fulldeck._base.ranks_and_suits import CARD_KINDS, RANKS, SUITS, Rank, Suit, card_number
from fulldeck.card import Card
from fulldeck.fair._audit.tally import Array

_RANKS = "".join(rank.code for rank in RANKS).lower().encode()
_SUITS = "".join(suit.code for suit in SUITS).encode()
_TO_OUTLINE = bytes.maketrans(_RANKS + _SUITS, b"R" * len(RANKS) + b"S" * len(SUITS))
# A card's number is that of its suit's ace, plus its rank's place.
_TO_VALUES = bytes.maketrans(
    _RANKS + _SUITS, bytes([*range(len(RANKS)), *(card_number(Rank.ACE, suit) for suit in SUITS)])
)
_DOTTED_ACES = np.array([card_number(Rank.ACE, Suit(code)) for code in "shdc"], np.uint8)


def read_plain(lines: Sequence[str], sizes: Sequence[int], pack: Sequence[Card]) -> bytes | None:
    """What `DealReader` would give for them. None if it must read them, to name a fault perhaps."""
    text = "\n".join([*lines, ""]).encode().lower().replace(b"10", b"t")
    read = _dotted if b"." in text else _coded
    if (cards := read(text, sizes, len(lines))) is None:
        return None
    cells = cards.reshape(len(lines), -1) + CARD_KINDS * np.arange(len(lines))[:, None]
    dealt = np.bincount(cells.ravel(), minlength=CARD_KINDS * len(lines)).reshape(len(lines), -1)
    copies = np.bincount([card.number for card in pack], minlength=CARD_KINDS)
    return None if (dealt > copies).any() else cards.tobytes()


def _coded(text: bytes, sizes: Sequence[int], lines: int) -> Array | None:
    outline, line = text.translate(_TO_OUTLINE), b"|".join(b"RS" * size for size in sizes) + b"\n"
    if b"R " in outline or outline.translate(None, b" ") != line * lines:
        return None
    values = np.frombuffer(text.translate(_TO_VALUES, b" |\n"), np.uint8)
    return np.asarray(values[::2] + values[1::2])


def _dotted(text: bytes, sizes: Sequence[int], lines: int) -> Array | None:
    outline = text.translate(_TO_OUTLINE)
    ranks = b" ".join(b"R" * size for size in sizes) + b"\n"
    dots = b" ".join([b"..."] * len(sizes)) + b"\n"
    if (
        any(stray in outline for stray in (b"-R", b"R-", b"--"))  # a dash is a whole empty suit
        or outline.translate(None, b".-") != ranks * lines
        or outline.translate(None, b"R-") != dots * lines
    ):
        return None
    is_rank = np.frombuffer(outline.translate(None, b"-"), np.uint8) == ord("R")
    suits = np.cumsum(~is_rank, dtype=np.uint8)[is_rank] % len(SUITS)  # each mark ends a suit
    places = np.frombuffer(text.translate(_TO_VALUES, b".- \n"), np.uint8)
    return np.asarray(places + _DOTTED_ACES.take(suits))
