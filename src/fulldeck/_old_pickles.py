"""The first pickles name classes by the private paths that they then had."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from fulldeck.deck import Deck as Deck
from fulldeck.table import Table as Table
from fulldeck.table._piles import Snapshot

_Snapshot = Snapshot

# Each old module, the module that stands for it, and the names that pickles ask of it.
_MOVED = {
    "_cards.card": ("card", "Card"),
    "_cards.errors": (
        "errors",
        "ArgumentError CardError FileError FulldeckError HandFullError MissingCardError "
        "MissingExtraError NotEnoughCardsError PokerError VerificationError",
    ),
    "_cards.faces": ("_faces.ranks_and_suits", "Rank Suit"),
    "_cards.hand": ("hand", "Hand"),
    "_dealing.deck": ("_old_pickles", "Deck DeckState"),
    "_dealing.saves": ("_old_pickles", "SavedTable"),
    "_dealing.table": ("_old_pickles", "Table _Snapshot"),
    "_ranking.order": ("_ranking.rankings", "Category"),
    "_ranking.rank": ("_ranking.hand_rank", "HandRank"),
}


class DeckState:
    """A deck's state was a named tuple. Unpickling one gives today's state."""

    def __new__(cls, *fields: Any) -> Any:
        pack, seed, shuffles, cut_card, dealt, left = fields
        order = {"_order": [*dealt, *left], "_top": len(dealt)}
        return {"_pack": pack, "_seed": seed, "_shuffles": shuffles, "_cut_card": cut_card} | order


class SavedTable:
    """Likewise, a table's."""

    def __new__(cls, deck: Deck, piles: object, notes: object) -> Any:
        return {"_deck": deck, "_piles": piles, "notes": notes}


class _Moved(ModuleType):
    STANDARD_ORDER = SHORT_DECK_ORDER = None  # an old game is found again by its name alone

    def __getattr__(self, name: str) -> object:
        module, names = _MOVED.get(self.__name__.removeprefix("fulldeck."), ("", ""))
        if name not in names.split():
            raise AttributeError(name)
        return getattr(import_module(f"fulldeck.{module}"), name)


def let_them_load() -> None:
    for old in (*_MOVED, "_cards", "_dealing"):
        sys.modules[f"fulldeck.{old}"] = _Moved(f"fulldeck.{old}")
