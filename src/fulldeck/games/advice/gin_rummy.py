"""Gin rummy: take only what melds, and throw high cards that have no prospects and feed nobody.

Knock in the first turns, while the other hand is still heavy. Later, or with little deadwood, play
on for gin or an undercut, whose bonuses are worth more than a knock.
"""

from collections.abc import Iterator

from fulldeck import RANK_COUNT, Card, packs
from fulldeck.games import View
from fulldeck.games._cards import melds
from fulldeck.games._cards.events import Faced, Moved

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
_EARLY, _LAST_TURN = 34, 13
_LITTLE_DEADWOOD = 5
_WORTH_WAITING_FOR = 40  # the two bonuses together
_USUAL_WIN = 10  # points that a knock seldom falls short of


def advise(view: View) -> Iterator[str]:
    if len(view.hand) == 10:
        yield "take" if should_take(view) else view.moves[-1]
        return
    deadwood, knock = best_knock(view)
    is_early = len(view.outstanding) >= _EARLY and deadwood > _LITTLE_DEADWOOD
    if knock and (is_early or must_knock(view, deadwood)):
        yield knock
    else:
        yield f"discard {least_use(view).code}"


def should_take(view: View) -> bool:
    upcard = view.top("discard")
    if "take" not in view.moves or upcard is None:
        return False
    hand = [*view.hand, upcard]
    loose = melds.unmelded(hand)
    thrown = max(map(value, loose), default=0)
    return upcard not in loose and melds.deadwood(hand) - thrown < melds.deadwood(view.hand)


def best_knock(view: View) -> tuple[int, str | None]:
    knocks = [move for move in view.legal if move.word == "knock"]
    counts = [(melds.deadwood(view.hand, move.card), move.text) for move in knocks]
    return min(counts, default=(0, None))


def must_knock(view: View, deadwood: int) -> bool:
    """Whether there is nothing more to wait for."""
    rules = view.rulebook
    return bool(
        deadwood == 0
        or len(view.outstanding) <= _LAST_TURN
        or rules.gin_bonus + rules.undercut_bonus < _WORTH_WAITING_FOR
        or 0 < rules.target - view.scores[view.seat] <= _USUAL_WIN
    )


def spare_cards(view: View) -> list[Card]:
    """The discards that break no meld."""
    deadwood = melds.deadwood(view.hand)
    allowed = [move.card for move in view.legal if move.word == "discard"]
    return [card for card in allowed if melds.deadwood(view.hand, card) < deadwood] or allowed


def least_use(view: View) -> Card:
    free = {card.number for card in melds.unmelded(view.hand)}
    taken = {card.number for card in view.pile("hand", 1 - view.seat)}
    unseen = {card.number for card in view.outstanding} - taken
    unwanted = refused(view, "discard", "draw", "pass")
    patience = min(len(view.outstanding) - 12, 24) / 24  # prospects fade as the stock runs down

    def use(card: Card) -> float:
        pairs = [{*pair} for pair in PAIRS[card.number]]
        outs = sum(bool(pair & free and pair & unseen) for pair in pairs)
        live = [pair for pair in pairs if pair <= unseen | taken]
        fed = max([len(pair & taken) for pair in live], default=0)
        danger = 0.35 * len(live) + 8 * fed
        is_safer = any(pair & unwanted for pair in pairs)
        return 2.2 * patience * min(outs, 4) + danger - is_safer - value(card)

    return min(spare_cards(view), key=use)


def refused(view: View, *words: str) -> set[int]:
    """The numbers of the upcards that the other player left, by a move with one of these words."""
    upcard, cards = 0, set()
    for event in view._events:
        if isinstance(event, Faced | Moved) and event.cards:
            upcard = event.cards[0]
        if isinstance(event, Moved) and event.seat != view.seat and event.word in words:
            cards.add(upcard)
    return cards


def value(card: Card) -> int:
    return min(card.rank, 10)
