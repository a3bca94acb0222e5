"""Exact equity for narrow ranges: a method for known hands, run on each matchup in turn."""

from collections.abc import Callable, Iterator
from itertools import chain, islice, product
from math import prod
from typing import TypeAlias

from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.totals import Method, Totals, weighed
from fulldeck.poker._ranges.weights import weight_of_each

_Matchup: TypeAlias = tuple[tuple[tuple[int, ...], float], ...]

_CHUNK_SECONDS = 0.05


class EachMatchup:
    def __init__(
        self, question: Question, method: Callable[[Question], Method], setup: float
    ) -> None:
        """`setup` is the seconds that it takes to start on one matchup."""
        self._question, self._method = question, method
        counts = (
            sum(map(question.space.count, held.values())) for held in question.ranges.values()
        )
        self.steps = prod(counts)
        pool = iter(question.pool)
        any_hands = [list(islice(pool, question.hole)) for _ in question.ranges]
        self._each = method(question.with_hands(any_hands)).seconds + setup
        self.seconds = self.steps * self._each

    def jobs(self) -> Iterator[list[_Matchup]]:
        ranges = self._question.ranges.values()
        matchups = product(*(weight_of_each(held, self._question.space) for held in ranges))
        return iter(lambda: list(islice(matchups, 1 + int(_CHUNK_SECONDS / self._each))), [])

    def run(self, matchups: list[_Matchup]) -> tuple[int, Totals]:
        parts = []
        for matchup in matchups:
            hands, weight = [hand for hand, _ in matchup], prod(weight for _, weight in matchup)
            if len(set(chain(*hands))) == sum(map(len, hands)):
                method = self._method(self._question.with_hands(hands))
                parts += [(weight, method.run(job)[1]) for job in method.jobs()]
        return len(matchups), weighed(parts, len(self._question.known))
