"""Where each card of a hand lies, who has seen it, and the log of how it got there."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from fulldeck.card import CARDS
from fulldeck.errors import ArgumentError, MissingCardError, NotEnoughCardsError, quoted
from fulldeck.games._events import Carried, Entry, Event, Moved, Shuffled
from fulldeck.games._move_text import Reading
from fulldeck.games._offers import Offer
from fulldeck.games._piles import EVERYONE, NOBODY, STOCK, Kind, Pile

Place: TypeAlias = tuple[str, int | None]  # a pile's name and owner

_MOST_EVENTS = 100_000
_MOST_PILES = 1_000


class Cloth:
    """Piles hold positions in the shuffle, and one list gives the card at each position."""

    def __init__(
        self, players: int, plan: Sequence[Place], routes: Iterable[tuple[str, str]] | None
    ) -> None:
        self.numbers: list[int] = []
        self.seen: list[int] = []  # by position: who knows where that card is
        self.piles: list[Pile] = []
        self.log: list[Entry] = []
        self.played_by: dict[int, int | None] = {}  # by position, for the cards of tricks
        self.last_trick: list[int] = []
        self.takers: list[int | None] = []  # of each trick
        self.has_copies = False
        self.stock = self.add_pile("stock", "stack", None, False)
        self.hands = [self.add_pile("hand", "hand", seat, False) for seat in range(players)]
        self._routes = None if routes is None else set(routes)
        self._planned: dict[Place, list[int]] = {}
        for position, place in enumerate(plan):
            self._planned.setdefault(place, []).append(position)
        self._next_unplanned = len(plan)

    def add_pile(self, name: str, kind: Kind, owner: int | None, face_up: bool) -> Pile:
        if len(self.piles) >= _MOST_PILES:
            raise ArgumentError(f"a hand has at most {_MOST_PILES:,} piles")
        self.piles.append(Pile(len(self.piles), self.numbers, name, kind, owner, face_up))
        return self.piles[-1]

    def announce(self, event: Event) -> None:
        self.log.append((event, event, EVERYONE, ()))

    def restock(self, order: Sequence[int], source: Pile | None) -> None:
        """Put a shuffle under the stock. Its cards get new positions, which nobody can follow."""
        retired: list[int] = []
        if source is not None:
            self._check_route(source, self.stock)
            retired = source._positions[: len(order)]
            self._take_out(source, retired, sum({1 << number for number in order}))
        else:
            self.has_copies = len(set(order)) < len(order)
        first = len(self.numbers)
        self.numbers += order
        self.seen += [NOBODY] * len(order)
        self.stock._positions[:0] = range(len(self.numbers) - 1, first - 1, -1)
        event = Shuffled(tuple(sorted(order)), None if source is None else source._index)
        self.log.append((event, event, EVERYONE, retired))

    def draw(self, target: Pile, count: int) -> list[int]:
        """The pile's next cards by the plan, or else those from the top."""
        planned = self._planned.get((target.name, target.owner), [])
        positions, more = planned[:count], count - len(planned)
        if more > 0:
            self._check_route(self.stock, target)
            first, left = self._next_unplanned, len(self.numbers) - self._next_unplanned
            if more > left:
                raise NotEnoughCardsError(count, len(self.stock), first)
            positions += range(first, first + more)
            self._next_unplanned += more
        del planned[:count]
        self.carry(self.stock, target, positions, is_from_top=True)
        return positions

    def find(self, pile: Pile, cards: Iterable[int]) -> list[int]:
        """The cards' positions. Of equal cards, take one that others know of, so that the card
        which they remember does not stay behind and give away a second."""
        numbers = self.numbers
        found: list[int] = []
        for number in cards:
            copies = [p for p in pile._positions if numbers[p] == number and p not in found]
            if not copies:
                raise MissingCardError(f"the {CARDS[number]} is not in {pile!r}")
            found.append(copies[0] if len(copies) == 1 else max(copies[::-1], key=self._fame))
        return found

    def carry(
        self, source: Pile, target: Pile | None, positions: list[int], *, is_from_top: bool
    ) -> None:
        """Move cards as the rules say, or with no target show them."""
        if len(self.log) > _MOST_EVENTS:
            raise ArgumentError(f"a hand has gone past {_MOST_EVENTS:,} events, and may never end")
        if source.kind == "trick" and target is not None:
            self.last_trick = positions
            self.takers.append(target.owner)
        if source is not self.stock and target is not None:
            self._check_route(source, target)
        who = EVERYONE if target is None else target._viewers
        if not is_from_top:
            known = EVERYONE
            for position in positions:
                known &= self.seen[position]
            who |= known
        self._shift(source, target, positions, who, not is_from_top)
        numbers, public = self.numbers, tuple(positions) if source._index == STOCK else ()
        to = None if target is None else target._index
        rest = len(positions), source._index, to, is_from_top, public
        shown = hidden = Carried._make((tuple([numbers[p] for p in positions]), *rest))
        if who != EVERYONE:
            hidden = Carried._make((None, *rest))
        self.log.append((shown, hidden, who, positions))

    def play(self, seat: int, offer: Offer, reading: Reading, source: Pile, lacking: int) -> None:
        """Carry out a legal move. It shows its cards to whoever can see either pile."""
        cards, target, who = reading.cards, offer.to, EVERYONE
        positions = self.find(source, cards) if cards else []
        if target is not None and cards:
            self._check_route(source, target)
            who = source._viewers | target._viewers | 1 << seat
        if cards:
            self._shift(source, target, positions, who, True)
        piles = source._index, None if target is None else target._index
        said = seat, offer.word, offer.says, cards, len(cards), reading.ending
        shown = hidden = Moved._make((*said, *piles, lacking))
        if who != EVERYONE:
            hidden = shown._replace(cards=None, lacking=0)
        self.log.append((shown, hidden, who, positions))

    def play_face_up(self, seat: int, offer: Offer, number: int, lacking: int) -> None:
        """What `play` does for one card from a hand to a face-up pile, in a third of the time."""
        source, numbers = self.hands[seat], self.numbers
        target: Pile = offer.to  # type: ignore[assignment]
        for position in source._positions:
            if numbers[position] == number:
                break
        self._check_route(source, target)
        source._positions.remove(position)
        target._positions.append(position)
        source._mask ^= 1 << number
        target._mask |= 1 << number
        self.seen[position], self.played_by[position] = EVERYONE, seat
        fields = seat, offer.word, offer.says, (number,), 1, "", seat + 1, target._index, lacking
        event = tuple.__new__(Moved, fields)
        self.log.append((event, event, EVERYONE, (position,)))

    def _shift(
        self, source: Pile, target: Pile | None, positions: list[int], who: int, is_chosen: bool
    ) -> None:
        seen, numbers, mask = self.seen, self.numbers, 0
        if is_chosen and who != EVERYONE:  # the others cannot tell which cards went
            for position in source._positions:
                seen[position] &= who
        for position in positions:
            seen[position] |= who
            mask |= 1 << numbers[position]
        if target is not None:
            self._take_out(source, positions, mask)
            target._positions += positions
            target._mask |= mask
            if target.kind == "trick":
                self.played_by |= dict.fromkeys(positions, source.owner)

    def _take_out(self, pile: Pile, positions: list[int], mask: int) -> None:
        if pile._positions[-len(positions) :] == positions:
            del pile._positions[-len(positions) :]
        else:
            gone = set(positions)
            pile._positions = [p for p in pile._positions if p not in gone]
        pile._mask &= ~mask
        if self.has_copies and pile is not self.stock:
            pile._mask = sum({1 << self.numbers[position] for position in pile._positions})

    def _fame(self, position: int) -> int:
        return (self.seen[position] & (1 << len(self.hands) + 1) - 1).bit_count()

    def _check_route(self, source: Pile, target: Pile) -> None:
        if self._routes is not None and (source.name, target.name) not in self._routes:
            raise ArgumentError(f"its routes do not include {quoted((source.name, target.name))}")
