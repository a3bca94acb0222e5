"""Poker: rank hands, judge showdowns, and work out equity."""

from fulldeck import _public
from fulldeck._ranking.hand_rank import HandRank, rank
from fulldeck._ranking.rankings import HAND_SIZE, Category
from fulldeck.poker._deal import HAND_COUNT, Deal, deal
from fulldeck.poker._equity.equity import equity
from fulldeck.poker._equity.result import Equity, PlayerEquity
from fulldeck.poker._outs import Outs, outs
from fulldeck.poker._range import Range
from fulldeck.poker._showdown import Showdown, showdown

__all__ = [
    "HAND_COUNT",
    "HAND_SIZE",
    "Category",
    "Deal",
    "Equity",
    "HandRank",
    "Outs",
    "PlayerEquity",
    "Range",
    "Showdown",
    "deal",
    "equity",
    "outs",
    "rank",
    "showdown",
]

_public.adopt(__name__, map(globals().get, __all__))
