"""The odds of anything: exact by counting, or simulated."""

from fulldeck._base import public as _public
from fulldeck.odds._chance import chance
from fulldeck.odds._conditions import Condition, at_least, at_most, exactly
from fulldeck.odds._poker import poker_counts
from fulldeck.odds._simulate import Estimate, simulate
from fulldeck.odds._written import condition

__all__ = [
    "Condition",
    "Estimate",
    "at_least",
    "at_most",
    "chance",
    "condition",
    "exactly",
    "poker_counts",
    "simulate",
]

_public.adopt(__name__, map(globals().get, __all__))
