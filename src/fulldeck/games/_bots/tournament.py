"""Ranking bots on the same deals."""

import random
import sys
import threading
from collections.abc import Sequence
from concurrent.futures import Executor
from contextlib import closing, redirect_stdout
from dataclasses import dataclass, field
from functools import partial
from math import fsum, inf
from typing import Any, NamedTuple

from fulldeck._base.checks import checked_count
from fulldeck._base.seeds.stream import seed_text
from fulldeck._bulk.runner import Chunk, Progress, Runner, chunks
from fulldeck._users_code.blame import blamed_on
from fulldeck.errors import ArgumentError, IllegalMoveError, quoted
from fulldeck.games._bots import levels
from fulldeck.games._bots.generators import generators_of, seed_all, states_kept
from fulldeck.games._bots.levels import BOT_LEVELS, Bot, LevelBot
from fulldeck.games._bots.processes import deaths_explained, in_processes
from fulldeck.games._bots.results import Fault, Measure, Results, results_of
from fulldeck.games._bots.search import margins
from fulldeck.games._bots.sending import Parcel, packed, unpacked
from fulldeck.games._referee.catalogue import AnyGame, set_up
from fulldeck.games.match import Match, new
from fulldeck.games.rulebook import Rulebook

_MOST_BOTS, _MOST_DEALS = 100, 10**7
_CHUNKS = 200
_LONGEST_SOLITAIRE = 1_000  # moves; a bot could turn the stock for ever
_this_worker = threading.local()


def tournament(
    game: AnyGame | Rulebook,
    bots: Sequence[Bot | str],
    *,
    deals: int = 100,
    players: int | None = None,
    seed: int | str | None = None,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: Progress | None = None,
    **options: Any,
) -> Results:
    """Play `deals` hands, each again and again until every bot has had every seat's cards.

    A bot is a function, a level such as "easy", or "file.py:function". It is run as code that you
    trust. The work runs in a process for each core, unless you give `workers` or an `executor`.
    In a solitaire each bot plays each deal alone, and its result is the share that it won.
    """
    rulebook = set_up(game, players, **options)
    if not isinstance(bots, list | tuple):
        raise ArgumentError(f"bots is a list, such as [my_bot, 'easy'], not {quoted(bots)}")
    is_solitaire = _is_solitaire(rulebook)
    checked_count(len(bots), "the number of bots", least=1 if is_solitaire else 2, most=_MOST_BOTS)
    deals = checked_count(deals, "the number of deals", least=2, most=_MOST_DEALS)
    contest = _Contest(rulebook, [_found(each) for each in bots], seed_text(seed))
    played: list[_Deal] = []
    with (
        in_processes(Runner(workers, executor, progress)) as runner,
        states_kept(generators_of(contest.bots)),
        deaths_explained(),
    ):
        sent = (
            contest if runner.executor is None else packed(contest, [type(rulebook), *contest.bots])
        )
        jobs = chunks(deals, -(-deals // _CHUNKS))
        # Here too, since threads that each redirect stdout restore it out of order.
        results = runner.map(partial(_play_chunk, sent), jobs)
        with redirect_stdout(sys.stderr), closing(results) as finished:
            for chunk in finished:
                played += chunk
                runner.report(len(played), deals)
    names = [_name_of(each) for each in bots]
    by_deal, faults = zip(*played, strict=True)
    measure: Measure = "wins" if is_solitaire else "points"
    return results_of(rulebook.name, contest.seed, names, by_deal, faults, measure)


def _is_solitaire(rulebook: Rulebook) -> bool:
    """One seat, and rules that say whether it won. By the usual rule, a lone seat always wins."""
    return rulebook.players == 1 and type(rulebook).winners is not Rulebook.winners


class _Deal(NamedTuple):
    results: list[float]  # by bot
    faults: list[list[Fault]]


@dataclass
class _Contest:
    rulebook: Rulebook
    bots: list[Bot | str]
    seed: str
    deals_played: int = 0
    generators: dict[str, Any] = field(default_factory=dict)

    def play(self, number: int, faulted: set[int]) -> _Deal:
        count, players, seed = len(self.bots), self.rulebook.players, f"{self.seed}/{number}"
        if self.deals_played.bit_count() <= 1:  # a bot may make one late, but looking is slow
            self.generators = generators_of(self.bots)
        self.deals_played += 1
        # In a fixed order, the neighbours of a weak bot would beat their equals.
        order = random.Random(f"order {seed}").sample(range(count), count)
        shares: list[list[float]] = [[] for _ in self.bots]
        faults: list[list[Fault]] = [[] for _ in self.bots]
        is_solitaire = _is_solitaire(self.rulebook)
        for turn in range(count):
            seated = [order[(seat + turn) % count] for seat in range(players)]
            match = new(self.rulebook, seed=seed, hands=1)
            # No stream starts twice, so even threads that share a generator repeat no number.
            seed_all(self.generators, f"{seed}/{turn}")
            moves_left = _LONGEST_SOLITAIRE if is_solitaire else inf
            while (seat := match.turn) is not None and moves_left:
                moves_left -= 1
                if cause := self._move(match, seat, self.bots[seated[seat]], seed):
                    record = "" if seated[seat] in faulted else match.to_json()
                    faults[seated[seat]].append(Fault(cause, number, seat, record))
                    faulted.add(seated[seat])
                    match.play(LevelBot("random", seed)(match.view(seat)))
            outcomes = [float(bool(match.winners))] if is_solitaire else margins(match._referee)
            for bot, outcome in zip(seated, outcomes, strict=True):
                shares[bot].append(outcome / players)
        return _Deal([fsum(each) for each in shares], faults)  # rounding must not make a lead

    def _move(self, match: Match, seat: int, bot: Bot | str, seed: str) -> str | None:
        """Make the bot's move, or say what is wrong with it."""
        view = match.view(seat)
        if isinstance(bot, str):
            match.play(LevelBot(bot, f"bots {seed}")(view))
            return None
        try:
            move = bot(view)
        except (Exception, SystemExit) as error:
            return str(blamed_on("the bot", error))
        try:
            match.play(move)
        except IllegalMoveError as error:
            return f"{quoted(move)} is illegal: {error}"
        return None


def _play_chunk(sent: _Contest | Parcel, chunk: Chunk) -> list[_Deal]:
    contest, faulted = _own_copy(sent) if isinstance(sent, Parcel) else sent, set[int]()
    try:
        with redirect_stdout(sys.stderr):  # a bot's printing must not mix with the results
            return [contest.play(number, faulted) for number in range(chunk.start, chunk.stop)]
    finally:
        seed_all(contest.generators, seed_text(None))  # a cluster's next task must not repeat us


def _own_copy(sent: Parcel) -> _Contest:
    """A worker keeps its bots, so that what they remember does not start again in each chunk."""
    if getattr(_this_worker, "label", None) != sent.label:
        _this_worker.contest, _this_worker.label = unpacked(sent), sent.label
    contest: _Contest = _this_worker.contest
    return contest


def _found(bot: Bot | str) -> Bot | str:
    return bot if callable(bot) or bot in BOT_LEVELS else levels.bot(bot)


def _name_of(bot: Bot | str) -> str:
    if isinstance(bot, LevelBot):
        return bot.level
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)
