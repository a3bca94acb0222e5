"""The deals in files of hands, whichever form each file has."""

import logging
import re
from collections.abc import Iterable, Iterator
from itertools import chain, islice, zip_longest
from pathlib import Path
from typing import TextIO

from fulldeck._base.storage.files import (
    STANDARD_INPUT,
    FilePath,
    explained,
    name_of,
    numbered_lines,
)
from fulldeck.errors import FileError, quoted
from fulldeck.fair._logs.fields import split_fields
from fulldeck.fair._logs.hands import is_cards, may_be_several_hands
from fulldeck.fair._logs.histories import HISTORY_LINE, first_deals
from fulldeck.fair._logs.lines import cells_of, refuse_unless_text, whole_rows
from fulldeck.pbn._reading import boards_in, hands_in

_READABLE = (
    "an audit of hands reads PBN, a PokerStars-style history in English, "
    "and text or CSV with a deal such as 'Ah Kd | 7c 7d' on each line"
)
_SUFFIXES = (".txt", ".log", ".csv", ".tsv", ".pbn")
_PBN_TAG = re.compile(r'\s*\[\s*[A-Za-z]\w*\s*"')
_OTHER_FORMS = {"LIN": re.compile(r"(?:.*\|)?md\|"), "PHH": re.compile(r"variant *= *['\"]")}
_NUMBERED_HEADINGS = re.compile(r"\b([A-Za-z]+)1\W+\1[2]\b")  # C2 alone is a card
_TOP_LINES = 1000

_log = logging.getLogger("fulldeck")


def files_in(paths: Iterable[FilePath]) -> list[FilePath]:
    """Each file once, with a folder's files in the order of their names."""
    files: dict[Path, FilePath] = {}
    for path in paths:
        with explained("read", path):
            is_folder = path != STANDARD_INPUT and Path(path).is_dir()
            for file in _folder(path) if is_folder else [path]:
                files[Path(file).absolute()] = file
    return list(files.values())


def _folder(path: FilePath) -> list[Path]:
    found = sorted(file for file in Path(path).rglob("[!.]*") if file.is_file())
    files = [file for file in found if file.suffix.lower() in _SUFFIXES]
    if not files:
        endings = ", ".join(_SUFFIXES)
        raise FileError(f"{name_of(path)} has no file whose name ends in {endings}; {_READABLE}")
    if others := [file.name for file in found if file.suffix.lower() not in _SUFFIXES]:
        _log.warning("files of other kinds skipped: %d, such as %s", len(others), quoted(others[0]))
    return files


class HandFiles:
    """Reads one file after another. A deal that was recorded twice comes once."""

    def __init__(self, pack_size: int) -> None:
        self.copies_skipped = 0
        self._pack_size = pack_size
        self._recorded: set[object] = set()

    def deals_in(self, file: TextIO) -> Iterator[tuple[int, object]]:
        """Each deal, with the number of its line."""
        refuse_unless_text(file)
        rest = numbered_lines(file)
        top = list(islice(rest, _TOP_LINES))
        lines = chain(top, rest)
        if any(_PBN_TAG.match(line) for _, line in top):
            return self._boards(lines)
        if any(HISTORY_LINE.match(line) for _, line in top):
            return self._history(lines)
        for form, mark in _OTHER_FORMS.items():
            if any(mark.match(line) for _, line in top):
                raise FileError(f"it is {form}, but {_READABLE}")
        return _table(lines)

    def _boards(self, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, object]]:
        own = set()  # within a file, a deal that comes again as another board is evidence
        for number, hands in boards_in(lines):
            own.add(key := hash(tuple(map(frozenset, hands.values()))))
            if key in self._recorded:
                self.copies_skipped += 1
            else:
                yield number, hands
        self._recorded |= own

    def _history(self, lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, object]]:
        for number, key, cards in first_deals(lines, self._pack_size):
            if key in self._recorded:
                self.copies_skipped += 1
            else:
                self._recorded.add(key)
                yield number, cards


def _table(lines: Iterator[tuple[int, str]]) -> Iterator[tuple[int, object]]:
    """A deal on each line, under any titles, and beside any columns of labels or notes."""
    rows = ((number, line.strip(" \n")) for number, line in whole_rows(lines))
    rows = ((number, line) for number, line in rows if line.strip('|,;"` \t'))
    top = list(islice(rows, _TOP_LINES))
    delimiter = max("\t;,|", key=lambda mark: sum(mark in line for _, line in top))
    cells = [cells_of(line, delimiter) for _, line in top]
    with_cards = [at for at, row in enumerate(cells) if _has_cards(row)]
    first = min(with_cards, default=len(top))
    titles = [(number, line) for number, line in top[:first] if not line.startswith("#")]
    if titles and not with_cards:
        number, line = titles[0]
        raise FileError(f"line {number}: {quoted(line)} is not a deal; {_READABLE}")
    for number, line in titles:
        _log.warning("line %d is a title or header, not a deal: %s", number, quoted(line))
    header = cells[first - 1] if titles else []
    notes = _note_columns(header, [cells[at] for at in with_cards])
    title_lines = {line for _, line in titles}  # they come again where files were joined
    is_first, comments = True, []
    for number, line in chain(top[first:], rows):
        if line in title_lines:
            continue
        text = line
        if notes or '"' in line or is_first:
            row = enumerate(cells_of(line, delimiter))
            kept = {column: cell for column, cell in row if column not in notes}
            text = delimiter.join(kept.values())
        # Only now, since a # in a label or a note is ordinary.
        text = text.partition("#")[0].strip("|,; \t")
        if line.startswith("#") and (0 not in notes or not kept):
            comments.append(number)
            continue
        if is_first and header and len(kept) > 1 and may_be_several_hands(text):
            raise _several_columns(number, header, kept)
        is_first = False
        yield number, hands_in(number, text) if text[1:2] == ":" else text
    if comments:
        _log.warning("comments skipped: %d, at lines %s", len(comments), quoted(comments))


def _has_cards(row: list[str]) -> bool:
    return max(map(_card_share, row)) >= 0.5 and not _NUMBERED_HEADINGS.search(",".join(row))


def _note_columns(header: list[str], rows: list[list[str]]) -> set[int]:
    """A column is of cards if most rows have one there, or half its entries are only cards."""
    notes = set()
    for column, (heading, *cells) in enumerate(zip_longest(header, *rows, fillvalue="")):
        shares = [_card_share(cell) for cell in cells if cell.strip()]
        is_usual = 2 * sum(map(bool, shares)) > len(cells)
        is_only_cards = 2 * shares.count(1) >= len(shares) > 0
        if (heading or shares) and not (is_usual or is_only_cards):
            notes.add(column)
    return notes


def _several_columns(line: int, header: list[str], columns: Iterable[int]) -> FileError:
    headings = dict(enumerate(header))
    names = " and ".join(quoted(headings.get(column) or column + 1) for column in columns)
    return FileError(
        f"line {line}: the columns {names} each read as cards; remove any column that is not "
        "a player's own cards, such as a flop or a time, and part different players with |"
    )


def _card_share(cell: str) -> float:
    cell = cell.partition("#")[0]
    if is_cards(cell.replace("|", " ")):
        return 1
    words = split_fields(cell)
    return sum(is_cards(word.replace("_", " ")) for word in words) / max(len(words), 1)
