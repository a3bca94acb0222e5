"""What the rules of a game are handed: one hand's piles, and all that they can do with them."""

from __future__ import annotations

import json
import re
from bisect import bisect
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from functools import lru_cache, partial, wraps
from typing import Any, NamedTuple, ParamSpec, TypeAlias, TypeVar, get_args

from fulldeck import tricks
from fulldeck._base.checks import checked_count
from fulldeck._base.ranks_and_suits import RANKS
from fulldeck.card import CARDS
from fulldeck.errors import ArgumentError, MissingCardError, quoted
from fulldeck.games._cards.events import ANY_NUMBER, Bound, Faced, Noted, record
from fulldeck.games._cards.masks import as_hand, mask_of
from fulldeck.games._cards.pile import EVERYONE, Kind, Pile
from fulldeck.games._cards.tracker import Tracker
from fulldeck.games.offers import Move, Offer, Only, checked_rules
from fulldeck.games.stage import Stage
from fulldeck.hand import Cards, CardSet, Hand, to_cards, unchecked_hand
from fulldeck.sort_keys import pack_order

_Result = TypeVar("_Result")
_Arguments = ParamSpec("_Arguments")

# What `play_hand`, and any part of it that asks for moves, returns to a type checker.
Steps: TypeAlias = Generator[Any, Any, _Result]

OffersBySeat: TypeAlias = Mapping[int, Offer | str | Iterable[Offer | str]]

_LOWEST_POINTS = -(10**18)
_WIDEST_FAN, _FURTHEST_PLACE = 3, 15
NO_NOTES = "{}"
_OF_RANK = [mask_of(rank) for rank in RANKS]
_PASS = Offer("pass", says="", passive=True)
_NO_TRUMPS = tricks.Rules()
_KINDS = get_args(Kind)
_PILE_NAME = re.compile("(?!stock$|hand( [0-9]+)?$)[a-z][a-z0-9 -]{0,23}")


class Standing(NamedTuple):
    """All that one hand passes on to the next. Everyone may know it."""

    hand_number: int
    dealer: int
    seats: tuple[int, ...]
    scores: tuple[int, ...]
    notes: str = NO_NOTES  # as JSON, so that no hand can change another's


# The rules yield one of these three to the referee, and wait.
class MovesWanted(NamedTuple):
    """A move from each of these seats, or just from the first. The moves are sent back."""

    offers: dict[int, Sequence[Offer]]
    takes_first: bool = False


class TrickWanted(NamedTuple):
    """A card from each of these seats in turn, to the pile. The winner is sent back."""

    pile: Pile
    won: list[Pile]
    seats: Sequence[int]
    rules: tricks.Rules
    lead: tuple[Only, ...]
    follow: tuple[Only, ...]
    player_for: Callable[[int], int] | None  # who plays a seat's card, asked as its turn comes


class ShuffleWanted(NamedTuple):
    """A shuffle of the bottom cards of a pile, which go under the stock unless it `stays`."""

    pile: Pile
    size: int
    stays: bool = False


class ScoreLine(NamedTuple):
    """Points for a seat's team, and what they are for."""

    seat: int
    points: int
    reason: str


class MatchWon(BaseException):
    """Ends a hand at once. It is no Exception, so that the rules' own handlers let it by."""


def _waits(steps: Callable[_Arguments, Steps[_Result]]) -> Callable[_Arguments, Steps[_Result]]:
    """A call to one of these does nothing without `yield from`, so keep it to be checked."""

    @wraps(steps)
    def kept(*arguments: _Arguments.args, **options: _Arguments.kwargs) -> Steps[_Result]:
        state: Any = arguments[0]
        state._check_yielded()
        made = state._last_wait = steps(*arguments, **options)
        return made

    return kept


class State:
    """One hand of a game. The referee makes it, deals, and gives it to `play_hand`."""

    def __init__(
        self, tracker: Tracker, standing: Standing, names: Sequence[str], teams: Sequence[int]
    ) -> None:
        self.hand_number, self.dealer, self.seats, self.scores, notes = standing
        self.players, self.names = len(names), names
        self.stock, self.hands = tracker.stock, tracker.hands
        self.facts: dict[str, Any] = {}
        self.seat_facts: list[dict[str, Any]] = [{} for _ in names]
        self.stage = Stage(tracker, self.facts, self.seat_facts)
        self.notes: dict[str, Any] = {} if notes == NO_NOTES else json.loads(notes)
        self.next_dealer: int | None = None
        self.tricks_won = [0] * len(names)
        self._tracker, self._teams = tracker, teams
        self._knocked_out: set[int] = set()
        self._sitting_out: set[int] = set()
        self._score_lines: list[ScoreLine] = []
        self._opens_cards = True
        self._is_won: Callable[[State], bool] | None = None
        self._top_ups = [0] * len(names)  # by team
        self._trick: Pile | None = None
        self._last_wait: Any = None
        self._won: list[Pile] = []

    def left_of(self, seat: int) -> int:
        """The next seat that is still in the match."""
        return self.seats[bisect(self.seats, seat) % len(self.seats)]

    def around(self, first: int) -> list[int]:
        """The seats that are still in the match, clockwise from this one."""
        return list(_from_seat(self.seats, first))

    def team(self, seat: int) -> int:
        """The first seat of this seat's team, which stands for the team."""
        return self._teams[seat]

    def knock_out(self, seat: int) -> None:
        """Deal this seat no more hands."""
        self._knocked_out.add(self._checked_seat(seat))

    def sit_out(self, seat: int, status: str) -> None:
        """Show that a seat takes no further part in this hand, in a word such as "folded"."""
        self._sitting_out.add(self._checked_seat(seat))
        self.seat_facts[seat]["Status"] = status

    def score(self, seat: int, points: int, reason: str, *, tell: bool = True) -> None:
        """Add points to the score of a seat's team now, for a reason such as "a pair"."""
        team = self._teams[self._checked_seat(seat)]
        points = checked_count(points, "a seat's points", least=_LOWEST_POINTS)
        if not points:
            return
        self._score_lines.append(ScoreLine(int(seat), points, str(reason)))
        by_seat = zip(self.scores, self._teams, strict=True)
        self.scores = tuple([had + points if each == team else had for had, each in by_seat])
        if tell:
            self.tell(f"{self._team_name(team)} {points:+} for {reason}")
        if self._is_won and self._is_won(self):
            raise MatchWon

    def top_up(self, seat: int, points: int) -> None:
        """Add points that were not won, such as a buy-in, to a score when the hand ends."""
        team = self._teams[self._checked_seat(seat)]
        self._top_ups[team] += checked_count(points, "a top-up")

    def tell(self, sentence: str) -> None:
        """Add a sentence to the story that every seat is told."""
        self._tracker.announce(str(sentence))

    def pile(
        self,
        name: str,
        kind: Kind = "stack",
        *,
        face_up: bool = False,
        owner: int | None = None,
        place: tuple[int, int] | None = None,
        fan: int = 1,
    ) -> Pile:
        """A new, empty pile. Nobody sees a face-down one, but for the owner of a `hand`.

        `place` lays it out, so many cards across and down. A stack shows its top `fan` cards.
        """
        if kind not in _KINDS:
            raise ArgumentError(f"a pile's kind is one of {_KINDS}, not {quoted(kind)}")
        if not isinstance(name, str) or not _PILE_NAME.fullmatch(name):
            raise ArgumentError(
                "a pile's name is up to 24 lower-case letters and digits, and not 'stock' or "
                f"'hand', unlike {quoted(name)}"
            )
        owner = None if owner is None else self._checked_seat(owner)
        pile = self._tracker.add_pile(name, kind, owner, bool(face_up) or kind == "trick")
        if place is not None:
            self.place(pile, place)
        if fan != 1:
            pile.fan = checked_count(fan, "fan", least=1, most=_WIDEST_FAN)
        return pile

    def place(self, pile: Pile, place: tuple[int, int]) -> None:
        """Lay a pile out, such as the stock. An owner's pile is placed before that player."""
        if not isinstance(place, tuple) or len(place) != 2:
            raise ArgumentError(f"a place is (across, down), such as (0, 1), not {quoted(place)}")
        across, down = (checked_count(each, "a place", most=_FURTHEST_PLACE) for each in place)
        spot = self._checked_pile(pile).owner, (across, down)
        for other in self._tracker.piles:
            if other is not pile and (other.owner, other.place) == spot:
                raise ArgumentError(
                    f"{other!r} lies at {place} already; state.show turns a card up where it lies"
                )
        pile.place = across, down

    def piles(self, name: str, kind: Kind = "stack", *, face_up: bool = False) -> list[Pile]:
        """A new pile for each seat."""
        first, add = self.pile(name, kind, face_up=face_up, owner=0), self._tracker.add_pile
        return [first, *(add(name, kind, seat, first.face_up) for seat in range(1, self.players))]

    def draw(self, pile: Pile, count: int = 1) -> Hand:
        """Move cards from the top of the stock to a pile."""
        count = checked_count(count, "the number of cards")
        return self._told(pile, self._tracker.draw(self._checked_pile(pile), count), is_news=True)

    def deal(self, count: int) -> None:
        """Deal so many more cards to each hand, one at a time from the dealer's left."""
        for seat in self.around(self.left_of(self.dealer)) * checked_count(count, "the count"):
            self._tracker.draw(self.hands[seat], 1)

    def move(self, source: Pile, target: Pile, cards: Cards | int | None = None) -> Hand:
        """Move the cards named, or so many from the top, or else all."""
        if self._checked_pile(target) is self.stock:
            raise ArgumentError("cards go back to the stock only by state.reshuffle or turn_over")
        positions, is_from_top = self._chosen(source, cards, target.face_up)
        is_news = target.face_up and not source.face_up
        self._tracker.carry(source, target, positions, is_from_top=is_from_top)
        return self._told(target, positions, is_news=is_news)

    def turn_over(self, pile: Pile, target: Pile) -> None:
        """Turn a whole pile upside down onto another. On the stock, it goes underneath."""
        positions = self._checked_pile(pile)._positions
        if pile is self.stock or pile.kind == "hand":
            raise ArgumentError("the stock and the hands cannot be turned over")
        if self._checked_pile(target) is not self.stock:
            for position in positions[::-1]:
                self._tracker.carry(pile, target, [position], is_from_top=True)
        elif not pile.face_up:
            raise ArgumentError("only a face-up pile can be turned over into the stock")
        elif positions:
            self._tracker.carry(pile, target, positions[:], is_from_top=True)

    def show(self, pile: Pile, cards: Cards | int | None = None) -> Hand:
        """Let everyone see cards, chosen as for `move`, and leave them where they are."""
        positions, is_from_top = self._chosen(pile, cards, True)
        numbers = [pile._numbers[position] for position in positions]
        if numbers:
            self._tracker.carry(pile, None, positions, is_from_top=is_from_top)
            if pile.owner is None:
                label = f"{pile.name.capitalize()}:"
            else:
                label = f"{self.names[pile.owner]} shows"
            self._tracker.announce(Faced(label, tuple(numbers)))
        return as_hand(numbers)

    def find(self, pile: Pile, cards: CardSet) -> Hand:
        """Show every card of a set that a pile holds, so that everyone knows it has no other."""
        wanted = mask_of(cards)
        is_there = self._checked_pile(pile)._mask & wanted or pile is self.stock
        found = self.show(pile, pile.select(cards)) if is_there else Hand()
        self._note(pile, (wanted & ~mask_of(found), 0, 0), *self._no_more_copies(found))
        return found

    def find_sets(self, pile: Pile, size: int) -> list[Hand]:
        """Show each set of `size` cards of one rank. Everyone learns that there is no other."""
        size = checked_count(size, "the size of a set", least=1)
        held = sorted(self._checked_pile(pile), key=pack_order)
        sets: list[Hand] = []
        bounds: list[Bound] = []
        for rank in RANKS:
            cards, mask = [card for card in held if card.rank is rank], _OF_RANK[rank - 1]
            count = len(cards) - len(cards) % size
            sets += [self.show(pile, cards[at : at + size]) for at in range(0, count, size)]
            bounds.append((mask, 0, count + size - 1))
            if count:  # the first in pack order were shown, so it has no other before them
                shown = Hand(cards[:count])
                bounds.append((mask & ~mask_of(shown) & (1 << shown[-1].number) - 1, 0, 0))
        self._note(pile, *bounds)
        return sets

    def holds(self, pile: Pile, cards: CardSet) -> bool:
        """Whether a pile holds any card of a set. Everyone learns the answer, and not the card."""
        wanted = mask_of(cards)
        holds_any = any(wanted >> card.number & 1 for card in self._checked_pile(pile))
        self._note(pile, (wanted, 1, ANY_NUMBER) if holds_any else (wanted, 0, 0))
        return holds_any

    @_waits
    def ask(self, seat: int, *offers: Offer | str) -> Steps[Move]:
        """Wait for a seat to make one of these moves. Text is a move of just that word."""
        seat = self._checked_seat(seat)
        moves = yield MovesWanted({seat: self._checked_offers(seat, offers)})
        move: Move = moves[seat]
        return move

    @_waits
    def ask_all(self, offers: OffersBySeat) -> Steps[dict[int, Move]]:
        """Wait for a move from each of several seats, which may come in any order."""
        asked = self._checked_by_seat(offers)
        moves = (yield MovesWanted(asked)) if asked else {}
        return {seat: moves[seat] for seat in asked}

    @_waits
    def ask_any(self, offers: OffersBySeat, *, may_pass: bool = False) -> Steps[Move | Any]:
        """Wait for a move from whichever seat is first. With `may_pass`, None if all say `pass`."""
        asked = self._checked_by_seat(offers)
        if not (asked or may_pass):
            raise ArgumentError("ask_any needs a seat to ask")
        if may_pass:
            asked = {seat: [*each, _PASS] for seat, each in asked.items()}
        while asked:
            (move,) = (yield MovesWanted(asked, takes_first=True)).values()
            if not (may_pass and move.word == _PASS.word):
                return move
            asked = {seat: each for seat, each in asked.items() if seat != move.seat}
        return None

    @_waits
    def shuffle(self, pile: Pile) -> Steps[None]:
        """Shuffle a face-down pile or a hand where it lies. Its top card is then a blind draw."""
        if self._checked_pile(pile) is self.stock or pile.face_up:
            raise ArgumentError(
                "state.shuffle is for a hand or a face-down pile; "
                "state.reshuffle puts face-up cards into the stock"
            )
        if not self._opens_cards:
            raise ArgumentError(
                "state.shuffle needs opens_cards, or nobody could check the shuffle"
            )
        if pile:
            yield ShuffleWanted(pile, len(pile), stays=True)

    @_waits
    def reshuffle(self, pile: Pile, keep: int = 1) -> Steps[None]:
        """Shuffle a pile, but for its top `keep` cards, and put it under the stock."""
        size = len(self._checked_pile(pile)) - checked_count(keep, "the number of cards to keep")
        if any(self._tracker.seen[p] != EVERYONE for p in pile._positions[: max(size, 0)]):
            raise ArgumentError("only cards that everyone has seen can be reshuffled")
        if size > 0:
            yield ShuffleWanted(pile, size)

    @_waits
    def trick(
        self,
        leader: int,
        rules: tricks.Rules = _NO_TRUMPS,
        *,
        seats: Iterable[int] | None = None,
        lead: Sequence[Only] = (),
        follow: Sequence[Only] = (),
        played_by: Mapping[int, int] | None = None,
    ) -> Steps[int]:
        """Play one trick, and return the seat that wins it.

        `lead` limits the first card. `follow` limits the others, after the duty to follow suit.
        `played_by` gives a seat's turn to another, and its hand is then shown to everyone.
        """
        if self._trick is None:
            self._trick, self._won = self.pile("trick", "trick"), self.piles("won")
        order: Sequence[int] = _from_seat(self.seats, self._checked_seat(leader))
        if seats is not None:
            playing = set(seats)
            order = [seat for seat in order if seat in playing]
        lead = checked_rules(lead, "lead") if lead else ()
        follow = checked_rules(follow, "follow") if follow else ()
        player_for = partial(self._player_for, played_by) if played_by else None
        winner: int = yield record(
            TrickWanted, (self._trick, self._won, order, rules, lead, follow, player_for)
        )
        self.tricks_won[winner] += 1
        self.seat_facts[winner]["Tricks"] = self.tricks_won[winner]
        self._tracker.announce(f"{self.names[winner]} wins the trick")
        return winner

    @property
    def last_trick(self) -> Hand:
        """The cards of the trick that was last won, in the order of play."""
        numbers = self._tracker.numbers
        return unchecked_hand([CARDS[numbers[position]] for position in self._tracker.last_trick])

    def _player_for(self, played_by: Mapping[int, int], seat: int) -> int:
        hand = self.hands[seat]
        if seat in played_by and not self._tracker.shown.issuperset(hand._positions):
            self.show(hand)
        return self._checked_seat(played_by.get(seat, seat))

    def _note(self, pile: Pile, *bounds: Bound) -> None:
        self._tracker.announce(Noted(pile._index, bounds))

    def _no_more_copies(self, found: Hand) -> list[Bound]:
        counts = Counter(found) if self._tracker.has_copies else {}
        return [(1 << card.number, 0, count) for card, count in counts.items()]

    def _team_name(self, team: int) -> str:
        members = zip(self.names, self._teams, strict=True)
        return " and ".join([name for name, each in members if each == team])

    def _throw_in(self, start: Standing, why: str) -> None:
        """Forget all that the hand has done to the match."""
        self.tell(f"The hand is thrown in, {why}")
        self.notes, self._knocked_out = json.loads(start.notes), set()
        self.scores, self._score_lines, self._top_ups = start.scores, [], [0] * self.players

    def _chosen(
        self, pile: Pile, cards: Cards | int | None, is_shown: bool
    ) -> tuple[list[int], bool]:
        """The cards' positions, and whether they are simply the top ones."""
        if self._checked_pile(pile) is self.stock:
            raise ArgumentError("cards leave the stock only by state.draw")
        if cards is None and is_shown and pile.kind == "hand":
            cards = pile.cards
        if cards is not None and not hasattr(cards, "__index__"):
            numbers = [card.number for card in to_cards(cards)]
            # The order of a hidden pile would tell when each card came to it.
            return self._tracker.find(pile, numbers if pile.face_up else sorted(numbers)), False
        count = len(pile) if cards is None else checked_count(cards, "the number of cards")
        if count > len(pile):
            raise MissingCardError(f"{count} cards cannot be taken from {pile!r}")
        return pile._positions[len(pile) - count :], True

    def _told(self, pile: Pile, positions: list[int], *, is_news: bool) -> Hand:
        numbers = [pile._numbers[position] for position in positions]
        if is_news and pile.face_up and numbers:
            if pile.owner is None:
                label = f"{pile.name.capitalize()}:"
            elif pile.name == "shown":
                label = f"{self.names[pile.owner]} shows"
            else:
                label = f"{self.names[pile.owner]}'s {pile.name}:"
            self._tracker.announce(Faced(label, tuple(numbers)))
        return as_hand(numbers)

    def _check_yielded(self) -> None:
        if (wait := self._last_wait) and wait.gi_frame and not wait.gi_suspended:
            raise ArgumentError(f"write `yield from` before state.{wait.__name__}")

    def _checked_seat(self, seat: int) -> int:
        is_plain = type(seat) is int and 0 <= seat < self.players
        return seat if is_plain else checked_count(seat, "a seat", most=self.players - 1)

    def _checked_by_seat(self, offers: OffersBySeat) -> dict[int, Sequence[Offer]]:
        asked: dict[int, Sequence[Offer]] = {}
        for given, each in offers.items():
            seat = self._checked_seat(given)
            asked[seat] = self._checked_offers(
                seat, [each] if isinstance(each, Offer | str) else each
            )
        return asked

    def _checked_offers(self, seat: int, offers: Iterable[Offer | str]) -> list[Offer]:
        checked = []
        for given in offers:
            offer = _word_offer(given) if isinstance(given, str) else given
            if not isinstance(offer, Offer):
                raise ArgumentError(f"a seat is offered a word or an Offer, not {quoted(offer)}")
            source = offer.source if offer._shape.has_cards else None
            if source is not None and not self._tracker.is_seen_by(seat, source):
                raise ArgumentError(
                    f"seat {seat} cannot choose cards from {source!r}, since it has not seen them; "
                    "show them first, or for a blind draw, shuffle the pile and move its top card"
                )
            if offer.seats is None:
                checked.append(offer)
            else:
                others = map(self._checked_seat, offer.seats)
                checked += [offer._naming(other, self.names[other]) for other in others]
        if not checked:
            raise ArgumentError("a seat that is asked must be offered a move")
        return checked

    def _checked_pile(self, pile: Pile) -> Pile:
        if type(pile) is not Pile:
            raise ArgumentError(f"expected a pile, such as state.hands[0], not {quoted(pile)}")
        return pile


@lru_cache(1024)
def _from_seat(seats: tuple[int, ...], first: int) -> tuple[int, ...]:
    start = bisect(seats, first - 1)
    return seats[start:] + seats[:start]


_word_offer = lru_cache(1024)(Offer)
