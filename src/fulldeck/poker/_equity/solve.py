"""Choosing a method, and running it."""

import sys
from collections.abc import Callable, Iterable
from contextlib import closing
from math import ceil, sqrt
from typing import Any

from fulldeck._bulk.runner import Runner, chunks
from fulldeck._extras import is_installed, require
from fulldeck.errors import ArgumentError, PokerError
from fulldeck.poker._equity.by_class.plain import PlainClasses
from fulldeck.poker._equity.by_deal.plain import PlainListing
from fulldeck.poker._equity.each_matchup import EachMatchup
from fulldeck.poker._equity.question import CANNOT_COEXIST, Question
from fulldeck.poker._equity.result import Equity, PlayerEquity
from fulldeck.poker._equity.totals import WHOLE_POT, Method, Totals, weighed

EXACT_SECONDS = 2.0

_LOADING_SECONDS = 1.0  # of the kernels
_MOST_PLAIN_SECONDS = 5.0  # when there are none
_PLAIN_SETUP_SECONDS = 6e-5
_MOST_SECONDS = 1e7
_USUAL_SAMPLING_SECONDS = 1.0
_FEWEST_SAMPLES, _USUAL_SAMPLES = 10_000, 25_000_000

_plain_seconds_so_far = 0.0


def plain_method(question: Question) -> Method:
    if question.ranges:
        return EachMatchup(question, plain_method, setup=_PLAIN_SETUP_SECONDS)
    is_known = question.game.is_like_holdem and not any(question.missing[:-1])
    return PlainClasses(question) if is_known else PlainListing(question)


def plain_pays(question: Question, times: int = 1) -> bool:
    """Whether to do without the kernels: until that has cost as much as loading them would."""
    global _plain_seconds_so_far
    if f"{__package__}.compiled" in sys.modules:
        return False
    seconds = plain_method(question).seconds * times
    if not is_installed("sim"):
        return seconds <= _MOST_PLAIN_SECONDS
    if _plain_seconds_so_far + seconds > _LOADING_SECONDS:
        return False
    _plain_seconds_so_far += seconds + _PLAIN_SETUP_SECONDS
    return True


def load_kernels(question: Question) -> None:
    require("sim", "equity that is sampled, or too large to list in plain Python,")
    import fulldeck.poker._equity.compiled as compiled

    compiled.check_coexistence(question)


def compiled_method(question: Question) -> Method:
    import fulldeck.poker._equity.compiled as compiled

    return compiled.quickest_exact_method(question)


def check_cost(seconds: float, most: float | None = None) -> None:
    if seconds > (limit := min(most or _MOST_SECONDS, _MOST_SECONDS)):
        raise ArgumentError(
            f"this would take about {seconds:.2g} seconds of one core, and the limit is "
            f"{limit:g}; sample it, with fewer samples or a larger error"
        )


def exact_totals(method: Method, runner: Runner) -> Totals:
    check_cost(method.seconds)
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
    max_seconds: float | None,
) -> Equity:
    from fulldeck.poker._equity.compiled import Sampling

    method = Sampling(question, seed)
    if samples is None:
        affordable = float(f"{_USUAL_SAMPLING_SECONDS / method.seconds_each:.1g}")
        samples = min(max(_FEWEST_SAMPLES, int(affordable)), _USUAL_SAMPLES)
    most = samples
    if max_seconds is not None:  # a share's variance is at most a quarter
        at_worst = most if error is None else min(most, max(_FEWEST_SAMPLES, 0.25 / error**2))
        check_cost(at_worst * method.seconds_each, max_seconds)

    def needed(done: int, totals: Totals) -> int:
        if error is None:
            return most
        worst = max(player.error for player in _players(question, totals, done))
        return min(most, max(_FEWEST_SAMPLES, ceil(done * (worst / error) ** 2)))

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
