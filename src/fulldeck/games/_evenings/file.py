"""An evening at the table, as one player saved it. docs/proof-formats.md specifies it."""

from collections.abc import Iterable
from math import inf
from typing import Any, NamedTuple, TypeAlias

from fulldeck._base.storage.documents import Format, check_shape
from fulldeck.errors import FileError, VerificationError, quoted
from fulldeck.games._evenings.version_1 import HAND_1
from fulldeck.games._referee.hand_record import HAND

Fields: TypeAlias = dict[str, Any]

_OWN = {"hand": int, "seat": int, "shuffles": [{"salt": str, "hash": str}], "moves": ([str], None)}
_ALARM = {"hand": int, "cause": str}
_FIELDS = {"table": str, "hands": list, "own": [_OWN], "alarm": (_ALARM, None)}
CAUSES = {
    "silent": "gave no salt in time",
    "leave": "left",
    "watch": "gave up their seat",
    "remove": "removed a player",
    "deal again": "dealt again",
    "choose": "changed the game",
}
_CAUSE = {"why": tuple(CAUSES), "name": str}
_GIVEN_UP = {"hand": int, "hash": (str, None), "cause": (_CAUSE, None)}
EVENING_1 = Format("fulldeck-evening", 1, _FIELDS | {"undealt": int})
EVENING = Format("fulldeck-evening", 2, _FIELDS | {"given_up": [_GIVEN_UP]}, EVENING_1)
HANDS = {1: [HAND_1], 2: [HAND]}  # by version


class Evening(NamedTuple):
    source: str  # the file, as errors name it
    version: int
    table: str
    hands: list[Fields]
    own: list[Fields]
    given_up: list[Fields]
    undealt: int  # version 1 only counted them


class EveningError(VerificationError):
    """Something in an evening is not as an honest table would have it.

    Moves count from 1. Move 0 is the deal, and None is the hand as a whole.
    """

    def __init__(self, cause: str, move: int | None = None) -> None:
        super().__init__(cause)
        self.cause, self.move = cause, move
        self.source: str | None = None
        self.hand: int | None = None

    def found_in(self, source: str, hand: int) -> "EveningError":
        self.source, self.hand = source, hand
        return self

    def __str__(self) -> str:
        move = f", move {self.move}" if self.move else ""
        return f"{self.source}, hand {self.hand}{move}: {self.cause}"


def earliest(faults: Iterable[EveningError]) -> EveningError:
    return min(faults, key=lambda each: (each.hand or 0, inf if each.move is None else each.move))


def read_evening(text: str, source: str) -> Evening:
    version, fields = EVENING.version_and_fields(text, source)
    if alarm := fields["alarm"]:  # first, since its hand may be malformed
        cause = f"the player's page raised an alarm: {alarm['cause'][:300]!r}"
        raise EveningError(cause).found_in(source, alarm["hand"])
    check_shape(fields["hands"], HANDS[version], source, "hands")
    fields = dict[str, Any](given_up=[], undealt=0) | fields
    if fields["undealt"] < 0:
        raise FileError(f"{source}: undealt cannot be {quoted(fields['undealt'])}")
    return Evening(source, version, *(fields[name] for name in Evening._fields[2:]))
