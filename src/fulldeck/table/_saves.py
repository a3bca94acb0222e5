"""The file that holds a saved table. docs/games.md describes it."""

import json
from collections import Counter
from typing import Any, NamedTuple

from fulldeck._counts import checked_count
from fulldeck._storage.documents import Format
from fulldeck._storage.files import FilePath, name_of, read_text, replace_file
from fulldeck.card import Card
from fulldeck.deck import Deck, DeckState
from fulldeck.errors import ArgumentError, FileError, FulldeckError, quoted
from fulldeck.hand import Hand, to_cards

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


class SavedTable(NamedTuple):
    deck: Deck
    piles: dict[str, list[Card]]
    notes: dict[str, Any]


def write(path: FilePath, table: SavedTable) -> None:
    _check_notes(table.notes)
    state = table.deck.__getstate__()
    fields = {
        "pack": Hand(state.pack).code,
        "seed": state.seed,
        "shuffles": state.shuffles,
        "cut_card": state.cut_card,
        "stock": Hand(state.left).code,
        "piles": {name: Hand(cards).code for name, cards in table.piles.items()},
        "notes": table.notes,
    }
    replace_file(path, f"{_TABLE.dumps(fields)}\n".encode())


def read(path: FilePath) -> SavedTable:
    fields = _TABLE.loads(read_text(path), name_of(path))
    try:
        return _rebuild(fields)
    except FulldeckError as error:
        raise FileError(f"{name_of(path)}: {error}") from None


def checked_pile_name(name: object) -> str:
    if not isinstance(name, str) or not name:
        raise ArgumentError(f"a pile's name is text such as 'discard', not {quoted(name)}")
    if name == "stock":
        raise ArgumentError("the stock is not a pile: take from it with draw, add with put_back")
    return name


def _rebuild(fields: dict[str, Any]) -> SavedTable:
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
    deck.__setstate__(DeckState(deck.pack, deck.seed, shuffles, fields["cut_card"], dealt, stock))
    return SavedTable(deck, piles, fields["notes"])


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
