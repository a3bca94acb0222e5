"""Classes of hands, and matchups between them. `poker._equity.classes` explains both."""

from numpy import uint64

from fulldeck._bulk.intrinsics import trailing_zeros
from fulldeck._bulk.jit import Array, Word, inlined, kernel

KINDS = 26  # of card: 13 values outside the suit in question, then 13 in it
NO_SUIT = 4

# The columns of a view. From LIMITS on: how many classes of boards matter to a hand with none,
# one and two of the suit.
SUIT, COPIES, FIRST_BOARD, LIMITS = range(4)
# The columns of a class of holdings.
FIRST_KIND, SECOND_KIND, START, STOP = range(4)


@inlined
def suited_count(holding: Array) -> Word:
    return (holding[FIRST_KIND] >= 13) + (holding[SECOND_KIND] >= 13)


@inlined
def _list_pairs(sets: Array, first: int, stop: int, pairs: Array) -> int:
    """Write each combination in these sets as its two cards and its set. Returns how many."""
    count = 0
    for index in range(first, stop):
        for card in range(sets.shape[1]):
            others = sets[index, card] >> uint64(card) << uint64(card)
            while others:
                pairs[count, 0], pairs[count, 1] = card, trailing_zeros(others)
                pairs[count, 2] = index
                count += 1
                others &= others - uint64(1)
    return count


@kernel
def group_holdings(
    sets: Array,
    set_weights: Array,
    seat_sets: Array,
    views: Array,
    kinds: Array,
    largest: int,
    pairs: Array,
    tallies: Array,
    out: tuple[Array, ...],
) -> None:
    """In each view, sort each seat's combinations into classes of at most `largest`.

    `seat_sets` says where each seat's sets start. `pairs` and `tallies` are scratch space, the
    latter zeroed. `out` takes the classes, where each seat's start in each view, the masks and
    weights of the combinations in their new order, and each view's matchups and boards to play.
    """
    classes, seat_starts, masks, weights, sizes = out
    counts, places = tallies[0], tallies[1]
    made = stored = 0
    for view in range(len(views)):
        kind_of, seat_starts[view, 0] = kinds[views[view, SUIT]], made
        none = at_most_one = matchups = 1.0  # by the most cards of the suit that any seat holds
        for seat in range(len(seat_sets) - 1):
            count = _list_pairs(sets, seat_sets[seat], seat_sets[seat + 1], pairs)
            for index in range(count):
                a, b = kind_of[pairs[index, 0]], kind_of[pairs[index, 1]]
                pairs[index, 3] = code = KINDS * min(a, b) + max(a, b)
                counts[code] += 1
            with_none = with_at_most_one = 0
            for index in range(count):
                code = pairs[index, 3]
                if counts[code]:  # the first of its kinds
                    places[code] = start = stored
                    stored, counts[code] = stored + counts[code], 0
                    while start < stored:
                        holding = classes[made]
                        holding[FIRST_KIND], holding[SECOND_KIND] = code // KINDS, code % KINDS
                        holding[START], holding[STOP] = start, min(start + largest, stored)
                        with_none += suited_count(holding) == 0
                        with_at_most_one += suited_count(holding) <= 1
                        made, start = made + 1, start + largest
                masks[places[code]] = 1 << pairs[index, 0] | 1 << pairs[index, 1]
                weights[places[code]] = set_weights[pairs[index, 2]]
                places[code] += 1
            seat_starts[view, seat + 1] = made
            none, at_most_one = none * with_none, at_most_one * with_at_most_one
            matchups *= made - seat_starts[view, seat]
        limits = views[view, LIMITS:]
        boards = none * limits[0] + (at_most_one - none) * limits[1]
        sizes[view, 0], sizes[view, 1] = matchups, boards + (matchups - at_most_one) * limits[2]


@inlined
def _weigh(classes: Array, masks: Array, weights: Array, scratch: Array) -> float:
    """The total weight of a matchup's legal combinations, depth first through each seat's class."""
    current, at, used = scratch[0], scratch[1], scratch[2]
    total, seat = 0.0, 0
    at[0], used[0] = classes[current[0], START], 0
    while seat >= 0:
        stop = classes[current[seat], STOP]
        if seat == len(current) - 1:
            weight = 0.0
            for combination in range(at[seat], stop):
                weight += weights[combination] * (masks[combination] & used[seat] == 0)
            for earlier in range(seat):
                weight *= weights[at[earlier] - 1]
            total += weight
            seat -= 1
        elif at[seat] == stop:
            seat -= 1
        else:
            mask = masks[at[seat]]
            at[seat] += 1
            if not mask & used[seat]:
                seat += 1
                at[seat], used[seat] = classes[current[seat], START], used[seat - 1] | mask
    return total


@kernel
def weigh_matchups(
    views: Array,
    grouped: tuple[Array, ...],
    first: int,
    stop: int,
    scratch: Array,
    out: tuple[Array, ...],
) -> None:
    """List these matchups, counting on through one view after another.

    `out` takes for each a class for each seat and then how many boards matter to it, its weight,
    and where each view's start. Those that cannot be dealt or cannot matter are left out.
    """
    classes, seat_starts, masks, weights, sizes = grouped
    matchups, matchup_weights, view_starts = out
    current = scratch[0]
    seats = len(current)
    listed = before = view_starts[0] = 0
    for view in range(len(views)):
        starts, size = seat_starts[view], int(sizes[view, 0])
        rest = skipped = max(first - before, 0)
        for seat in range(seats - 1, -1, -1):
            choices = starts[seat + 1] - starts[seat]
            rest, current[seat] = rest // choices, starts[seat] + rest % choices
        for _ in range(skipped, min(stop - before, size)):
            boards: Word = 0
            for seat in range(seats):
                boards = max(boards, views[view, LIMITS + suited_count(classes[current[seat]])])
            weight = _weigh(classes, masks, weights, scratch) if boards else 0.0
            if weight:
                for seat in range(seats):
                    matchups[listed, seat] = current[seat]
                matchups[listed, seats] = boards
                matchup_weights[listed] = weight * views[view, COPIES]
                listed += 1
            for seat in range(seats - 1, -1, -1):
                current[seat] += 1
                if current[seat] < starts[seat + 1]:
                    break
                current[seat] = starts[seat]
        view_starts[view + 1], before = listed, before + size
