"""An evening at the table, as one player saved it. docs/proof-formats.md specifies it."""

from collections.abc import Iterable
from math import inf
from typing import Any, NamedTuple, TypeAlias

from fulldeck._base.storage.documents import Format
from fulldeck.errors import FileError, VerificationError, quoted

Fields: TypeAlias = dict[str, Any]

_EVENING = Format(
    "fulldeck-evening",
    1,
    {"table": str, "hands": list, "own": list, "undealt": int, "alarm": dict | None},
)

# A shape is a type, an exact value, a tuple of choices, a list of one shape, or an object's fields.
_RECEIPT = {
    "format": "fulldeck-receipt",
    "version": 2,
    "pack": str,
    "game": (str, None),
    "plan": [str],
    "sources": [str],
    "pledges": dict,
    "hash": str,
    "salts": dict,
    "seals": [str],
    "opened": [{"position": int, "card": str, "nonce": str}],
}
_TRANSFER = {
    "after": (int, None),
    "is_move": bool,
    "source": int,
    "target": (int, None),
    "cards": [(str, None)],
    "positions": [(int, None)],
}
_HAND = {
    "number": int,
    "match": int,
    "game": {"name": str, "source": str, "version": int, "players": int, "options": dict},
    "terms": {
        "pack": str,
        "rounds": int,
        "shared": [str],
        "routes": ([[str]], None),
        "opens": bool,
    },
    "names": [str],
    "seat": (int, None),
    "start": {"hand_number": int, "dealer": int, "seats": [int], "scores": [int], "notes": dict},
    "piles": [{"name": str, "kind": str, "owner": (int, None), "face_up": bool}],
    "shuffles": [_RECEIPT],
    "moves": [{"seat": int, "text": str, "by": str}],
    "transfers": [_TRANSFER],
    "story": [str],
    "end": ("played", "stopped", None),
    "points": ([int], None),
    "scores": [int],
    "winners": ([int], None),
}
_OWN = {"hand": int, "seat": int, "shuffles": [{"salt": str, "hash": str}], "moves": ([str], None)}
_ALARM = {"hand": int, "cause": str}


class Evening(NamedTuple):
    source: str  # the file, as errors name it
    table: str
    hands: list[Fields]
    own: list[Fields]
    undealt: int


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
    fields = _EVENING.loads(text, source)
    if alarm := fields["alarm"]:  # first, since its hand may be malformed
        _check_shape(alarm, _ALARM, f"{source}: alarm")
        cause = f"the player's page raised an alarm: {alarm['cause'][:300]!r}"
        raise EveningError(cause).found_in(source, alarm["hand"])
    for name, shape in (("hands", [_HAND]), ("own", [_OWN]), ("alarm", None)):
        _check_shape(fields[name], shape, f"{source}: {name}")
    if fields["undealt"] < 0:
        raise FileError(f"{source}: undealt cannot be {quoted(fields['undealt'])}")
    return Evening(source, fields["table"], fields["hands"], fields["own"], fields["undealt"])


def _check_shape(value: Any, shape: Any, where: str) -> None:
    for choice in shape if isinstance(shape, tuple) else (shape,):
        if isinstance(choice, dict) and isinstance(value, dict):
            for name in value.keys() - choice.keys():
                raise FileError(f"{where} has an unknown field, {quoted(name)}")
            for name, inner in choice.items():
                if name not in value:
                    raise FileError(f"{where} lacks the field {name!r}")
                _check_shape(value[name], inner, f"{where}.{name}")
            return
        if isinstance(choice, list) and isinstance(value, list):
            for at, item in enumerate(value):
                _check_shape(item, choice[0], f"{where}[{at}]")
            return
        if type(value) is choice or (type(value) is type(choice) and value == choice):
            return
    raise FileError(f"{where} cannot be {quoted(value)}")
