"""What the first cards are worth, and which of them to keep in a draw."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from fulldeck import Card, poker
from fulldeck._ranking.rankings import ACE_HIGH, HAND_SIZE, Category
from fulldeck._ranking.scores import scores_for

_MADE = (Category.STRAIGHT, Category.FLUSH, Category.FULL_HOUSE, Category.STRAIGHT_FLUSH)
_EIGHT = 8
_AS_A_PAIR_OF_SIXES = 2300  # the score that a draw to a straight or a flush is worth


def start_points(game: poker.Game, cards: Sequence[Card]) -> float:
    """The more the better. Points only put the starts of one game in order."""
    ranking = game.ranking
    if ranking.is_low:
        kept = cards if game.face_up else cards_to_keep(game, cards)
        values: list[float] = [*{ranking.value(card) for card in kept}]
        to_come = 13.5 if game.face_up or ranking.is_badugi else 10.5
        values += [to_come] * (len(cards) - len(values))
        return -_tapered(values)
    if not game.board_size and not game.face_up:
        is_drawing = len(cards_to_keep(game, cards)) == HAND_SIZE - 1
        return max(scores_for(ranking).score(cards), _AS_A_PAIR_OF_SIXES if is_drawing else 0)
    twos = sorted(combinations(cards, 2), key=lambda two: _two_card_points(game, *two))
    by_ranks = {frozenset((a.rank, b.rank)): _two_card_points(game, a, b) for a, b in twos}
    points = _tapered([*by_ranks.values()])
    if game.face_up:
        ranks, suits = len({card.rank for card in cards}), len({card.suit for card in cards})
        points = max(by_ranks.values()) + (60, 16, 0)[ranks - 1] + (16 if suits == 1 else 0)
    if game.low:
        needed = 3 if game.face_up else 2
        lows = sorted({game.low.value(card) for card in cards})[:needed]
        if len(lows) == needed and lows[-1] <= _EIGHT:
            points += max(0, 54 - 1.5 * sum(lows) if game.face_up else 40 - 4 * sum(lows))
    return points


def _tapered(values: list[float]) -> float:
    """A sum in which each value counts half as much as the next higher."""
    return sum(value / 2**place for place, value in enumerate(sorted(values, reverse=True)))


def _two_card_points(game: poker.Game, one: Card, other: Card) -> float:
    low, high = sorted(map(game.ranking.value, (one, other)))
    if low == high:
        return 32 + 2.3 * high
    closeness = max(0, 4 - (high - low))
    points = 2 * high + 1.2 * low + closeness + (4 if high == ACE_HIGH else 0)
    return points + 4 + closeness / 2 if one.suit is other.suit else points


def cards_to_keep(game: poker.Game, hand: Sequence[Card]) -> list[Card]:
    ranking = game.ranking
    hand = sorted(hand, key=ranking.value)
    if ranking.is_low:
        kept: list[Card] = []
        for card in hand:
            clashes = (
                c.rank is card.rank or (ranking.is_badugi and c.suit is card.suit) for c in kept
            )
            highest = _EIGHT
            if len(kept) == len(hand) - 1:  # a worse card will do to complete the hand
                highest = 13 if ranking.is_badugi else 10
            if ranking.value(card) <= highest and not any(clashes):
                kept.append(card)
        return kept[:-1] if len(kept) == HAND_SIZE and _is_made(game, kept) else kept
    if _is_made(game, hand):
        return hand
    ranks, suits = Counter(card.rank for card in hand), Counter(card.suit for card in hand)
    paired = [card for card in hand if ranks[card.rank] > 1]
    suited = [card for card in hand if suits[card.suit] == HAND_SIZE - 1]
    fours = (hand[1:], hand[:-1])
    runs = (four for four in fours if ranking.value(four[-1]) - ranking.value(four[0]) == 3)
    return paired or suited or next(runs, hand[-2:])


def _is_made(game: poker.Game, five: list[Card]) -> bool:
    scores = scores_for(game.ranking)
    return scores.strength(scores.score(five)).category in _MADE
