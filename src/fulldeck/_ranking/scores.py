"""Tables of scores, generated from a game's order of hands when first needed."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import count, repeat
from operator import add

from fulldeck._faces.ranks_and_suits import RANK_COUNT, SUIT_COUNT
from fulldeck._ranking.rankings import (
    GROUPS,
    HAND_SIZE,
    SUITED,
    Category,
    HandOrder,
    Strength,
    value_of,
)
from fulldeck.card import CARDS, Card

# A hand's key is the sum of its cards' keys. From the lowest bits up, it holds:
#   3 bits for each value, counting the cards of that value;
#   4 bits for each suit, counting from 3, so that a fifth card sets the top one;
#   1 bit for each card, in four runs of 13 by suit.
COUNT_BITS = 3
_SUITS_AT = COUNT_BITS * RANK_COUNT
_CARDS_AT = _SUITS_AT + 4 * SUIT_COUNT
_VALUE_COUNTS = (1 << _SUITS_AT) - 1
_EMPTY_HAND = 0x3333 << _SUITS_AT
_FLUSH_FLAGS = 0x8888 << _SUITS_AT
_ONE_SUIT = (1 << RANK_COUNT) - 1


def counts_key(values: Iterable[int]) -> int:
    """The key of `Scores.unsuited` for cards of these values."""
    return sum(1 << COUNT_BITS * (value - 2) for value in values)


def suit_key(values: Iterable[int]) -> int:
    """The key of `Scores.suited` for cards of these values."""
    return sum(1 << value - 2 for value in values)


def _counts_keys(hands: list[tuple[int, ...]], groups: tuple[int, ...]) -> Iterable[int]:
    """`counts_key` of each hand, a column at a time, since every program waits for this."""
    keys: Iterable[int] = repeat(0)
    for size, column in zip(groups, zip(*hands, strict=True), strict=True):
        key_of = {value: size * counts_key([value]) for value in set(column)}
        keys = map(add, keys, map(key_of.__getitem__, column))
    return keys


class Scores:
    """Scores from 1 up, the higher the better, for hands of five to seven cards."""

    def __init__(self, order: HandOrder) -> None:
        self._values = order.values
        self._card_keys = [self._card_key(card) for card in CARDS]
        self._hands: list[tuple[Category, tuple[int, ...]]] = []  # by score, from 1
        self._suited: dict[int, dict[int, int]] = {HAND_SIZE: {}}
        self._unsuited: dict[int, dict[int, int]] = {HAND_SIZE: {}}
        keys: Iterable[int]
        for category, hands in order.hands():
            if category in SUITED:
                table, keys = self._suited, map(suit_key, hands)
            else:
                table, keys = self._unsuited, _counts_keys(hands, GROUPS[category])
            table[HAND_SIZE].update(zip(keys, count(len(self._hands) + 1), strict=False))
            self._hands += zip(repeat(category), hands, strict=False)

    def __len__(self) -> int:
        return len(self._hands)

    def suited(self, size: int) -> dict[int, int]:
        """The best score of `size` cards of one suit, by a bit for each value."""
        if size not in self._suited:
            smaller = sorted(self.suited(size - 1).items(), key=lambda entry: entry[1])
            steps = [suit_key([value]) for value in self._values]
            self._suited[size] = {
                key | step: score for key, score in smaller for step in steps if not key & step
            }
        return self._suited[size]

    def unsuited(self, size: int) -> dict[int, int]:
        """The best score of `size` cards when suits are ignored, by their counts of values."""
        if size not in self._unsuited:
            # A hand is as good as its best hand of one card fewer, so the best are written last.
            smaller = sorted(self.unsuited(size - 1).items(), key=lambda entry: entry[1])
            steps = [counts_key([value]) for value in self._values]
            self._unsuited[size] = {
                key + step: score
                for key, score in smaller
                for step in steps
                if not key & step * SUIT_COUNT  # no fifth card of a value
            }
        return self._unsuited[size]

    def score(self, cards: Sequence[Card]) -> int:
        """The score of the best five, or 0 if a card is repeated or not in the pack."""
        card_keys = self._card_keys
        key = _EMPTY_HAND
        for card in cards:
            key += card_keys[card.number]
        held = key >> _CARDS_AT
        size = len(cards)
        if held.bit_count() != size:
            return 0
        score = (self._unsuited.get(size) or self.unsuited(size))[key & _VALUE_COUNTS]
        if flag := key & _FLUSH_FLAGS:
            suit = (flag.bit_length() - _SUITS_AT) // 4 - 1
            flush = held >> RANK_COUNT * suit & _ONE_SUIT
            return max(score, self.suited(flush.bit_count())[flush])
        return score

    def strength(self, score: int) -> Strength:
        return Strength(*self._hands[score - 1])

    def _card_key(self, card: Card) -> int:
        value = value_of(card)
        if card.suit is None or value not in self._values:
            return 0
        suit = card.suit - 1
        held = suit_key([value]) << RANK_COUNT * suit
        return counts_key([value]) + (1 << _SUITS_AT + 4 * suit) + (held << _CARDS_AT)


@cache
def scores_for(order: HandOrder) -> Scores:
    return Scores(order)
