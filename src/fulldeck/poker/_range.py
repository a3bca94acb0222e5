"""Ranges of two-card hands, as players write them."""

import re
from collections.abc import Iterator, Mapping
from functools import cache, cached_property
from itertools import combinations, product

from fulldeck._faces.ranks_and_suits import SUITS, card_number
from fulldeck._ranking.games import HOLDEM, Game, check_cards, find_game
from fulldeck._ranking.rankings import ACE_HIGH, rank_of
from fulldeck.card import CARDS, Card
from fulldeck.errors import CardError, PokerError, quoted
from fulldeck.hand import Cards, to_cards
from fulldeck.poker._combinations import (
    Combinations,
    Weights,
    combination,
    count,
    weight_of_each,
    within,
    without_cards,
)
from fulldeck.sort_keys import pack_order

_LONGEST_RANGE = 100_000
_LEAST_WEIGHT = 1e-15
_VALUES = {rank_of(value).code.lower(): value for value in range(2, ACE_HIGH + 1)}
_LOOSE_SPACE = re.compile(r" (?=[:%+]|[-\u2013] )|(?<=[-\u2013:]) ")  # not in "AA -KK"
_DECIMAL_COMMA = re.compile(r":0,[0-9]+(?![^\s,;\]])")
_PIECE = re.compile(r"[^\s,;\[\]()]*\([^()]*\)[^\s,;\[\]]*|[^\s,;\[\]]+")
_GROUP = re.compile(r"([^()]*)\(([^()]*)\)")
_WEIGHT = re.compile(r"((?:[0-9]++\.?+[0-9]*+|\.[0-9]+)(?:e-?[0-9]{1,2})?)(%?)")
_HAND = "([2-9tjqka])([2-9tjqka])([so]?)"
_HANDS = re.compile(rf"{_HAND}(?:(\+)|[-\u2013]{_HAND})?")
_OPENING = re.compile(rf"{_HAND}\b", re.IGNORECASE)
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
        self._weights = without_cards(read_range(text, rules), [card.number for card in self._dead])

    @cached_property
    def _by_cards(self) -> dict[tuple[Card, Card], float]:
        return {(CARDS[a], CARDS[b]): weight for (a, b), weight in weight_of_each(self._weights)}

    def grid(self) -> list[list[tuple[str, float]]]:
        """Aces first, suited above the diagonal: each hand's name, and how much of it is held."""

        def cell(row: int, column: int) -> tuple[str, float]:
            high, low = max(row, column), min(row, column)
            suitedness = "" if row == column else "s" if row > column else "o"
            whole = _hand_class(high, low, suitedness)
            weighed = sum(weight * count(held & whole) for weight, held in self._weights.items())
            share = weighed / count(whole)
            return rank_of(high).code + rank_of(low).code + suitedness, share

        values = find_game(self._game).ranking.values[::-1]
        return [[cell(row, column) for column in values] for row in values]

    def __getitem__(self, cards: Cards) -> float:
        pair = tuple(sorted(to_cards(cards), key=pack_order))
        if pair not in self._by_cards:
            raise KeyError(cards)
        return self._by_cards[pair]

    def __iter__(self) -> Iterator[tuple[Card, Card]]:
        return iter(self._by_cards)

    def __len__(self) -> int:
        return len(self._by_cards)

    def __str__(self) -> str:
        if not self._dead:
            return self._text
        return ",".join(f"{a.code}{b.code}:{weight!r}" for (a, b), weight in self.items()) or "AA:0"

    def __repr__(self) -> str:
        dead = f", dead={' '.join(card.code for card in self._dead)!r}" if self._dead else ""
        game = "" if self._game == find_game(None).name else f", game={self._game!r}"
        return f"Range({self._text!r}{dead}{game})"


def weights_in(hands: Range, game: Game) -> Weights:
    """The range as it stands in this game, whichever game it was made for."""
    if hands._game == game.name:
        return hands._weights
    return without_cards(read_range(hands._text, game), [card.number for card in hands._dead])


def opens_like_a_range(text: str) -> bool:
    """Whether it starts with such as AKs, and so cannot be cards. Much quicker than trying them."""
    return _OPENING.match(text) is not None


def read_range(text: str, game: Game) -> Weights:
    if not isinstance(text, str):
        raise PokerError(f"a range is text such as 'QQ+,AKs', not {quoted(text)}")
    if len(text) > _LONGEST_RANGE:
        raise PokerError(f"the range is too long: the limit is {_LONGEST_RANGE:,} characters")
    tidy = _LOOSE_SPACE.sub("", " ".join(text.split()))
    if weight_or_hand := _DECIMAL_COMMA.search(tidy):
        raise PokerError(
            f"{quoted(weight_or_hand[0])} can be read two ways; "
            "write a weight with a point, or put a space after the comma"
        )
    if unclosed := re.search(r"\[[0-9.]++\] ?[^\s,;\[]", tidy):
        raise PokerError(f"the weight in {quoted(unclosed[0][:-1])} is never closed")
    pieces = _PIECE.findall(tidy)
    if not pieces:
        raise PokerError(f"the range is empty; {_ADVICE}")
    named, in_pack = [], within(game.numbers)
    for piece in pieces:
        for hands, weight in _weighted(piece):
            held = _combinations(hands, piece) & in_pack
            if not held:
                raise PokerError(f"{quoted(hands)} has no hand in the {game.name} pack")
            named.append((held, weight))
    weights: Weights = {}
    unweighed = in_pack
    for held, weight in reversed(named):  # a combination's last weight stands
        new = held & unweighed
        unweighed ^= new
        if new and weight:
            weights[weight] = weights.get(weight, 0) | new
    return weights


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


def _combinations(hands: str, piece: str) -> Combinations:
    text = hands.lower().replace("10", "t")
    if text == "random":
        return within(HOLDEM.numbers)
    if match := _HANDS.fullmatch(text):
        suitedness = match[3]
        found = sum([_hand_class(high, low, suitedness) for high, low in _run(match)])
    else:
        try:
            numbers = [card.number for card in to_cards(hands)]
        except CardError:
            numbers = []
        found = combination(*numbers) if len(numbers) == len(set(numbers)) == 2 else 0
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
def _hand_class(high: int, low: int, suitedness: str) -> Combinations:
    """The combinations of two values: suited ("s"), offsuit ("o"), or both ("")."""
    firsts, seconds = ([card_number(rank, s) for s in SUITS] for rank in map(rank_of, (high, low)))
    if high == low:
        return 0 if suitedness else sum(combination(a, b) for a, b in combinations(firsts, 2))
    return sum(
        combination(a, b)
        for (i, a), (j, b) in product(enumerate(firsts), enumerate(seconds))
        if suitedness != ("o" if i == j else "s")
    )
