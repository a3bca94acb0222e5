"""The rows of a log file, a few at a time."""

import csv
import re
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import chain, islice
from typing import TextIO

from fulldeck.errors import ArgumentError, FileError, quoted
from fulldeck.fair._logs.fields import Row, split_fields
from fulldeck.fair._logs.json_decks import json_rows

_LONGEST_LINE = 4_000_000
_HEAD = 200_000
_JSON = re.compile(
    r"""\s*(?: \{\s*"[^"]*"\s*:                           # an object
        | \[\s*(?: \{ | "[^"\n]{21} | \[\s*(?:["\[\]{]|[0-9.]+,) )  # a list of decks
        | \[\n\s*["0-9] )                             # an indented list""",
    re.VERBOSE,
)
_NESTED_LISTS = re.compile(
    r"^ *(?:array\()?\[\s*\[", re.MULTILINE
)  # as Python and NumPy print them
_LIST_TO_LINE = str.maketrans("[]\n", "\n\n ")
_NOT_TEXT = {
    "is compressed: unpack it, or pipe it to `fulldeck audit -`": (
        b"\x1f\x8b",
        b"BZh",
        b"\xfd7zXZ",
        b"\x28\xb5\x2f\xfd",
    ),
    "is a workbook or a zip archive: save the decks as CSV": (b"PK\x03\x04", b"\xd0\xcf\x11\xe0"),
    "is a binary table: load it, and give the array to fair.audit": (b"\x93NUMPY", b"PAR1"),
}


def rows_in(file: TextIO, columns: str | None, key: str | None) -> Iterator[tuple[Row, str]]:
    """Each row, with the text of its line."""
    for cause, marks in _NOT_TEXT.items():
        if file.buffer.peek(8).startswith(marks):  # type: ignore[attr-defined]
            raise FileError(f"it {cause}")
    head = file.read(_HEAD)
    lines = _lines(head, file)
    if columns is None and _JSON.match(head):
        return ((row, "") for row in json_rows(head, file, lines, key))
    if key is not None:
        raise ArgumentError(
            "--key is for JSON, and this is not; say where the deck is with --columns"
        )
    if _NESTED_LISTS.search(head):
        lines = enumerate(_lists(head, file), 1)
    if columns is not None:
        return _chosen(lines, columns)
    return ((Row(at, split_fields(line) or ["[]"] * ("[" in line)), line) for at, line in lines)


def cells(line: str) -> list[str]:
    """A line's columns: those of a CSV file, or else its fields."""
    bare = re.sub('"[^"]*"', "", line)
    delimiter = max("\t;,|", key=bare.count)
    if delimiter not in bare or re.search(r"[\[({=]|: ", bare):
        return split_fields(line)
    try:
        return next(csv.reader([line.strip("\n")], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise FileError(f"{quoted(line)} cannot be read as CSV: {error}") from None


def _lines(head: str, file: TextIO) -> Iterator[tuple[int, str]]:
    rest = iter(lambda: file.readline(_LONGEST_LINE + 1), "")
    for number, line in enumerate(chain(StringIO(head + next(rest, "")), rest), 1):
        if len(line) > _LONGEST_LINE:
            raise FileError(f"line {number} is too long: the limit is {_LONGEST_LINE:,} characters")
        yield number, line


def _lists(head: str, file: TextIO) -> Iterator[str]:
    rest = ""
    for piece in chain([head], iter(lambda: file.read(_HEAD), ""), "]"):
        *whole, rest = (rest[-_LONGEST_LINE:] + piece.translate(_LIST_TO_LINE)).split("\n")
        yield from filter(split_fields, whole)


def _chosen(lines: Iterable[tuple[int, str]], columns: str) -> Iterator[tuple[Row, str]]:
    table = ((number, cells(line)) for number, line in lines)
    top = list(islice(table, 20))
    spans = [_span(part.strip(), [row for _, row in top]) for part in columns.split(",")]
    for number, row in chain(top, table):
        picked = split_fields(" ".join(cell for span in spans for cell in row[span]))
        yield Row(number, picked or split_fields(" ".join(row))), ""


def _span(text: str, top: list[list[str]]) -> slice:
    """Such as `2-53`, `2-`, `deck` or `c1-c52`."""
    if places := re.fullmatch("([1-9][0-9]{0,8})(-([1-9][0-9]{0,8})?)?", text):
        first, last = int(places[1]), int(places[3] or (10**9 if places[2] else places[1]))
        if first <= min(last, max(map(len, top), default=0)):
            return slice(first - 1, last)
    for header in ([cell.strip() for cell in row] for row in top if not places):
        names = [text] if text in header else [name.strip() for name in text.split("-", 1)]
        if set(names) <= set(header):
            return slice(header.index(names[0]), header.index(names[-1]) + 1)
    raise ArgumentError(
        f"there is no column {quoted(text)}; give numbers from 1, as in 2-53, or the header's names"
    )
