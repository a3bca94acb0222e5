"""Spades: count your tricks, make the bid, look after a nil, and avoid needless bags."""

from collections.abc import Iterator

from fulldeck import SUITS, Card, Suit, tricks
from fulldeck.games import View
from fulldeck.games.advice.tricks import Trick, playing
from fulldeck.tricks import TRUMP

SPADES_ARE_TRUMPS = tricks.Rules(Suit.SPADES)


def advise(view: View) -> Iterator[str]:
    if "Bid" not in view.seat_facts[view.seat]:
        yield from (f"bid {bid}" for bid in bids(view))
    else:
        trick = Trick(view, SPADES_ARE_TRUMPS)
        yield playing(first := play(trick))
        is_covering = is_nil(view, (view.seat + 2) % 4)
        yield from trick.the_rest(first, None if is_covering else trick.sparing_partner())


def bids(view: View) -> list[int]:
    suits = [sorted(c.rank.ace_high for c in view.hand if c.suit is s) for s in SUITS]
    *sides, spades = suits
    count = sum(height + len(spades) > 14 and height > 11 for height in spades)
    spare = min(len(spades), 3) - count  # trumps that are free to ruff
    tricks = count + 0.9 * max(len(spades) - 3, 0) + 0.4 * (11 in spades and len(spades) > 3)
    for cards in sides:
        tricks += (14 in cards) * (1 if len(cards) < 6 else 0.7)
        tricks += (13 in cards) * (0.8 if 1 < len(cards) < 5 else 0.35)
        tricks += (12 in cards) * (0.35 if 2 < len(cards) < 5 else 0.1)
    tricks += 0.7 * min(max(spare, 0), sum(max(0, 2.5 - len(cards)) for cards in sides))
    partner = view.seat_facts[(view.seat + 2) % 4].get("Bid")
    bid = max(1, min(round(tricks), 13 - (partner or 0)))
    choices = [bid, *[bid + 1] * (bid + (partner or 0) < 13), *[bid - 1] * (bid > 1)]
    # For nil, each suit needs low cards under its high ones.
    risk = sum(max(0, h - 3 * at - 5) for cards in sides for at, h in enumerate(cards[:3]))
    if not view.rulebook.nil or partner == 0 or len(spades) > 3 or max(spades, default=0) > 11:
        return choices
    return [0, *choices] if risk <= 3 and bid < 3 else [*choices, *[0] * (risk <= 8 and bid < 3)]


def is_nil(view: View, seat: int) -> bool:
    """Whether the seat has bid nil, and has not yet failed."""
    facts = view.seat_facts[seat]
    return facts["Bid"] == 0 and "Tricks" not in facts and view.rulebook.nil


def still_needed(view: View, seat: int) -> int:
    side = view.seat_facts[seat % 2], view.seat_facts[seat % 2 + 2]
    return sum(facts["Bid"] - facts.get("Tricks", 0) for facts in side if facts["Bid"])


def play(trick: Trick) -> Card:
    view, cards, seat = trick.view, trick.cards, trick.view.seat
    partner, played = (seat + 2) % 4, [each for each, _ in trick.played]
    if is_nil(view, seat):
        return duck(trick)
    if is_nil(view, partner) and (partner not in played or trick.winner == partner):
        if not played:
            return max(cards, key=lambda card: trick.height(card) % TRUMP - trick.is_trump(card))
        is_cheap = trick.is_last or not trick.follows(cards[-1])
        return trick.winning[0 if is_cheap else -1] if trick.winning else cards[0]
    for other in ((seat + 1) % 4, (seat + 3) % 4):
        if is_nil(view, other) and (trick.winner == other or not played):
            return duck(trick)
    can_set = 0 < still_needed(view, seat + 1) >= trick.cards_left - 2
    if still_needed(view, seat) <= 0 and not can_set and view.rulebook.bags:
        return duck(trick)
    if played:
        return trick.to_win()
    masters = [
        c for c in cards if trick.is_master(c) and (trick.is_trump(c) or len(trick.others(c)) > 3)
    ]
    return masters[0] if masters else trick.cheapest()


def duck(trick: Trick) -> Card:
    if not trick.played:
        return trick.cards[0]
    return trick.losing[-1] if trick.losing else trick.cards[-1 if trick.is_last else 0]
