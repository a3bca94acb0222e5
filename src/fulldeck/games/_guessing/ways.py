"""All the ways that hidden cards may have gone, as a network that is read from a seat's events.

Hidden cards that travel together are a *bundle*. When cards are chosen from a pile, or it is
shuffled, nobody can follow them: its bundles end at a *junction*, and new ones start there. A
card's history is then a path of bundles, from its shuffle to where it lies now.
"""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field

from fulldeck.games._cards.events import Bound, Carried, Event, Mixed, Moved, Noted, Shuffled
from fulldeck.games._cards.pile import STOCK

_ANYWHERE = -1  # the place of a card whose junction orders nothing


@dataclass(eq=False, slots=True)
class Count:
    """What was learnt of how many cards of some sets were in these bundles."""

    bounds: tuple[Bound, ...]
    bundles: list["Bundle"]


@dataclass(eq=False, slots=True)
class Bundle:
    start: int  # a junction. They are numbered in the order of time.
    places: list[int]  # one for each card: its place in the shuffle or the move that it left
    card: int | None = None  # if it is one card, which was seen
    end: int | None = None
    banned: int = 0
    counts: tuple[Count, ...] = ()


@dataclass(slots=True)
class Junction:
    size: int  # how many cards its shuffle or its move put in order
    pack: tuple[int, ...] = ()  # the cards that start here
    bundles: list[Bundle] = field(default_factory=list)  # those that leave it


class Network:
    def __init__(self, events: Iterable[Event]) -> None:
        self.junctions: list[Junction] = []
        self.counts: list[Count] = []
        self.shuffles: list[int] = []  # their junctions
        self.moves: list[tuple[Moved, int | None]] = []  # each with its junction, if it is hidden
        self._piles: dict[int, list[Bundle]] = defaultdict(list)
        self._stocks: list[tuple[int, Bundle]] = []  # each shuffle's first position, and its rest
        self._positions = 0
        for event in events:
            if type(event) is Moved:
                self._follow_move(event)
            elif type(event) is Carried:
                self._follow_rules(event)
            elif type(event) is Noted:
                self._note(event.pile, event.bounds)
            elif type(event) is Mixed:
                self._mix(event.pile)
            elif type(event) is Shuffled:
                self._restock(event)

    def _follow_move(self, move: Moved) -> None:
        if move.lacking:
            self._note(move.source, ((move.lacking, 0, 0),))
        self.moves.append((move, len(self.junctions) if move.cards is None else None))
        if move.size:
            self._carry(move, self._chosen(move))

    def _follow_rules(self, event: Carried) -> None:
        if not event.size:
            return
        if not event.is_from_top:
            self._carry(event, self._chosen(event))
            return
        pile = self._drawn(event.positions) if event.source == STOCK else self._piles[event.source]
        first = self._split_off_top(pile, event.size)
        if event.cards is not None:
            for at, card in enumerate(event.cards, first):
                if len(pile[at].places) > 1:
                    pile.insert(at + 1, self._split(pile[at], 1))
                pile[at].card = card
        self._carry(event, pile[first:])

    def _carry(self, event: Moved | Carried, bundles: list[Bundle]) -> None:
        if event.target is not None:
            source = self._piles[event.source]
            source[:] = [bundle for bundle in source if bundle not in bundles]
            self._piles[event.target] += bundles

    def _chosen(self, event: Moved | Carried) -> list[Bundle]:
        """The bundles of the cards that were chosen, which are still in their pile."""
        pile = self._piles[event.source]
        if event.cards is None:
            junction, size = self._join(pile[:], pile, event.size)
            chosen = [self._start(junction, range(event.size))]
            pile += [*self._rest(junction, size - event.size), *chosen]
            return chosen
        known: list[Bundle | None] = []
        for card in event.cards:
            # Of equal cards, the referee takes the top one.
            known.append(next((b for b in pile[::-1] if b.card == card and b not in known), None))
        if None in known:
            junction, size = self._join([bundle for bundle in pile if bundle.card is None], pile, 0)
            pile[:0] = self._rest(junction, size - known.count(None))
            for at, card in enumerate(event.cards):
                if known[at] is None:
                    known[at] = seen = self._start(junction, [_ANYWHERE], card)
                    pile.append(seen)
        return [bundle for bundle in known if bundle]

    def _mix(self, index: int) -> None:
        pile = self._piles[index]
        junction, size = self._join(pile[:], pile, sum(len(bundle.places) for bundle in pile))
        self.shuffles.append(junction)
        pile.append(self._start(junction, range(size - 1, -1, -1)))  # a shuffle's first is the top

    def _restock(self, event: Shuffled) -> None:
        size = len(event.cards)
        if event.source is not None:
            pile = self._piles[event.source]
            del pile[: self._split_off_top(pile, sum(len(b.places) for b in pile) - size)]
        self.shuffles.append(len(self.junctions))
        self.junctions.append(Junction(size, event.cards))
        self._stocks.append((self._positions, self._start(self.shuffles[-1], range(size))))
        self._positions += size

    def _drawn(self, positions: tuple[int, ...]) -> list[Bundle]:
        drawn: list[Bundle] = []
        for position in positions:
            first, stock = next(each for each in reversed(self._stocks) if each[0] <= position)
            if position - first not in stock.places:  # it was turned over, and so is a seen card
                drawn.append(self._piles[STOCK].pop(0))
                continue
            stock.places.remove(position - first)
            if not drawn or drawn[-1].start != stock.start or drawn[-1].card is not None:
                drawn.append(self._split(stock, len(stock.places)))
            drawn[-1].places.append(position - first)
        return drawn

    def _note(self, index: int, bounds: tuple[Bound, ...]) -> None:
        bundles = [stock for _, stock in self._stocks] if index == STOCK else self._piles[index]
        count = Count(tuple([bound for bound in bounds if bound[2]]), bundles[:])
        lacking = sum([cards for cards, _, most in bounds if not most])
        for bundle in bundles:
            bundle.banned |= lacking
            if count.bounds:
                bundle.counts += (count,)
        if count.bounds:
            self.counts.append(count)

    def _join(self, bundles: list[Bundle], pile: list[Bundle], ordered: int) -> tuple[int, int]:
        """End these bundles of a pile at a new junction. Returns it, and how many cards met."""
        for bundle in bundles:
            bundle.end = len(self.junctions)
        pile[:] = [bundle for bundle in pile if bundle.end is None]
        self.junctions.append(Junction(ordered))
        return len(self.junctions) - 1, sum([len(bundle.places) for bundle in bundles])

    def _start(self, junction: int, places: Iterable[int], card: int | None = None) -> Bundle:
        bundle = Bundle(junction, list(places), card)
        self.junctions[junction].bundles.append(bundle)
        return bundle

    def _rest(self, junction: int, size: int) -> list[Bundle]:
        """The cards that stayed in their pile, in an order that nobody needs."""
        return [self._start(junction, [_ANYWHERE] * size)] if size else []

    def _split_off_top(self, pile: list[Bundle], size: int) -> int:
        """Have so many top cards make whole bundles, and return the place of the first."""
        first = len(pile)
        while size > 0:
            first -= 1
            size -= len(pile[first].places)
        if size:
            pile.insert(first + 1, self._split(pile[first], -size))
            first += 1
        return first

    def _split(self, bundle: Bundle, kept: int) -> Bundle:
        """Leave a bundle its first cards, and return a new one, with the same past, of the rest."""
        rest = Bundle(bundle.start, bundle.places[kept:], None, None, bundle.banned, bundle.counts)
        del bundle.places[kept:]
        self.junctions[bundle.start].bundles.append(rest)
        for count in bundle.counts:
            count.bundles.append(rest)
        return rest
