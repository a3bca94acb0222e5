"""All that one seat may know."""

from __future__ import annotations

import json
from collections.abc import Callable
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from fulldeck.card import CARDS, Card
from fulldeck.games import _view_text
from fulldeck.games._events import Event, Moved, seen_by, sentences
from fulldeck.games._masks import CODES, as_hand
from fulldeck.games._move_text import Reading, Shape, read, text_of_choice
from fulldeck.games._offers import Move, move_of
from fulldeck.games._piles import Kind
from fulldeck.hand import Hand

if TYPE_CHECKING:
    from fulldeck.games._match import Match
    from fulldeck.games._round import Round

_Value = TypeVar("_Value")


class PileView(NamedTuple):
    """A pile's size, and the cards that the seat knows to be in it. Face up, the top is last."""

    name: str
    kind: Kind
    owner: int | None
    face_up: bool
    size: int
    cards: Hand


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

    def __init__(self, hand: Round, seat: int | None, imagine: Callable[..., Match]) -> None:
        # Each part is read from the hand when it is first asked for. A search, which plays only
        # on guesses, pays for no more than it uses. `_detached` gives the view that users get.
        self._round, self._imagine = hand, imagine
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
        cloth = self._round.cloth
        held = () if self.seat is None else cloth.hands[self.seat]._positions
        return as_hand(sorted([cloth.numbers[position] for position in held]))

    @_lazy
    def moves(self) -> list[str]:
        """The seat's legal moves. There are none when it is not the seat's turn."""
        return self._round.legal(self.seat)

    @_lazy
    def legal(self) -> list[Move]:
        """The same moves, taken apart."""
        return [self._taken_apart(text) for text in self.moves]

    @_lazy
    def playable(self) -> Hand:
        """The cards that are in any legal move."""
        codes = {word for text in self.moves for word in text.split()[1:]}
        return as_hand(sorted([_NUMBERS[code] for code in codes if code in _NUMBERS]))

    @_lazy
    def waiting(self) -> tuple[int, ...]:
        """The seats that may move now."""
        return tuple(self._round.asked)

    @_lazy
    def trick(self) -> list[tuple[int, Card]]:
        """The seat and the card of each play to the present trick."""
        piles = self._round.cloth.piles
        return self._plays([p for pile in piles if pile.kind == "trick" for p in pile._positions])

    @_lazy
    def last_trick(self) -> list[tuple[int, Card]]:
        return self._plays(self._round.cloth.last_trick)

    @_lazy
    def outstanding(self) -> Hand:
        """The cards that are in other hands or may be, in pack order."""
        cloth, viewer = self._round.cloth, self._viewer
        numbers = cloth.numbers
        found = [numbers[p] for p, who in enumerate(cloth.seen) if not who & viewer]
        for hand in cloth.hands:
            if hand.owner != self.seat:
                found += [numbers[p] for p in hand._positions if cloth.seen[p] & viewer]
        return as_hand(sorted(found))

    @_lazy
    def piles(self) -> list[PileView]:
        cloth, viewer, piles = self._round.cloth, self._viewer, []
        numbers, seen = cloth.numbers, cloth.seen
        for pile in cloth.piles:
            known = [numbers[p] for p in pile._positions if seen[p] & viewer]
            cards = as_hand(known if pile.face_up else sorted(known))
            size = len(pile._positions)
            piles.append(PileView(pile.name, pile.kind, pile.owner, pile.face_up, size, cards))
        return piles

    def pile(self, name: str, owner: int | None = None) -> Hand:
        """The cards known to be in the piles of this name and owner."""
        known = (p.cards for p in self.piles if p.name == name and p.owner == owner)
        return sum(known, Hand())

    def top(self, name: str, owner: int | None = None) -> Card | None:
        """The top card of a face-up pile, if it has one."""
        return self._tops.get((name, owner))

    @_lazy
    def _tops(self) -> dict[tuple[str, int | None], Card]:
        piles = self._round.cloth.piles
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
        return self._imagine(self, seed)

    def to_json(self) -> str:
        return json.dumps(self._fields(), ensure_ascii=False)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, View):
            return NotImplemented
        return all(getattr(self, name) == getattr(other, name) for name in _COMPARED)

    def __str__(self) -> str:
        return "\n".join(_view_text.lines(self))

    def _repr_svg_(self) -> str:
        return _view_text.picture(self)  # what a notebook shows

    def __repr__(self) -> str:
        return f"<View of {self.rulebook.name}, hand {self.hand_number}, from seat {self.seat}>"

    @_lazy
    def _events(self) -> list[Event]:
        return seen_by(self._round.cloth.log, self._viewer)

    @_lazy
    def _shapes(self) -> list[tuple[Shape, tuple[Any, ...]]]:
        return [(offer._shape, offer.choices) for offer in self._round.asked.get(self.seat, ())]

    def _detached(self) -> View:
        for name in _READ_FROM_THE_HAND:
            getattr(self, name)
        self.facts = {name: _plain(value) for name, value in self.facts.items()}
        self.seat_facts = [{n: _plain(v) for n, v in facts.items()} for facts in self.seat_facts]
        del self._round
        return self

    def _plays(self, positions: list[int]) -> list[tuple[Any, Card]]:
        cloth = self._round.cloth
        return [(cloth.played_by[p], CARDS[cloth.numbers[p]]) for p in positions]

    def _taken_apart(self, text: str) -> Move:
        return next(
            move_of(self.seat, shape.word, choices, reading)
            for shape, choices in self._shapes
            if isinstance(reading := read(text, shape), Reading)
        )

    def _fields(self) -> dict[str, Any]:
        plain = "seat names hand_number dealer scores turn waiting is_over winners points moves"
        return {
            "game": self.rulebook.name,
            "options": self.rulebook.options,
            **{name: getattr(self, name) for name in [*plain.split(), "history", "story"]},
            "hand": _codes(self.hand),
            "piles": [pile._asdict() | {"cards": _codes(pile.cards)} for pile in self.piles],
            "trick": [(seat, card.code) for seat, card in self.trick],
            "last_trick": [(seat, card.code) for seat, card in self.last_trick],
            "facts": facts_as_json(self.facts),
            "seat_facts": list(map(facts_as_json, self.seat_facts)),
        }


_NUMBERS = {code: number for number, code in enumerate(CODES)}
_READ_FROM_THE_HAND = (
    *("hand", "moves", "waiting", "trick", "last_trick", "outstanding", "piles"),
    *("_events", "_shapes", "_tops"),
)
_COMPARED = (
    *("_events", "seat", "_standing", "waiting", "facts", "seat_facts"),
    *("moves", "piles", "points", "winners"),
)


def text_of_move(move: Moved) -> str:
    cards = ["??"] * move.size if move.cards is None else [CODES[n] for n in move.cards]
    return " ".join([move.word, *cards, move.ending]).rstrip()


def _plain(fact: object) -> object:
    """A value that cannot change, or lead back to the hand."""
    return fact if fact is None or isinstance(fact, int | str | Card) else str(fact)


def facts_as_json(facts: dict[str, Any]) -> dict[str, Any]:
    return {
        name: value if value is None or type(value) in (int, bool) else text_of_choice(value)
        for name, value in facts.items()
    }


def _codes(cards: Hand) -> list[str]:
    return [card.code for card in cards]
