"""From rows of fields to orders: each card replaced by its place in the starting order."""

import logging
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, compress, takewhile
from operator import itemgetter
from typing import Any

from fulldeck._base.checks import MAX_CARDS
from fulldeck.errors import ArgumentError, quoted
from fulldeck.fair._logs.fields import (
    FEWEST_CARDS,
    Item,
    Row,
    fields_of,
    named,
    number_of,
    read_field,
    read_fields,
    split_fields,
)
from fulldeck.fair._logs.layout import cards_option, columns_option, find_layout, stretches
from fulldeck.fair._logs.lines import COMMENT, uncommented
from fulldeck.packs import STANDARD

_SAMPLE_ROWS = 100
_SAMPLE_FIELDS = 200_000
_NEVER_IN_ORDER_BY_CHANCE = 9  # cards; a fair shuffle of 9 leaves them in order once in 362,880
_REMARK = re.compile(rf"{COMMENT.pattern}|[-`]+$")  # or a rule, or a Markdown fence
# What programs write where a card should have been.
_NO_VALUE = re.compile(r"undefined|null|none|nil|nan|n/?a|\?+|\[\]|#n/a|#[\w/]+[!?]", re.IGNORECASE)
_SIZES_TAKEN = f"an audit needs decks of {FEWEST_CARDS} to {MAX_CARDS:,} cards or numbers"

_log = logging.getLogger("fulldeck")


class BadOrderError(ArgumentError):
    """A deck with a missing, repeated or unreadable card."""


class Numbering:
    """The starting order, and each way of writing its cards that has been met so far."""

    def __init__(self, start: Sequence[Item]) -> None:
        self.start = start
        self._places: dict[object, int] = {item: place for place, item in enumerate(start)}

    def order(self, fields: list[Any], leading: int = 0) -> Sequence[int]:
        try:  # the quickest way to look up many keys; it gives a tuple unless there is only one
            order: Sequence[int] = tuple(itemgetter(*fields[leading:])(self._places))
        except (KeyError, TypeError):
            order = [place for field in fields[leading:] for place in self._places_in(field)]
        if not len(order) == len(set(order)) == len(self.start):
            raise BadOrderError(self._fault(order))
        return order

    def _places_in(self, field: object) -> list[int]:
        items = read_field(field)
        if not items:
            raise BadOrderError(f"{quoted(field)} is not a card such as {self.start[0]}")
        for item in items:
            if item not in self._places:
                raise BadOrderError(f"{named(item)} is not among the {len(self.start)} cards")
        if len(items) == 1 and isinstance(field, str):
            self._places[field] = self._places[items[0]]
        return [self._places[item] for item in items]

    def _fault(self, order: Sequence[int]) -> str:
        counts = Counter(order)
        repeated = [f"{named(self.start[at])} is repeated" for at, n in counts.items() if n > 1]
        missing = [item for at, item in enumerate(self.start) if at not in counts]
        lost = [f"{named(item)} is missing" for item in missing[:1]]
        more = f", with {len(missing) - 1} more" if len(missing) > 1 else ""
        return " and ".join(repeated[:1] + lost) + more


def checked_start(start: Iterable[object] | str) -> list[Item]:
    items: list[Item] = []
    for field in fields_of(start):
        if not (found := read_field(field)):
            raise ArgumentError(f"the starting order: {quoted(field)} is not a card or a number")
        items += found
    if not FEWEST_CARDS <= len(items) <= MAX_CARDS:
        raise ArgumentError(f"{_SIZES_TAKEN}, but found {len(items):,}")
    ((commonest, times),) = Counter(items).most_common(1)
    if times > 1:
        raise ArgumentError(f"an audit needs distinct cards, but {named(commonest)} is repeated")
    return items


def read_orders(
    rows: Iterable[Row], start: list[Item] | None, *, has_labels: bool
) -> tuple[Sequence[Item], Iterator[Sequence[int]]]:
    """The starting order and the decks. The first rows show how the rest are laid out."""
    filled = (row for row in rows if row.fields or row.line is None)
    sample: list[Row] = []
    fields = 0
    while fields <= _SAMPLE_FIELDS and len(sample) < _SAMPLE_ROWS and (row := next(filled, None)):
        sample.append(row)
        fields += len(row.fields)
    if not sample:
        return start or (), iter(())
    data = list(compress(sample, (row.fields for row in uncommented(iter(sample))))) or sample
    leading, pack = find_layout(data, has_labels=has_labels)
    if start and sample[0].line is None and all(isinstance(item, int) for item in pack):
        start = list(map(number_of, start))  # an array
    if not start and len(pack) < FEWEST_CARDS:
        raise ArgumentError(f"{_SIZES_TAKEN}, and {sample[-1]} is not one")
    numbering = Numbering(start or checked_start(sorted(pack, key=number_of)))
    titles = list(takewhile(lambda row: _is_title(row, sample, numbering.start), sample))
    for row in titles:
        _log.warning("line %d is a title or header, not a deck: %s", row.line, row)

    def orders() -> Iterator[Sequence[int]]:
        headers = [row.fields for row in titles]  # they come again where logs were joined
        decks, skipped, last_deck = 0, [], Row(None, [None])
        for row in chain(sample[len(titles) :], filled):
            try:
                yield numbering.order(row.fields, leading)
                decks, last_deck = decks + 1, row
            except BadOrderError as fault:
                if row.line is not None and (row.fields in headers or _is_remark(row, last_deck)):
                    skipped.append(row.line)
                    continue
                where = f"line {row.line} (deck {decks + 1})" if row.line else f"deck {decks + 1}"
                cause = _cause(fault, row, data, set(numbering.start), has_labels)
                raise BadOrderError(f"{where}: {cause}") from None
        if skipped:
            _log.warning("comments or headers skipped: %d, at %s", len(skipped), quoted(skipped))
        if not start:
            _warn_if_nearly_standard(pack)

    return numbering.start, orders()


def _is_title(row: Row, sample: list[Row], start: Sequence[Item]) -> bool:
    """Words that are not mostly cards and do not end in some, or else the columns' numbers."""
    if row.line is None or len(sample) == 1:
        return False
    items, size = read_fields(row.fields), len(start)
    others = [other.fields for other in sample if other is not row]
    numbers = [item for item in items[-size:] if isinstance(item, int)]
    if numbers in (list(range(size)), list(range(1, size + 1))):
        is_like_data = len(row.fields) == len(others[-1]) and items[0] is not None
        may_recur = size < _NEVER_IN_ORDER_BY_CHANCE or any(
            other[-size:] == row.fields[-size:] for other in others
        )
        return not (is_like_data and may_recur and set(items[-size:]) == set(start))
    is_card = list(map(set(start).__contains__, items))
    is_words = None in items and not _NO_VALUE.fullmatch(str(row.fields[-1]))
    has_cards = 2 * sum(is_card) > len(items) or all(is_card[-2:])
    has_cards = has_cards or any(stretches(row.fields, set(start)))
    return is_words and not has_cards and row.fields != others[0]  # a title is not said twice


def _is_remark(row: Row, last_deck: Row) -> bool:
    """A mark that the decks start with too is their label."""
    mark, label = ((split_fields(each.text) or each.fields)[0] for each in (row, last_deck))
    return mark != label and bool(_REMARK.match(str(mark)))


def _cause(fault: Exception, row: Row, sample: list[Row], pack: set[Item], has_labels: bool) -> str:
    if has_labels and (option := columns_option([*sample, row], pack)):
        return f"{fault}; if a label is the cause, say where the deck is: {option}"
    if not row.line or sum(item in pack for item in read_fields(row.fields)) >= FEWEST_CARDS:
        return str(fault)
    option = cards_option(sample, pack)
    advice = f"; if other lines lie between the decks, use {option}" if option else ""
    return f"{row} is not a deck{advice}"


def _warn_if_nearly_standard(pack: set[Item]) -> None:
    absent = [card for card in STANDARD if card not in pack]
    if 0 < len(absent) < 4:
        _log.warning("no deck holds %s; taking it to be left out", ", ".join(map(named, absent)))
    elif len(absent) == len(STANDARD) and 0 < len(STANDARD) - len(pack) < 4:
        _log.warning("every deck has %d cards, not 52; taking that to be the pack", len(pack))
