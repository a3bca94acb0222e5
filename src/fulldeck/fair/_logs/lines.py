"""The rows of a log file, a few at a time."""

import csv
import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from io import StringIO
from itertools import chain, islice
from typing import TextIO

from fulldeck.card import Card
from fulldeck.errors import ArgumentError, FileError, quoted
from fulldeck.fair._logs.fields import FEWEST_CARDS, Item, Row, read_field, split_fields
from fulldeck.fair._logs.json_decks import json_rows

# Not #7, nor a spreadsheet's #REF!, nor the slashes in an address.
COMMENT = re.compile(r"(?<![\w:/])(?:#(?![0-9]|N/A|[\w/]+[!?])|//).*")
_OPEN_QUOTE = re.compile(r'(?:^|[,;\t|])"(?:[^"]|"")*+$')
_LONGEST_LINE = 4_000_000
_HEAD = 200_000
_TOP_ROWS = 1000
_MARKED_ROWS = 200  # enough to tell a comment's mark from a label's
_MOST_CACHED = 500_000
_JSON = re.compile(
    r"""\s*(?: \{\s*"[^"]*"\s*:                           # an object
        | \[\s*(?: \{ | "[^"\n]{21} | \[\s*(?:["\[\]{]|[0-9.]+,) )  # a list of decks
        | \[\n\s*["0-9] )                             # an indented list""",
    re.VERBOSE,
)
_NESTED_LISTS = re.compile(r"(?m)^ *(?:array\()?\[\s*\[")  # as Python and NumPy print them
_LIST_TO_LINE = str.maketrans("[]\n", "\n\n ")
_NOT_TEXT = {
    rb"\x1f\x8b|BZh|\xfd7zXZ|\x28\xb5\x2f\xfd": "compressed: unpack it first",
    rb"PK\x03\x04|\xd0\xcf\x11\xe0": "a workbook or a zip archive: save it as CSV or plain text",
    rb"\x93NUMPY|PAR1": "a binary table: load it, and audit the array",
}


def refuse_unless_text(file: TextIO) -> None:
    for marks, kind in _NOT_TEXT.items():
        if re.match(marks, file.buffer.peek(8)):  # type: ignore[attr-defined]
            raise FileError(f"it is {kind}")


def rows_in(file: TextIO, columns: str | None, key: str | None) -> Iterator[Row]:
    refuse_unless_text(file)
    head = file.read(_HEAD)
    lines = _lines(head, file)
    if '\n[Deal "' in head:
        raise FileError("it is PBN, which holds hands: use --hands or fair.audit_hands")
    if _JSON.match(head):
        rows = json_rows(head, file, lines, key, has_columns=columns is not None)
    elif key is not None:
        raise ArgumentError("--key is for JSON, and this is not")
    else:
        lines = enumerate(_lists(head, file), 1) if _NESTED_LISTS.search(head) else lines
        if columns is not None:
            return _chosen((Row(at, [], line) for at, line in lines), columns)
        rows = (_row(at, line) for at, line in lines)
    return rows if columns is None else _chosen(rows, columns)


def _row(number: int, line: str) -> Row:
    fields = split_fields(line)
    if not fields and "[" in line:  # an empty deck, and not a blank line
        fields = ["[]"]
    return Row(number, fields, line)


def in_groups(rows: Iterator[Row], size: int) -> Iterator[Row]:
    """Every card in turn, `size` to a row. Numbers count only in a log with no named cards."""
    read = lru_cache(_MOST_CACHED)(read_field)
    lines = ((row.line, [read(str(field)) for field in row.fields]) for row in uncommented(rows))
    top = list(islice(lines, max(_TOP_ROWS, size)))
    kinds = [type(item) for _, row in top for found in row for item in found]
    kind = Card if kinds.count(Card) >= min(size, kinds.count(int) / 10) else int
    group: list[Item] = []
    for line, row in chain(top, lines):
        items = [item for found in row for item in found if type(item) is kind]
        if kind is Card or all(row) or len(items) >= FEWEST_CARDS:  # not "Trial 7"
            group += items
        while len(group) >= size:
            yield Row(line, group[:size])
            del group[:size]
    if group:
        raise ArgumentError(f"{len(group)} cards are left over, after the decks of {size}")


def uncommented(rows: Iterator[Row]) -> Iterator[Row]:
    """A mark that would leave little to read, as in "Deck # 7: As Kd ...", is only a label."""
    top, read = list(islice(rows, _MARKED_ROWS)), lru_cache(_MOST_CACHED)(read_field)
    whole, bare = (
        sum(len(read(str(field))) for row in each for field in row.fields)
        for each in (top, map(_before_comment, top))
    )
    return chain(top, rows) if 4 * bare < whole else map(_before_comment, chain(top, rows))


def _before_comment(row: Row) -> Row:
    if "#" not in row.text and "//" not in row.text:
        return row
    return Row(row.line, row.fields[: len(split_fields(COMMENT.sub("", row.text)))])


def columns_of(row: Row) -> list[str]:
    """What --columns counts: the cells of a CSV line, the words of another, or JSON's values."""
    if not (line := row.text):
        return list(map(str, row.fields))
    bare = re.sub('"[^"]*"', "", line)
    delimiter = max("\t;,|", key=bare.count)
    if delimiter not in bare or re.search(r"[\[({=]|: ", bare):
        return split_fields(line)
    return cells_of(line, delimiter)


def cells_of(line: str, delimiter: str) -> list[str]:
    try:
        return next(csv.reader([line.strip("\n")], delimiter=delimiter, skipinitialspace=True))
    except csv.Error as error:
        raise FileError(f"{quoted(line)} cannot be read as CSV: {error}") from None


def _lines(head: str, file: TextIO) -> Iterator[tuple[int, str]]:
    rest = iter(lambda: file.readline(_LONGEST_LINE + 1), "")
    yield from whole_rows(enumerate(chain(StringIO(head + next(rest, "")), rest), 1))


def whole_rows(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    """The lines, joined where a CSV field holds line breaks."""
    for number, line in lines:
        if '"' in line and line.count('"') % 2 and _OPEN_QUOTE.search(line):
            for _, more in islice(lines, _TOP_ROWS):
                line += more
                if more.count('"') % 2 or len(line) > _LONGEST_LINE:
                    break
            else:
                raise FileError(f"line {number} opens a quote that is not closed")
        if len(line) > _LONGEST_LINE:
            raise FileError(f"line {number} is too long: the limit is {_LONGEST_LINE:,} characters")
        yield number, line


def _lists(head: str, file: TextIO) -> Iterator[str]:
    rest = ""
    for piece in chain([head], iter(lambda: file.read(_HEAD), ""), "]"):
        *whole, rest = (rest[-_LONGEST_LINE:] + piece.translate(_LIST_TO_LINE)).split("\n")
        yield from filter(split_fields, whole)


def _chosen(rows: Iterable[Row], columns: str) -> Iterator[Row]:
    table = ((row, columns_of(row)) for row in rows)
    top = list(islice(table, 20))
    spans = [_span(part.strip(), [cells for _, cells in top]) for part in columns.split(",")]
    for row, cells in chain(top, table):
        picked = split_fields(" ".join(cell for span in spans for cell in cells[span]))
        yield Row(row.line, picked or split_fields(" ".join(cells)), row.text)


def _span(text: str, top: list[list[str]]) -> slice:
    """Such as `2-53`, `2-`, `deck` or `c1-c52`."""
    if places := re.fullmatch("([1-9][0-9]{0,8})(-([1-9][0-9]{0,8})?)?", text):
        first = int(places[1])
        last = int(places[3] or 10**9) if places[2] else first
        if first <= min(last, max(map(len, top), default=0)):
            return slice(first - 1, last)
    for header in ([cell.strip() for cell in row] for row in top if not places):
        names = [text] if text in header else [name.strip() for name in text.split("-", 1)]
        if set(names) <= set(header):
            return slice(header.index(names[0]), header.index(names[-1]) + 1)
    raise ArgumentError(
        f"there is no column {quoted(text)}; give numbers from 1, as in 2-53, or the header's names"
    )
