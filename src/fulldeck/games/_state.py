"""What the rules of a game are handed: one hand's piles, and all that they can do with them."""

from __future__ import annotations

import json
import re
from bisect import bisect
from collections.abc import Callable, Generator, Iterable, Mapping, Sequence
from functools import lru_cache, wraps
from typing import Any, NamedTuple, ParamSpec, SupportsIndex, TypeAlias, TypeVar, get_args

from fulldeck import tricks
from fulldeck._base.checks import checked_count
from fulldeck._base.ranks_and_suits import Suit
from fulldeck.errors import ArgumentError, MissingCardError, quoted
from fulldeck.games._cloth import Cloth
from fulldeck.games._events import Noted
from fulldeck.games._masks import as_hand, in_symbols, mask_of
from fulldeck.games._offers import Move, Must, Offer, Only, listed
from fulldeck.games._piles import EVERYONE, Kind, Pile
from fulldeck.hand import Cards, CardSet, Hand, to_cards
from fulldeck.packs import STANDARD

_Result = TypeVar("_Result")
_Arguments = ParamSpec("_Arguments")

# What `play_hand`, and any part of it that asks for moves, returns to a type checker.
Steps: TypeAlias = Generator[Any, Any, _Result]

# What the rules yield to wait for a move from each of these seats. They are sent the moves.
Asking: TypeAlias = dict[int, Sequence[Offer]]

_NO_TRUMPS = tricks.Rules()
_KINDS = get_args(Kind)
_PILE_NAME = re.compile("(?!stock$|hand( [0-9]+)?$)[a-z][a-z0-9 -]{0,23}")


class Standing(NamedTuple):
    """All that one hand passes on to the next. Everyone may know it."""

    hand_number: int
    dealer: int
    seats: tuple[int, ...]
    scores: tuple[int, ...]
    notes: str = "{}"  # as JSON, so that no hand can change another's


class Reshuffling(NamedTuple):
    """The rules wait for the bottom cards of a pile to be shuffled."""

    pile: Pile
    size: int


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
        self, cloth: Cloth, standing: Standing, names: Sequence[str], teams: Sequence[int]
    ) -> None:
        self.hand_number, self.dealer, self.seats, self.scores, notes = standing
        self.players, self.names = len(names), names
        self.stock, self.hands = cloth.stock, cloth.hands
        self.facts: dict[str, Any] = {}
        self.seat_facts: list[dict[str, Any]] = [{} for _ in names]
        self.notes: dict[str, Any] = {} if notes == "{}" else json.loads(notes)
        self.next_dealer: int | None = None
        self.tricks_won = [0] * len(names)
        self._cloth, self._teams = cloth, teams
        self._knocked_out: set[int] = set()
        self._top_ups = [0] * len(names)  # by team
        self._trick: Pile | None = None
        self._last_wait: Any = None
        self._won: list[Pile] = []
        self._trick_offers: dict[object, tuple[Offer]] = {}

    def left_of(self, seat: int) -> int:
        """The next seat that is still in the match."""
        return self.seats[bisect(self.seats, seat) % len(self.seats)]

    def around(self, first: int) -> list[int]:
        """The seats that are still in the match, clockwise from this one."""
        start = bisect(self.seats, first - 1)
        return [*self.seats[start:], *self.seats[:start]]

    def team(self, seat: int) -> int:
        """The first seat of this seat's team, which stands for the team."""
        return self._teams[seat]

    def knock_out(self, seat: int) -> None:
        """Deal this seat no more hands."""
        self._knocked_out.add(self._checked_seat(seat))

    def top_up(self, seat: int, points: int) -> None:
        """Add points that were not won, such as a buy-in, to a score when the hand ends."""
        team = self._teams[self._checked_seat(seat)]
        self._top_ups[team] += checked_count(points, "a top-up")

    def tell(self, sentence: str) -> None:
        """Add a sentence to the story that every seat is told."""
        self._cloth.announce(str(sentence))

    def pile(
        self, name: str, kind: Kind = "stack", *, face_up: bool = False, owner: int | None = None
    ) -> Pile:
        """A new, empty pile. Nobody sees a face-down one, but for the owner of a `hand`."""
        if kind not in _KINDS:
            raise ArgumentError(f"a pile's kind is one of {_KINDS}, not {quoted(kind)}")
        if not isinstance(name, str) or not _PILE_NAME.fullmatch(name):
            raise ArgumentError(
                "a pile's name is up to 24 lower-case letters and digits, and not 'stock' or "
                f"'hand', unlike {quoted(name)}"
            )
        owner = None if owner is None else self._checked_seat(owner)
        return self._cloth.add_pile(name, kind, owner, bool(face_up) or kind == "trick")

    def piles(self, name: str, kind: Kind = "stack", *, face_up: bool = False) -> list[Pile]:
        """A new pile for each seat."""
        first, add = self.pile(name, kind, face_up=face_up, owner=0), self._cloth.add_pile
        return [first, *(add(name, kind, seat, first.face_up) for seat in range(1, self.players))]

    def draw(self, pile: Pile, count: int = 1) -> Hand:
        """Move cards from the top of the stock to a pile."""
        count = checked_count(count, "the number of cards")
        return self._told(pile, self._cloth.draw(self._checked_pile(pile), count), is_news=True)

    def deal(self, count: int) -> None:
        """Deal so many more cards to each hand, one at a time from the dealer's left."""
        for seat in self.around(self.left_of(self.dealer)) * checked_count(count, "the count"):
            self._cloth.draw(self.hands[seat], 1)

    def move(self, source: Pile, target: Pile, cards: Cards | int | None = None) -> Hand:
        """Move the cards named, or so many from the top, or else all."""
        if self._checked_pile(target) is self.stock:
            raise ArgumentError("cards go back to the stock only by state.reshuffle")
        positions, is_from_top = self._chosen(source, cards, target.face_up)
        is_news = target.face_up and not source.face_up
        self._cloth.carry(source, target, positions, is_from_top=is_from_top)
        return self._told(target, positions, is_news=is_news)

    def show(self, pile: Pile, cards: Cards | int | None = None) -> Hand:
        """Let everyone see cards, chosen as for `move`, and leave them where they are."""
        positions, is_from_top = self._chosen(pile, cards, True)
        numbers = [pile._numbers[position] for position in positions]
        if numbers:
            self._cloth.carry(pile, None, positions, is_from_top=is_from_top)
            who = f"The {pile.name}" if pile.owner is None else self.names[pile.owner]
            self.tell(f"{who} shows {in_symbols(numbers)}")
        return as_hand(numbers)

    def find(self, pile: Pile, cards: CardSet) -> Hand:
        """Show every card of a set that a pile holds, so that everyone knows it has no other."""
        found = self.show(pile, pile.select(cards))
        self._cloth.announce(Noted(pile._index, mask_of(cards), False))
        return found

    def holds(self, pile: Pile, cards: CardSet) -> bool:
        """Whether a pile holds any card of a set. Everyone learns the answer, and not the card."""
        wanted = mask_of(cards)
        holds_any = any(wanted >> card.number & 1 for card in self._checked_pile(pile))
        self._cloth.announce(Noted(pile._index, wanted, holds_any))
        return holds_any

    @_waits
    def ask(self, seat: int, *offers: Offer | str) -> Steps[Move]:
        """Wait for a seat to make one of these moves. Text is a move of just that word."""
        moves = yield {self._checked_seat(seat): _checked_offers(offers)}
        move: Move = moves[seat]
        return move

    @_waits
    def ask_all(
        self, offers: Mapping[int, Offer | str | Iterable[Offer | str]]
    ) -> Steps[dict[int, Move]]:
        """Wait for a move from each of several seats, which may come in any order."""
        asking: Asking = {}
        for seat, each in offers.items():
            several = [each] if isinstance(each, Offer | str) else each
            asking[self._checked_seat(seat)] = _checked_offers(several)
        moves = (yield asking.copy()) if asking else {}
        return {seat: moves[seat] for seat in asking if seat in moves}

    @_waits
    def reshuffle(self, pile: Pile, keep: int = 1) -> Steps[None]:
        """Shuffle a pile, but for its top `keep` cards, and put it under the stock."""
        size = len(self._checked_pile(pile)) - checked_count(keep, "the number of cards to keep")
        if any(self._cloth.seen[p] != EVERYONE for p in pile._positions[: max(size, 0)]):
            raise ArgumentError("only cards that everyone has seen can be reshuffled")
        if size > 0:
            yield Reshuffling(pile, size)

    @_waits
    def trick(
        self,
        leader: int,
        rules: tricks.Rules = _NO_TRUMPS,
        *,
        seats: Iterable[int] | None = None,
        lead: Sequence[Only] = (),
        follow: Sequence[Only] = (),
    ) -> Steps[int]:
        """Play one trick, and return the seat that wins it.

        `lead` limits the first card. `follow` limits the others, after the duty to follow suit.
        """
        if self._trick is None:
            self._trick, self._won = self.pile("trick", "trick"), self.piles("won")
        order = self.around(self._checked_seat(leader))
        if seats is not None:
            playing = set(seats)
            order = [seat for seat in order if seat in playing]
        trick, cloth = self._trick, self._cloth
        lead, follow = listed(lead, "lead", "[rule]"), listed(follow, "follow", "[rule]")
        yield {order[0]: self._card_offer(*lead)}
        offers = self._card_offer(_duty_to_follow(rules, rules.suit_of(trick[0])), *follow)
        for seat in order[1:]:
            yield {seat: offers}
        winner = order[rules.winner(trick.cards)]
        cloth.carry(trick, self._won[winner], trick._positions[:], is_from_top=True)
        self.tricks_won[winner] += 1
        self.seat_facts[winner]["Tricks"] = self.tricks_won[winner]
        self._cloth.announce(f"{self.names[winner]} wins the trick")
        return winner

    @property
    def last_trick(self) -> Hand:
        """The cards of the trick that was last won, in the order of play."""
        return as_hand([self._cloth.numbers[position] for position in self._cloth.last_trick])

    def _card_offer(self, *rules: Only) -> tuple[Offer]:
        if rules not in self._trick_offers:
            self._trick_offers[rules] = (Offer("play", cards=1, to=self._trick, rules=rules),)
        return self._trick_offers[rules]

    def _chosen(
        self, pile: Pile, cards: Cards | int | None, is_shown: bool
    ) -> tuple[list[int], bool]:
        """The cards' positions, and whether they are simply the top ones."""
        if self._checked_pile(pile) is self.stock:
            raise ArgumentError("cards leave the stock only by state.draw")
        if cards is None and is_shown and pile.kind == "hand":
            cards = pile.cards
        if cards is not None and not isinstance(cards, SupportsIndex):
            numbers = [card.number for card in to_cards(cards)]
            # The order of a hidden pile would tell when each card came to it.
            return self._cloth.find(pile, numbers if pile.face_up else sorted(numbers)), False
        count = len(pile) if cards is None else checked_count(cards, "the number of cards")
        if count > len(pile):
            raise MissingCardError(f"{count} cards cannot be taken from {pile!r}")
        return pile._positions[len(pile) - count :], True

    def _told(self, pile: Pile, positions: list[int], *, is_news: bool) -> Hand:
        numbers = [pile._numbers[position] for position in positions]
        if is_news and pile.face_up and numbers:
            label = f"{pile.name.capitalize()}:"
            if pile.owner is not None:
                label = self.names[pile.owner] + (
                    " shows" if pile.name == "shown" else f"'s {pile.name}:"
                )
            self.tell(f"{label} {in_symbols(numbers)}")
        return as_hand(numbers)

    def _check_yielded(self) -> None:
        if (wait := self._last_wait) and wait.gi_frame and not wait.gi_suspended:
            raise ArgumentError(f"write `yield from` before state.{wait.__name__}")

    def _checked_seat(self, seat: int) -> int:
        is_plain = type(seat) is int and 0 <= seat < self.players
        return seat if is_plain else checked_count(seat, "a seat", most=self.players - 1)

    def _checked_pile(self, pile: Pile) -> Pile:
        if type(pile) is not Pile:
            raise ArgumentError(f"expected a pile, such as state.hands[0], not {quoted(pile)}")
        return pile


def _checked_offers(offers: Iterable[Offer | str]) -> list[Offer]:
    checked = [_word_offer(offer) if isinstance(offer, str) else offer for offer in offers]
    if not checked:
        raise ArgumentError("a seat that is asked must be offered a move")
    for offer in checked:
        if not isinstance(offer, Offer):
            raise ArgumentError(f"a seat is offered a word or an Offer, not {quoted(offer)}")
    return checked


_word_offer = lru_cache(1024)(Offer)


@lru_cache(256)
def _duty_to_follow(rules: tricks.Rules, led: Suit) -> Must:
    cards = Hand([card for card in STANDARD if rules.suit_of(card) is led])
    return Must(cards, f"You must follow suit: {led.name.lower()} were led")
