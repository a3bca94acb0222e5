"""Classes of hands, and matchups between them. `classes` explains both."""

from typing import NamedTuple

import numpy as np
from numpy import uint64

from fulldeck._bulk.intrinsics import trailing_zeros
from fulldeck._bulk.jit import Array, Word, inlined, kernel

KINDS = 26  # of card: 13 values outside the suit in question, then 13 in it
NO_SUIT = 4

VIEW = np.dtype(
    [
        ("suit", "i8"),
        ("copies", "i8"),  # how many suits it stands for
        ("first_board", "i8"),
        ("limits", "i8", 3),  # the classes of boards that matter to 0, 1 and 2 cards of the suit
        ("matchups", "f8"),  # `group_holdings` fills in these two
        ("boards", "f8"),
    ]
)
# A class of holdings: its cards' kinds, and its run of `Grouped.combinations`.
HOLDING = np.dtype([("first_kind", "i8"), ("second_kind", "i8"), ("start", "i8"), ("stop", "i8")])
COMBINATION = np.dtype([("cards", "i8"), ("weight", "f8")])  # a bit for each card
PAIR = np.dtype([("low", "i8"), ("high", "i8"), ("weight", "f8"), ("kinds", "i8")])
# One seat's place in the search through a matchup.
SEAT = np.dtype([("holding", "i8"), ("at", "i8"), ("stop", "i8"), ("used", "i8")])


class Ranges(NamedTuple):
    sets: Array  # for each set of combinations and each card: a bit for each card held with it
    weights: Array  # for each set
    seat_starts: Array  # where each seat's sets start


class Grouped(NamedTuple):
    views: Array  # of VIEW
    holdings: Array  # of HOLDING
    seat_starts: Array  # for each view: where each seat's holdings start
    combinations: Array  # of COMBINATION


class Sorting(NamedTuple):
    """Scratch space for a counting sort of one seat's pairs by their kinds."""

    pairs: Array  # of PAIR
    counts: Array  # zeros
    places: Array


class Matchups(NamedTuple):
    holdings: Array  # for each matchup and each seat
    boards: Array  # how many classes of boards matter to each
    weights: Array
    view_starts: Array


@inlined
def suited_count(holding: Word) -> Word:
    return (holding.first_kind >= 13) + (holding.second_kind >= 13)


@inlined
def _list_pairs(ranges: Ranges, seat: int, kind_of: Array, sorting: Sorting) -> int:
    """List a seat's pairs, and count those of each two kinds. Returns how many there are."""
    count = 0
    for index in range(ranges.seat_starts[seat], ranges.seat_starts[seat + 1]):
        for card in range(ranges.sets.shape[1]):
            others = ranges.sets[index, card] >> uint64(card) << uint64(card)
            while others:
                pair = sorting.pairs[count]
                pair.low, pair.high = card, trailing_zeros(others)
                a, b = kind_of[pair.low], kind_of[pair.high]
                pair.weight, pair.kinds = ranges.weights[index], KINDS * min(a, b) + max(a, b)
                sorting.counts[pair.kinds] += 1
                count += 1
                others &= others - uint64(1)
    return count


@kernel
def group_holdings(
    ranges: Ranges, kinds: Array, largest: int, sorting: Sorting, out: Grouped
) -> None:
    """In each view, sort each seat's combinations into classes of at most `largest`."""
    made = stored = 0
    for number in range(len(out.views)):
        view, starts = out.views[number], out.seat_starts[number]
        starts[0] = made
        none = at_most_one = matchups = 1.0  # by the most cards of the suit that any seat holds
        for seat in range(len(starts) - 1):
            with_none = with_at_most_one = 0
            for index in range(_list_pairs(ranges, seat, kinds[view.suit], sorting)):
                pair = sorting.pairs[index]
                code = pair.kinds
                if sorting.counts[code]:  # the first of its kinds
                    sorting.places[code] = start = stored
                    stored, sorting.counts[code] = stored + sorting.counts[code], 0
                    while start < stored:
                        holding = out.holdings[made]
                        holding.first_kind, holding.second_kind = code // KINDS, code % KINDS
                        holding.start, holding.stop = start, min(start + largest, stored)
                        with_none += suited_count(holding) == 0
                        with_at_most_one += suited_count(holding) <= 1
                        made, start = made + 1, start + largest
                combination = out.combinations[sorting.places[code]]
                combination.cards, combination.weight = 1 << pair.low | 1 << pair.high, pair.weight
                sorting.places[code] += 1
            starts[seat + 1] = made
            none, at_most_one = none * with_none, at_most_one * with_at_most_one
            matchups *= made - starts[seat]
        boards = none * view.limits[0] + (at_most_one - none) * view.limits[1]
        view.matchups, view.boards = matchups, boards + (matchups - at_most_one) * view.limits[2]


@inlined
def _weigh(grouped: Grouped, seats: Array, start: int, stop: int) -> float:
    """The total weight of a matchup's legal combinations, with these for the first seat."""
    combinations, total, depth = grouped.combinations, 0.0, 0
    seats[0].at, seats[0].stop, seats[0].used = start, stop, 0
    while depth >= 0:
        seat = seats[depth]
        if depth == len(seats) - 1:
            weight = 0.0
            for index in range(seat.at, seat.stop):
                weight += combinations[index].weight * (combinations[index].cards & seat.used == 0)
            for earlier in range(depth):
                weight *= combinations[seats[earlier].at - 1].weight
            total += weight
            depth -= 1
        elif seat.at == seat.stop:
            depth -= 1
        else:
            cards = combinations[seat.at].cards
            seat.at += 1
            if not cards & seat.used:
                depth += 1
                after = seats[depth]
                holding = grouped.holdings[after.holding]
                after.at, after.stop, after.used = holding.start, holding.stop, seat.used | cards
    return total


@inlined
def _next_matchup(seats: Array, starts: Array) -> None:
    """Count on by one, like an odometer whose last seat turns fastest."""
    for seat in range(len(seats) - 1, -1, -1):
        seats[seat].holding += 1
        if seats[seat].holding < starts[seat + 1]:
            break
        seats[seat].holding = starts[seat]


@kernel
def weigh_matchups(grouped: Grouped, first: int, stop: int, seats: Array, out: Matchups) -> None:
    """List these matchups, counting on through one view after another.

    Those that cannot be dealt or cannot matter are left out. `seats` is scratch space.
    """
    listed = before = out.view_starts[0] = 0
    for number in range(len(grouped.views)):
        view, starts = grouped.views[number], grouped.seat_starts[number]
        rest = skipped = max(first - before, 0)
        for seat in range(len(seats) - 1, -1, -1):
            choices = starts[seat + 1] - starts[seat]
            rest, seats[seat].holding = rest // choices, starts[seat] + rest % choices
        for _ in range(skipped, min(stop - before, int(view.matchups))):
            boards: Word = 0
            for seat in range(len(seats)):
                held = suited_count(grouped.holdings[seats[seat].holding])
                boards = max(boards, view.limits[held])
            own = grouped.holdings[seats[0].holding]
            weight = _weigh(grouped, seats, own.start, own.stop) if boards else 0.0
            if weight:
                for seat in range(len(seats)):
                    out.holdings[listed, seat] = seats[seat].holding
                out.boards[listed], out.weights[listed] = boards, weight * view.copies
                listed += 1
            _next_matchup(seats, starts)
        out.view_starts[number + 1], before = listed, before + int(view.matchups)


@kernel
def credit_first_seat(
    grouped: Grouped, matchups: Matchups, results: Array, seats: Array, out: Array
) -> None:
    """Share each matchup's results among the first seat's combinations, by their weights in it."""
    for index in range(matchups.view_starts[-1]):
        for seat in range(len(seats)):
            seats[seat].holding = matchups.holdings[index, seat]
        own = grouped.holdings[seats[0].holding]
        for combination in range(own.start, own.stop):
            part = _weigh(grouped, seats, combination, combination + 1) / matchups.weights[index]
            for column in range(out.shape[1]):
                out[combination, column] += part * results[index, column]
