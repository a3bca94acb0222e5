"""The decks in JSON or JSON Lines, without holding a long document."""

import json
import logging
from collections.abc import Iterator
from contextlib import suppress
from itertools import chain
from types import SimpleNamespace
from typing import Any, TextIO

from fulldeck._base.storage.documents import check_depth
from fulldeck.errors import FileError, quoted
from fulldeck.fair._logs.fields import Row, read_fields, split_fields

_USUAL_KEYS = {"deck", "decks", "cards", "order", "orders"}

_log = logging.getLogger("fulldeck")


def json_rows(
    head: str, file: TextIO, lines: Iterator[tuple[int, str]], key: str | None, *, has_columns: bool
) -> Iterator[Row]:
    import ijson

    check_depth(head, "the JSON")
    first, rest, line, finder = None, "", None, _Finder(key)
    with suppress(ValueError):
        first, end = json.JSONDecoder().raw_decode(head.lstrip())
        rest = head.lstrip()[end:]
    try:
        if first is not None and rest.strip() and rest.lstrip(" ") == head[head.find("\n") :]:
            # With no --key, --columns counts the words of a line whose deck is under a key.
            has_words = key is None and isinstance(first, dict) and _is_deck(first)
            for line, text in lines:
                if has_words and has_columns:
                    yield Row(line, [], text)
                elif text.strip():
                    decks = finder.decks(json.loads(text))
                    yield from (Row(line, deck, text if has_words else "") for deck in decks)
            return
        path = "" if first is not None else _path_to_the_list(head, key)
        if path.endswith(f"{key}.item"):
            finder = _Finder(None)
        pieces = chain([head], iter(lambda: file.read(1 << 16), ""))
        source = SimpleNamespace(read=lambda size: next(pieces, "").encode() if size else b"")
        for value in ijson.items(source, path, multiple_values=True, use_float=True):
            yield from (Row(None, deck) for deck in finder.decks(value))
    except (json.JSONDecodeError, ijson.JSONError, RecursionError) as error:
        where = f"line {line}: " if line else ""
        cause = quoted(str(error).partition("\n")[0])
        raise FileError(f"{where}the JSON is cut short or damaged: {cause}") from None


def _path_to_the_list(head: str, key: str | None) -> str:
    """Where a long document's list of decks starts: it is the one that runs on past the head."""
    import ijson

    inside: list[str] = []
    with suppress(ijson.JSONError):
        for path, event, _ in ijson.parse(head.encode()):
            if event == "start_array":
                inside.append(path)
            elif event == "end_array":
                inside.pop()
    name = inside[0].rpartition(".")[2] if inside else ""
    if name and name != key and name.lower() not in _USUAL_KEYS:
        _log.warning("taking %s for the list of decks; --key names another", quoted(name))
    is_elsewhere = name and key not in (None, name) and f'"{key}"' not in head
    return f"{inside[0]}.item".lstrip(".") if inside and not is_elsewhere else ""


class _Finder:
    def __init__(self, key: str | None) -> None:
        self._key = key
        self._chosen: dict[tuple[str, ...], str] = {}  # objects with the same keys are alike

    def decks(self, value: Any, *, is_found: bool = False) -> Iterator[list[Any]]:
        if isinstance(value, dict):
            yield from self._in_object(value, is_found)
        elif not isinstance(value, list) or not value:
            yield split_fields(value) if isinstance(value, str) else [json.dumps(value)]
        elif _card_in(value[0]):
            yield [_card_in(each) or each for each in value]
        elif isinstance(value[0], list | dict) or (len(str(value[0])) > 5 and _is_deck(value[0])):
            for each in value:
                yield from self.decks(each, is_found=is_found)
        else:
            yield value

    def _in_object(self, members: dict[str, Any], is_found: bool) -> Iterator[list[Any]]:
        values = list(members.values())
        if values and all(isinstance(v, dict) and "0" in v for v in values):  # from pandas
            table = [list(inner.values()) for inner in values]
            is_by_row = len(set(map(str, table[0]))) == len(table[0])
            yield from table if is_by_row else map(list, zip(*table, strict=False))
        elif name := self._chosen.get(tuple(members)) or self._choose(members, is_found):
            self._chosen[tuple(members)] = name
            yield from self.decks(members[name], is_found=is_found or name == self._key)
        else:
            yield values or ["{}"]  # a card for each key

    def _choose(self, members: dict[str, Any], is_found: bool) -> str | None:
        if self._key is not None and not is_found:
            paths = [name for name in members if f'"{self._key}":' in json.dumps(members[name])]
            if self._key not in members and not paths:
                raise FileError(f"there is no key {quoted(self._key)} in {quoted(list(members))}")
            return self._key if self._key in members else paths[0]
        fitting = [name for name, value in members.items() if _is_deck(value)]
        usual = [name for name in fitting or members if name.lower() in _USUAL_KEYS]
        if len(usual or fitting) > 1:
            raise FileError(f"{quoted(fitting)} could each hold the deck; name one with --key")
        for name in fitting if usual else ():
            if name != usual[0] and len(members[name]) == len(members[usual[0]]):
                _log.warning("taking %s for the deck, and not %s", quoted(usual[0]), quoted(name))
        return next(iter(usual or fitting), None)


def _card_in(value: object) -> str | None:
    """The card in an object such as {"rank": "8", "suit": "clubs"}."""
    if not isinstance(value, dict) or "suit" not in value:
        return None
    return value.get("code") or f"{value.get('rank', value.get('value'))} of {value['suit']}"


def _is_deck(value: object) -> bool:
    """Whether it opens like a deck, or holds one."""
    if isinstance(value, dict):
        return any(_is_deck(v) or (k in _USUAL_KEYS and not v) for k, v in value.items())
    fields = split_fields(value) if isinstance(value, str) else value
    if not isinstance(fields, list):
        return False
    items = read_fields(
        _card_in(field) or field for field in fields[:5] if not isinstance(field, list)
    )
    is_flat = len(items) >= 3 and 2 * items.count(None) < len(items)
    return is_flat or (isinstance(value, list) and any(map(_is_deck, value[:2])))
