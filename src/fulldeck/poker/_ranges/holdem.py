"""The names of two-card hands, such as `AKs`, `QQ+` and `15%`."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import combinations, groupby, product

from fulldeck._faces.ranks_and_suits import SUITS, card_number
from fulldeck._ranking.games import HOLDEM
from fulldeck._ranking.rankings import ACE_HIGH, rank_of
from fulldeck.card import CARDS
from fulldeck.errors import CardError
from fulldeck.hand import to_cards
from fulldeck.poker._ranges.pairs import Combinations, combination, count, listed, within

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
_HAND = "([2-9tjqka])([2-9tjqka])([so]?)"
_HANDS = re.compile(rf"{_HAND}(?:(\+|-$)|-{_HAND})?")
_WITH_ANY = re.compile("([2-9tjqka])[*x]([so]?)")
_OPENING = re.compile(rf"{_HAND}\b", re.IGNORECASE)


def opens_like_a_range(text: str) -> bool:
    """Whether it starts with such as AKs, and so cannot be cards. Much quicker than trying them."""
    return _OPENING.match(text) is not None


def hands_named(name: str) -> Combinations:
    """Empty if the name means nothing."""
    text = name.lower().replace("10", "t")
    if match := _HANDS.fullmatch(text):
        return sum([hand_class(high, low, match[3] or match[7] or "") for high, low in _run(match)])
    if match := _WITH_ANY.fullmatch(text):
        both = (sorted([VALUES[match[1]], other]) for other in VALUES.values())
        return sum(hand_class(high, low, match[2]) for low, high in both)
    try:
        numbers = [card.number for card in to_cards(name)]
    except CardError:
        return 0
    return combination(*numbers) if len(numbers) == len(set(numbers)) == 2 else 0


def best_hands(start: float, stop: float) -> Combinations:
    """The whole hands whose middles lie between these percentages of all combinations."""
    return sum(held for held, middle in _middles() if start <= middle < stop)


@cache
def _middles() -> list[tuple[Combinations, float]]:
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
            yield last if first == last else f"{last}+" if run[0] == line[0] else f"{first}-{last}"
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


def _run(match: re.Match[str]) -> list[tuple[int, int]]:
    """The higher and lower value of each hand from one end to the other; none if that is no run."""
    low, high = sorted(VALUES[code] for code in match.group(1, 2))
    if match[4] == "-":
        last_high, last_low = (2, 2) if low == high else (high, 2)
    elif match[4]:
        last_high, last_low = (ACE_HIGH, ACE_HIGH) if low == high else (high, high - 1)
    elif match[5] and match[3] in ("", match[7]):
        last_low, last_high = sorted(VALUES[code] for code in match.group(5, 6))
    else:
        return [] if match[5] else [(high, low)]
    kickers = range(min(low, last_low), max(low, last_low) + 1)
    if high - low == last_high - last_low:
        return [(kicker + high - low, kicker) for kicker in kickers]
    return [(high, kicker) for kicker in kickers] if high == last_high > kickers[-1] else []


@cache
def hand_class(high: int, low: int, suitedness: str) -> Combinations:
    """The combinations of two values: suited ("s"), offsuit ("o"), or both ("")."""
    firsts, seconds = ([card_number(rank, s) for s in SUITS] for rank in map(rank_of, (high, low)))
    if high == low:
        return 0 if suitedness else sum(combination(a, b) for a, b in combinations(firsts, 2))
    return sum(
        combination(a, b)
        for (i, a), (j, b) in product(enumerate(firsts), enumerate(seconds))
        if suitedness != ("o" if i == j else "s")
    )
