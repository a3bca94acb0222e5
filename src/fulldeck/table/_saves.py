"""The file that holds a saved table. docs/piles.md describes it."""

import json
from collections import Counter
from typing import Any, TypeAlias

from fulldeck._base.checks import checked_count
from fulldeck._base.storage.documents import Format
from fulldeck.deck import Deck
from fulldeck.errors import ArgumentError, FileError, FulldeckError, quoted
from fulldeck.hand import Hand, to_cards
from fulldeck.table._piles import checked_pile_name

_TABLE = Format(
    "fulldeck-table",
    1,
    {
        "pack": str,
        "seed": str,
        "shuffles": int,
        "cut_card": int | None,
        "stock": str,
        "piles": dict,
        "notes": dict,
    },
)
_MOST_SHUFFLES = 2**63


State: TypeAlias = dict[str, Any]  # a table's attributes


def dumps(table: State) -> str:
    _check_notes(table["notes"])
    deck: Deck = table["_deck"]
    fields = {
        "pack": Hand(deck.pack).code,
        "seed": deck.seed,
        "shuffles": deck._shuffles,
        "cut_card": deck._cut_card,
        "stock": deck[:].code,
        "piles": {name: Hand(cards).code for name, cards in table["_piles"].items()},
        "notes": table["notes"],
    }
    return _TABLE.dumps(fields)


def loads(text: str, source: str) -> State:
    fields = _TABLE.loads(text, source)
    try:
        return _rebuild(fields)
    except FulldeckError as error:
        raise FileError(f"{source}: {error}") from None


def _rebuild(fields: dict[str, Any]) -> State:
    deck = Deck(
        to_cards(fields["pack"]), seed=fields["seed"], shuffled=False, cut_card=fields["cut_card"]
    )
    shuffles = checked_count(fields["shuffles"], "shuffles", most=_MOST_SHUFFLES)
    stock = tuple(to_cards(fields["stock"]))
    piles = {checked_pile_name(name): to_cards(cards) for name, cards in fields["piles"].items()}
    dealt = tuple(card for pile in piles.values() for card in pile)
    expected, found = Counter(deck.pack), Counter(stock + dealt)
    for card in (expected - found) + (found - expected):
        raise FileError(
            f"its cards do not add up to its pack: the pack has {expected[card]} of {card} "
            f"({card.code}), but the stock and piles have {found[card]}"
        )
    deck._shuffles, deck._order, deck._top = shuffles, [*dealt, *stock], len(dealt)
    return {"_deck": deck, "_piles": piles, "notes": fields["notes"]}


def _check_notes(notes: object) -> None:
    if not isinstance(notes, dict):
        raise ArgumentError(f"a table's notes are a dict, not {quoted(notes)}")
    for key, value in notes.items():
        try:
            survives = json.loads(json.dumps({key: value}, allow_nan=False)) == {key: value}
        except (TypeError, ValueError, RecursionError):
            survives = False
        if not survives:
            raise ArgumentError(
                f"notes[{quoted(key)}] would not load as it is: use only text, numbers, booleans, "
                "None, lists, and dicts with text keys"
            )
