"""Spades: count your tricks, make the bid, look after a nil, and avoid needless bags."""

from collections.abc import Iterator
from math import inf

from fulldeck import SUITS, Card, Suit, tricks
from fulldeck.games import View
from fulldeck.games.advice.tricks import Trick, playing
from fulldeck.tricks import TRUMP

SPADES_ARE_TRUMPS = tricks.Rules(Suit.SPADES)

_CAUTION = 0.5  # tricks; a set costs far more than a bag
_SAFE_NIL, _NIL_WORTH_A_LOOK = 5, 11
_SAFE_LEAD, _SAFE_BAGS = 100, 5


def advise(view: View) -> Iterator[str]:
    if "Bid" not in view.seat_facts[view.seat]:
        yield from (f"bid {bid}" for bid in bids(view))
        return
    trick = Trick(view, SPADES_ARE_TRUMPS)
    yield playing(first := play(trick))
    if is_nil(view, view.seat):
        yield from trick.the_rest(first, trick.losing)
    elif must_cover(trick):
        yield from trick.the_rest(first, covers(trick))
    else:
        yield from trick.the_rest(first, trick.sparing_partner(wants_tricks=wants_tricks(trick)))


def bids(view: View) -> list[int]:
    """The likeliest first, and then those next to it. Nil comes first or last."""
    suits = [sorted(c.rank.ace_high for c in view.hand if c.suit is s) for s in SUITS]
    partner = view.seat_facts[(view.seat + 2) % 4].get("Bid")
    tricks = likely_tricks(suits) - _CAUTION
    most = max(1, 13 - (partner or 0))
    bid = max(1, min(round(tricks), most))
    short = view.rulebook.target - view.scores[view.seat] - 10 * (partner or 0)
    lead = view.scores[view.seat] - view.scores[view.seat - 1]
    has_enough = 10 * bid >= short and lead > _SAFE_LEAD
    if has_enough and view.seat_facts[view.seat].get("Bags", 0) <= _SAFE_BAGS:
        bid = max(1, bid - 1, -(-short // 10))  # to make it is all that matters
    choices = [each for each in (bid, bid + 1, bid - 1) if 1 <= each <= most]
    if not view.rulebook.nil or partner == 0 or has_enough or bid > 2:
        return choices
    risk = risk_of_nil(suits)
    if risk <= _SAFE_NIL:
        return [0, *choices]
    return [*choices, 0] if risk <= _NIL_WORTH_A_LOOK else choices


def likely_tricks(suits: list[list[int]]) -> float:
    *sides, spades = suits
    count = sum(height + len(spades) > 14 and height > 11 for height in spades)
    spare = min(len(spades), 3) - count  # trumps that are free to ruff
    tricks = count + 0.9 * max(len(spades) - 3, 0) + 0.4 * (11 in spades and len(spades) > 3)
    for cards in sides:
        tricks += (14 in cards) * (1 if len(cards) < 6 else 0.7)
        tricks += (13 in cards) * (0.8 if 1 < len(cards) < 5 else 0.35)
        tricks += (12 in cards) * (0.35 if 2 < len(cards) < 5 else 0.1)
    return tricks + 0.7 * min(max(spare, 0), sum(max(0, 2.5 - len(cards)) for cards in sides))


def risk_of_nil(suits: list[list[int]]) -> float:
    """Each suit needs low cards under its high ones, and spades must be few and low."""
    *sides, spades = suits
    if len(spades) > 3 or max(spades, default=0) > 12:
        return inf
    risk = sum(max(0, h - 3 * at - 5) for cards in sides for at, h in enumerate(cards[:3]))
    return risk + 0.7 * sum(max(0, h - 7) for h in spades) + 5 * (12 in spades)


def is_nil(view: View, seat: int) -> bool:
    """Whether the seat has bid nil, and has not yet failed."""
    facts = view.seat_facts[seat]
    return facts["Bid"] == 0 and "Tricks" not in facts and view.rulebook.nil


def still_needed(view: View, seat: int) -> int:
    side = view.seat_facts[seat % 2], view.seat_facts[seat % 2 + 2]
    return sum(facts["Bid"] - facts.get("Tricks", 0) for facts in side if facts["Bid"])


def play(trick: Trick) -> Card:
    view, seat = trick.view, trick.view.seat
    if is_nil(view, seat):
        return duck(trick)
    if must_cover(trick):
        return cover(trick)
    for other in ((seat + 1) % 4, (seat + 3) % 4):
        if is_nil(view, other) and (trick.winner == other or not trick.played):
            return duck(trick)
    if not wants_tricks(trick):
        return duck(trick)
    return trick.to_win() if trick.played else lead_to_win(trick)


def wants_tricks(trick: Trick) -> bool:
    view = trick.view
    can_set = 0 < still_needed(view, view.seat + 1) >= trick.cards_left - 2
    return still_needed(view, view.seat) > 0 or can_set or not view.rulebook.bags


def lead_to_win(trick: Trick) -> Card:
    for card in trick.cards:
        if trick.is_master(card) and (trick.is_trump(card) or len(trick.others(card)) > 3):
            return card
    return trick.cheapest()


def must_cover(trick: Trick) -> bool:
    """Whether partner bid nil, and could still be left with this trick."""
    partner = (trick.view.seat + 2) % 4
    return is_nil(trick.view, partner) and (len(trick.played) < 2 or trick.winner == partner)


def covers(trick: Trick) -> list[Card]:
    if trick.played:
        return trick.winning
    return [
        card
        for card in trick.cards
        if trick.is_master(card) or trick.height(card) == trick.own(card)[-1] > 10
    ]


def cover(trick: Trick) -> Card:
    cards = trick.cards
    if not trick.played:
        return max(cards, key=lambda card: trick.height(card) % TRUMP - trick.is_trump(card))
    is_cheap = trick.is_last or not trick.follows(cards[-1])
    return trick.winning[0 if is_cheap else -1] if trick.winning else cards[0]


def duck(trick: Trick) -> Card:
    if not trick.played:
        return trick.cards[0]
    return trick.losing[-1] if trick.losing else trick.cards[-1 if trick.is_last else 0]
