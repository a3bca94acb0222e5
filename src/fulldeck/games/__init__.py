"""Card games with a referee: play a match, or write the rules of your own game."""

from typing import TYPE_CHECKING

from fulldeck._base import public as _public
from fulldeck.games._bots import bot
from fulldeck.games._catalogue import GAMES, find_rulebook
from fulldeck.games._match import Match, from_json, load
from fulldeck.games._new import new
from fulldeck.games._offers import Move, Must, Offer, Only
from fulldeck.games._piles import Pile
from fulldeck.games._rulebook import Rulebook
from fulldeck.games._state import State, Steps
from fulldeck.games._view import PileView, View

if TYPE_CHECKING:
    from fulldeck.games._check import check
    from fulldeck.games._results import BotResult, Fault, Results
    from fulldeck.games._tournament import tournament
else:  # a program that only plays does not wait for these
    __getattr__ = _public.on_first_use(
        __name__,
        {"._check": "check", "._results": "BotResult Fault Results", "._tournament": "tournament"},
    )

__all__ = [
    "GAMES",
    "BotResult",
    "Fault",
    "Match",
    "Move",
    "Must",
    "Offer",
    "Only",
    "Pile",
    "PileView",
    "Results",
    "Rulebook",
    "State",
    "Steps",
    "View",
    "bot",
    "check",
    "find_rulebook",
    "from_json",
    "load",
    "new",
    "tournament",
]

_public.adopt(__name__, map(globals().get, __all__))


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
