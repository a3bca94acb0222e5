"""Gin rummy: take only what melds, throw high cards that have no prospects, and knock early."""

from collections.abc import Iterator

from fulldeck import RANK_COUNT, Card, packs
from fulldeck.games import View
from fulldeck.games import _melds as melds

# For each card: the pairs that make a meld of three with it, by number.
PAIRS = [
    [
        (card.number + a, card.number + b)
        for a, b in ((-2, -1), (-1, 1), (1, 2))
        if card.rank + a >= 1 and card.rank + b <= RANK_COUNT
    ]
    + [((card.number + a) % 52, (card.number + b) % 52) for a, b in ((13, 26), (13, 39), (26, 39))]
    for card in packs.STANDARD
]


def advise(view: View) -> Iterator[str]:
    hand = list(view.hand)
    if len(hand) == 10:
        other, upcard = view.moves[-1], view.top("discard")
        if "take" in view.moves and upcard is not None:
            loose = melds.unmelded([*hand, upcard])
            gain = (
                melds.deadwood(hand)
                - melds.deadwood([*hand, upcard])
                + max(map(value, loose), default=0)
            )
            if upcard not in loose and gain > 0:
                yield from ("take", other)
            else:
                yield from [other, *["take"] * (value(upcard) < 5 and gain > 3)]
        else:
            yield other
        return
    knocks = [move for move in view.moves if move[0] == "k"]
    if knocks:
        count, knock = min((melds.deadwood(hand, Card(move[-2:])), move) for move in knocks)
        yield knock
        if count == 0:
            return
    loose = melds.unmelded(hand)
    allowed = [card for card in loose if f"discard {card.code}" in view.moves] or list(
        view.playable
    )
    free, unseen = {card.number for card in loose}, {card.number for card in view.outstanding}
    patience = min(len(unseen) - 12, 24) / 24  # prospects count for less as the stock runs down

    def use(card: Card) -> float:
        draws = sum(
            (a in free and b in unseen) + (b in free and a in unseen) for a, b in PAIRS[card.number]
        )
        danger = sum(a in unseen and b in unseen for a, b in PAIRS[card.number])
        return 2.2 * patience * min(draws, 4) + 0.35 * danger - value(card)

    yield from (f"discard {card.code}" for card in sorted(allowed, key=use)[: 1 if knocks else 3])


def value(card: Card) -> int:
    return min(card.rank, 10)
