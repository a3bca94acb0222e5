"""All that one seat may know."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import copy
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeAlias, TypeVar

from fulldeck.card import CARDS, Card
from fulldeck.games._cards.events import Event, Moved, seen_by
from fulldeck.games._cards.masks import as_hand, numbers_of
from fulldeck.games._cards.pile import Kind
from fulldeck.games._words import views
from fulldeck.games._words.moves import text_of_choice, text_of_move
from fulldeck.games._words.story import sentences
from fulldeck.games.offers import Move, OfferView, moves_of, taken_apart
from fulldeck.games.state import ScoreLine
from fulldeck.hand import Hand

if TYPE_CHECKING:
    from fulldeck.games._referee.referee import Referee
    from fulldeck.games.match import Match

_Value = TypeVar("_Value")


class PileView(NamedTuple):
    """A pile's size, and the cards that the seat knows to be in it. In order, the top is last."""

    name: str
    kind: Kind
    owner: int | None
    face_up: bool
    size: int
    cards: Hand
    shown: Hand  # those that were shown to everyone where they lie
    place: tuple[int, int] | None
    fan: int


# A `PileView`'s fields, with card numbers.
_PlainPile: TypeAlias = tuple[
    tuple[str, Kind, int | None, bool],
    int,
    list[int],
    list[int],
    tuple[tuple[int, int] | None, int],
]


class _lazy(Generic[_Value]):  # noqa: N801
    """`functools.cached_property` without its lock, which costs more than most of these."""

    def __init__(self, work: Callable[[Any], _Value]) -> None:
        self._work, self.__doc__ = work, work.__doc__

    def __get__(self, view: Any, _: object = None) -> _Value:
        if view is None:
            return self  # type: ignore[return-value]
        value = view.__dict__[self._work.__name__] = self._work(view)
        return value


class View:
    """One seat's knowledge of the hand in play. Get one from `match.view(seat)`.

    It is a copy, which does not change, and which holds no way back to the match.
    """

    def __init__(self, hand: Referee, seat: int | None) -> None:
        # Each part is read from the hand when it is first asked for. A search, which plays only
        # on guesses, pays for no more than it uses. `_detached` gives the view that users get.
        self._referee = hand
        self._viewer = 1 << (len(hand.names) if seat is None else seat)
        self._standing, self._is_last = hand.standing, hand.is_last
        self.seat: int | Any = seat  # None for an onlooker
        self.rulebook: Any = hand.rulebook
        self.names = hand.names
        self.scores: tuple[int, ...] = hand.state.scores
        self.facts: dict[str, Any] = hand.state.facts
        self.seat_facts: list[dict[str, Any]] = hand.state.seat_facts
        self.points, self.winners = hand.points, hand.winners or ()
        self.is_over = hand.winners is not None

    @_lazy
    def hand(self) -> Hand:
        """The seat's cards, in pack order."""
        tracker = self._referee.tracker
        held = () if self.seat is None else tracker.hands[self.seat]._positions
        return as_hand(sorted([tracker.numbers[position] for position in held]))

    @_lazy
    def offers(self) -> list[OfferView]:
        """What the seat may do. There is nothing when it is not the seat's turn."""
        return self._referee.offers(self.seat)

    @_lazy
    def moves(self) -> Sequence[str]:
        """Each move that the offers allow. It is a list, unless there are thousands."""
        return moves_of(self.offers)

    @_lazy
    def legal(self) -> Sequence[Move]:
        """The same moves, taken apart."""
        return taken_apart(self.seat, self.offers)

    @_lazy
    def score_lines(self) -> list[ScoreLine]:
        """The points that have been scored in this hand, each with its reason."""
        return self._referee.state._score_lines[:]

    @_lazy
    def playable(self) -> Hand:
        """The cards that are in any legal move."""
        return as_hand(numbers_of(self._masks[1]))

    @_lazy
    def waiting(self) -> tuple[int, ...]:
        """The seats that may move now."""
        return self._referee.waiting

    @_lazy
    def sitting_out(self) -> tuple[int, ...]:
        """The seats that take no further part in this hand."""
        return tuple(sorted(self._referee.state._sitting_out))

    @_lazy
    def trick(self) -> list[tuple[int, Card]]:
        """The seat and the card of each play to the present trick."""
        positions = []
        for pile in self._referee.tracker.trick_piles:
            positions += pile._positions
        return self._plays(positions)

    @_lazy
    def trick_takers(self) -> list[int | None]:
        """The seat that took each trick so far."""
        return self._referee.tracker.trick_takers[:]

    @_lazy
    def last_trick(self) -> list[tuple[int, Card]]:
        return self._plays(self._referee.tracker.last_trick)

    @_lazy
    def outstanding(self) -> Hand:
        """The cards that are in other hands or may be, in pack order."""
        tracker, viewer = self._referee.tracker, self._viewer
        numbers = tracker.numbers
        found = [numbers[p] for p, who in enumerate(tracker.seen) if not who & viewer]
        for hand in tracker.hands:
            if hand.owner != self.seat:
                found += [numbers[p] for p in hand._positions if tracker.seen[p] & viewer]
        return as_hand(sorted(found))

    @_lazy
    def piles(self) -> list[PileView]:
        return [
            PileView(*what, size, as_hand(known), as_hand(shown), *layout)
            for what, size, known, shown, layout in self._piles
        ]

    def pile(self, name: str, owner: int | None = None) -> Hand:
        """The cards known to be in the piles of this name and owner."""
        known = (p.cards for p in self.piles if p.name == name and p.owner == owner)
        return sum(known, Hand())

    def arranged(self, cards: Hand) -> list[Hand]:
        """Any cards as this seat would hold them, in one group or several."""
        holder = copy(self)
        holder.hand = cards
        return [group for group in self.rulebook.arrange(holder) if group] if cards else []

    def top(self, name: str, owner: int | None = None) -> Card | None:
        """The top card of a face-up pile, if it has one."""
        return self._tops.get((name, owner))

    @_lazy
    def _tops(self) -> dict[tuple[str, int | None], Card]:
        piles = self._referee.tracker.piles
        return {(pile.name, pile.owner): pile[-1] for pile in piles if pile.face_up and pile}

    @_lazy
    def history(self) -> list[tuple[int, str]]:
        """The seat and the text of each move of this hand, with `??` for a hidden card."""
        return [(each.seat, text_of_move(each)) for each in self._events if isinstance(each, Moved)]

    @_lazy
    def story(self) -> list[str]:
        """What has happened in this hand, in sentences."""
        return list(sentences(self._events, self.names, self.seat))

    @property
    def turn(self) -> int | None:
        return self.waiting[0] if self.waiting else None

    @property
    def players(self) -> int:
        return len(self.names)

    @property
    def dealer(self) -> int:
        return self._standing.dealer

    @property
    def hand_number(self) -> int:
        return self._standing.hand_number

    @property
    def partners(self) -> list[int]:
        """The other seats of this seat's team."""
        teams = self.rulebook._team_of
        own = None if self.seat is None else teams[self.seat]
        return [seat for seat, team in enumerate(teams) if team == own and seat != self.seat]

    def imagine(self, seed: int | str | None = None) -> Match:
        """A match that gives this very view, with the hidden cards dealt afresh."""
        from fulldeck.games.match import imagine

        return imagine(self, seed)

    def score_table(self) -> str:
        """A line for each seat, with its score, its facts and its open cards."""
        return "\n".join(views.seats(self))

    def plain_facts(self) -> tuple[dict[str, Any], list[dict[str, Any]]]:
        """`facts` and `seat_facts` as JSON holds them: a suit is its name, and a card its code."""
        return facts_as_json(self.facts), list(map(facts_as_json, self.seat_facts))

    def to_json(self) -> str:
        facts, seat_facts = self.plain_facts()
        plain = (
            "seat names hand_number dealer scores turn waiting is_over winners points score_lines"
        )
        fields = {
            "game": self.rulebook.name,
            "options": self.rulebook.options,
            **{name: getattr(self, name) for name in [*plain.split(), "history", "story"]},
            "moves": self.moves if isinstance(self.moves, list) else None,
            "hand": _codes(self.hand),
            "piles": [
                pile._asdict() | {"cards": _codes(pile.cards), "shown": _codes(pile.shown)}
                for pile in self.piles
            ],
            "trick": [(seat, card.code) for seat, card in self.trick],
            "last_trick": [(seat, card.code) for seat, card in self.last_trick],
            "facts": facts,
            "seat_facts": seat_facts,
        }
        return json.dumps(fields, ensure_ascii=False)

    def __getstate__(self) -> dict[str, Any]:
        """Without the moves, which the offers give again, and which may be too many to send."""
        return {name: part for name, part in vars(self).items() if name not in ("moves", "legal")}

    def __eq__(self, other: object) -> bool:
        return self._is_like(other) if isinstance(other, View) else NotImplemented

    def __str__(self) -> str:
        return "\n".join(views.lines(self))

    def _repr_svg_(self) -> str:
        return views.picture(self)  # what a notebook shows

    def __repr__(self) -> str:
        return f"<View of {self.rulebook.name}, hand {self.hand_number}, from seat {self.seat}>"

    @_lazy
    def _events(self) -> list[Event]:
        return seen_by(self._referee.tracker.log, self._viewer)

    @_lazy
    def _piles(self) -> list[_PlainPile]:
        """Without a `Hand` for each, which most readers never need."""
        tracker, viewer, piles = self._referee.tracker, self._viewer, []
        numbers, seen, all_shown = tracker.numbers, tracker.seen, tracker.shown
        for pile in tracker.piles:
            positions = pile._positions
            known = [numbers[p] for p in positions if seen[p] & viewer]
            if not (pile.face_up or pile.kind == "column" or pile is tracker.stock):
                known.sort()
            shown = sorted([numbers[p] for p in positions if p in all_shown]) if all_shown else []
            what = pile.name, pile.kind, pile.owner, pile.face_up
            piles.append((what, len(positions), known, shown, (pile.place, pile.fan)))
        return piles

    @_lazy
    def _masks(self) -> tuple[int, int, int]:
        """The hand, the playable cards and the outstanding ones, for advice that must be quick."""
        hand, seat = self._referee, self.seat
        held = 0 if seat is None else hand.tracker.hands[seat]._mask
        return held, hand.playable(seat), hand.tracker.outstanding(seat, self._viewer)

    def _filled_piles(self) -> list[tuple[str, int | None, int, list[int]]]:
        """The name, owner, size and known cards of each pile that has any cards."""
        if "_piles" in vars(self):
            return [
                (what[0], what[2], size, known) for what, size, known, *_ in self._piles if size
            ]
        tracker, viewer = self._referee.tracker, self._viewer
        numbers, seen = tracker.numbers, tracker.seen
        return [
            (pile.name, pile.owner, len(held), [numbers[p] for p in held if seen[p] & viewer])
            for pile in tracker.piles
            if (held := pile._positions)
        ]

    def _latest_events(self) -> Iterator[Event]:
        """Newest first. While it is attached to its hand, a view reads only what is asked for."""
        if "_events" in vars(self):
            return reversed(self._events)
        log, viewer = reversed(self._referee.tracker.log), self._viewer
        return (shown if viewers & viewer else hidden for shown, hidden, viewers, _ in log)

    def _is_like(self, other: View) -> bool:
        """The other may still be attached to its hand. The piles follow from the events."""
        if any(getattr(self, name) != getattr(other, name) for name in _COMPARED):
            return False
        theirs = [other.facts, *other.seat_facts]
        return [self.facts, *self.seat_facts] == list(map(_plain, theirs))

    def _detached(self) -> View:
        for name in _READ_FROM_THE_HAND:
            getattr(self, name)
        self.facts, self.seat_facts = _plain(self.facts), list(map(_plain, self.seat_facts))
        del self._referee
        return self

    def _plays(self, positions: list[int]) -> list[tuple[Any, Card]]:
        tracker = self._referee.tracker
        return [(tracker.played_by[p], CARDS[tracker.numbers[p]]) for p in positions]


_READ_FROM_THE_HAND = (
    *("hand", "offers", "score_lines", "waiting", "sitting_out", "outstanding", "_piles"),
    *("trick", "last_trick", "trick_takers", "_events", "_tops", "_masks"),
)
_COMPARED = ("_events", "seat", "_standing", "waiting", "offers", "score_lines", "winners")


def _plain(facts: dict[str, Any]) -> dict[str, Any]:
    """With values that cannot change, or lead back to the hand."""
    return {
        name: fact if fact is None or isinstance(fact, int | str | Card) else str(fact)
        for name, fact in facts.items()
    }


def facts_as_json(facts: Mapping[str, Any]) -> dict[str, Any]:
    return {
        name: value if value is None or type(value) in (int, bool) else text_of_choice(value)
        for name, value in facts.items()
    }


def _codes(cards: Hand) -> list[str]:
    return [card.code for card in cards]
