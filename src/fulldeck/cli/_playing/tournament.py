"""`fulldeck tournament`."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, NoReturn

import click

from fulldeck import ArgumentError, games
from fulldeck._text import printable
from fulldeck.cli import _options as options
from fulldeck.cli._output import say, say_json
from fulldeck.cli._playing.house_rules import read_house_rules
from fulldeck.cli._progress import progress_bar
from fulldeck.errors import quoted


@click.command(context_settings={"ignore_unknown_options": True})
@click.argument("game")
@click.argument("rest", metavar="BOT... [THE GAME'S OPTIONS]", nargs=-1, type=click.UNPROCESSED)
@options.count("--deals", "Deals to play.  [default: 100]", default=100)
@options.count("--players", "Seats at the table.")
@options.seed
@options.count("--workers", "Processes.  [default: one for each core]")
@options.as_json
def tournament_command(game: str, rest: tuple[str, ...], as_json: bool, **how: Any) -> None:
    """Rank bots by playing them on the same deals.

    A BOT is random, easy, strong, or file.py:function. Its file is run, so use only bots that
    you trust.

    \b
    Examples:
      fulldeck tournament euchre easy random --deals 1000
      fulldeck tournament hearts my_bot.py:choose easy --no-passing --seed 1
      fulldeck tournament klondike easy strong --draw 1
    """
    if game.startswith("-"):
        raise ArgumentError(f"name the game before its option {quoted(game)}")
    kind = games.find_rulebook(game)
    house_rules, bots = read_house_rules(kind, rest)
    with _tidy_on_sigterm(), progress_bar("Playing") as progress:
        results = games.tournament(kind, bots, progress=progress, **how, **house_rules)
    if as_json:
        say_json(asdict(results))
        return
    for line in str(results).split("\n"):
        say(printable(line))
    if any(bot.faults for bot in results.bots):
        say(
            printable(
                f"With --seed {results.seed} --json, each first fault has a record to replay."
            )
        )


class _Terminated(BaseException):
    """Not SystemExit, which would count as the fault of the bot that was thinking."""


@contextmanager
def _tidy_on_sigterm() -> Iterator[None]:
    def stop(*_: object) -> NoReturn:
        raise _Terminated

    usual = signal.signal(signal.SIGTERM, stop)
    try:
        yield
    except _Terminated:
        raise SystemExit(128 + signal.SIGTERM) from None
    finally:
        signal.signal(signal.SIGTERM, usual)
