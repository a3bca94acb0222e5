"""The names of two-card hands, such as `AKs`, `QQ+` and `15%`."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, reduce
from itertools import groupby, product
from operator import or_
from typing import TypeAlias

from fulldeck._base.ranks_and_suits import SUITS, card_number
from fulldeck._ranking.games import HOLDEM
from fulldeck._ranking.rankings import ACE_HIGH, rank_of
from fulldeck.card import CARDS
from fulldeck.errors import CardError
from fulldeck.hand import to_cards
from fulldeck.poker._ranges.pairs import Combinations, combination, count, listed, within

_Hand: TypeAlias = tuple[int, int, str]  # what `hand_class` takes

ADVICE = "write pieces like AKs, QQ+, 22-55, A2s-A5s, AhKh, 15%, random or AA:0.5"

# By exact equity against one random hand, the best first.
BEST_FIRST = """
AA KK QQ JJ TT 99 88 AKs 77 AQs AJs AKo ATs AQo AJo KQs 66 A9s ATo KJs A8s KTs KQo A7s A9o KJo 55
QJs K9s A5s A6s A8o KTo QTs A4s A7o K8s A3s QJo K9o A5o A6o Q9s K7s JTs A2s QTo 44 A4o K6s K8o Q8s
A3o K5s J9s Q9o JTo K7o A2o K4s Q7s K6o K3s T9s J8s 33 Q6s Q8o K5o J9o K2s Q5s T8s K4o J7s Q4s Q7o
T9o J8o K3o Q6o Q3s 98s T7s J6s K2o 22 Q2s Q5o J5s T8o J7o Q4o 97s J4s T6s J3s Q3o 98o 87s T7o J6o
96s J2s Q2o T5s J5o T4s 97o 86s J4o T6o 95s T3s 76s J3o 87o T2s 85s 96o J2o T5o 94s 75s T4o 93s 86o
65s 84s 95o T3o 92s 76o 74s T2o 54s 85o 64s 83s 94o 75o 82s 73s 93o 65o 53s 63s 84o 92o 43s 74o 72s
54o 64o 52s 62s 83o 42s 82o 73o 53o 63o 32s 43o 72o 52o 62o 42o 32o
"""

VALUES = {rank_of(value).code.lower(): value for value in range(2, ACE_HIGH + 1)}
_RANK = "[2-9tjqka]"
_HAND = f"({_RANK})([hcds]?)({_RANK})([hcdso]?)"
_HANDS = re.compile(rf"{_HAND}(?:(\+|-$)|-{_HAND})?")
_WITH_ANY = re.compile(f"({_RANK})([hcds]?)[*x]([hcdso]?)")
_OPENING = re.compile(rf"{_RANK}{_RANK}[so]?\b", re.IGNORECASE)


def opens_like_a_range(text: str) -> bool:
    """Whether it starts with such as AKs, and so cannot be cards. Much quicker than trying them."""
    return _OPENING.match(text) is not None


def hands_named(name: str) -> Combinations:
    """Empty if the name means nothing."""
    text = name.lower().replace("10", "t")
    if match := _HANDS.fullmatch(text):
        return _joined(_run(match))
    if match := _WITH_ANY.fullmatch(text):
        return _joined(_hand(match[1], match[2], other, match[3]) for other in VALUES)
    try:
        numbers = [card.number for card in to_cards(name)]
    except CardError:
        return 0
    return combination(*numbers) if len(numbers) == len(set(numbers)) == 2 else 0


def best_hands(start: float, stop: float) -> Combinations:
    """The whole hands whose middles lie between these percentages of all combinations."""
    return sum(held for held, middle in _percentiles() if start <= middle < stop)


@cache
def _percentiles() -> list[tuple[Combinations, float]]:
    found, before, every = [], 0, count(within(HOLDEM.numbers))
    for held in map(hands_named, BEST_FIRST.split()):
        found.append((held, 100 * (before + count(held) / 2) / every))
        before += count(held)
    return found


def names_of(held: Combinations) -> Iterator[str]:
    """Few names that together mean just these combinations."""
    values = range(ACE_HIGH, 1, -1)
    lines = [[(value, value, "") for value in values]]
    lines += [[(a, b, kind) for b in values if b < a] for a in values for kind in ("", "s", "o")]
    for line in lines:
        whole = {hand for hand in line if not hand_class(*hand) & ~held}
        held &= ~sum(hand_class(*hand) for hand in whole)
        for run in (list(hands) for is_held, hands in groupby(line, whole.__contains__) if is_held):
            first, last = name_of(*run[0]), name_of(*run[-1])
            if first == last:
                yield last
            else:
                yield f"{last}+" if run[0] == line[0] else f"{first}-{last}"
    for cards in sorted(listed(held)):
        high_first = sorted(
            (CARDS[number] for number in cards), key=HOLDEM.ranking.value, reverse=True
        )
        yield "".join(card.code for card in high_first)


def name_of(high: int, low: int, suitedness: str) -> str:
    return rank_of(high).code + rank_of(low).code + suitedness


def square(values: range) -> list[list[tuple[str, Combinations]]]:
    """Aces first, suited above the diagonal: each hand's name and combinations."""

    def cell(row: int, column: int) -> tuple[str, Combinations]:
        hand = max(row, column), min(row, column), "" if row == column else "so"[row < column]
        return name_of(*hand), hand_class(*hand)

    return [[cell(row, column) for column in values[::-1]] for row in values[::-1]]


def _hand(first: str, first_mark: str, second: str, second_mark: str) -> _Hand:
    """A lone "s" or "o" at the end is for both cards. Any other mark is one card's suit."""
    high, low = VALUES[first], VALUES[second]
    is_class = not first_mark and second_mark in ("", "s", "o")
    suits = second_mark if is_class else (first_mark or "*") + (second_mark or "*")
    return (high, low, suits) if high >= low else (low, high, suits[::-1])


def _run(match: re.Match[str]) -> list[_Hand]:
    """Each hand from one end to the other; none if that is no run."""
    high, low, suits = _hand(*match.group(1, 2, 3, 4))
    if match[5] == "-":
        last_high, last_low = (2, 2) if low == high else (high, 2)
    elif match[5]:
        last_high, last_low = (ACE_HIGH, ACE_HIGH) if low == high else (high, high - 1)
    elif match[6]:
        last_high, last_low, last_suits = _hand(*match.group(6, 7, 8, 9))
        if suits != last_suits and (suits or last_suits not in ("s", "o")):  # but QJ-98s is usual
            return []
        suits = last_suits
    else:
        return [(high, low, suits)]
    kickers = range(min(low, last_low), max(low, last_low) + 1)
    if high - low == last_high - last_low:
        return [(kicker + high - low, kicker, suits) for kicker in kickers]
    return [(high, kicker, suits) for kicker in kickers] if high == last_high > kickers[-1] else []


def _joined(hands: Iterable[_Hand]) -> Combinations:
    return reduce(or_, (hand_class(*hand) for hand in hands), 0)


@cache
def hand_class(high: int, low: int, suits: str) -> Combinations:
    """The combinations of two values: all (""), suited ("s"), offsuit ("o"), or such as "d*"."""
    held = 0
    for a, b in product(SUITS, SUITS):
        first, second = card_number(rank_of(high), a), card_number(rank_of(low), b)
        fitting = ["", a.code + "*", "*" + b.code, a.code + b.code]
        fitting += [] if high == low else ["s" if a is b else "o"]
        if first != second and suits in fitting:
            held |= combination(first, second)
    return held
