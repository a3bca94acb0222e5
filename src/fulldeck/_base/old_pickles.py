"""The first pickles name classes by the private paths that they then had."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

from fulldeck import errors

# The old modules, and where each name that pickles ask of them is now.
_OLD_MODULES = (
    *("_cards", "_cards.card", "_cards.errors", "_cards.faces", "_cards.hand"),
    *("_dealing", "_dealing.deck", "_dealing.saves", "_dealing.table"),
    *("_ranking.order", "_ranking.rank"),
)
_HOMES = {
    "fulldeck": "Card Rank Suit Hand Deck Table",
    "fulldeck.errors": " ".join(errors.__all__),
    "fulldeck.poker": "Category HandRank",
    "fulldeck.table._piles": "_Snapshot",
    __name__: "DeckState SavedTable",
}


class DeckState:
    """A deck's state was a named tuple. Unpickling one gives today's state."""

    def __new__(cls, *fields: Any) -> Any:
        pack, seed, shuffles, cut_card, dealt, left = fields
        order = {"_order": [*dealt, *left], "_top": len(dealt)}
        return {"_pack": pack, "_seed": seed, "_shuffles": shuffles, "_cut_card": cut_card} | order


class SavedTable:
    """Likewise, a table's."""

    def __new__(cls, deck: object, piles: object, notes: object) -> Any:
        return {"_deck": deck, "_piles": piles, "notes": notes}


class _Moved(ModuleType):
    STANDARD_ORDER = SHORT_DECK_ORDER = None  # an old game is found again by its name alone

    def __getattr__(self, name: str) -> object:
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(module), name.lstrip("_"))
        raise AttributeError(name)


def let_them_load() -> None:
    for old in _OLD_MODULES:
        sys.modules[f"fulldeck.{old}"] = _Moved(f"fulldeck.{old}")
