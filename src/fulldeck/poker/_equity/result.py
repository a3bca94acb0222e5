"""The answer to an equity question."""

from dataclasses import dataclass


@dataclass(frozen=True)
class PlayerEquity:
    equity: float  # the expected share of the pot
    win: float  # the chance of taking it alone
    tie: float  # the chance of sharing it
    error: float  # the standard error of `equity`; 0 when exact


@dataclass(frozen=True)
class Equity:
    """Each seat's chances. A sampled answer says how many deals it saw, and from which seed."""

    players: tuple[PlayerEquity, ...]
    exact: bool
    samples: int | None
    seed: str | None
