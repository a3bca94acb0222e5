"""The bots of `fulldeck play`. An easy one moves whenever the user's own cannot."""

from fulldeck import IllegalMoveError, games
from fulldeck._opponents.own_bot import BotError, BotStoppedError, OwnBot
from fulldeck.cli._output import warn


class Opponents:
    def __init__(self, match: games.Match, level: str, own: OwnBot | None) -> None:
        self._match, self._own = match, own
        self._built_in = games.bot("easy" if own else level, seed=match.seed)
        self._warned_in: int | None = None  # a hand

    def move(self, seat: int) -> None:
        match = self._match
        try:
            if self._own is not None:
                self._move_own(self._own, seat)
                return
        except BotStoppedError as error:
            self._own = None
            warn(f"{error}. Easy bots play from now on.")
        except BotError as error:
            if self._warned_in != match.hand_number:
                self._warned_in = match.hand_number
                warn(f"{error}. An easy bot moves whenever yours cannot.")
        match.play(self._built_in(match.view(seat)), seat)

    def _move_own(self, own: OwnBot, seat: int) -> None:
        move = own.move(self._match.view(seat))
        try:
            self._match.play(move, seat)
        except IllegalMoveError as rule:
            raise own.refusal_of(move, rule) from None
