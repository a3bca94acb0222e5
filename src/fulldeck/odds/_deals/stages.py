"""Every way to put one hand together, a group at a time."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from itertools import accumulate

from fulldeck._base.ranks_and_suits import SUIT_COUNT
from fulldeck.odds._needs import STEPS_IN_A_NEED, Group, Measures, Need, NeedsAfterTaking, Work


@dataclass(eq=False, slots=True)
class Stage:
    """Where a hand stands between two groups. Stages with the same future are one object."""

    wanted: int
    moves: tuple[tuple[int, Stage], ...]  # how many the next group may give, and what follows
    points: Need | None = None  # after the last group: what its points must still meet


def first_stage(
    need: Need | bool, wanted: int, groups: list[Group], measures: Measures, work: Work
) -> Stage | None:
    """The start of every way to meet the need, or None if there is no way.

    Points are left open to the end. They would multiply the stages, and a `Grid` adds them up
    far sooner.
    """
    of_sets = [
        [0 if measures.is_points[i] else value for i, value in enumerate(group.values)]
        for group in groups
    ]
    left = [measures.totals(card for group in groups for card in group.cards)]
    for values, group in zip(of_sets, groups, strict=True):
        left.append(tuple(n - v * len(group.cards) for n, v in zip(left[-1], values, strict=True)))
    rest = [*accumulate((len(group.cards) for group in reversed(groups)), initial=0)][::-1]
    stage = cache(Stage)

    @cache
    def after(at: int, taken: int, wanted: int) -> NeedsAfterTaking:
        return NeedsAfterTaking(work, measures, of_sets[at], left[at + 1], taken, wanted)

    @cache
    def reach(at: int, need: Need | bool, wanted: int) -> Stage | None:
        if need is False:
            return None
        if at == len(groups):
            return stage(0, (), None if need is True else need)
        moves = []
        for taken in range(max(0, wanted - rest[at + 1]), min(len(groups[at].cards), wanted) + 1):
            work.spend(STEPS_IN_A_NEED / 2)
            still = need is True or after(at, taken, wanted - taken)[need]
            if following := reach(at + 1, still, wanted - taken):
                moves.append((taken, following))
        return stage(wanted, tuple(moves)) if moves else None

    return reach(0, need, wanted)


def in_best_order(groups: list[Group], measures: Measures) -> list[Group]:
    """As they are, or suit by suit: whichever keeps fewer sets half counted at once."""

    def most_open(order: list[Group]) -> int:
        sets = [i for i, is_points in enumerate(measures.is_points) if not is_points]
        spans = [[at for at, group in enumerate(order) if group.values[i]] for i in sets]
        is_open = [range(span[0], span[-1]) for span in spans if span]
        return max((sum(at in each for each in is_open) for at in range(len(order))), default=0)

    by_suit = sorted(groups, key=lambda group: group.cards[0].suit or SUIT_COUNT + 1)  # jokers last
    return min(groups, by_suit, key=most_open)
