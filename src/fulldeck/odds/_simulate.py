"""The mean of a function over random deals."""

from collections.abc import Callable
from concurrent.futures import Executor
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from fulldeck import packs
from fulldeck._base.checks import checked_count
from fulldeck._base.extras import require
from fulldeck._bulk.runner import Progress, Runner, chunks
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import Cards
from fulldeck.odds._chance import cards_to_draw

_MOST_TRIALS = 10**15
_CARDS_IN_A_CHUNK_OF_HANDS = 50_000


@dataclass(frozen=True)
class Estimate:
    """A simulated mean, its standard error, and a 95% interval."""

    mean: float
    error: float
    interval: tuple[float, float]
    trials: int
    seed: str = field(repr=False)


def simulate(
    function: Callable[[Any], Any],
    trials: int,
    *,
    cards: int | None = None,
    deck: Cards = packs.STANDARD,
    seen: Cards = (),
    seed: int | str | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    as_hands: bool = False,
) -> Estimate:
    """Estimate the mean of `function` over `trials` deals of `cards`, in constant memory.

    `function` gets some rows of what `batch.shuffle` would give, and returns one number or truth
    value for each row. With `as_hands` it gets one `Hand` at a time, which is simpler and far
    slower. Several threads may call it at once. Needs the `sim` extra.

    >>> found = simulate(lambda deals: deals[:, 0] < 13, trials=10**6, cards=1, seed=1)
    >>> round(found.mean, 2)
    0.25
    """
    require("sim", "odds.simulate")
    from fulldeck._bulk.dealing import checked_dealer
    from fulldeck.odds._moments import Moments, chunk_moments

    if not callable(function):
        raise ArgumentError(f"simulate needs a function of the deals, not {quoted(function)}")
    trials = checked_count(trials, "the number of trials", least=1, most=_MOST_TRIALS)
    unseen, _ = cards_to_draw(deck, seen, 1 if cards is None else cards)
    dealer = checked_dealer(unseen, cards, seed)
    runner = Runner(workers, executor, progress)
    task = partial(chunk_moments, function, dealer, as_hands)
    rows = (
        max(1, _CARDS_IN_A_CHUNK_OF_HANDS // (dealer.cards + 10)) if as_hands else dealer.chunk_rows
    )
    total = Moments()
    with closing(runner.map(task, chunks(trials, rows))) as results:
        for moments in results:
            total = total.merged(moments)
            runner.report(total.count, trials)
    return Estimate(total.mean, total.error, total.interval, trials, dealer.seed)
