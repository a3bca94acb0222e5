"""Where each card of a hand lies, who has seen it, and the log of how it got there."""

from collections.abc import Sequence
from typing import NamedTuple

from fulldeck.card import CARDS
from fulldeck.errors import ArgumentError, MissingCardError, NotEnoughCardsError
from fulldeck.games._cards.events import Carried, Entry, Event, Mixed, Moved, Shuffled, record
from fulldeck.games._cards.pile import EVERYONE, NOBODY, STOCK, Kind, Pile
from fulldeck.games._cards.routes import RouteKeeper, Routes

_MOST_EVENTS = 100_000
_MOST_PILES = 1_000


class Plan(NamedTuple):
    """Where the first cards of a shuffle go, which is fixed before it is made."""

    rounds: int  # so many to each hand, one at a time from the dealer's left
    shared: tuple[str, ...] = ()  # and then one to each of these piles


class Tracker:
    """Piles hold positions in the shuffle, and one list gives the card at each position."""

    def __init__(
        self, players: int, plan: Plan, order: Sequence[int], routes: Routes | None
    ) -> None:
        self.numbers: list[int] = []
        self.seen: list[int] = []  # by position: who knows where that card is
        self.shown: set[int] = set()  # the positions that were shown, and have not moved since
        self.log: list[Entry] = []
        self.has_copies = False
        self.mixes = 0
        self.position_of: dict[int, int] = {}  # of each card, in a pack with no copies
        self.routes = None if routes is None else RouteKeeper(routes)

        self.stock = Pile(0, self.numbers, "stock", "stack", None, False)
        self.hands = [Pile(s + 1, self.numbers, "hand", "hand", s, False) for s in range(players)]
        self.piles = [self.stock, *self.hands]

        self.trick_piles: list[Pile] = []
        self.played_by: dict[int, int | None] = {}  # by position, for the cards of tricks
        self.last_trick: list[int] = []
        self.trick_takers: list[int | None] = []
        # By viewer. A search asks for this at every card, and no trick changes it.
        self._unseen_outside_hands: dict[int, int] = {}

        dealt = plan.rounds * len(order)
        self._planned: dict[tuple[str, int | None], list[int]] = {
            ("hand", seat): list(range(at, dealt, len(order))) for at, seat in enumerate(order)
        }
        for position, name in enumerate(plan.shared, dealt):
            self._planned.setdefault((name, None), []).append(position)
        self._planned_count = dealt + len(plan.shared)
        self._unplanned: list[int] = []  # the rest of the stock, in the order that it is drawn

    def add_pile(self, name: str, kind: Kind, owner: int | None, face_up: bool) -> Pile:
        if len(self.piles) >= _MOST_PILES:
            raise ArgumentError(f"a hand has at most {_MOST_PILES:,} piles")
        pile = Pile(len(self.piles), self.numbers, name, kind, owner, face_up)
        self.piles.append(pile)
        if kind == "trick":
            self.trick_piles.append(pile)
        return pile

    def announce(self, event: Event) -> None:
        self.log.append((event, event, EVERYONE, ()))

    def restock(self, order: Sequence[int], source: Pile | None) -> None:
        """Put a shuffle under the stock. Its cards get new positions, which nobody can follow."""
        retired: list[int] = []
        if source is not None:
            retired = source._positions[: len(order)]
            if self.routes:
                self.routes.check(source, self.stock, retired)
            self.take_out(source, retired, sum({1 << number for number in order}))
        else:
            self.has_copies = len(set(order)) < len(order)
        self._unseen_outside_hands = {}
        first = len(self.numbers)
        self.numbers += order
        self.seen += [NOBODY] * len(order)
        self.position_of.update(zip(order, range(first, len(self.numbers)), strict=True))
        self.stock._positions[:0] = range(len(self.numbers) - 1, first - 1, -1)
        self._unplanned += range(first or self._planned_count, len(self.numbers))
        event = Shuffled(tuple(sorted(order)), None if source is None else source._index)
        self.log.append((event, event, EVERYONE, retired))

    def mix(self, pile: Pile, positions: list[int]) -> None:
        """Give a face-down pile a new order, top first. Only its owner still knows its cards."""
        pile._positions, self.mixes = positions[::-1], self.mixes + 1
        for position in positions:
            self.seen[position] &= pile._viewers
        self.shown.difference_update(pile._positions)
        self._unseen_outside_hands = {}
        self.log.append((event := Mixed(pile._index), event, EVERYONE, pile._positions[:]))

    def within_reach(self, piles: Sequence[Pile], *, takes_runs: bool) -> Pile:
        """The cards that a move can take from any of these piles, as if they were one pile."""
        reach = Pile(0, self.numbers, "piles", "spread", None, True)
        for pile in piles:
            is_whole = pile.kind == "spread" or (pile.kind == "column" and takes_runs)
            for position in pile._positions if is_whole else pile._positions[-1:]:
                if self.seen[position] == EVERYONE:
                    reach._positions.append(position)
                    reach._mask |= 1 << self.numbers[position]
        return reach

    def is_seen_by(self, seat: int, pile: Pile) -> bool:
        """Whether a seat knows every card of a pile."""
        return all(self.seen[position] >> seat & 1 for position in pile._positions)

    def deal(self, order: Sequence[int], count: int) -> None:
        """The first deal: what `draw` would do for each hand in turn, in a third of the time."""
        numbers, seen, step = self.numbers, self.seen, len(order)
        dealt = count * step
        del self.stock._positions[-dealt:]
        for at, seat in enumerate(order):
            hand, cards = self.hands[seat], tuple(numbers[at:dealt:step])
            positions = tuple(range(at, dealt, step))
            del self._planned["hand", seat][:count]
            seen[at:dealt:step] = [hand._viewers] * count
            hand._positions += positions
            for number in cards:
                hand._mask |= 1 << number
            shown = record(Carried, (cards, count, STOCK, seat + 1, True, positions))
            hidden = record(Carried, (None, count, STOCK, seat + 1, True, positions))
            self.log.append((shown, hidden, hand._viewers, positions))

    def draw(self, target: Pile, count: int) -> list[int]:
        """The pile's next cards by the plan, or else those from the top."""
        planned = self._planned.get((target.name, target.owner), [])
        positions, more = planned[:count], count - len(planned)
        if more > 0:
            if more > len(self._unplanned):
                left = len(self.stock)
                raise NotEnoughCardsError(count, left, len(self.numbers) - len(self._unplanned))
            positions += self._unplanned[:more]
            if self.routes:
                self.routes.check(self.stock, target, positions[-more:])
            del self._unplanned[:more]
        del planned[:count]
        self.carry(self.stock, target, positions, is_from_top=True)
        return positions

    def find(self, pile: Pile, cards: Sequence[int], named: Sequence[int] = ()) -> list[int]:
        """The cards' positions, which are those `named` if they hold just these cards.

        Of equal cards, take one that others know of, so that the card which they remember does
        not stay behind and give away a second.
        """
        numbers = self.numbers
        held = set(named).intersection(pile._positions) if named else ()
        if named and len(held) == len(named) and sorted(numbers[p] for p in held) == list(cards):
            return list(named)
        found: list[int] = []
        for number in cards:
            is_alone = not self.has_copies and pile._mask >> number & 1
            if is_alone and self.position_of[number] not in found:
                found.append(self.position_of[number])
                continue
            copies = [p for p in pile._positions if numbers[p] == number and p not in found]
            if not copies:
                raise MissingCardError(f"the {CARDS[number]} is not in {pile!r}")
            found.append(copies[0] if len(copies) == 1 else max(copies[::-1], key=self._witnesses))
        return found

    def carry(
        self, source: Pile, target: Pile | None, positions: list[int], *, is_from_top: bool
    ) -> None:
        """Move cards as the rules say, or with no target show them."""
        if len(self.log) > _MOST_EVENTS:
            raise ArgumentError(f"a hand has gone past {_MOST_EVENTS:,} events, and may never end")
        viewers, to, is_drawn = EVERYONE, None, source is self.stock
        if target is not None:
            viewers, to = target._viewers, target._index
            if self.routes and not is_drawn:
                self.routes.check(source, target, positions)
            if target.kind == "column" and not is_drawn and self._are_faced(positions):
                viewers = EVERYONE
            if source.kind == "hand" or target is self.stock:  # who saw it there sees it leave
                viewers |= source._viewers
            if source.kind == "trick":
                self.last_trick = positions
                self.trick_takers.append(target.owner)
        if not is_from_top:
            knew_all = EVERYONE
            for position in positions:
                knew_all &= self.seen[position]
            viewers |= knew_all
        cards = self._shift(source, target, positions, viewers, not is_from_top)
        rest = len(positions), source._index, to, is_from_top, tuple(positions) if is_drawn else ()
        shown = hidden = record(Carried, (cards, *rest))
        if viewers != EVERYONE:
            hidden = record(Carried, (None, *rest))
        self.log.append((shown, hidden, viewers, positions))

    def play(self, move: Moved, positions: list[int]) -> None:
        """Carry out a legal move. It shows its cards to whoever can see either pile."""
        hidden, viewers = move, EVERYONE
        if positions:
            source, target = self.piles[move.source], None
            if move.target is not None:
                target = self.piles[move.target]
                if "column" not in (source.kind, target.kind):
                    viewers = source._viewers | target._viewers | 1 << move.seat
                if self.routes:
                    self.routes.check(source, target, positions, (move.seat, move.word))
            self._shift(source, target, positions, viewers, True)
        if viewers != EVERYONE:
            hidden = move._replace(cards=None, lacking=0)
        if self.routes:
            self.routes.note_move(move.seat, move.word, move.size)
        self.log.append((move, hidden, viewers, positions))

    def outstanding(self, seat: int | None, viewer: int) -> int:
        """The mask of the cards that other hands hold, or may hold."""
        cards = self._unseen_outside_hands.get(viewer)
        if cards is None:
            piles = self.stock, *self.piles[len(self.hands) + 1 :]
            unseen = (p for pile in piles for p in pile._positions if not self.seen[p] & viewer)
            cards = sum({1 << self.numbers[position] for position in unseen})
            self._unseen_outside_hands[viewer] = cards
        for hand in self.hands:
            if hand.owner != seat:
                cards |= hand._mask
        return cards

    def _shift(
        self, source: Pile, target: Pile | None, positions: list[int], viewers: int, is_chosen: bool
    ) -> tuple[int, ...]:
        """Note who sees the cards, move them, and return their numbers."""
        seen, numbers, cards, mask = self.seen, self.numbers, [], 0
        self._unseen_outside_hands = {}
        if is_chosen and viewers != EVERYONE:  # the others cannot tell which cards went
            for position in source._positions:
                seen[position] &= viewers
            self.shown.difference_update(source._positions)
        for position in positions:
            seen[position] |= viewers
            cards.append(number := numbers[position])
            mask |= 1 << number
        if target is None:
            self.shown.update(positions)
        else:
            self.take_out(source, positions, mask)
            if target is self.stock:
                target._positions[:0] = reversed(positions)
                self._unplanned += positions
            else:
                target._positions += positions
                target._mask |= mask
            if target.kind == "trick":
                self.played_by |= dict.fromkeys(positions, source.owner)
        return tuple(cards)

    def take_out(self, pile: Pile, positions: list[int], mask: int) -> None:
        if len(positions) == 1:
            pile._positions.remove(positions[0])
        elif pile._positions[-len(positions) :] == positions:
            del pile._positions[-len(positions) :]
        else:
            gone = set(positions)
            pile._positions = [p for p in pile._positions if p not in gone]
        if self.shown:
            self.shown.difference_update(positions)
        pile._mask &= ~mask
        if self.has_copies and pile is not self.stock:
            pile._mask = sum({1 << self.numbers[position] for position in pile._positions})

    def _are_faced(self, positions: list[int]) -> bool:
        return all(self.seen[position] == EVERYONE for position in positions)

    def _witnesses(self, position: int) -> int:
        return (self.seen[position] & (1 << len(self.hands) + 1) - 1).bit_count()
