"""Dealing cards into groups of places, when each card may go only to some of the groups."""

from collections.abc import Iterator, Sequence
from math import comb, prod
from random import Random
from typing import TypeVar

_Card = TypeVar("_Card")

_MOST_WAYS_TO_SPLIT = 300_000
_SWAPS_FOR_EACH_CARD = 30


def deal_within_limits(
    classes: dict[tuple[int, ...], list[_Card]], sizes: Sequence[int], chance: Random
) -> list[list[_Card]] | None:
    """The cards of each group, or None if they cannot fit. A class is keyed by its groups.

    Every deal that fits is equally likely: count the ways to share out each class in turn, and
    then walk back through the counts, choosing each step in proportion.
    """
    if () in classes:
        return None
    keys = sorted(classes, key=lambda key: (len(key), len(classes[key])))  # the last has no choice
    splits = (comb(len(classes[key]) + len(key) - 1, len(key) - 1) for key in keys[:-1])
    if prod(splits) > _MOST_WAYS_TO_SPLIT:
        return _deal_by_swaps(classes, sizes, chance)
    steps: dict[tuple[int, ...], list[tuple[tuple[int, ...], int]]] = {}
    counts = {(0,) * len(sizes): 1}  # by the room left, which also says whose turn it is

    def ways(turn: int, room: tuple[int, ...]) -> int:
        if room not in counts:
            shares = _shares(len(classes[keys[turn]]), keys[turn], room)
            steps[room] = [(left, count * ways(turn + 1, left)) for left, count in shares]
            counts[room] = sum(count for _, count in steps[room])
        return counts[room]

    room = tuple(sizes)
    if not ways(0, room):
        return None
    groups: list[list[_Card]] = [[] for _ in sizes]
    for key in keys:
        cards, pick = classes[key][:], chance.randrange(counts[room])
        for left, count in steps[room]:  # noqa: B007
            if (pick := pick - count) < 0:
                break
        if len(key) > 1:
            chance.shuffle(cards)
        for group in key:
            groups[group] += [cards.pop() for _ in range(room[group] - left[group])]
        room = left
    return groups


def _shares(
    cards: int, groups: tuple[int, ...], room: tuple[int, ...]
) -> Iterator[tuple[tuple[int, ...], int]]:
    """For each way to share cards among these groups: the room left, and the choices of cards."""
    first, others = groups[0], groups[1:]
    elsewhere = sum([room[group] for group in others])
    for taken in range(max(0, cards - elsewhere), min(cards, room[first]) + 1):
        after = (*room[:first], room[first] - taken, *room[first + 1 :])
        if not others:
            yield after, 1
        else:
            for left, count in _shares(cards - taken, others, after):
                yield left, count * comb(cards, taken)


def _deal_by_swaps(
    classes: dict[tuple[int, ...], list[_Card]], sizes: Sequence[int], chance: Random
) -> list[list[_Card]] | None:
    """With too many ways to count: find one deal, and mix it by swaps that keep to the limits."""
    cards = [(key, card) for key, members in classes.items() for card in members]
    chance.shuffle(cards)
    held: list[list[int]] = [[] for _ in sizes]

    def place(card: int, tried: set[int]) -> bool:
        for group in chance.sample(cards[card][0], len(cards[card][0])):
            if group not in tried:
                tried.add(group)
                is_full = len(held[group]) == sizes[group]
                moved = next((c for c in held[group] if place(c, tried)), None) if is_full else None
                if moved is not None:
                    held[group].remove(moved)
                if len(held[group]) < sizes[group]:
                    held[group].append(card)
                    return True
        return False

    if not all(place(card, set()) for card in range(len(cards))):
        return None
    group_of = {card: group for group, members in enumerate(held) for card in members}
    for _ in range(_SWAPS_FOR_EACH_CARD * len(cards)):
        one, other = chance.randrange(len(cards)), chance.randrange(len(cards))
        if group_of[one] in cards[other][0] and group_of[other] in cards[one][0]:
            group_of[one], group_of[other] = group_of[other], group_of[one]
    return [[cards[c][1] for c in group_of if group_of[c] == group] for group in range(len(sizes))]
