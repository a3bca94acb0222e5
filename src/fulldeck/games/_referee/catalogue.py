"""Finding a rulebook, by a game's name or in a file, and saying what it is."""

import inspect
import os
from contextlib import suppress
from importlib import import_module
from typing import Any, NamedTuple, TypeAlias

from fulldeck._users_code.blame import blamed_on
from fulldeck.errors import (
    ArgumentError,
    FileError,
    FulldeckError,
    PokerError,
    RulebookError,
    quoted,
)
from fulldeck.games.options import Option
from fulldeck.games.rulebook import BUILT_IN, DEFINED, Rulebook, player_counts
from fulldeck.games.rules import CASUAL_MODULES, MODULES

AnyGame: TypeAlias = str | os.PathLike[str] | type[Rulebook]

GAMES = tuple(MODULES)
_RULES = "fulldeck.games.rules"


class About(NamedTuple):
    """What a menu needs to know of a game."""

    name: str
    title: str
    help: str
    players: range
    options: dict[str, Option]


def find_rulebook(game: AnyGame) -> type[Rulebook]:
    """The rulebook of a game's name, or the one in a Python file."""
    if isinstance(game, type) and issubclass(game, Rulebook) and game is not Rulebook:
        return game
    if isinstance(game, os.PathLike) or (isinstance(game, str) and game.lower().endswith(".py")):
        return _in_file(os.fspath(game))
    if isinstance(game, str) and (name := game if game in MODULES else _full_name(game)):
        if name not in BUILT_IN:
            import_module(f"{_RULES}.{MODULES[name]}")
        return BUILT_IN[name]
    raise ArgumentError(
        f"{quoted(game)} is not a game; name a .py file, or one of {', '.join(GAMES)}"
    )


def set_up(game: AnyGame | Rulebook, players: int | None = None, /, **options: Any) -> Rulebook:
    """A game's rulebook with its players and options checked and set, as `new` makes it."""
    if isinstance(game, Rulebook):
        if options or players not in (None, game.players):
            raise ArgumentError("this rulebook has its players and options already")
        return game
    kind = find_rulebook(game)
    try:
        return kind(players, **options)
    except FulldeckError:
        raise
    except Exception as error:
        raise blamed_on(kind, error) from error


def about(game: AnyGame) -> About:
    """A variant with no docstring has the help of the game that it is a variant of."""
    kind = find_rulebook(game)
    title = vars(kind).get("title") or kind.name.replace("-", " ").capitalize()
    written = (each.__doc__ for each in kind.__mro__[: kind.__mro__.index(Rulebook)])
    help_text = inspect.cleandoc(next(filter(None, written), ""))
    return About(kind.name, str(title), help_text, player_counts(kind), dict(kind._options()))


def is_built_in(kind: type[Rulebook]) -> bool:
    return BUILT_IN.get(kind.name) is kind


def recorded_rulebook(name: str, built_in: bool, given: AnyGame | None) -> type[Rulebook]:
    """A record's name for its game is never taken for a file's."""
    if given is not None:
        kind = find_rulebook(given)
        if kind.name != name:
            raise ArgumentError(f"it is a match of {quoted(name)}, and not of {kind.name}")
        return kind
    if built_in and (module := (MODULES | CASUAL_MODULES).get(name)):
        import_module(f"{_RULES}.{module}")
        return BUILT_IN[name]
    if built_in or name not in DEFINED:
        raise ArgumentError(f"it is a match of {quoted(name)}; give the file that has those rules")
    return DEFINED[name]


def _full_name(typed: str) -> str | None:
    """From a name in any case and punctuation, or one of poker's other names."""
    from fulldeck._ranking.games import find_game

    with suppress(PokerError):
        return find_game(typed).name
    letters = "".join(filter(str.isalnum, typed.lower()))
    return next((name for name in MODULES if name.replace("-", "") == letters), None)


def _in_file(path: str) -> type[Rulebook]:
    from fulldeck._users_code.loading import load_file

    try:
        module = load_file(path)
    except FileError:
        raise
    except (Exception, SystemExit) as error:
        raise blamed_on(path, error) from error
    defined = [
        value
        for value in dict.fromkeys(v for v in vars(module).values() if isinstance(v, type))
        if issubclass(value, Rulebook) and value.__module__ == module.__name__
    ]
    final = [kind for kind in defined if not any(kind in other.__mro__[1:] for other in defined)]
    if len(final) != 1:
        found = ", ".join(kind.__name__ for kind in final) or "none"
        raise RulebookError(f"{path!r} must define one subclass of games.Rulebook, and has {found}")
    return final[0]
