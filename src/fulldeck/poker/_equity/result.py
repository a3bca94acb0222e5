"""The answer to an equity question."""

from dataclasses import dataclass
from typing import NamedTuple


@dataclass(frozen=True)
class PlayerEquity:
    equity: float  # the expected share of the pot
    win: float  # the chance of taking it alone: in hi-lo, of a scoop
    tie: float  # the chance of sharing it
    error: float  # the standard error of `equity`; 0 when exact
    high: float | None = None  # in hi-lo: the part of `equity` from the high hand
    low: float | None = None  # and from the low


@dataclass(frozen=True)
class Equity:
    """Each seat's chances. A sampled answer says how many deals it saw, and from which seed."""

    players: tuple[PlayerEquity, ...]
    exact: bool
    samples: int | None
    seed: str | None


class Case(NamedTuple):
    """The equity if a certain hand is held or card comes, and the chance that it is or does."""

    equity: float
    chance: float
