"""The rows of a log file, read a little at a time, whether it is lines of text or JSON."""

import logging
import re
from collections.abc import Iterator
from typing import TextIO

from fulldeck._storage.documents import MAX_DEPTH
from fulldeck.errors import FileError, quoted
from fulldeck.fair._logs.fields import Row, read_fields, split_fields

_LONGEST_ROW = 4_000_000
_STRING = r'"(?:[^"\\]++|\\.)*+"'
_TOKEN = re.compile(rf"[\s,:\ufeff\x1a]*+({_STRING}|[^\s,:\[\]{{}}\"]+|.|$)", re.DOTALL)
_FLAT_LIST = re.compile(r"\[[^\[\]{}]*+\]")
_FIRST_STRING = re.compile(rf"\[\s*({_STRING})")
_JSON_START = re.compile(rf"\s*(?:\{{\s*{_STRING}\s*:|\[\s*[\[{{\n])")
_DECK_KEYS = {"deck", "cards", "order"}
_NOTHING = (["null"], ["[]"], ['""'])

_log = logging.getLogger("fulldeck")


def rows_in(file: TextIO) -> Iterator[Row]:
    head = file.read(_LONGEST_ROW // 4)
    if _JSON_START.match(head) or _is_list_of_written_decks(head.lstrip(), 0):
        return _JsonLog(head, file).rows()
    return _text_rows(head, file)


def _text_rows(text: str, file: TextIO) -> Iterator[Row]:
    number = 0
    while text:
        more = file.read(_LONGEST_ROW // 4)
        *lines, unfinished = text.split("\n")
        for line in lines if more else [*lines, unfinished]:
            number += 1
            yield Row(
                number, split_fields(line) or (["[]"] if "[" in line else [])
            )  # an empty deck
        if len(unfinished) > _LONGEST_ROW:
            raise FileError(
                f"line {number + 1} is too long: the limit is {_LONGEST_ROW:,} characters"
            )
        text = more and unfinished + more


class _JsonLog:
    """Finds the decks in JSON or JSON Lines, without holding the whole document."""

    def __init__(self, head: str, file: TextIO) -> None:
        self._text, self._file = head, file
        self._at = 0
        self._line = 1
        self._has_more = True
        self._passed_over: set[str] = set()

    def rows(self) -> Iterator[Row]:
        while self._peek():
            yield from self._value(depth=1)

    def _value(self, depth: int, *, is_member: bool = False) -> Iterator[Row]:
        if depth > MAX_DEPTH:
            raise self._error(f"nested too deeply: the limit is {MAX_DEPTH} levels")
        if (row := self._flat_value()) is not None:
            yield row
        elif self._take() == "[":
            while self._peek() != "]":
                yield from self._value(depth + 1)
            self._take()
        else:
            yield from self._members(depth, is_member)

    def _members(self, depth: int, is_member: bool) -> Iterator[Row]:
        """An object holds a list of decks, or one deck, or is itself a row with a card a key."""
        line, flat, nested, named = self._line, {}, set(), []
        while (key := self._take()) != "}":
            name = key.strip('"')
            if name in flat:
                raise self._error(f"the key {quoted(name)} appears twice")
            if (row := self._flat_value()) is not None:
                flat[name] = row
                if name.lower() in _DECK_KEYS and len(row.fields) > 2:
                    named.append(name)
                continue
            for row in self._value(depth + 1, is_member=True):
                if not named or len(row.fields) >= len(flat[named[0]].fields):  # not its hands
                    nested.add(name)
                    yield row
        decks = named or [name for name in flat if _is_like_a_deck(flat[name].fields)]
        if len(decks) + len(nested) > 1:
            raise self._error(
                f"{quoted([*nested, *decks])} could each hold the deck; keep only one"
            )
        if not nested and not decks:
            # A damaged deck, unless it is such as {"cards": 52} in a title.
            damaged = (name for name in flat if not is_member or flat[name].fields in _NOTHING)
            decks = [name for name in damaged if name.lower() in _DECK_KEYS]
        if named:
            self._point_out_rivals(named[0], flat)
        if decks:
            yield flat[decks[0]]
        elif not nested and not is_member:
            yield Row(line, [field for row in flat.values() for field in row.fields] or ["null"])

    def _point_out_rivals(self, taken: str, members: dict[str, Row]) -> None:
        for name, row in members.items():
            is_rival = name != taken and len(row.fields) == len(members[taken].fields)
            if is_rival and name not in self._passed_over:
                self._passed_over.add(name)
                _log.warning("taking %s for the deck, and not %s", quoted(taken), quoted(name))

    def _flat_value(self) -> Row | None:
        """Take the next value, unless it has decks or objects inside it."""
        token = self._peek()
        if token == "[" and not _is_list_of_written_decks(self._text, self._at):
            whole = _FLAT_LIST.match(self._text, self._at)
            if whole is None and not _JSON_START.match(self._text, self._at):
                raise self._error("this list is cut short, too long, or holds more than cards")
            token = whole[0] if whole else token
        if token in ("[", "{"):
            return None
        if token in ("]", "}", ""):
            raise self._error("the JSON is cut short, or its brackets do not match")
        row = Row(self._line, split_fields(token) or [token])
        self._advance(self._at + len(token))
        return row

    def _peek(self) -> str:
        while self._has_more and len(self._text) - self._at < _LONGEST_ROW:
            more = self._file.read(_LONGEST_ROW)
            self._text, self._at, self._has_more = self._text[self._at :] + more, 0, bool(more)
        token = _TOKEN.match(self._text, self._at)
        assert token  # the pattern matches anything
        if token.start(1) > self._at:
            self._advance(token.start(1))
        return token[1]

    def _take(self) -> str:
        if not (token := self._peek()):
            raise self._error("the JSON is cut short")
        self._advance(self._at + len(token))
        return token

    def _advance(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _error(self, problem: str) -> FileError:
        return FileError(f"line {self._line}: {problem}")


def _is_list_of_written_decks(text: str, at: int) -> bool:
    first = _FIRST_STRING.match(text, at)
    return first is not None and len(first[1]) > 4 and _is_like_a_deck(split_fields(first[1]))


def _is_like_a_deck(fields: list[str]) -> bool:
    items = read_fields(fields[:5])
    return len(items) >= 3 and 2 * items.count(None) < len(items)
