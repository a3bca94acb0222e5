"""The API's parameters, as values."""

import json
import re
from collections.abc import Callable, Collection
from typing import Any

from fulldeck.errors import quoted
from fulldeck.web._decks import codes
from fulldeck.web._decks.deck import MOST_COPIES
from fulldeck.web._replies import RefusedError
from fulldeck.web._request import agreed

_SWITCHES = dict.fromkeys(["true", "yes", "on", "1"], True)
_SWITCHES |= dict.fromkeys(["false", "no", "off", "0"], False)


def read(
    given: list[tuple[str, Any]], taken: Collection[str], facts: dict[str, Any]
) -> dict[str, Any]:
    """The parameters that a call takes. Any other is refused, unless it only repeats a fact."""
    pairs = []
    for name, value in given:
        if name not in taken and name not in facts:
            takes = ", ".join(taken) or "no parameters"
            raise RefusedError(400, f"This call does not take {quoted(name)}; it takes {takes}.")
        if value is not None and (found := _READERS[name](name, _text(name, value))) is not None:
            pairs.append((name, found))
    values = agreed(pairs)
    for name in values:
        if name not in taken and values[name] != facts[name]:
            raise RefusedError(
                400, f"This call cannot change {name}, which is {json.dumps(facts[name])}."
            )
    return {name: value for name, value in values.items() if name in taken}


def _text(name: str, value: object) -> str:
    """A JSON value, as a query would have it."""
    if isinstance(value, str):
        return value
    if name == "cards" and isinstance(value, list) and all(isinstance(c, str) for c in value):
        return ",".join(value)
    if isinstance(value, list | dict):
        raise RefusedError(400, f"{name} cannot be that JSON list or object.")
    return json.dumps(value)


def _switch(name: str, text: str) -> bool | None:
    if text and text.lower() not in _SWITCHES:
        raise RefusedError(400, f"{name} must be true or false, not {quoted(text)}.")
    return _SWITCHES.get(text.lower())


def _number(name: str, text: str) -> int:
    if not re.fullmatch(" *[+-]?[0-9]{1,30} *", text):
        raise RefusedError(400, f"{name} must be a whole number, not {quoted(text)}.")
    return int(text)


def _count(name: str, text: str) -> int:
    if (count := _number(name, text)) < 0:
        raise RefusedError(400, f"{name} must be at least 0, not {count}.")
    return count


def _deck_count(name: str, text: str) -> int:
    copies = _number(name, text)
    if not 1 <= copies <= MOST_COPIES:  # its clients expect a 200 here
        end, limit = ("min", 1) if copies < 1 else ("max", MOST_COPIES)
        raise RefusedError(200, f"The {end} number of Decks is {limit}.")
    return copies


_READERS: dict[str, Callable[[str, str], Any]] = {
    "cards": lambda _, text: codes.read(text),
    "count": _count,
    "deck_count": _deck_count,
    "deck_id": lambda _, text: text,
    "jokers_enabled": _switch,
    "remaining": _switch,
    "seed": lambda _, text: text,
}
