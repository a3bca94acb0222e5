"""The odds of anything: exact by counting, or simulated. And deals made to order."""

from fulldeck._base import public as _public
from fulldeck.odds._chance import chance
from fulldeck.odds._conditions import Condition, at_least, at_most, exactly, points
from fulldeck.odds._deals.dealer import Deals, deals
from fulldeck.odds._poker import poker_counts
from fulldeck.odds._shapes import shape
from fulldeck.odds._simulate import Estimate, simulate
from fulldeck.odds._written import condition

__all__ = [
    "Condition",
    "Deals",
    "Estimate",
    "at_least",
    "at_most",
    "chance",
    "condition",
    "deals",
    "exactly",
    "points",
    "poker_counts",
    "shape",
    "simulate",
]

_public.adopt(__name__, map(globals().get, __all__))
