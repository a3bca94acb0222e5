"""Tables of scores, generated from a game's order of hands when first needed."""

from collections.abc import Iterable, Sequence
from functools import cache
from itertools import combinations, combinations_with_replacement

from fulldeck._faces.ranks_and_suits import RANK_COUNT, SUIT_COUNT
from fulldeck._ranking.rankings import HAND_SIZE, HandOrder, Strength, value_of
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


class Scores:
    """Scores from 1 up, the higher the better, for hands of five to seven cards."""

    def __init__(self, order: HandOrder) -> None:
        self._values = order.values
        self._card_keys = [self._card_key(card) for card in CARDS]
        unsuited = {
            counts_key(values): order.strength(values, suited=False)
            for values in combinations_with_replacement(order.values, HAND_SIZE)
            if len(set(values)) > 1
        }
        suited = {
            suit_key(values): order.strength(values, suited=True)
            for values in combinations(order.values, HAND_SIZE)
        }
        self.strengths = sorted([*unsuited.values(), *suited.values()], key=order.sort_key)
        score_of = {strength: score for score, strength in enumerate(self.strengths, 1)}
        self._unsuited = {HAND_SIZE: {key: score_of[found] for key, found in unsuited.items()}}

        self.suited = [0] * (_ONE_SUIT + 1)  # by the values held in one suit; 0 if no flush
        for key, strength in suited.items():
            self.suited[key] = score_of[strength]
        for size in (HAND_SIZE + 1, HAND_SIZE + 2):
            for values in combinations(order.values, size):
                key = suit_key(values)
                self.suited[key] = max(self.suited[key ^ 1 << value - 2] for value in values)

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
            return max(score, self.suited[held >> RANK_COUNT * suit & _ONE_SUIT])
        return score

    def strength(self, score: int) -> Strength:
        return self.strengths[score - 1]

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
