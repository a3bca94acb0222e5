"""`fulldeck play`."""

import os
import time
from pathlib import Path
from typing import Any

import click

from fulldeck import ArgumentError, games
from fulldeck._opponents.names import bot_name
from fulldeck._opponents.own_bot import own_bot_in
from fulldeck._shell import command_line
from fulldeck._text import printable
from fulldeck.cli import _options as options
from fulldeck.cli._output import say, say_table, warn
from fulldeck.cli._playing.house_rules import player_range, read_house_rules, rules_text
from fulldeck.cli._playing.opponents import Opponents
from fulldeck.cli._playing.terminal_match import TerminalMatch
from fulldeck.errors import quoted

_YOUR_NAME = "South"


@click.command(context_settings={"ignore_unknown_options": True}, add_help_option=False)
@click.argument("game", required=False)
@click.argument("house_rules", metavar="[ITS OPTIONS]", nargs=-1, type=click.UNPROCESSED)
@options.count("--players", "How many play, counting you.")
@options.count("--hands", "Stop after so many hands.")
@options.bots
@options.seed
@click.option("--save", metavar="FILE", help="Keep the match here, and resume it if it exists.")
@click.option("--help", "-h", "wants_help", is_flag=True, help="Show this, or a game's rules.")
def play_command(
    game: str | None,
    house_rules: tuple[str, ...],
    save: str | None,
    bots: str,
    wants_help: bool,
    **setup: Any,
) -> None:
    """Play a card game against bots.

    GAME is a game's name, or a Python file with its rules. With none, the games are listed.

    \b
    Examples:
      fulldeck play hearts
      fulldeck play euchre --stick-the-dealer --save euchre.json
      fulldeck play spades --bots my_bot.py:choose
      fulldeck play gin-rummy --help
    """
    if game is not None and game.startswith("-"):
        raise ArgumentError(f"name the game before its option {quoted(game)}")
    kind = None if game is None else games.find_rulebook(game)
    if wants_help:
        say(rules_text(kind) if kind else click.get_current_context().get_help())
        return
    given = {name: value for name, value in setup.items() if value is not None}
    if kind is not None:
        chosen, unknown = read_house_rules(kind, house_rules)
        if unknown:
            raise ArgumentError(f"play one game at a time; {quoted(unknown[0])} is one too many")
        given |= chosen
    if save is not None and os.path.lexists(save):
        match = _resumed(save, kind, given)
    elif kind is not None:
        seed, hands = given.pop("seed", None), given.pop("hands", None)
        rulebook = games.set_up(kind, given.pop("players", None), **given)
        names = [_YOUR_NAME, *map(bot_name, range(1, rulebook.players))]
        match = games.new(rulebook, seed=seed, hands=hands, names=names)
    elif given or save is not None:
        raise ArgumentError("name a game to play, as in: fulldeck play hearts")
    else:
        _list_games()
        return
    same = [game] if game and game.endswith(".py") else []
    if bots != "strong":
        same += ["--bots", bots]
    with own_bot_in(bots) as own:
        _play(match, Opponents(match, bots, own), save, same)


class _SaveFile:
    """Where a match is kept. What another program has put there meanwhile is left alone."""

    def __init__(self, path: str) -> None:
        self.path, self._as_we_left_it = path, _stamp(path)

    def write(self, match: games.Match) -> None:
        if _stamp(self.path) not in (None, self._as_we_left_it):
            taken, self.path = self.path, _spare_file(match.rulebook.name)
            warn(f"another program has changed {taken!r}, so this match goes to {self.path!r}")
        try:
            match.save(self.path)
        finally:  # Ctrl-C may come just after the file is written
            self._as_we_left_it = _stamp(self.path)


def _stamp(path: str) -> tuple[int, int, int] | None:
    try:
        found = Path(path).stat()
    except (OSError, ValueError):  # saving will say what is wrong with the path
        return None
    return found.st_ino, found.st_size, found.st_mtime_ns


def _play(match: games.Match, bots: Opponents, save: str | None, same: list[str]) -> None:
    """`same` has the arguments that it takes to go on with the same rules and bots."""
    kept = None  # as of the person's last move, since Ctrl-C may come in the middle of a bot's
    file = None if save is None else _SaveFile(save)

    def keep() -> None:
        nonlocal kept
        kept = match.copy()
        if file is not None:
            file.write(kept)

    if file is not None:
        keep()
    try:
        TerminalMatch(match, bots.move, keep).play()
    finally:
        if kept is not None and not kept.is_over:
            file = file or _SaveFile(_spare_file(match.rulebook.name))
            file.write(kept)
            resume = command_line(["fulldeck", "play", *same, "--save", file.path])
            say(printable(f"The match is saved. To go on: {resume}"))


def _resumed(save: str, kind: type[games.Rulebook] | None, given: dict[str, Any]) -> games.Match:
    match = games.load(save, kind)
    saved = match.rulebook.options | {
        "players": match.players,
        "seed": match.seed,
        "hands": match.last_hand,
    }
    for name, value in given.items():
        if saved[name] != (tuple(value) if isinstance(value, list) else value):
            raise ArgumentError(
                f"{save!r} holds a match with another --{name.replace('_', '-')} "
                f"({quoted(saved[name])}); "
                "leave that out to resume it, or name another file"
            )
    return match


def _spare_file(game: str) -> str:
    folder = Path(click.get_app_dir("fulldeck"))
    folder.mkdir(parents=True, exist_ok=True)
    name = "".join(char for char in game if char.isalnum() or char == "-")
    return str(folder / f"{name}-{time.strftime('%Y%m%d-%H%M%S')}-{os.getpid()}.json")


def _list_games() -> None:
    kinds = map(games.find_rulebook, games.GAMES)
    rows = [
        (k.name, player_range(k), games.about(k).help.partition("\n")[0].split(". ")[0].rstrip("."))
        for k in kinds
    ]
    say_table([("Game", "Players", ""), *rows], "<<<")
    say("\nPlay one with: fulldeck play hearts. Read its rules with: fulldeck play hearts --help")
