"""`poker.equity`."""

from collections.abc import Iterable
from math import inf
from numbers import Real
from typing import TYPE_CHECKING

from fulldeck._base.checks import checked_count
from fulldeck._base.seeds.stream import seed_text
from fulldeck._bulk.runner import Progress, Runner
from fulldeck._ranking.wild import refuse_wild
from fulldeck.errors import ArgumentError, quoted
from fulldeck.hand import Cards, CardSet
from fulldeck.poker._equity import solve
from fulldeck.poker._equity.budget import MOST_SECONDS, Budget
from fulldeck.poker._equity.question import Player, read_question
from fulldeck.poker._equity.result import Equity

if TYPE_CHECKING:
    from concurrent.futures import Executor

_LEAST_ERROR = 1e-7
_USUAL_SECONDS = 5.0  # for a question that does not say how much work it wants


def equity(
    players: Iterable[Player],
    board: Cards | None = None,
    *,
    dead: Cards | None = None,
    game: str | None = None,
    exact: bool | None = None,
    samples: int | None = None,
    error: float | None = None,
    seed: int | str | None = None,
    workers: int | None = None,
    executor: "Executor | None" = None,
    progress: Progress | None = None,
    wild: CardSet | None = None,
    max_seconds: float | None = None,
) -> Equity:
    """How often each hand or range wins. All but small exact questions need the `sim` extra.

    The answer is exact if that takes about two seconds or less, and otherwise sampled. `exact`
    overrides that. So do `samples`, and a target standard `error`; with both, the first reached
    ends the sampling. Work estimated at more than `max_seconds` of one core, with its
    preparation, is refused. Without `exact=True`, `samples` or `error`, that is 5 unless given.

    >>> result = equity(["AhKh", "QsQd"], board="2h 7h 9c")
    >>> result.exact, result.players[0].equity == 536 / 990
    (True, True)
    """
    refuse_wild(wild, "equity")
    wants_samples = samples is not None or error is not None
    usual_limit = MOST_SECONDS if exact else _USUAL_SECONDS
    budget = Budget.of(max_seconds, otherwise=inf if wants_samples else usual_limit)
    question = read_question(players, board, dead, game, budget)
    if exact and wants_samples:
        raise ArgumentError("an exact answer takes neither a number of samples nor a target error")
    if samples is not None:
        samples = checked_count(samples, "the number of samples", least=1, most=solve.MOST_SAMPLES)
    if error is not None and not (isinstance(error, Real) and _LEAST_ERROR <= error < 1):
        raise ArgumentError(
            f"a target error is from {_LEAST_ERROR} to under 1, not {quoted(error)}"
        )
    seed = None if seed is None else seed_text(seed)
    runner = Runner(workers, executor, progress)

    if exact or (exact is None and not wants_samples):
        method = solve.plain_or_compiled(question)(question)
        if exact or method.seconds <= solve.exact_seconds():
            budget.spend(method.seconds, "sample it instead")
            return solve.exact_equity(question, method, runner)
    else:
        solve.load_kernels(question)
    return solve.sampled_equity(question, samples, error, seed_text(seed), runner, budget)
