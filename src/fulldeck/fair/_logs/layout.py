"""What a log's first rows show: its pack, its leading columns, and its title and header."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise
from typing import TypeAlias

from fulldeck._counts import MAX_CARDS
from fulldeck.card import Card
from fulldeck.fair._logs.fields import Item, Row, read_field, read_fields

FEWEST_CARDS = 3
_MOST_LEADING_FIELDS = 12
_NEVER_IN_ORDER_BY_CHANCE = 9  # cards; a fair shuffle of 9 leaves them in order once in 362,880
# What programs write where a card should have been.
_NO_VALUE = re.compile(r"undefined|null|none|nil|nan|n/?a|\?+|\[\]|#n/a|#[\w/]+[!?]", re.IGNORECASE)

_ReadRow: TypeAlias = list[list[Item]]  # the items in each field


def find_layout(sample: list[Row]) -> tuple[int, set[Item]]:
    """How many fields come before the cards, and the cards that most rows agree on."""
    read = [[read_field(field) for field in row.fields] for row in sample]
    is_logged, choices = sample[0].line is not None, []
    for leading in range(_MOST_LEADING_FIELDS + 1 if is_logged else 1):
        if leading and all(_lacks_values(row.fields[leading - 1 : leading]) for row in sample[-3:]):
            break  # a column of lost cards is no label
        most_leading = leading
        found = [_whole_pack(fields[leading:], is_logged) for fields in read]
        if packs := Counter(filter(None, found)):
            pack = max(packs, key=lambda pack: (packs[pack], len(pack)))
            sound = [fields for fields, held in zip(read, found, strict=True) if held == pack]
            is_usual = 4 * len(sound) > len(sample)  # a few rows can fit any layout by chance
            if is_usual and (not leading or _is_label([row[leading - 1] for row in sound], pack)):
                choices.append((len(sound), leading, set(pack)))
    most = max((rows for rows, _, _ in choices), default=0)
    best = ((leading, pack) for rows, leading, pack in choices if 2 * rows > most)
    return next(best, None) or _guessed_layout(read, most_leading)


def find_headings(sample: list[Row], leading: int, start: Sequence[Item]) -> list[Row]:
    """The rows above the first that is, or was meant to be, a deck."""
    for index, row in enumerate(sample):
        if row.line is None or _is_meant_as_a_deck(sample, index, leading, start):
            return sample[:index]
    return []


def _is_meant_as_a_deck(sample: list[Row], index: int, leading: int, start: Sequence[Item]) -> bool:
    row, pack, size = sample[index], set(start), len(start)
    items = read_fields(row.fields)
    cards = items[leading:]
    known = sum(item in pack for item in cards)
    last = [item for item in items if item is not None][-size:]
    if last in (list(range(size)), list(range(1, size + 1))):  # unshuffled, or column numbers
        others = (read_fields(other.fields)[-size:] for other in sample if other is not row)
        is_usual = size < _NEVER_IN_ORDER_BY_CHANCE or any(last == other for other in others)
        has_label = items[0] is None and None not in read_fields(sample[-1].fields)
        return known == size == len(cards) and is_usual and not has_label
    below = sample[index + 1].fields if index + 1 < len(sample) else []
    is_most_of_a_deck = 2 * known >= max(size, len(cards))
    is_start_of_a_deck = 2 * known > len(cards) > 1 and cards[0] in pack
    is_all_cards = None not in items and (known > 0 or len(items) >= size)
    is_bare_index = (
        not cards and isinstance(items[0], int) and read_fields(below[:1]) == [items[0] + 1]
    )
    is_message = row.fields == below and not is_comment(row)  # a title is not said twice
    is_damaged = is_bare_index or is_message or _lacks_values(row.fields)
    return is_most_of_a_deck or is_start_of_a_deck or is_all_cards or is_damaged


def is_comment(row: Row) -> bool:
    """A rule such as ----, or a remark after # or //, but not a deck that starts #7 or #REF!."""
    is_remark = re.match(r"#(?!\d)|//", row.fields[0]) and not _lacks_values(row.fields[:1])
    return bool(is_remark) or not "".join(row.fields).strip("-`")


def _lacks_values(fields: list[str]) -> bool:
    return 2 * sum(_NO_VALUE.fullmatch(field) is not None for field in fields) >= max(
        1, len(fields)
    )


def _whole_pack(fields: _ReadRow, is_logged: bool) -> frozenset[Item] | None:
    """The items, if they are distinct. A log's numbers must also run from 0 or from 1."""
    items = [item for found in fields for item in found]
    pack, size = frozenset(items), len(items)
    if not all(fields) or len(pack) != size or size < FEWEST_CARDS:
        return None
    kinds = set(map(type, pack))
    if kinds == {int} and is_logged:
        return pack if pack in (set(range(size)), set(range(1, size + 1))) else None
    return pack if len(kinds) == 1 else None


def _is_label(column: list[list[Item]], pack: frozenset[Item]) -> bool:
    """Whether a column may be left out: it is not just one more card in every deck."""
    if all(len(items) == 1 and isinstance(items[0], Card) for items in column):
        return False
    if not all(len(items) == 1 and items[0] in pack for items in column):
        return True
    numbers = [item for items in column for item in items if isinstance(item, int)]
    counts_up = sum(b == a + 1 for a, b in pairwise(numbers)) >= 0.75 * (len(numbers) - 1)
    return counts_up or 4 * len(set(numbers)) <= min(len(pack), len(numbers))


def _guessed_layout(read: list[_ReadRow], most_leading: int) -> tuple[int, set[Item]]:
    """When no row is sound: what they were meant to be, so that a fault can be named."""
    fields = read[len(read) // 2]
    items = [item for found in fields for item in found]
    if any(isinstance(item, Card) for item in items):
        seen = (item for row in read for found in row for item in found)
        cards: set[Item] = {item for item in seen if isinstance(item, Card)}
        leading = next(index for index, found in enumerate(fields) if cards.intersection(found))
        return min(leading, most_leading), cards
    rows_with = Counter(item for row in read for item in {item for found in row for item in found})
    usual = [n for n, rows in rows_with.items() if isinstance(n, int) and 4 * rows > len(read)]
    return 0, set(range(0 if 0 in usual else 1, min(max(usual, default=0), MAX_CARDS) + 1))
