"""How hands fare when the unseen cards are dealt out, in any of the games."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import lru_cache, partial
from itertools import combinations
from random import Random
from typing import TypeAlias

from fulldeck import Card, poker
from fulldeck._ranking.rankings import HAND_SIZE
from fulldeck._ranking.scores import Scores, counts_key, scores_for

Cards: TypeAlias = tuple[Card, ...]
_RUNOUTS = 24


class Field:
    """Hands that each meet the same cards to come, and against which any hand can be rated."""

    def __init__(self, game: poker.Game, hands: list[Cards], board: Cards, seen: Cards) -> None:
        self._scorers = _scorers(game)
        unseen = [card for card in game.pack if card not in seen]
        to_come = game.board_size - len(board)
        if game.face_up:
            to_come = game.hole_sizes[0] - len(hands[0]) - len(board)
        self._boards = [(board + cards, _mask(cards)) for cards in _runouts(unseen, to_come)]
        self._scores = {hand: self._scored(hand) for hand in hands}
        self._ladders = [
            [sorted(score for score in column if score >= 0) for column in zip(*half, strict=True)]
            for half in zip(*self._scores.values(), strict=True)
        ]

    def rate(self, hand: Cards) -> tuple[float, float]:
        """The hand's strength, which favours big hands, and its promise as a bluff."""
        high, *low = self._scores.get(hand) or self._scored(hand)
        shares = [_beaten(*each) for each in zip(high, self._ladders[0], strict=True)]
        if low:  # with no low hand, that half is won only if the rival has none either
            shares = [
                (share + _beaten(score, ladder) * (1 if score else 2 * share)) / 2
                for share, score, ladder in zip(shares, low[0], self._ladders[1], strict=True)
            ]
        shares = [share for share, score in zip(shares, high, strict=True) if score >= 0] or [0]
        strength = sum([share * share for share in shares]) / len(shares)
        if len(self._boards) == 1:
            return strength, -strength
        return strength, sum([share**8 for share in shares]) / len(
            shares
        ) - strength**4 - strength / 8

    def _scored(self, hand: Cards) -> list[list[int]]:
        """For each half of the pot and each board; -1 if the board needs one of these cards."""
        held = _mask(hand)
        return [
            [-1 if held & mask else score(hand, board) for board, mask in self._boards]
            for score in self._scorers
        ]


def _mask(cards: Cards) -> int:
    return sum([1 << card.number for card in cards])


def _beaten(score: int, ladder: list[int]) -> float:
    return (bisect_left(ladder, score) + bisect_right(ladder, score)) / (2 * len(ladder) or 1)


def _runouts(unseen: list[Card], size: int) -> list[Cards]:
    """Each card comes about equally often, so that a few are enough to tell a draw."""
    if size <= 1:
        return [(card,) for card in unseen[::2]] if size else [()]
    chance = Random(0)
    cards = [card for _ in range(size) for card in chance.sample(unseen, len(unseen))]
    runouts = [tuple(cards[start : start + size]) for start in range(0, len(cards) - size, size)]
    return [runout for runout in runouts if len(set(runout)) == size][:_RUNOUTS]


def share_of_pot(
    game: poker.Game,
    deals: list[tuple[Cards, ...]],
    board: Cards,
    unseen: list[Card],
    chance: Random,
) -> float:
    """The first hand's mean share, when the hands of each deal and the board are filled up."""
    scorers, total = _scorers(game), 0.0
    size = 0 if game.board_size else game.hole_sizes[0] - len(board)

    def filled(cards: Cards, size: int, taken: set[int]) -> Cards:
        while len(cards) < size:
            card = unseen[int(chance.random() * len(unseen))]
            if card.number not in taken:
                taken.add(card.number)
                cards += (card,)
        return cards

    for deal in deals:
        taken = {card.number for hand in deal for card in hand}
        whole = filled(board, game.board_size, taken)
        # In a full game of stud the pack may run short, so each hand draws from all of it.
        hands = [filled(hand, size, taken.copy()) for hand in deal]
        halves = [[score(hand, whole) for hand in hands] for score in scorers]
        halves = [scores for scores in halves if max(scores)]
        total += sum((s[0] == max(s)) / s.count(max(s)) for s in halves) / len(halves)
    return total / len(deals)


def _scorers(game: poker.Game) -> list[Callable[[Cards, Cards], int]]:
    score = omaha_score if game.hole_cards_played else _score
    return [partial(score, scores_for(each)) for each in (game.ranking, game.low) if each]


def _score(scores: Scores, hand: Cards, board: Cards) -> int:
    return scores.score(hand + board)


def omaha_score(scores: Scores, hand: Cards, board: Cards) -> int:
    """As `best_score`, but quicker, since it looks at suits only for a flush."""
    (twos, own_suits), (threes, board_suits) = _parts(hand, 2), _parts(board, 3)
    table = scores.unsuited(HAND_SIZE)
    found = [table[two + three] for two in twos for three in threes]
    if scores.ranking.has_flushes:
        for suit, shared in board_suits.items():
            found += [
                scores.score(two + three) for two in own_suits.get(suit, ()) for three in shared
            ]
    return max(found)


@lru_cache(1024)
def _parts(cards: Cards, size: int) -> tuple[set[int], dict[object, list[Cards]]]:
    """For the ways to play so many cards: the keys of their ranks, and those that are suited."""
    keys = map(sum, combinations([counts_key([card.rank or 0]) for card in cards], size))
    suits: dict[object, list[Card]] = {}
    for card in cards:
        suits.setdefault(card.suit, []).append(card)
    return set(keys), {
        suit: list(combinations(held, size)) for suit, held in suits.items() if len(held) >= size
    }
