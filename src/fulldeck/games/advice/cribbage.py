"""Cribbage: keep the cards that count most with any starter, and peg without leaving 5 or 21."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from fulldeck import Card, Hand, Rank
from fulldeck.games import View
from fulldeck.games._cards.counts import count_play, count_ranks, total_of

_CLOSE = 1.0  # points between choices that are both worth a look


def advise(view: View) -> Iterator[str]:
    if len(view.hand) == 6:
        worth = {
            f"discard {Hand(two).code}": worth_keeping(two, view)
            for two in combinations(view.hand, 2)
        }
    else:
        worth = {f"play {card.code}": worth_playing(card, view) for card in view.playable}
    ranked = sorted(worth, key=worth.__getitem__, reverse=True)
    yield from [move for move in ranked[:3] if worth[move] >= worth[ranked[0]] - _CLOSE] or ["go"]


def worth_keeping(thrown: Sequence[Card], view: View) -> float:
    kept = [card for card in view.hand if card not in thrown]
    ranks, starters = [int(card.rank) for card in kept], unseen_ranks(view)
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


def worth_playing(card: Card, view: View) -> float:
    """What it pegs, less what the best reply is likely to."""
    cards, unseen = [*view.pile("in play"), card], unseen_ranks(view)
    held = next(p.size for p in view.piles if p.name == "hand" and p.owner != view.seat)
    risk = 0.0
    for rank, copies in unseen.items():
        reply = [*cards, Card(rank, 1)]
        if total_of(reply) <= 31:
            risk += pegged(reply) * min(1, held * copies / unseen.total())
    return pegged(cards) - 0.8 * risk + 0.02 * total_of([card])  # low cards are kept for the go


def pegged(cards: Sequence[Card]) -> int:
    return sum(points for _, points in count_play(cards))


def unseen_ranks(view: View) -> Counter[int]:
    return Counter(int(card.rank) for card in view.outstanding)
