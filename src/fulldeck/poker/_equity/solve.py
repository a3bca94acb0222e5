"""Choosing a method, and running it."""

import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from math import ceil, sqrt
from typing import Any

from fulldeck._base.extras import is_installed, require
from fulldeck._bulk.runner import Runner, chunks
from fulldeck.errors import PokerError
from fulldeck.poker._equity.budget import Budget
from fulldeck.poker._equity.by_class.plain import PlainClasses
from fulldeck.poker._equity.by_deal.plain import PlainListing
from fulldeck.poker._equity.each_matchup import EachMatchup
from fulldeck.poker._equity.question import CANNOT_COEXIST, Question
from fulldeck.poker._equity.result import Equity, PlayerEquity
from fulldeck.poker._equity.totals import WHOLE_POT, Method, Totals, weighed

MOST_SAMPLES = 10**15

_EXACT_SECONDS = 2.0
_EXACT_SECONDS_WITHOUT_SIM = 5.0  # since nothing can be sampled
_PLAIN_SETUP_SECONDS = 6e-5
_USUAL_SAMPLING_SECONDS = 1.0
_FEWEST_USUAL_SAMPLES, _MOST_USUAL_SAMPLES = 1_000, 25_000_000
_FEWEST_FOR_AN_ERROR = 10_000

# Loading the kernels takes about a second. A program does without them until that has cost it as
# much, so one small question starts at once, and a loop of them loses a second at most.
_plain_budget = Budget(limit=1.0)


def exact_seconds() -> float:
    """The longest that an exact answer may take, unless one was asked for."""
    return _EXACT_SECONDS if _are_loaded() or is_installed("sim") else _EXACT_SECONDS_WITHOUT_SIM


def plain_or_compiled(question: Question, times: int = 1) -> Callable[[Question], Method]:
    """What gives the exact method, for so many questions of this size."""
    if not _are_loaded():
        seconds = times * (plain_method(question).seconds + _PLAIN_SETUP_SECONDS)
        budget = _plain_budget if is_installed("sim") else Budget(_EXACT_SECONDS_WITHOUT_SIM)
        if budget.allows(seconds):
            budget.spend(seconds)
            return plain_method
    load_kernels(question)
    return compiled_method


def plain_method(question: Question) -> Method:
    if question.ranges:
        return EachMatchup(question, plain_method, setup=_PLAIN_SETUP_SECONDS)
    is_known = question.game.is_like_holdem and not any(question.missing[:-1])
    return PlainClasses(question) if is_known else PlainListing(question)


def _are_loaded() -> bool:
    return f"{__package__}.compiled" in sys.modules


def load_kernels(question: Question) -> None:
    require("sim", "equity that is sampled, or too large to list in plain Python,")
    import fulldeck.poker._equity.compiled as compiled

    compiled.check_coexistence(question)


def compiled_method(question: Question) -> Method:
    import fulldeck.poker._equity.compiled as compiled

    return compiled.quickest_exact_method(question)


def exact_totals(method: Method, runner: Runner) -> Totals:
    return _add_up(method.run, method.jobs(), runner, lambda *_: method.steps)[1]


def exact_equity(question: Question, method: Method, runner: Runner) -> Equity:
    players = _players(question, exact_totals(method, runner), samples=None)
    return Equity(players, exact=True, samples=None, seed=None)


def sampled_equity(
    question: Question,
    samples: int | None,
    error: float | None,
    seed: str,
    runner: Runner,
    budget: Budget,
) -> Equity:
    from fulldeck.poker._equity.compiled import Sampling

    method = Sampling(question, seed, budget)
    each, advice = method.seconds_each, "ask for fewer samples or a larger error"
    if error is not None:
        most = samples or MOST_SAMPLES
        # A share's variance is at most a quarter.
        at_worst = min(most, max(_FEWEST_FOR_AN_ERROR, ceil(0.25 / error**2)))
    elif samples is not None:
        most = at_worst = samples
    else:
        affordable = int(float(f"{_USUAL_SAMPLING_SECONDS / each:.1g}"))
        most = at_worst = min(max(_FEWEST_USUAL_SAMPLES, affordable), _MOST_USUAL_SAMPLES)
        advice = "ask for a number of samples"
    budget.spend(at_worst * each, advice)

    def needed(done: int, totals: Totals) -> int:
        if error is None:
            return most
        worst = max(player.error for player in _players(question, totals, done))
        return min(most, max(_FEWEST_FOR_AN_ERROR, ceil(done * (worst / error) ** 2)))

    done, totals = _add_up(method.run, chunks(most, method.chunk_size), runner, needed)
    return Equity(_players(question, totals, done), exact=False, samples=done, seed=seed)


def _add_up(
    task: Callable[[Any], tuple[int, Totals]],
    jobs: Iterable[Any],
    runner: Runner,
    needed: Callable[[int, Totals], int],
) -> tuple[int, Totals]:
    """Sum the jobs' results in order, until as many steps are done as are `needed`."""
    done = 0
    totals: Any = None
    with closing(runner.map(task, jobs)) as results:
        for steps, found in results:
            done += steps
            totals = found if totals is None else weighed([(1, totals), (1, found)], len(found[0]))
            goal = max(done, needed(done, totals))
            runner.report(done, goal)
            if done == goal:
                break
    return done, totals


def _players(question: Question, totals: Totals, samples: int | None) -> tuple[PlayerEquity, ...]:
    wins, ties, shares, squares, lows = totals
    pots = sum(shares)
    if pots <= 0:
        raise PokerError(CANNOT_COEXIST)
    deals = pots / WHOLE_POT
    players = []
    for win, tie, share, square, low in zip(wins, ties, shares, squares, lows, strict=True):
        error = 0.0
        if samples:
            variance = square / WHOLE_POT**2 / samples - (share / pots) ** 2
            # An outcome that never varied may still have an exception too rare to have shown.
            error = sqrt(max(variance, 1 / samples) / samples)
        # Flush corrections cancel only to within rounding when weights are fractions.
        chances = [
            min(max(chance, 0.0), 1.0) for chance in (share / pots, win / deals, tie / deals)
        ]
        halves = ((share - low) / pots, low / pots) if question.game.low else ()
        players.append(PlayerEquity(chances[0], chances[1], chances[2], error, *halves))
    return tuple(players)
