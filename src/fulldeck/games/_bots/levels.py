"""Bots. A bot is any function from a view to a move."""

from collections.abc import Callable
from random import Random
from typing import TypeAlias

from fulldeck._base.seeds.stream import seed_text
from fulldeck._users_code.blame import blamed_on
from fulldeck.errors import ArgumentError, IllegalMoveError, RulebookError, quoted
from fulldeck.games._bots.search import first_advice, moves_for_bots, searched_move
from fulldeck.games.view import View

Bot: TypeAlias = Callable[[View], str]

BOT_LEVELS = ("random", "easy", "strong")
_SHORT_SEARCH, _LONG_SEARCH = 500, 5_000  # about so many moves are played out


def bot(level: str = "strong", *, seed: int | str | None = None) -> Bot:
    """A bot for any game: "random", "easy" or "strong".

    An easy bot follows the game's rules of thumb, and a strong one tries moves in guesses at the
    hidden cards. One bot always answers the same view with the same move.
    """
    if level not in BOT_LEVELS:
        raise ArgumentError(f"a bot's level is one of {', '.join(BOT_LEVELS)}, not {quoted(level)}")
    return LevelBot(level, seed_text(seed))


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
        moves = moves_for_bots(view)
        if self.level == "random" or len(view.moves) == 1:
            return chance.choice(moves)
        try:
            if self.level == "easy":
                return first_advice(view) or searched_move(view, chance, _SHORT_SEARCH)
            own: str | None = view.rulebook._play_strongly(view, chance)
            return own or searched_move(view, chance, _LONG_SEARCH)
        except IllegalMoveError as error:
            raise RulebookError(
                f"{view.rulebook.name}: advise gave an illegal move: {error}"
            ) from None
        except Exception as error:
            raise blamed_on(view.rulebook, error) from error
