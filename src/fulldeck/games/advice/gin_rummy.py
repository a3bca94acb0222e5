"""Gin rummy: take only what melds, and throw high cards that have no prospects.

Knock in the first turns, while the other hand is still heavy. Later, or with little deadwood, play
on for gin or an undercut, whose bonuses are worth more than a knock.
"""

from collections.abc import Iterator

from fulldeck import RANK_COUNT, Card, packs
from fulldeck.games import View
from fulldeck.games._cards import melds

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
# By how many cards are in the stock and the other hand, which is 41 at the start.
_EARLY, _LAST_TURN = 34, 14
_LITTLE_DEADWOOD = 5
_WORTH_WAITING_FOR = 40  # the two bonuses together
_CLOSE = 3  # points of deadwood between discards that are both worth a look


def advise(view: View) -> Iterator[str]:
    hand = list(view.hand)
    if len(hand) == 10:
        yield from draws(view, hand)
        return
    knocks = [move for move in view.moves if move.startswith("knock")]
    best = min(((melds.deadwood(hand, Card(move[-2:])), move) for move in knocks), default=None)
    # This is not left to a search, whose guesses give the other player too poor a hand.
    if best and should_knock(view, best[0]):
        yield best[1]
    else:
        yield from discards(view, hand)


def should_knock(view: View, deadwood: int) -> bool:
    left, bonuses = len(view.outstanding), view.rulebook.gin_bonus + view.rulebook.undercut_bonus
    if deadwood == 0 or left <= _LAST_TURN or bonuses < _WORTH_WAITING_FOR:
        return True
    return left >= _EARLY and deadwood > _LITTLE_DEADWOOD


def draws(view: View, hand: list[Card]) -> list[str]:
    other, upcard = view.moves[-1], view.top("discard")
    if "take" not in view.moves or upcard is None:
        return [other]
    loose = melds.unmelded([*hand, upcard])
    thrown = max(map(value, loose), default=0)
    gain = melds.deadwood(hand) - melds.deadwood([*hand, upcard]) + thrown
    if upcard not in loose and gain > 0:
        return ["take", other]
    return [other, "take"] if value(upcard) < 5 and gain > 3 else [other]


def discards(view: View, hand: list[Card]) -> list[str]:
    loose = melds.unmelded(hand)
    allowed = [card for card in loose if f"discard {card.code}" in view.moves]
    free, unseen = {card.number for card in loose}, {card.number for card in view.outstanding}
    patience = min(len(unseen) - 12, 24) / 24  # prospects count for less as the stock runs down

    def use(card: Card) -> float:
        outs = sum(
            (a in free and b in unseen) + (b in free and a in unseen) for a, b in PAIRS[card.number]
        )
        danger = sum(a in unseen and b in unseen for a, b in PAIRS[card.number])
        return 2.2 * patience * min(outs, 4) + 0.35 * danger - value(card)

    uses = sorted((use(card), card.number, card.code) for card in allowed or view.playable)
    return [f"discard {code}" for each, _, code in uses[:3] if each <= uses[0][0] + _CLOSE]


def value(card: Card) -> int:
    return min(card.rank, 10)
