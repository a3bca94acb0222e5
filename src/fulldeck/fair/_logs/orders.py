"""From rows of fields to orders: each card replaced by its place in the starting order."""

import logging
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from operator import itemgetter
from typing import Any

from fulldeck._counts import MAX_CARDS
from fulldeck.errors import ArgumentError, quoted
from fulldeck.fair._logs.fields import Item, Row, named, number_of, read_field, split_fields
from fulldeck.fair._logs.layout import FEWEST_CARDS, find_headings, find_layout, is_comment
from fulldeck.packs import STANDARD

_SAMPLE_ROWS = 100
_SAMPLE_FIELDS = 500_000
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
    _check_size(len(items))
    ((commonest, times),) = Counter(items).most_common(1)
    if times > 1:
        raise ArgumentError(f"an audit needs distinct cards, but {named(commonest)} is repeated")
    return items


def fields_of(order: object) -> list[Any]:
    """The fields of one deck, given as text or as any collection."""
    if isinstance(order, str):
        return split_fields(order)
    if not isinstance(order, Iterable):
        raise ArgumentError(f"{quoted(order)} is not an order of cards")
    return list(order.tolist() if hasattr(order, "tolist") else order)


def read_orders(
    rows: Iterable[Row], start: list[Item] | None
) -> tuple[Sequence[Item], Iterator[Sequence[int]]]:
    """The starting order and the decks. The first rows show how the rest are laid out."""
    filled = (row for row in rows if row.fields or row.line is None)
    sample, fields = [], 0
    for row in filled:
        sample.append(row)
        fields += len(row.fields)
        if len(sample) == _SAMPLE_ROWS or fields > _SAMPLE_FIELDS:
            break
    if not sample:
        return start or (), iter(())
    leading, pack = find_layout(sample)
    if start and sample[0].line is None and all(isinstance(item, int) for item in pack):
        start = list(map(number_of, start))  # an array
    if not start and len(pack) < FEWEST_CARDS:
        raise ArgumentError(f"{_SIZES_TAKEN}, and {_shown(sample[-1])} is not one")
    numbering = Numbering(start or _in_pack_order(pack))
    headings = find_headings(sample, leading, numbering.start)
    return numbering.start, _orders(
        chain(sample[len(headings) :], filled), headings, leading, numbering
    )


def _orders(
    rows: Iterable[Row], headings: list[Row], leading: int, numbering: Numbering
) -> Iterator[Sequence[int]]:
    for row in headings:
        _log.warning("line %d is a title or header, not a deck: %s", row.line, _shown(row))
    headers = [row.fields for row in headings]  # they come again where logs were joined
    decks, remarks, last_deck = 0, [], [None]
    for row in rows:
        try:
            yield numbering.order(row.fields, leading)
            decks, last_deck = decks + 1, row.fields
        except BadOrderError as fault:
            if row.line is None:
                raise BadOrderError(f"deck {decks + 1}: {fault}") from None
            is_remark = is_comment(row) and row.fields[0] != last_deck[0]  # decks may start with #
            if row.fields not in headers and not is_remark:
                raise BadOrderError(f"line {row.line} (deck {decks + 1}): {fault}") from None
            remarks.append(row.line)
    if remarks:
        _log.warning(
            "lines skipped as comments or headers: %d, at %s", len(remarks), quoted(remarks)
        )


def _in_pack_order(pack: set[Item]) -> list[Item]:
    _check_size(len(pack))
    absent = [card for card in STANDARD if card not in pack]
    if 0 < len(absent) < 4:
        _log.warning(
            "no deck holds %s; taking the pack to be without", ", ".join(map(named, absent))
        )
    elif len(absent) == len(STANDARD) and 0 < len(STANDARD) - len(pack) < 4:
        _log.warning("every deck has %d cards, not 52; taking that to be the pack", len(pack))
    return sorted(pack, key=number_of)


def _check_size(cards: int) -> None:
    if not FEWEST_CARDS <= cards <= MAX_CARDS:
        raise ArgumentError(f"{_SIZES_TAKEN}, but found {cards:,}")


def _shown(row: Row) -> str:
    return quoted(" ".join(map(str, row.fields)).replace("_of_", " of "))
