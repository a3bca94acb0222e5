"""A whole trick as one step. Most moves of most games are these, so they skip the general path.

It does to the tracker just what `Tracker.play` and `carry` would, and a test compares the two.
"""

from functools import cache

from fulldeck._base.ranks_and_suits import Suit
from fulldeck.games._cards.events import Carried, Moved, record
from fulldeck.games._cards.masks import CODES, EVERY_CARD, SUIT_MASKS, as_hand, numbers_of
from fulldeck.games._cards.pile import EVERYONE, NOBODY
from fulldeck.games._cards.tracker import Tracker
from fulldeck.games.offers import Must, Offer, Only
from fulldeck.games.state import TrickWanted

_WORD = "play"
CARD_PLAYED = {f"{_WORD} {code}": number for number, code in enumerate(CODES)}
_HEARTS, _CLUBS, _DIAMONDS = SUIT_MASKS[:3]
_SPADES_AND_JOKERS = sum(SUIT_MASKS[3:])


class Trick:
    """`seat` is to play one of the cards in the mask `allowed`, until there is a `winner`."""

    __slots__ = (
        "_cards",
        "_hand",
        "_lacking",
        "_limits",
        "_tracker",
        "_wanted",
        "allowed",
        "seat",
        "winner",
    )

    def __init__(self, wanted: TrickWanted, tracker: Tracker) -> None:
        self._wanted, self._tracker = wanted, tracker
        self._cards: list[int] = []
        self.winner: int | None = None
        self._limits = wanted.lead
        self._ask(wanted.seats[0])

    def moves(self) -> list[str]:
        cards = self.allowed
        return [
            *_plays(cards & _HEARTS),
            *_plays(cards & _CLUBS),
            *_plays(cards & _DIAMONDS),
            *_plays(cards & _SPADES_AND_JOKERS),
        ]

    def offer(self) -> Offer:
        """The same turn, for whatever reads offers."""
        source = None if self._hand.owner == self.seat else self._hand
        return Offer(_WORD, cards=1, to=self._wanted.pile, source=source, rules=self._limits)

    def play(self, number: int, position: int | None = None) -> None:
        """Play a card that is allowed."""
        tracker, seat, cards = self._tracker, self.seat, self._cards
        pile, _, seats, rules, _, follow, _ = self._wanted
        hand = self._hand
        if tracker.has_copies or tracker.shown or not tracker.played_by:
            position = self._lift_with_care(number, position)
        else:
            position = tracker.position_of[number]
            hand._positions.remove(position)
            hand._mask ^= 1 << number
        pile._positions.append(position)
        tracker.seen[position], tracker.played_by[position] = EVERYONE, hand.owner
        fields = seat, _WORD, None, (number,), 1, "", hand._index, pile._index, self._lacking
        event = record(Moved, fields)
        tracker.log.append((event, event, EVERYONE, (position,)))
        cards.append(number)
        if len(cards) == len(seats):
            self._gather(seats[rules._winner(cards)])
            return
        if len(cards) == 1:
            self._limits = _duty_to_follow(*rules._suit_and_cards(number)) + follow
        self._ask(seats[len(cards)])

    def _ask(self, seat: int) -> None:
        self._hand = self._tracker.hands[seat]
        if self._wanted.player_for:
            seat = self._wanted.player_for(seat)
        held = self._hand._mask
        allowed, lacking = EVERY_CARD, 0
        for limit in self._limits:
            wanted = allowed & limit._mask
            if held & wanted or not limit._gives_way:
                allowed = wanted
            else:
                lacking |= wanted
        self.seat, self.allowed, self._lacking = seat, held & allowed, lacking

    def _lift_with_care(self, number: int, position: int | None) -> int:
        """For copies, for shown cards, and for the first card, whose route the rest will take."""
        tracker, hand = self._tracker, self._hand
        positions = tracker.find(hand, [number]) if position is None else [position]
        if tracker.routes:
            tracker.routes.check(hand, self._wanted.pile, positions, (self.seat, _WORD))
        tracker.take_out(hand, positions, 1 << number)
        return positions[0]

    def _gather(self, winner: int) -> None:
        tracker, pile, won = self._tracker, self._wanted.pile, self._wanted.won[winner]
        positions = pile._positions
        if tracker.routes and not tracker.trick_takers:
            tracker.routes.check(pile, won, positions)
        pile._positions, self.winner, tracker.last_trick = [], winner, positions
        won._positions += positions
        for number in self._cards:
            won._mask |= 1 << number
        tracker.trick_takers.append(winner)
        gathered = record(Carried, (None, len(positions), pile._index, won._index, True, ()))
        tracker.log.append((gathered, gathered, NOBODY, positions))


@cache
def _plays(cards_of_a_suit: int) -> tuple[str, ...]:
    return tuple([f"{_WORD} {CODES[number]}" for number in numbers_of(cards_of_a_suit)])


@cache
def _duty_to_follow(led: Suit, cards: int) -> tuple[Only, ...]:
    return (Must(as_hand(numbers_of(cards)), f"You must follow suit: {led.name.lower()} were led"),)
