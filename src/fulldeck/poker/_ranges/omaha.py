"""The names of four-card hands, such as `AA**`, `AKQJds` and `JT98-8765`."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache, reduce
from itertools import combinations
from operator import and_, or_

from fulldeck._base.ranks_and_suits import PACK_SIZE, RANK_COUNT, Rank
from fulldeck.card import CARDS
from fulldeck.errors import CardError
from fulldeck.hand import to_cards
from fulldeck.poker._ranges import fours
from fulldeck.sort_keys import ace_high

ADVICE = "write pieces like AA**, AKQJds, JT98-8765, AsKs**, random or KK**:0.5"

_RANKS = "23456789TJQKA"
_NUMBERS = {card.code.lower(): card.number for card in CARDS}
_SLOT = "([2-9tjqka][hcds]?|[*x])"
_PATTERN = re.compile(_SLOT * 4 + "(ds|ss|r|)")


def hands_named(name: str) -> int:
    """Empty if the name means nothing."""
    text = name.lower().replace("10", "t")
    first, dash, last = text.removesuffix("+").partition("-")
    ends = [_PATTERN.fullmatch(end) for end in (first, last or first)]
    if not ends[0] or not ends[1] or (dash and (not last or text.endswith("+"))):
        return _listed(name)
    (*slots, shape), (*goal, last_shape) = (
        [s.replace("x", "*") for s in end.groups()] for end in (ends[0], ends[1])
    )
    if text == first:
        return _matching(slots, shape)
    steps = {step: moved for step in range(-12, 13) if (moved := _shifted(slots, step))}
    reach = max(steps) if text.endswith("+") else next((s for s in steps if steps[s] == goal), None)
    if reach is None or shape not in ("", last_shape):
        return 0
    run = (steps[step] for step in range(min(0, reach), max(0, reach) + 1))
    return reduce(or_, (_matching(each, last_shape) for each in run))


def names_of(held: int, allowed: int) -> Iterator[str]:
    """Patterns that cover these hands. Each grows from one hand for as long as is `allowed`."""
    forbidden = fours.EVERY ^ allowed
    while held:
        first = held.bit_length() - 1
        cards = sorted((CARDS[number] for number in fours.at(first)), key=ace_high, reverse=True)
        slots = [card.code.lower() for card in cards]
        shape = next(name for name in ("ds", "ss", "r") if _shapes()[name] >> first & 1)
        for keeps_rank in (True, False):
            for place in reversed(range(len(slots))):
                wider = slots.copy()
                wider[place] = slots[place][0] if keeps_rank else "*"
                slots = slots if _matching(wider, shape) & forbidden else wider
            shape = shape if _matching(slots, "") & forbidden else ""
        held ^= held & _matching(slots, shape)
        yield "".join(slot.capitalize() for slot in sorted(slots, key="*".__eq__)) + shape


def _listed(name: str) -> int:
    try:
        numbers = [card.number for card in to_cards(name)]
    except CardError:
        return 0
    is_hand = len(numbers) == len(set(numbers)) == 4 and max(numbers) < PACK_SIZE
    return fours.combination(*numbers) if is_hand else 0


def _shifted(slots: Sequence[str], step: int) -> list[str]:
    """With every rank so many higher. Empty if one would leave the pack."""
    ranks = _RANKS.lower()
    if any(slot != "*" and not 0 <= ranks.index(slot[0]) + step < RANK_COUNT for slot in slots):
        return []
    return [
        slot if slot == "*" else ranks[ranks.index(slot[0]) + step] + slot[1:] for slot in slots
    ]


def _matching(slots: Sequence[str], shape: str) -> int:
    """Each set is 34 kB, so this joins as few as it can."""
    cards = [_NUMBERS[slot] for slot in slots if len(slot) == 2]
    if len(set(cards)) < len(cards):
        return 0
    sets = [fours.at_least(range(card, card + 1), 1) for card in cards]
    for rank, copies in Counter(slot[0] for slot in slots if slot != "*").items():
        if rank in slots:  # or else its cards say it all
            sets.append(fours.at_least(range(Rank(rank) - 1, PACK_SIZE, RANK_COUNT), copies))
    return reduce(and_, [*sets, _shapes()[shape]] if shape or not sets else sets)


@cache
def _shapes() -> dict[str, int]:
    suits = [range(start, start + RANK_COUNT) for start in range(0, PACK_SIZE, RANK_COUNT)]
    suited = [fours.at_least(suit, 2) for suit in suits]
    some, double = reduce(or_, suited), reduce(or_, (a & b for a, b in combinations(suited, 2)))
    return {"": fours.EVERY, "ds": double, "ss": some ^ double, "r": fours.EVERY ^ some}
