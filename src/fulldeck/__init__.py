"""Playing cards for Python.

>>> from fulldeck import Deck
>>> deck = Deck(shuffled=False)
>>> print(deck.draw(2))
[Ace of Hearts, Two of Hearts]
"""

from importlib import import_module as _import_module
from typing import TYPE_CHECKING

from fulldeck import packs, shuffles, sort_keys, tricks
from fulldeck._base import old_pickles as _old_pickles
from fulldeck._base import public as _public
from fulldeck._base.ranks_and_suits import (
    PACK_SIZE,
    RANK_COUNT,
    RANKS,
    SUIT_COUNT,
    SUITS,
    Rank,
    Suit,
)
from fulldeck.card import Card
from fulldeck.deck import Deck
from fulldeck.errors import (
    ArgumentError,
    CardError,
    FileError,
    FulldeckError,
    HandFullError,
    IllegalMoveError,
    MissingCardError,
    MissingExtraError,
    NotEnoughCardsError,
    PokerError,
    RulebookError,
    VerificationError,
)
from fulldeck.hand import Hand
from fulldeck.table import Table

__version__ = "0.4.0"

__all__ = [
    "PACK_SIZE",
    "RANKS",
    "RANK_COUNT",
    "SUITS",
    "SUIT_COUNT",
    "ArgumentError",
    "Card",
    "CardError",
    "Deck",
    "FileError",
    "FulldeckError",
    "Hand",
    "HandFullError",
    "IllegalMoveError",
    "MissingCardError",
    "MissingExtraError",
    "NotEnoughCardsError",
    "PokerError",
    "Rank",
    "RulebookError",
    "Suit",
    "Table",
    "VerificationError",
    "packs",
    "shuffles",
    "sort_keys",
    "tricks",
]

_public.adopt(__name__, map(globals().get, __all__))
_old_pickles.let_them_load()


if TYPE_CHECKING:
    from fulldeck import batch as batch
    from fulldeck import fair as fair
    from fulldeck import games as games
    from fulldeck import odds as odds
    from fulldeck import pbn as pbn
    from fulldeck import poker as poker
else:  # hidden from type checkers, which would take any misspelt name for one of these

    def __getattr__(name: str) -> object:
        # The upper layers load on first use, so that `import fulldeck` stays light.
        if name in {"poker", "odds", "fair", "batch", "games", "pbn"}:
            return _import_module(f"fulldeck.{name}")
        raise AttributeError(f"module 'fulldeck' has no attribute {name!r}")
