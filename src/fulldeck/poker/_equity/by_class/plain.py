"""Exact equity for known two-card hands, with the standard library alone.

Count the boards by their values, as if there were no flushes. Then, for each suit, go through the
boards that give somebody a flush, and move those on which a flush wins.
"""

from collections import Counter
from collections.abc import Iterable
from functools import cache
from itertools import combinations
from math import comb

from fulldeck._base.ranks_and_suits import SUITS
from fulldeck._ranking.games import MOST_RANKED
from fulldeck._ranking.rankings import HAND_SIZE, Ranking
from fulldeck._ranking.scores import COUNT_BITS, by_values, counts_key, scores_for, suit_key
from fulldeck.card import CARDS
from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.totals import Totals, best_seats, totals_of


class _SevenCards(dict[int, int]):
    """`Scores.unsuited(7)`, filled as it is read: a question needs about a fifth of it."""

    def __init__(self, ranking: Ranking) -> None:
        self._six = scores_for(ranking).unsuited(MOST_RANKED - 1)
        steps = (counts_key([value]) for value in ranking.values)
        self._steps = [(step, step * ((1 << COUNT_BITS) - 1)) for step in steps]

    def __missing__(self, key: int) -> int:
        six = self._six
        self[key] = best = max([six[key - step] for step, count in self._steps if key & count])
        return best


_seven_cards = cache(_SevenCards)


class PlainClasses:
    steps = 1

    def __init__(self, question: Question) -> None:
        self._question = question
        self.seconds = len(question.known) * 1.5e-6 * comb(12 + question.to_come, question.to_come)

    def jobs(self) -> Iterable[None]:
        return [None]

    def run(self, _: None) -> tuple[int, Totals]:
        question, to_come = self._question, self._question.to_come
        scores, value = scores_for(question.game.ranking), question.game.ranking.value
        pool = [CARDS[number] for number in question.pool]
        hands = [[CARDS[number] for number in hand + question.board] for hand in question.known]
        unsuited = _seven_cards(question.game.ranking)
        keys = [counts_key(map(value, hand)) for hand in hands]

        plain, wins = {}, Counter[int]()
        for key, ways in by_values(map(value, pool), to_come):
            plain[key] = best_seats([unsuited[key + own] for own in keys])
            wins[plain[key][1]] += ways
        for suit in SUITS:
            held = [suit_key(value(card) for card in hand if card.suit is suit) for hand in hands]
            in_suit = [value(card) for card in pool if card.suit is suit]
            for count in range(max(0, HAND_SIZE - max(map(int.bit_count, held))), to_come + 1):
                rest = by_values((value(c) for c in pool if c.suit is not suit), to_come - count)
                tables = [scores.suited(max(HAND_SIZE, own.bit_count() + count)) for own in held]
                for values in combinations(in_suit, count):
                    bits, flush_key = suit_key(values), counts_key(values)
                    flushes = [
                        table.get(own | bits, 0) for table, own in zip(tables, held, strict=True)
                    ]
                    best_flush, holders = best_seats(flushes)
                    for key, ways in rest:
                        best, winners = plain[flush_key + key]
                        if best_flush > best and holders != winners:
                            wins[winners] -= ways
                            wins[holders] += ways
        return 1, totals_of({(seats, 0): ways for seats, ways in wins.items()}, len(hands))
