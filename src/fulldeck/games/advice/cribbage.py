"""Cribbage: keep the cards that count most with any starter, and peg without leaving 5 or 21."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations

from fulldeck import Card, Hand, Rank
from fulldeck.card import CARDS
from fulldeck.games import View
from fulldeck.games._cards.counts import count_play, count_ranks, total_of

_CLOSE = 1.0  # points between choices that are both worth a look


def advise(view: View) -> Iterator[str]:
    unseen = Counter(int(card.rank) for card in view.outstanding)
    if len(view.hand) == 6:
        worth = {
            f"discard {Hand(two).code}": worth_keeping(two, view, unseen)
            for two in combinations(view.hand, 2)
        }
    else:
        worth = {f"play {card.code}": worth_playing(card, view, unseen) for card in view.playable}
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    yield from [move for move in ranked[:3] if worth[move] >= worth[ranked[0]] - _CLOSE] or ["go"]


def worth_keeping(thrown: Sequence[Card], view: View, starters: Counter[int]) -> float:
    kept = [card for card in view.hand if card not in thrown]
    ranks = [int(card.rank) for card in kept]
    total = 0
    for starter, copies in starters.items():
        total += copies * sum(points for _, points in count_ranks(tuple(sorted([*ranks, starter]))))
    flush = 4.2 if len({card.suit for card in kept}) == 1 else 0
    hand = total / starters.total() + flush + 0.25 * ranks.count(Rank.JACK)
    return (
        hand + worth_in_crib(*thrown) if view.seat == view.dealer else hand - worth_in_crib(*thrown)
    )


def worth_in_crib(one: Card, other: Card) -> float:
    """Roughly what two cards add to a crib."""
    gap = abs(one.rank - other.rank)
    fives = [one.rank, other.rank].count(Rank.FIVE)
    return (
        {0: 2, 1: 1, 2: 0.5}.get(gap, 0)
        + 1.6 * fives
        + (1.5 if total_of([one, other]) == 15 else 0)
    )


def worth_playing(card: Card, view: View, unseen: Counter[int]) -> float:
    """What it pegs, less what the best reply is likely to."""
    ranks = tuple([int(each.rank) for each in (*view.pile("in play"), card)])
    held = next(p.size for p in view.piles if p.name == "hand" and p.owner != view.seat)
    share = held / unseen.total()
    risk = sum(points * min(1, share * unseen[rank]) for rank, points in scoring_replies(ranks))
    return pegged(ranks) - 0.8 * risk + 0.02 * total_of([card])  # low cards are kept for the go


@lru_cache(1 << 14)
def scoring_replies(ranks: tuple[int, ...]) -> list[tuple[int, int]]:
    replies = [rank for rank in range(1, 14) if ranks.count(rank) < 4]
    return [(rank, points) for rank in replies if (points := pegged((*ranks, rank)))]


@lru_cache(1 << 16)
def pegged(ranks: tuple[int, ...]) -> int:
    cards = [CARDS[rank - 1] for rank in ranks]
    return sum(points for _, points in count_play(cards)) if total_of(cards) <= 31 else 0
