"""Poker: rank hands, judge showdowns, and work out equity."""

from typing import TYPE_CHECKING

from fulldeck._base import public as _public
from fulldeck._ranking.games import GAMES, Game, find_game
from fulldeck._ranking.hand_rank import HandRank, rank
from fulldeck._ranking.rankings import HAND_SIZE, Category
from fulldeck.poker._deal import HAND_COUNT, Deal, deal
from fulldeck.poker._showdown import Showdown, showdown

if TYPE_CHECKING:
    from fulldeck.poker._equity.breakdown import equity_by_card, equity_by_hand
    from fulldeck.poker._equity.equity import equity
    from fulldeck.poker._equity.result import Case, Equity, PlayerEquity
    from fulldeck.poker._hits import DRAWS, hits
    from fulldeck.poker._outs import Outs, outs
    from fulldeck.poker._pots import Pot, Settlement, settle
    from fulldeck.poker._range import Range
    from fulldeck.poker._showdown_files import read_showdowns
else:  # a program that only deals and judges does not wait for these
    __getattr__ = _public.on_first_use(
        __name__,
        {
            "._equity.equity": "equity",
            "._equity.result": "Case Equity PlayerEquity",
            "._equity.breakdown": "equity_by_card equity_by_hand",
            "._hits": "DRAWS hits",
            "._outs": "Outs outs",
            "._pots": "Pot Settlement settle",
            "._range": "Range",
            "._showdown_files": "read_showdowns",
        },
    )

__all__ = [
    "DRAWS",
    "GAMES",
    "HAND_COUNT",
    "HAND_SIZE",
    "Case",
    "Category",
    "Deal",
    "Equity",
    "Game",
    "HandRank",
    "Outs",
    "PlayerEquity",
    "Pot",
    "Range",
    "Settlement",
    "Showdown",
    "deal",
    "equity",
    "equity_by_card",
    "equity_by_hand",
    "find_game",
    "hits",
    "outs",
    "rank",
    "read_showdowns",
    "settle",
    "showdown",
]

_public.adopt(__name__, map(globals().get, __all__))
find_game.__module__ = __name__  # a pickled game names it


def __dir__() -> list[str]:
    return sorted({*globals(), *__all__})
