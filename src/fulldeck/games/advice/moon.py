"""Hearts: when and how to go for the moon, and how to stop somebody else."""

from bisect import bisect_left
from functools import lru_cache

from fulldeck import RANK_COUNT, Card, Hand, Suit
from fulldeck.games import View
from fulldeck.games._cards.masks import SUIT_MASKS
from fulldeck.games.advice.tricks import Trick

QUEEN = Card("Qs")
_HEARTS, _CLUBS, _DIAMONDS, _SPADES, _ = SUIT_MASKS
_PACK = _HEARTS | _CLUBS | _DIAMONDS | _SPADES
ALARM = 10  # so many signs of a moon are worth points to stop


def is_point(card: Card) -> bool:
    return card is QUEEN or card.suit is Suit.HEARTS


def losers(held: int, outstanding: int) -> int:
    """The tricks that a hand would lose by leading from the top. One in hearts counts four."""
    return (
        4 * _losers_in_suit(held & _HEARTS, outstanding & _HEARTS)
        + _losers_in_suit(held & _CLUBS, outstanding & _CLUBS)
        + _losers_in_suit(held & _DIAMONDS, outstanding & _DIAMONDS)
        + _losers_in_suit(held & _SPADES, outstanding & _SPADES)
    )


@lru_cache(1 << 16)
def _losers_in_suit(held: int, outstanding: int) -> int:
    rounds = (outstanding.bit_count() + 1) // 2  # after these, nobody else is likely to have any
    ace = (held | outstanding).bit_length() - 1
    ace -= ace % RANK_COUNT
    higher = lost = 0
    for number in (ace, *range(ace + RANK_COUNT - 1, ace, -1)) if held else ():
        if outstanding >> number & 1:
            higher += 1
        elif rounds and held >> number & 1:
            lost += higher > lost
            rounds -= 1
    return lost


def shooters_pass(hand: Hand) -> tuple[Hand, int]:
    """The three cards that a shooter would pass, and the losers that are left."""

    def losers_without(cards: list[Card]) -> int:
        kept = held - sum([1 << card.number for card in cards])
        return losers(kept, _PACK ^ kept)

    held = sum([1 << card.number for card in hand])
    passed: list[Card] = []
    for _ in range(3):
        rest = [card for card in hand if card not in passed]
        passed.append(min(rest, key=lambda c: (losers_without([*passed, c]), c.rank.ace_high)))
    return Hand(passed), losers_without(passed)


def is_worth_shooting(trick: Trick, points: int) -> bool:
    """For a seat that has all the points so far. The more it has, the less it has to lose."""
    return losers(trick._held, trick._outstanding) <= 1.4 + points / 6


def shot(trick: Trick) -> Card:
    """Win everything from the second trick on, hearts last, and throw losers when void."""

    def losers_beside(card: Card) -> int:
        suit = trick._kin[card.number]
        return _losers_in_suit(trick._held & suit, trick._outstanding & suit)

    cards, height, is_master = trick.cards, trick.height, trick.is_master
    if not trick.played:
        return max(cards, key=lambda c: (is_master(c), not is_point(c), trick.length(c), height(c)))
    if not trick.follows(cards[0]):
        return min(cards, key=lambda c: (is_point(c), is_master(c), -losers_beside(c), height(c)))
    if not trick.winning or (trick.cards_left == 13 and losers_beside(cards[0])):
        return next((card for card in cards if card is not QUEEN), QUEEN)
    return trick.winning[0 if trick.is_last else -1]


def signs(view: View, seat: int) -> int:
    """Of a moon by a seat with all the points: 1 for a heart, 2 for a trick, 4 for the queen."""
    points: int = view.seat_facts[seat].get("Points", 0)
    tricks: int = view.seat_facts[seat].get("Tricks", 0)
    return (points if points < 13 else points - 9) + 2 * tricks


def signs_in_leads(view: View, seat: int) -> int:
    """A player who keeps leading high cards wants the tricks. This is too slow for play-outs."""
    plays = [(who, move) for who, move in view.history if move.startswith("play")]
    leads = [Card(move[-2:]).rank.ace_high for who, move in plays[4::4] if who == seat]
    return 6 * sum(height >= 12 for height in leads) if leads and leads[-1] >= 9 else 0


def need(card: Card, trick: Trick) -> float:
    """Over 0 if a card could stop a run of its suit, or is needed to guard the one that could."""
    own, others = trick.own(card), trick.others(card)
    higher = len(others) - bisect_left(others, own[-1])
    if higher >= min(len(own), len(others)):
        return 0
    return 1 + 1 / (1 + higher) if trick.height(card) == own[-1] or len(own) == higher + 1 else 0


def defences(trick: Trick, shooter: int) -> list[Card]:
    """The cards that do most to stop a moon."""
    cards = [card for card in trick.cards if card is not QUEEN] or trick.cards
    if not trick.played:
        hearts = [card for card in cards if card.suit is Suit.HEARTS and trick.is_master(card)]
        spare = _spare(cards, trick)
        return hearts[:1] or [c for c in spare if trick.height(c) == trick.own(c)[0]] or spare
    played = [card for _, card in trick.played]
    has_played = any(seat == shooter for seat, _ in trick.played)
    is_beaten = trick.winner != shooter and (has_played or trick.is_master(trick.best or QUEEN))
    if QUEEN in trick.losing:  # she is no use as a stopper, and makes a failed moon dear
        return [QUEEN]
    if not trick.follows(cards[0]):
        hearts = [card for card in cards if card.suit is Suit.HEARTS]
        return hearts if hearts and is_beaten else _spare(cards, trick)
    has_points = any(map(is_point, played))
    if is_beaten and has_points:
        return trick.cards
    # To take the queen is as bad as a moon, unless the shooter is left with many hearts.
    is_too_dear = QUEEN in played and trick.view.seat_facts[shooter].get("Points", 0) < 8
    winning = [card for card in trick.winning if card is not QUEEN]
    if winning and has_points and not is_too_dear:
        return [winning[0 if has_played else -1]]
    return cards[:1]


def _spare(cards: list[Card], trick: Trick) -> list[Card]:
    """The cards that are least needed: no stopper, nor its guards, nor a heart to give away."""
    needs = [need(card, trick) + (card.suit is Suit.HEARTS) * 0.9 for card in cards]
    least = min(needs)
    return [card for card, each in zip(cards, needs, strict=True) if each == least]
