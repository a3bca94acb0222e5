"""Ranges of two-card hands, as players write them."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import combinations, filterfalse, product
from operator import itemgetter
from typing import TypeAlias

from fulldeck._cards.card import CARDS, Card
from fulldeck._cards.errors import CardError, PokerError, quoted
from fulldeck._cards.faces import SUITS, card_number
from fulldeck._cards.hand import Cards, to_cards
from fulldeck._ranking.games import Game, check_cards, find_game
from fulldeck._ranking.order import ACE_HIGH, rank_of

Combination: TypeAlias = tuple[int, int]  # card numbers, the lower first
Weights: TypeAlias = dict[Combination, float]

_LONGEST_RANGE = 100_000
_LEAST_WEIGHT = 1e-15
_VALUES = {rank_of(value).code.lower(): value for value in range(2, ACE_HIGH + 1)}
_PIECE = re.compile(r"[^\s,;\[\]()]*\([^()]*\)[^\s,;\[\]]*|[^\s,;\[\]]+")
_GROUP = re.compile(r"([^()]*)\(([^()]*)\)")
_WEIGHT = re.compile(r"((?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:e-?[0-9]{1,2})?)(%?)")
_HAND = "([2-9tjqka])([2-9tjqka])([so]?)"
_HANDS = re.compile(rf"{_HAND}(?:(\+)|[-\u2013]{_HAND})?")
_ADVICE = "write pieces like AKs, QQ+, 22-55, A2s-A5s, AhKh, random or AA:0.5"


class Range(Mapping[tuple[Card, Card], float]):
    """Two-card combinations, each with a weight above 0 and up to 1.

    >>> len(Range("22+,ATs+")), len(Range("AA", dead="As")), Range("50%(KK)")["Kh Kd"]
    (94, 3, 0.5)
    """

    def __init__(self, text: str, *, dead: Cards = (), game: str | None = None) -> None:
        rules = find_game(game)
        if not rules.is_like_holdem:
            raise PokerError(f"ranges are for holdem and short-deck, not {rules.name}")
        self._text = text
        self._dead = to_cards(dead)
        check_cards(rules, self._dead)
        self._game = rules.name
        self._weights = without_cards(read_range(text, rules), {card.number for card in self._dead})

    def __getitem__(self, cards: Cards) -> float:
        numbers = sorted(card.number for card in to_cards(cards))
        if len(numbers) != 2 or (numbers[0], numbers[1]) not in self._weights:
            raise KeyError(cards)
        return self._weights[numbers[0], numbers[1]]

    def __iter__(self) -> Iterator[tuple[Card, Card]]:
        return ((CARDS[first], CARDS[second]) for first, second in sorted(self._weights))

    def __len__(self) -> int:
        return len(self._weights)

    def __str__(self) -> str:
        return self._text

    def __repr__(self) -> str:
        dead = f", dead={' '.join(card.code for card in self._dead)!r}" if self._dead else ""
        game = "" if self._game == find_game(None).name else f", game={self._game!r}"
        return f"Range({self._text!r}{dead}{game})"


def weights_in(hands: Range, game: Game) -> Weights:
    """The range as it stands in this game, whichever game it was made for."""
    if hands._game == game.name:
        return hands._weights
    return without_cards(read_range(str(hands), game), {card.number for card in hands._dead})


def without_cards(weights: Weights, gone: set[int]) -> Weights:
    kept = weights.copy()
    for pair in filterfalse(gone.isdisjoint, weights):
        del kept[pair]
    return kept


def read_range(text: str, game: Game) -> Weights:
    if not isinstance(text, str):
        raise PokerError(f"a range is text such as 'QQ+,AKs', not {quoted(text)}")
    if len(text) > _LONGEST_RANGE:
        raise PokerError(f"the range is too long: the limit is {_LONGEST_RANGE:,} characters")
    tidy = re.sub(r" ?([-\u2013:]) ?| ([%+])", r"\1\2", " ".join(text.split()))
    pieces = _PIECE.findall(tidy)
    if not pieces:
        raise PokerError(f"the range is empty; {_ADVICE}")
    weights: Weights = {}
    for piece in pieces:
        for hands, weight in _weighted(piece):
            pairs = list(filter(game.numbers.issuperset, _combinations(hands, piece)))
            if not pairs:
                raise PokerError(f"{quoted(hands)} has no hand in the {game.name} pack")
            weights.update(dict.fromkeys(pairs, weight))
    return weights if all(weights.values()) else dict(filter(itemgetter(1), weights.items()))


def _weighted(piece: str) -> list[tuple[str, float]]:
    if group := _GROUP.fullmatch(piece):
        weight = _weight(group[1], piece) if group[1] else 1.0
        return [(hands, weight) for hands in _PIECE.findall(group[2]) or [""]]
    hands, colon, text = piece.partition(":")
    return [(hands, _weight(text, piece) if colon else 1.0)]


def _weight(text: str, piece: str) -> float:
    match = _WEIGHT.fullmatch(text.lower())
    weight = float(match[1]) / (100 if match[2] else 1) if match else -1
    if weight and not _LEAST_WEIGHT <= weight <= 1:
        raise PokerError(
            f"{quoted(piece)} has a bad weight: give 0, or from {_LEAST_WEIGHT} to 1, "
            "or a percentage such as 50%"
        )
    return weight


def _combinations(hands: str, piece: str) -> list[Combination]:
    text = hands.lower().replace("10", "t")
    if text == "random":
        return list(combinations(range(len(_VALUES) * len(SUITS)), 2))
    if match := _HANDS.fullmatch(text):
        found = [pair for values in _run(match) for pair in hand_class(*values, match[3])]
    else:
        try:
            numbers = sorted(card.number for card in to_cards(hands))
        except CardError:
            numbers = []
        found = [(numbers[0], numbers[1])] if len(numbers) == len(set(numbers)) == 2 else []
    if not found:
        raise PokerError(f"{quoted(hands or piece)} is not a hand or a range; {_ADVICE}")
    return found


def _run(match: re.Match[str]) -> list[tuple[int, int]]:
    """The higher and lower value of each hand from one end to the other; none if that is no run."""
    low, high = sorted(_VALUES[code] for code in match.group(1, 2))
    if match[4]:
        last_high, last_low = (ACE_HIGH, ACE_HIGH) if low == high else (high, high - 1)
    elif match[5] and match[7] == match[3]:
        last_low, last_high = sorted(_VALUES[code] for code in match.group(5, 6))
    else:
        return [] if match[5] else [(high, low)]
    kickers = range(min(low, last_low), max(low, last_low) + 1)
    if high - low == last_high - last_low:
        return [(kicker + high - low, kicker) for kicker in kickers]
    return [(high, kicker) for kicker in kickers] if high == last_high > kickers[-1] else []


@cache
def hand_class(high: int, low: int, suitedness: str) -> list[Combination]:
    """The combinations of two values: suited ("s"), offsuit ("o"), or both ("")."""
    firsts, seconds = ([card_number(rank, s) for s in SUITS] for rank in map(rank_of, (high, low)))
    if high == low:
        return [] if suitedness else list(combinations(firsts, 2))
    return [
        (a, b) if a < b else (b, a)
        for (i, a), (j, b) in product(enumerate(firsts), enumerate(seconds))
        if suitedness != ("o" if i == j else "s")
    ]


def grid(hands: Range) -> list[list[tuple[str, float]]]:
    """Aces first, suited above the diagonal: each hand's name, and how much of it is held."""

    def cell(row: int, column: int) -> tuple[str, float]:
        high, low = max(row, column), min(row, column)
        suitedness = "" if row == column else "s" if row > column else "o"
        pairs = hand_class(high, low, suitedness)
        share = sum(hands._weights.get(pair, 0) for pair in pairs) / len(pairs)
        return rank_of(high).code + rank_of(low).code + suitedness, share

    values = find_game(hands._game).order.values[::-1]
    return [[cell(row, column) for column in values] for row in values]
