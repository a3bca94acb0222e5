"""Finding a rulebook: by a game's name, or in a file."""

import os
from contextlib import suppress
from importlib import import_module
from typing import TypeAlias

from fulldeck.errors import ArgumentError, FileError, PokerError, RulebookError, quoted
from fulldeck.games._faults import blamed_on
from fulldeck.games._rulebook import BUILT_IN, DEFINED, Rulebook
from fulldeck.games.rules import CASUAL_MODULES, MODULES

AnyGame: TypeAlias = str | os.PathLike[str] | type[Rulebook]

GAMES = tuple(MODULES)
_RULES = "fulldeck.games.rules"


def find_rulebook(game: AnyGame) -> type[Rulebook]:
    """The rulebook of a game's name, or the one in a Python file."""
    if isinstance(game, type) and issubclass(game, Rulebook) and game is not Rulebook:
        return game
    if isinstance(game, os.PathLike) or (isinstance(game, str) and game.lower().endswith(".py")):
        return _in_file(os.fspath(game))
    if isinstance(game, str) and (name := game if game in MODULES else _full_name(game)):
        import_module(f"{_RULES}.{MODULES[name]}")
        return BUILT_IN[name]
    raise ArgumentError(
        f"{quoted(game)} is not a game; name a .py file, or one of {', '.join(GAMES)}"
    )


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
    from fulldeck._base.users_code import load_file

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
