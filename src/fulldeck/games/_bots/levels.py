"""Bots. A bot is any function from a view to a move."""

import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from random import Random
from typing import TypeAlias

from fulldeck._base.seeds.stream import seed_text
from fulldeck._users_code.blame import blamed_on
from fulldeck._users_code.loading import load_file
from fulldeck.errors import ArgumentError, FileError, IllegalMoveError, RulebookError, quoted
from fulldeck.games._bots.search import first_advice, searched_move
from fulldeck.games._bots.unadvised import offers_for_bots
from fulldeck.games._referee.catalogue import is_built_in
from fulldeck.games.offers import moves_of
from fulldeck.games.view import View

Bot: TypeAlias = Callable[[View], str]

BOT_LEVELS = ("random", "easy", "strong")
_SHORT_SEARCH, _LONG_SEARCH = 4_000, 36_000  # in the referee's steps


def bot(level: str = "strong", *, seed: int | str | None = None) -> Bot:
    """A bot for any game: "random", "easy" or "strong". Or your own, as "file.py:function".

    An easy bot follows the game's rules of thumb, and a strong one tries moves in guesses at the
    hidden cards. A built-in bot always answers the same view with the same move.
    """
    if level in BOT_LEVELS:
        return LevelBot(level, seed_text(seed))
    path, _, name = level.rpartition(":") if isinstance(level, str) else ("", "", "")
    if not path.endswith(".py"):
        raise ArgumentError(
            f"{quoted(level)} is not a bot: give {', '.join(BOT_LEVELS)} or file.py:function"
        )
    try:
        with redirect_stdout(sys.stderr):
            found: Bot | None = getattr(load_file(path), name, None)
    except FileError:
        raise
    except (Exception, SystemExit) as error:
        raise ArgumentError(str(blamed_on(path, error))) from error
    if not callable(found):
        raise ArgumentError(f"{path!r} has no function {quoted(name)}")
    return found


class LevelBot:
    def __init__(self, level: str, seed: str) -> None:
        self.level, self.seed = level, seed

    def __call__(self, view: View) -> str:
        if not isinstance(view, View):
            raise ArgumentError(f"a bot is given match.view(seat), and not {quoted(view)}")
        if not view.moves:
            raise ArgumentError(f"seat {view.seat} has no move to make")
        moment = view.seat, view.hand_number, len(view._events), view.hand.code
        chance = Random(f"{self.seed} {moment}")
        if self.level == "random" or len(view.moves) == 1:
            return chance.choice(moves_of(offers_for_bots(view)))
        try:
            move = self._chosen(view, chance)
            if not is_built_in(type(view.rulebook)) and move not in view.moves:
                view.imagine(0).play(str(move), view.seat)  # an amount, or else a mistake
            return move
        except IllegalMoveError as error:
            raise RulebookError(
                f"{view.rulebook.name}: advise gave an illegal move: {error}"
            ) from None
        except Exception as error:
            raise blamed_on(view.rulebook, error) from error

    def _chosen(self, view: View, chance: Random) -> str:
        if self.level == "easy":
            return first_advice(view) or searched_move(view, chance, _SHORT_SEARCH)
        own: str | None = view.rulebook._play_strongly(view, chance)
        return own or searched_move(view, chance, _LONG_SEARCH)
