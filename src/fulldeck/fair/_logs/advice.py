"""The options that a refusal can advise. Each is tried on the rows before it is offered."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, chain

from fulldeck.errors import ArgumentError
from fulldeck.fair._logs.fields import FEWEST_CARDS, Item, Row, read_fields, split_fields
from fulldeck.fair._logs.lines import columns_of, in_groups


def stretches(columns: Iterable[object], pack: set[Item]) -> Iterator[tuple[int, int]]:
    """The bounds of each slice of the columns that holds just the pack, with each card once."""
    read = [read_fields(split_fields(c) if isinstance(c, str) else [c]) for c in columns]
    bounds = {size: at for at, size in enumerate(accumulate(map(len, read), initial=0))}
    start = 0
    ends: dict[Item | None, int] = {}
    for end, item in enumerate(chain.from_iterable(read), 1):
        start = max(start, ends.get(item, 0)) if item in pack else end
        ends[item] = end
        if end - start == len(pack) >= FEWEST_CARDS and start in bounds and end in bounds:
            yield bounds[start], bounds[end]


def columns_option(rows: list[Row], pack: set[Item]) -> str | None:
    """The columns that hold the deck in the last row, and in every other that has one."""
    *others, last = (set(stretches(columns_of(row), pack)) for row in rows)
    first, end = max(last.intersection(*filter(None, others)), default=(0, 0))
    return f"--columns {first + 1}-{end}" if end else None


def cards_option(rows: list[Row], pack: set[Item]) -> str | None:
    are_whole: list[bool] = []
    with suppress(ArgumentError):  # the rows may stop in the middle of a deck
        are_whole.extend(set(row.fields) == pack for row in in_groups(iter(rows), len(pack)))
    return f"--cards {len(pack)}" if are_whole and all(are_whole) else None
