"""Exact equity by listing every deal, with the standard library alone. It takes no ranges."""

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import accumulate, combinations
from math import comb, prod

from fulldeck._ranking.hand_rank import best_score
from fulldeck.card import CARDS, Card
from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.totals import Totals, best_seats, totals_of

_SCORE_SECONDS = 2.5e-6
_SCORES_IN_A_BADUGI = 10


class PlainListing:
    steps = 1

    def __init__(self, question: Question) -> None:
        self._question, game = question, question.game
        pools = (len(question.pool) - dealt for dealt in accumulate([0, *question.missing]))
        scores = 5 * comb(question.hole, 2) if game.hole_cards_played else 1
        scores *= (1 + game.is_hi_lo) * (_SCORES_IN_A_BADUGI if game.ranking.is_badugi else 1)
        deals = prod(map(comb, pools, question.missing))
        self.seconds = deals * (1 + len(question.known) * scores) * _SCORE_SECONDS

    def jobs(self) -> Iterable[None]:
        return [None]

    def run(self, _: None) -> tuple[int, Totals]:
        question, game = self._question, self._question.game
        pool, *known = (
            [CARDS[number] for number in cards]
            for cards in (question.pool, *question.known, question.board)
        )
        deals = Counter[tuple[int, int]]()
        for *hands, board in _completed(known, question.missing, pool):
            high, low = (
                best_seats([best_score(game, ranking, hand, board) for hand in hands])[1]
                if ranking
                else 0
                for ranking in (game.ranking, game.low)
            )
            deals[high, low] += 1
        return 1, totals_of(deals, len(question.known))


def _completed(
    known: list[list[Card]], missing: list[int], pool: list[Card]
) -> Iterator[list[list[Card]]]:
    """Every way to give each pile the cards that it lacks."""
    if not any(missing):
        yield known
        return
    for more in combinations(pool, missing[0]):
        left = [card for card in pool if card not in more] if any(missing[1:]) else []
        for others in _completed(known[1:], missing[1:], left):
            yield [[*known[0], *more], *others]
