"""Tables of scores, generated from a game's order of hands when first needed."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import chain, combinations, count, repeat
from math import comb
from operator import add, itemgetter

from fulldeck._base.ranks_and_suits import RANK_COUNT, SUIT_COUNT
from fulldeck._ranking.rankings import GROUPS, HAND_SIZE, SUITED, Category, Ranking, Strength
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
PLACES = [(value - 2) % RANK_COUNT for value in range(15)]  # an ace has one place, high or low
BAD_CARDS = -1


def counts_key(values: Iterable[int]) -> int:
    """The key of `Scores.unsuited` for cards of these values."""
    return sum(1 << COUNT_BITS * PLACES[value] for value in values)


def suit_key(values: Iterable[int]) -> int:
    """The key of `Scores.suited` for cards of these values."""
    return sum(1 << PLACES[value] for value in values)


def by_values(values: Iterable[int], size: int) -> list[tuple[int, int]]:
    """For each choice of `size` values out of these cards' values: its key, and its ways."""
    found: list[list[tuple[int, int]]] = [[(0, 1)], *([] for _ in range(size))]  # by size
    for value, copies in Counter(values).items():
        for total in range(size, 0, -1):
            for taken in range(1, min(copies, total) + 1):
                step, choices = taken * counts_key([value]), comb(copies, taken)
                found[total] += [(key + step, ways * choices) for key, ways in found[total - taken]]
    return found[size]


def _counts_keys(hands: list[tuple[int, ...]], groups: tuple[int, ...]) -> Iterable[int]:
    """`counts_key` of each hand, a column at a time, since every program waits for this."""
    keys: Iterable[int] = repeat(0)
    for size, column in zip(groups, zip(*hands, strict=True), strict=True):
        key_of = {value: size * counts_key([value]) for value in set(column)}
        keys = map(add, keys, map(key_of.__getitem__, column))
    return keys


class Scores:
    """Scores from 1 up, the higher the better. A hand that does not qualify scores 0."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking = ranking
        self._card_keys = [self._card_key(card) for card in CARDS]
        self._hands: list[tuple[Category, tuple[int, ...]]] = []  # by score, from 1
        self._suited: dict[int, dict[int, int]] = {HAND_SIZE: {}}
        self._unsuited: dict[int, dict[int, int]] = {HAND_SIZE: {}}
        keys: Iterable[int]
        for category, hands in ranking.hands():
            if category in SUITED or ranking.is_badugi:
                table, keys = self._suited, map(suit_key, hands)
            else:
                table, keys = self._unsuited, _counts_keys(hands, GROUPS[category])
            good = (
                [h for h in hands if ranking.qualifies(category, h)] if ranking.qualifier else hands
            )
            scores = chain(repeat(0, len(hands) - len(good)), count(len(self._hands) + 1))
            table[HAND_SIZE].update(zip(keys, scores, strict=False))
            self._hands += zip(repeat(category), good, strict=False)

    def __len__(self) -> int:
        return len(self._hands)

    def score(self, cards: Sequence[Card]) -> int:
        """The score of the best hand, or BAD_CARDS if a card is repeated or not in the pack."""
        card_keys = self._card_keys
        key = _EMPTY_HAND
        for card in cards:
            key += card_keys[card.number]
        held = key >> _CARDS_AT
        size = len(cards)
        if held.bit_count() != size:
            return BAD_CARDS
        if size < HAND_SIZE:
            return self._badugi(cards)
        score = (self._unsuited.get(size) or self.unsuited(size))[key & _VALUE_COUNTS]
        if flag := key & _FLUSH_FLAGS:
            if self.ranking.is_low and size > HAND_SIZE:  # a flush is then a thing to avoid
                return max(map(self.score, combinations(cards, HAND_SIZE)))
            suit = (flag.bit_length() - _SUITS_AT) // 4 - 1
            flush = held >> RANK_COUNT * suit & _ONE_SUIT
            return self.suited(flush.bit_count())[flush]  # no full house fits beside a flush
        return score

    def strength(self, score: int) -> Strength:
        if score > len(self):  # only wild cards make these
            return Strength(Category.FIVE_OF_A_KIND, (self.ranking.values[score - len(self) - 1],))
        return Strength(*self._hands[score - 1])

    def unsuited(self, size: int) -> dict[int, int]:
        """The best score of `size` cards when suits are ignored, by their counts of values."""
        if size not in self._unsuited:
            steps = [counts_key([value]) for value in self.ranking.values]
            self._unsuited[size] = _one_more(self.unsuited(size - 1), steps, full=SUIT_COUNT)
        return self._unsuited[size]

    def suited(self, size: int = HAND_SIZE) -> dict[int, int]:
        """The best score of `size` cards of one suit, or of any badugi, by a bit for each value."""
        if size not in self._suited:
            steps = [suit_key([value]) for value in self.ranking.values]
            self._suited[size] = _one_more(self.suited(size - 1), steps, full=1)
        return self._suited[size]

    def _badugi(self, cards: Sequence[Card]) -> int:
        if len({card.suit for card in cards}) == len({card.rank for card in cards}) == len(cards):
            return self.suited()[suit_key(map(self.ranking.value, cards))]
        return max(map(self._badugi, combinations(cards, len(cards) - 1)))

    def _card_key(self, card: Card) -> int:
        value = self.ranking.value(card)
        if value not in self.ranking.values:
            return 0
        suit: int = card.suit - 1
        held = suit_key([value]) << RANK_COUNT * suit
        in_suit = self.ranking.has_flushes << _SUITS_AT + 4 * suit
        return counts_key([value]) + in_suit + (held << _CARDS_AT)


def _one_more(smaller: dict[int, int], steps: list[int], *, full: int) -> dict[int, int]:
    """A hand is as good as its best hand of one card fewer, so the best are written last."""
    room = [(step, step * full) for step in steps]
    return {
        key + step: score
        for key, score in sorted(smaller.items(), key=itemgetter(1))
        for step, is_full in room
        if not key & is_full
    }


@cache
def scores_for(ranking: Ranking) -> Scores:
    return Scores(ranking)
