"""Choosing a method, and running it."""

from collections.abc import Callable, Iterable
from contextlib import closing
from math import ceil, sqrt
from typing import Any

from fulldeck._bulk.jit import Array
from fulldeck._bulk.runner import Runner, chunks
from fulldeck.errors import ArgumentError, PokerError
from fulldeck.poker._equity.by_class.classes import Classes
from fulldeck.poker._equity.by_class.omaha_boards import Boards
from fulldeck.poker._equity.by_deal.deals import Listing, Sampling
from fulldeck.poker._equity.by_deal.proposal import CANNOT_COEXIST, check_coexistence
from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.result import Equity, PlayerEquity
from fulldeck.poker._equity.totals import WHOLE_POT

EXACT_SECONDS = 2.0

_TRIVIAL_SECONDS = 2e-4  # less than it takes to plan the other method
_MOST_SECONDS = 1e7
_USUAL_SAMPLING_SECONDS = 1.0
_FEWEST_SAMPLES, _USUAL_SAMPLES = 10_000, 25_000_000


def check_ranges(question: Question) -> None:
    if len(question.ranges) > 1:
        check_coexistence(list(question.ranges.values()))


def quickest_exact_method(question: Question) -> Listing | Classes | Boards:
    if question.ranges:
        return Classes(question)
    listing = Listing(question)
    if question.game.hole_cards_played and not any(question.missing[:-1]):
        return listing if listing.seconds < Boards.seconds else Boards(question)
    if listing.seconds < _TRIVIAL_SECONDS or not question.game.is_like_holdem:
        return listing
    classes = Classes(question)
    return classes if classes.seconds < listing.seconds else listing


def exact_equity(question: Question, method: Listing | Classes | Boards, runner: Runner) -> Equity:
    if method.seconds > _MOST_SECONDS:
        raise ArgumentError(
            f"an exact answer would take about {method.seconds:.0e} seconds of one core, "
            f"and the limit is {_MOST_SECONDS:.0e}; sample it"
        )
    _, totals = _add_up(method.run, method.jobs(), runner, lambda *_: method.steps)
    return Equity(_players(question, totals, samples=None), exact=True, samples=None, seed=None)


def sampled_equity(
    question: Question, samples: int | None, error: float | None, seed: str, runner: Runner
) -> Equity:
    method = Sampling(question, seed)
    if samples is None:
        affordable = float(f"{_USUAL_SAMPLING_SECONDS / method.seconds_each:.1g}")
        samples = min(max(_FEWEST_SAMPLES, int(affordable)), _USUAL_SAMPLES)
    most = samples

    def needed(done: int, totals: Array) -> int:
        if error is None:
            return most
        worst = max(player.error for player in _players(question, totals, done))
        return min(most, max(_FEWEST_SAMPLES, ceil(done * (worst / error) ** 2)))

    done, totals = _add_up(method.run, chunks(most, method.chunk_size), runner, needed)
    return Equity(_players(question, totals, done), exact=False, samples=done, seed=seed)


def _add_up(
    task: Callable[[Any], tuple[int, Array]],
    jobs: Iterable[Any],
    runner: Runner,
    needed: Callable[[int, Array], int],
) -> tuple[int, Array]:
    """Sum the jobs' results in order, until as many steps are done as are `needed`."""
    done = 0
    totals: Any = None
    with closing(runner.map(task, jobs)) as results:
        for steps, found in results:
            done += steps
            totals = found if totals is None else totals + found
            goal = max(done, needed(done, totals))
            runner.report(done, goal)
            if done == goal:
                break
    return done, totals


def _players(question: Question, totals: Array, samples: int | None) -> tuple[PlayerEquity, ...]:
    wins, ties, shares, squares, lows = totals.tolist()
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
