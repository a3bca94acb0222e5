"""The first pickles name classes by the private paths that they then had."""

import sys
from importlib import import_module
from types import ModuleType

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
    "_dealing.deck": ("deck", "Deck DeckState"),
    "_dealing.saves": ("table._saves", "SavedTable"),
    "_dealing.table": ("table._table", "Table _Snapshot"),
    "_ranking.order": ("_ranking.rankings", "Category STANDARD_ORDER SHORT_DECK_ORDER"),
    "_ranking.rank": ("_ranking.hand_rank", "HandRank"),
}


class _Moved(ModuleType):
    def __getattr__(self, name: str) -> object:
        module, names = _MOVED.get(self.__name__.removeprefix("fulldeck."), ("", ""))
        if name not in names.split():
            raise AttributeError(name)
        return getattr(import_module(f"fulldeck.{module}"), name)


def let_them_load() -> None:
    for old in (*_MOVED, "_cards", "_dealing"):
        sys.modules[f"fulldeck.{old}"] = _Moved(f"fulldeck.{old}")
