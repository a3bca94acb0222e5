"""Card games with a referee: play a match, or write the rules of your own game."""

from typing import TYPE_CHECKING

from fulldeck._base import public as _public
from fulldeck.games._bots.levels import BOT_LEVELS, bot
from fulldeck.games._cards.pile import Pile
from fulldeck.games._cards.routes import TRICK_ROUTES, Route
from fulldeck.games._referee.catalogue import GAMES, About, about, find_rulebook, set_up
from fulldeck.games.match import Match, from_json, load, new
from fulldeck.games.offers import Holds, Move, Must, Offer, OfferView, Only
from fulldeck.games.options import HouseRule, Option
from fulldeck.games.rulebook import Rulebook
from fulldeck.games.state import ScoreLine, State, Steps
from fulldeck.games.view import PileView, View

if TYPE_CHECKING:
    from fulldeck.games._bots.check import check
    from fulldeck.games._bots.results import BotResult, Fault, Results
    from fulldeck.games._bots.tournament import tournament
    from fulldeck.games._evenings.file import EveningError
    from fulldeck.games._evenings.verify import Findings, verify
else:  # a program that only plays does not wait for these
    __getattr__ = _public.on_first_use(
        __name__,
        {
            "._bots.check": "check",
            "._bots.results": "BotResult Fault Results",
            "._bots.tournament": "tournament",
            "._evenings.file": "EveningError",
            "._evenings.verify": "Findings verify",
        },
    )

__all__ = [
    "BOT_LEVELS",
    "GAMES",
    "TRICK_ROUTES",
    "About",
    "BotResult",
    "EveningError",
    "Fault",
    "Findings",
    "Holds",
    "HouseRule",
    "Match",
    "Move",
    "Must",
    "Offer",
    "OfferView",
    "Only",
    "Option",
    "Pile",
    "PileView",
    "Results",
    "Route",
    "Rulebook",
    "ScoreLine",
    "State",
    "Steps",
    "View",
    "about",
    "bot",
    "check",
    "find_rulebook",
    "from_json",
    "load",
    "new",
    "set_up",
    "tournament",
    "verify",
]

_public.adopt(__name__, map(globals().get, __all__))


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
