"""Where the deck is in a row. It is the run of cards at the end; in any doubt, the log must say."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from fulldeck.card import Card
from fulldeck.errors import ArgumentError
from fulldeck.fair._logs.fields import Item, Row, read_field

FEWEST_CARDS = 3
_USUAL_SIZES = (24, 32, 36, 40, 48, 52, 54)
_MOST_TRAILING = 12

_Read = list[list[Item]]  # the items in each field of a row


class Layout(NamedTuple):
    leading: int  # fields before the deck
    pack: frozenset[Item]


def find_layout(sample: list[Row], *, has_labels: bool, columns: int) -> Layout:
    """`columns` is how many a typical row has, as `--columns` counts them."""
    rows = [[read_field(field) for field in row.fields] for row in sample]
    readings = _readings(rows, has_labels)
    if not readings:
        return _intended(rows, has_labels, columns)
    best = readings[0]
    if len(best.pack) in _USUAL_SIZES:
        readings = [best]
    sizes = [len(each.pack) for each in readings[:2]]
    if _may_be_cards(rows, best):
        sizes = [len(best.pack) + 1, len(best.pack)]
    if len(sizes) > 1:
        whole, less = (f"decks of {n} (--columns {columns - n + 1}-{columns})" for n in sizes)
        raise ArgumentError(
            f"this can be read two ways: {whole}, or a label and then {less}"
            + ". Read the first way, a card is repeated or lost" * (sizes[0] > len(best.pack))
        )
    return best


def _readings(rows: list[_Read], has_labels: bool) -> list[Layout]:
    """The layouts that fit nearly as many rows as any does, the largest pack first."""
    fits = Counter(layout for row in rows for layout in _whole_packs(row, has_labels))
    most = max(fits.values(), default=0)
    if 4 * most <= len(rows) or most == 1 < len(rows) - 1:
        return []
    return sorted(
        (each for each in fits if fits[each] >= 0.9 * most), key=lambda each: each.leading
    )


def _whole_packs(row: _Read, has_labels: bool) -> Iterator[Layout]:
    """Named cards are never labels. Numbers after labels must run from 0 or from 1."""
    run = _last_run(row)
    items = [item for found in run for item in found]
    if not has_labels or (items and isinstance(items[0], Card)):
        if len(set(items)) == len(items) >= FEWEST_CARDS and (has_labels or run == row):
            yield Layout(len(row) - len(run), frozenset(items))
        return
    seen: set[int] = set()
    total, sizes = 0, []
    for size, number in enumerate(reversed(items), 1):
        if not isinstance(number, int) or number in seen:
            break
        seen.add(number)
        total += number
        if size >= FEWEST_CARDS and total == size * (size + (-1 if 0 in seen else 1)) // 2:
            sizes.append(size)  # no other distinct numbers have so small a sum
    yield from (Layout(len(row) - size, frozenset(items[-size:])) for size in sizes[-3:])


def _last_run(row: _Read) -> _Read:
    start = len(row)
    while start and row[start - 1] and type(row[start - 1][0]) is type(row[-1][0]):
        start -= 1
    return row[start:]


def _may_be_cards(rows: list[_Read], layout: Layout) -> bool:
    """Whether the numbers just before the deck could be one more card of it."""
    size, at = len(layout.pack), layout.leading
    if not at or isinstance(next(iter(layout.pack)), Card):
        return False
    column = [row[at - 1] for row in rows if len(row) == at + size and row[-1]]
    numbers = [n for found in column for n in found if isinstance(n, int) and n <= size + 1]
    counts_up = sum(b == a + 1 for a, b in pairwise(numbers)) >= 0.75 * (len(numbers) - 1)
    is_varied = 4 * len(set(numbers)) > size
    return len(numbers) == len(column) and not counts_up and (is_varied or size not in _USUAL_SIZES)


def _intended(rows: list[_Read], has_labels: bool, columns: int) -> Layout:
    """No pack fits. Name the cause, or find what was meant, so that a row can be faulted."""
    ends_in_a_card = any(isinstance(item, Card) for item in rows[-1][-1]) if has_labels else True
    for extra in range(1, 0 if ends_in_a_card else _MOST_TRAILING + 1):
        for _, pack in _readings([row[:-extra] for row in rows], has_labels)[:1]:
            last = columns - extra
            raise ArgumentError(
                f"each deck has {extra} trailing column{'s' * (extra > 1)} after it; if that is no "
                f"card, say where the deck is: --columns {max(1, last - len(pack) + 1)}-{last}"
            )
    runs = [[item for found in _last_run(row) for item in found] for row in rows]
    kind = Counter(type(item) for run in runs for item in run).most_common(1) or [(Card, 0)]
    runs = [run for run in runs if run and type(run[0]) is kind[0][0]]
    in_turn = [item for run in runs for item in run]
    pack = frozenset(in_turn)
    size, usual = len(pack), sorted(runs, key=len)[len(runs) // 2] if runs else []
    if (
        size >= FEWEST_CARDS
        and len(usual) < size
        and len(set(in_turn[:size])) == size < len(in_turn)
    ):
        raise ArgumentError(f"a deck is spread over several lines; read it with --cards {size}")
    not_whole = "these are not whole decks of distinct cards"
    if len(usual) >= 2 * len(set(usual)) > 2:
        raise ArgumentError(f"{not_whole}: each card is repeated, as in a shoe of several packs")
    if 1 < len(usual) == len(set(usual)) < size - 3:
        raise ArgumentError(
            f"{not_whole}: a row has {len(usual)} of {size}, as if only the dealt cards were logged"
        )
    return Layout(has_labels * (len(rows[-1]) - len(_last_run(rows[-1]))), pack)
