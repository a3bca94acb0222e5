"""One recorded deck as fields, and one field as a card or a number."""

import json
import operator
import re
from collections.abc import Iterable
from contextlib import suppress
from typing import Any, NamedTuple, SupportsIndex, TypeAlias

from fulldeck._base.notation import PUNCTUATION, named_once, parse_numbers
from fulldeck.card import CARDS, Card
from fulldeck.errors import ArgumentError, CardError, quoted

Item: TypeAlias = Card | int

FEWEST_CARDS = 3
_TO_SPACES = dict.fromkeys(map(ord, PUNCTUATION + "|:=\xa0\ufeff\x1a"), " ")
_JOINERS = (" of ", " Of ", " OF ", " joker", " Joker", " JOKER")
_ESCAPES = re.compile(r"(?:\\u[0-9a-fA-F]{4})+")
_TIME = re.compile(r"\d:\d\d(?::\d\d)?(?!\d)")  # kept whole, or it would read as cards
_WRAPPERS = re.compile(r"\b(?:Card|Hand|np\.\w{1,9})\(")  # in reprs
_NUMBER = re.compile(r"[0-9]{1,9}(?:\.[0-9]+)?(?:[eE]\+?0?[0-9])?")


class Row(NamedTuple):
    """What may be a deck, and the number and text of its line, if it has one."""

    line: int | None
    fields: list[Any]
    text: str = ""

    def __str__(self) -> str:
        return quoted(" ".join(map(str, self.fields)).replace("_of_", " of "))


def split_fields(text: str) -> list[str]:
    """Split at any separator, keeping a name such as "Ace of Spades" in one field."""
    if "\\u" in text:  # how JSON writes suit symbols
        text = _ESCAPES.sub(lambda escapes: json.loads(f'"{escapes[0]}"'), text)
    if ":" in text:
        text = _TIME.sub(lambda time: time[0].replace(":", "-"), text)
    if "(" in text:
        text = _WRAPPERS.sub(" ", named_once(text))
    text = text.translate(_TO_SPACES)
    if "o" in text or "O" in text:
        for joiner in _JOINERS:
            text = text.replace(joiner, joiner.replace(" ", "_"))
    return text.split()


def fields_of(order: object) -> list[Any]:
    """The fields of one deck, given as text or as any collection."""
    if isinstance(order, str):
        return split_fields(order)
    if not isinstance(order, Iterable):
        raise ArgumentError(f"{quoted(order)} is not an order of cards")
    return list(order.tolist() if hasattr(order, "tolist") else order)


def read_field(field: object) -> list[Item]:
    """The number, card or run of cards in a field. Empty if it is unreadable."""
    if isinstance(field, Card | int):
        return [field]
    if isinstance(field, str):
        if _NUMBER.fullmatch(field):
            return [int(float(field))] if float(field).is_integer() else []
        with suppress(CardError):
            if "." not in field:  # an address such as 10.2.3.4 is no bridge hand
                return [CARDS[number] for number in parse_numbers(field.replace("_", " "))]
        return []
    if isinstance(field, float):
        return [int(field)] if field.is_integer() else []
    if isinstance(field, tuple | list) and len(field) == 2:  # a rank and a suit
        return read_field("{} of {}".format(*field))
    return [operator.index(field)] if isinstance(field, SupportsIndex) else read_field(str(field))


def read_fields(fields: Iterable[object]) -> list[Item | None]:
    """Every item in turn, with None for each unreadable field."""
    return [item for field in fields for item in read_field(field) or (None,)]


def number_of(item: Item) -> int:
    return item.number if isinstance(item, Card) else item


def named(item: Item) -> str:
    return f"{item} ({item.code})" if isinstance(item, Card) else f"card {item}"
