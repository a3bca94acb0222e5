"""A history for every hidden card, however often cards have passed face down.

Each card takes its cheapest path through the network of `ways`. Bundles that are then overfull grow
dearer, and their cards try again, until all fit. This is known as negotiated congestion, and is how
wires are routed on a chip. Such a guess fits, but is not uniform.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from heapq import heappop, heappush
from math import inf, log
from random import Random

from fulldeck.games._cards.events import Event
from fulldeck.games._cards.masks import CODES
from fulldeck.games._guessing.counting import DeadEndError, Record
from fulldeck.games._guessing.ways import Bundle, Network

_MOST_ROUNDS = 400
_OVERFULL, _STEP = 4.0, 1.0  # what a card too many costs; how far a price moves in one round
_LUCK = 0.5
_SEEN_THERE = -1000.0


@dataclass(eq=False, slots=True)
class _Lane:
    """A bundle, with the journeys that now take it and what it costs them."""

    bundle: Bundle
    end: float
    size: int
    journeys: list["_Journey"] = field(default_factory=list)
    price: float = 0
    tolls: dict[int, float] = field(default_factory=dict)  # by card


@dataclass(eq=False, slots=True)
class _Journey:
    """A card's way from one junction to another, or with a goal of infinity, to wherever it is."""

    card: int
    start: int
    goal: float
    path: list[_Lane] = field(default_factory=list)


def routed(events: Iterable[Event], chance: Random) -> Record:
    router = _Router(Network(events), chance)
    for _ in range(_MOST_ROUNDS):
        if not (router.relieve_overfull() or router.mend_counts()):
            return router.record()
    raise DeadEndError


class _Router:
    def __init__(self, network: Network, chance: Random) -> None:
        self._network, self._chance = network, chance
        bundles = [
            each for junction in network.junctions for each in junction.bundles if each.places
        ]
        copies = Counter(network.junctions[0].pack)
        self._lanes: dict[Bundle, _Lane] = {}
        self._exits: list[list[_Lane]] = [[] for _ in network.junctions]
        sightings: dict[int, list[Bundle]] = defaultdict(list)
        for bundle in bundles:
            if bundle.card is not None and copies[bundle.card] == 1:
                sightings[bundle.card].append(bundle)
            else:  # which copy was seen is one more thing to find
                end = inf if bundle.end is None else bundle.end
                lane = self._lanes[bundle] = _Lane(bundle, end, len(bundle.places))
                self._exits[bundle.start].append(lane)
        self._journeys = list(self._between(sightings))
        chance.shuffle(self._journeys)
        self._journeys.sort(key=lambda journey: journey.goal - journey.start)  # least free first
        for journey in self._journeys:
            self._route(journey)

    def _between(self, sightings: dict[int, list[Bundle]]) -> Iterator[_Journey]:
        for start, junction in enumerate(self._network.junctions):
            for card in junction.pack:
                at: int | None = start
                seen = sightings[card]
                while at is not None and seen:
                    bundle = seen.pop(0)
                    if bundle.start != at:
                        yield _Journey(card, at, bundle.start)
                    at = bundle.end
                if at is not None:
                    yield _Journey(card, at, inf)

    def _route(self, journey: _Journey) -> None:
        for lane in journey.path:
            lane.journeys.remove(journey)
        card, goal, random = journey.card, journey.goal, self._chance.random
        costs: dict[float, float] = {journey.start: 0.0}
        came_by: dict[float, _Lane] = {}
        waiting = [journey.start]
        while waiting:
            at = heappop(waiting)
            so_far = costs[at]
            for lane in self._exits[at]:
                end, bundle = lane.end, lane.bundle
                if end > goal or bundle.banned >> card & 1:
                    continue
                room = lane.size - len(lane.journeys)
                # Luck of this form takes each way in proportion to its room.
                luck = -_LUCK * log(1 - random())
                cost = so_far + lane.price
                cost += luck / room if room > 0 else luck + _OVERFULL * (1 - room)
                if bundle.card is not None:
                    if bundle.card != card:
                        continue
                    cost += _SEEN_THERE if room > 0 else 0
                if lane.tolls:
                    cost += lane.tolls.get(card, 0)
                if end not in costs and end != goal:
                    heappush(waiting, int(end))
                if cost < costs.get(end, inf):
                    costs[end], came_by[end] = cost, lane
        if goal not in came_by:
            raise DeadEndError
        journey.path = [came_by[goal]]
        while journey.path[-1].bundle.start != journey.start:
            journey.path.append(came_by[journey.path[-1].bundle.start])
        for lane in journey.path:
            lane.journeys.append(journey)

    def relieve_overfull(self) -> bool:
        overfull = [lane for lane in self._lanes.values() if len(lane.journeys) > lane.size]
        for lane in overfull:
            if len(lane.journeys) > lane.size:
                lane.price += _STEP
                for journey in self._chance.sample(lane.journeys, len(lane.journeys)):
                    self._route(journey)
                    if len(lane.journeys) <= lane.size:
                        break
        return bool(overfull)

    def mend_counts(self) -> bool:
        """Where a pile had too many of a set, charge one to be there. For too few, pay one."""
        was_wrong = False
        for count in self._network.counts:
            cards = [card for bundle in count.bundles for card in self._cards_in(bundle)]
            for wanted, least, most in count.bounds:
                there = [card for card in cards if wanted >> card & 1]
                if not least <= len(there) <= most:
                    self._push(count.bundles, wanted, is_wanted=len(there) < least)
                    was_wrong = True
                    break
        return was_wrong

    def _push(self, bundles: list[Bundle], cards: int, *, is_wanted: bool) -> None:
        lanes = [self._lanes[bundle] for bundle in bundles if bundle in self._lanes]
        inside = [journey for lane in lanes for journey in lane.journeys]
        journeys = [j for j in self._journeys if j not in inside] if is_wanted else inside
        journeys = [journey for journey in journeys if cards >> journey.card & 1]
        for journey in self._chance.sample(journeys, len(journeys)):
            for lane in lanes:
                toll = -2 * _OVERFULL if is_wanted else 2 * _OVERFULL
                lane.tolls[journey.card] = lane.tolls.get(journey.card, 0) + toll
            self._route(journey)
            if any(lane in lanes for lane in journey.path) == is_wanted:
                return

    def _cards_in(self, bundle: Bundle) -> list[int]:
        if bundle.card is not None:
            return [bundle.card]
        return [journey.card for journey in self._lanes[bundle].journeys] if bundle.places else []

    def record(self) -> Record:
        moves = []
        for move, junction in self._network.moves:
            cards = move.cards or () if junction is None else self._order_at(junction)
            moves.append(
                (
                    move.seat,
                    " ".join([move.word, *[CODES[n] for n in sorted(cards)], move.ending]).rstrip(),
                )
            )
        return list(map(self._order_at, self._network.shuffles)), moves

    def _order_at(self, index: int) -> list[int]:
        junction = self._network.junctions[index]
        order = [0] * junction.size
        for bundle in junction.bundles:
            if bundle.places and bundle.places[0] >= 0:
                cards = self._cards_in(bundle)
                self._chance.shuffle(cards)
                for place, card in zip(bundle.places, cards, strict=True):
                    order[place] = card
        return order
