"""Lists of cards: reading one from whatever a caller gave, and taking some out of one."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from fulldeck._base.checks import MAX_CARDS
from fulldeck._base.notation import number_of_card, parse_numbers
from fulldeck.errors import ArgumentError, CardError, MissingCardError, quoted

_Card = TypeVar("_Card")  # this layer is below `Card`


def read_cards(cards: Any, by_number: Sequence[_Card]) -> list[_Card]:
    """A new list from text, a card, or an iterable of those."""
    kind = type(by_number[0])
    if isinstance(cards, kind):
        return [cards]
    if isinstance(cards, str):
        return [by_number[number] for number in parse_numbers(cards)]
    if isinstance(cards, bytes) or not hasattr(cards, "__iter__"):
        raise CardError(f"expected cards, such as 'As Kd', not {quoted(cards)}")
    found = []
    for item in cards:
        if type(item) is kind:
            found.append(item)
        elif isinstance(item, str):
            found += read_cards(item, by_number)
        else:
            found.append(by_number[number_of_card(item)])
        if len(found) > MAX_CARDS:
            raise ArgumentError(f"too many cards: the limit is {MAX_CARDS:,}")
    if isinstance(cards, set | frozenset):
        found.sort(key=by_number.index)  # a set of strings iterates differently in each run
    return found


def without(cards: Iterable[_Card], unwanted: Iterable[_Card], place: str) -> list[_Card]:
    """`cards` less the first copy of each of `unwanted`, all of which must be there."""
    wanted_out = Counter(unwanted)
    still_to_find = wanted_out.copy()
    kept = []
    for card in cards:
        if still_to_find.get(card):
            still_to_find[card] -= 1
        else:
            kept.append(card)
    for card, missing in still_to_find.items():
        if missing == wanted_out[card]:
            raise MissingCardError(f"{card} is not {place}")
        if missing:
            raise MissingCardError(f"{card} is not {place} {wanted_out[card]} times")
    return kept
