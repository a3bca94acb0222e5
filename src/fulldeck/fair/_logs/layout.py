"""Where the deck is in a row: in the columns that hold the same cards on every row.

A number that never changes its column may be a label, and then the log must say which it is.
An option that says so is tried on the rows before it is advised.
"""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import accumulate, chain, count, groupby, pairwise, takewhile
from statistics import median, mode

from fulldeck.errors import ArgumentError
from fulldeck.fair._logs.fields import FEWEST_CARDS, Item, Row, read_fields, split_fields
from fulldeck.fair._logs.lines import columns_of, in_groups

_USUAL_SIZES = (24, 32, 36, 40, 48, 52, 54)
_NEARLY_ALL = 0.9  # of the rows, since some are headers or are damaged


def find_layout(sample: list[Row], *, has_labels: bool) -> tuple[int, set[Item]]:
    """How many fields come before the deck, and the pack."""
    rows = [read_fields(row.fields) for row in sample]
    packs = [_largest_pack(row) if has_labels else set() for row in rows]
    pack = _recurring(packs, _NEARLY_ALL)
    whole = [row for row, own in zip(sample, packs, strict=True) if pack and pack <= own]
    places = Counter(first for row in whole for first, _ in stretches(row.fields, pack))
    leading = max(places, key=lambda place: (places[place], place), default=0)
    if 4 * places[leading] > 3 * sum(pack <= set(row) for row in rows):
        if isinstance(next(iter(pack)), int):  # a named card is never a label
            _refuse_two_readings(whole, leading, pack)
        return leading, pack
    longest: list[list[Item]] = [max(_runs(row), key=len, default=[]) for row in rows]
    pack = _recurring(longest, 0.5)
    width = median([n for row in rows if (n := sum(item in pack for item in row))] or [0])
    if width < len(pack) and (option := cards_option(sample, pack)):
        raise ArgumentError(f"a deck is spread over several lines; read it with {option}")
    if 1 < width < len(pack) - 3 or width >= 2 * len(pack) > 2:
        raise ArgumentError(
            f"these are not whole decks of distinct cards: a row has {width:.0f}, of a pack of "
            f"{len(pack)}, as if only the dealt cards were logged, or a shoe where each is repeated"
            "; to audit dealt hands, use --hands or fair.audit_hands"
        )
    # No pack fits exactly. Take what was meant, so that a row's fault can be named.
    kinds = set(map(type, pack))
    openings = (enumerate(row[: max(0, len(row) - len(pack)) + 1], 1) for row in rows)
    labels = (max((at for at, x in each if type(x) not in kinds), default=0) for each in openings)
    return mode(labels) if has_labels else 0, pack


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


def _runs(row: Iterable[Item | None]) -> list[list[Item]]:
    """The named cards that stand side by side, and the numbers that do, from the right."""
    return [[item for item in run if item is not None] for _, run in groupby(row, type)][::-1]


def _largest_pack(row: Iterable[Item | None]) -> set[Item]:
    """Named cards with no repeat, or numbers that run from 0 or from 1."""
    packs: list[set[Item]] = []
    for run in filter(None, _runs(row)):
        if isinstance(run[0], int):
            packs.append(set(takewhile(set(run).__contains__, count(0 if 0 in run else 1))))
        elif len(set(run)) == len(run):
            packs.append(set(run))
    return max(packs, key=len, default=set())


def _recurring(rows: Iterable[Iterable[Item]], share: float) -> set[Item]:
    """The cards, or else the numbers, that are in `share` as many rows as the typical one is."""
    items = [item for row in rows for item in set(row)]
    kind, counts = mode(map(type, items or [0])), Counter(items)
    least = share * median(counts[item] for item in items or [0])
    return {item for item in counts if type(item) is kind and counts[item] >= least}


def _refuse_two_readings(rows: list[Row], leading: int, pack: set[Item]) -> None:
    columns = list(zip(*(read_fields(row.fields[leading:]) for row in rows), strict=False))
    unchanging = {mode(c) for c in columns[: len(pack)] if c.count(mode(c)) >= _NEARLY_ALL * len(c)}
    moving, is_odd = _largest_pack(pack - unchanging), len(pack) not in _USUAL_SIZES
    if is_odd and moving < pack and any(stretches(rows[-1].fields, moving)):
        smaller, larger = moving, f"{_reading(rows, pack)}, in which a card never moves"
    elif leading and _could_be_cards(read_fields(row.fields[leading - 1] for row in rows), pack):
        smaller, larger = pack, f"decks of {len(pack) + 1}, in which a card is repeated or lost"
    else:
        return
    as_label = f"{_reading(rows, smaller)} and a label"
    raise ArgumentError(f"this can be read two ways: {as_label}, or {larger}")


def _could_be_cards(column: list[Item | None], pack: set[Item]) -> bool:
    """Whether the column before the deck looks like one more card, and not like an index."""
    numbers = [item for item in column if isinstance(item, int) and item <= len(pack) + 1]
    counts_up = sum(b == a + 1 for a, b in pairwise(numbers)) >= 0.75 * (len(numbers) - 1)
    is_odd = 4 * len(set(numbers)) > len(pack) or len(pack) not in _USUAL_SIZES
    return len(numbers) == len(column) and is_odd and not counts_up


def _reading(rows: list[Row], pack: set[Item]) -> str:
    option = columns_option(rows, pack) or "once they have the same columns on every line"
    return f"decks of {len(pack)} ({option})"
