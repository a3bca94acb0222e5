"""Exact hold'em equity over classes of hands and boards. `poker._equity.classes` explains them.

The loops over a block of boards hold only 32-bit arithmetic, so that they vectorise.
"""

from numpy import float32, int32, rint, uint64

from fulldeck._kernels.jit import Array, Word, inlined, kernel
from fulldeck._kernels.rank import Tables, unsuited_score

WHOLE_POT = 2520  # divides evenly among any number of winners up to ten
KINDS = 26  # of card: 13 values outside the suit in question, then 13 in it

# The columns of a class of holdings.
FIRST_KIND, SECOND_KIND, START, STOP = range(4)
VALUE_PAIRS = 13 * 13


@kernel
def group_holdings(
    pairs: Array,
    weights: Array,
    seat_ends: Array,
    kind_of: Array,
    largest: int,
    places: Array,
    out: tuple[Array, ...],
) -> None:
    """Sort each seat's combinations into classes of at most `largest`, by the kinds of their cards.

    `out` takes the classes, where each seat's start, how many of each seat's hold 0, 1 and 2 of
    the suit, and the combinations' masks and weights in their new order.
    """
    classes, seat_starts, held, masks, sorted_weights = out
    made = first = seat_starts[0] = 0
    for seat in range(len(seat_ends)):
        for code in range(len(places)):
            places[code] = 0
        for index in range(first, seat_ends[seat]):
            a, b = kind_of[pairs[index, 0]], kind_of[pairs[index, 1]]
            places[KINDS * min(a, b) + max(a, b)] += 1
        stop = first
        for code in range(len(places)):
            start, stop = stop, stop + places[code]
            places[code] = start
            while start < stop:
                classes[made, FIRST_KIND], classes[made, SECOND_KIND] = code // KINDS, code % KINDS
                classes[made, START], classes[made, STOP] = start, min(start + largest, stop)
                held[seat, _suited_count(classes[made])] += 1
                made, start = made + 1, start + largest
        for index in range(first, stop):
            a, b = kind_of[pairs[index, 0]], kind_of[pairs[index, 1]]
            code = KINDS * min(a, b) + max(a, b)
            masks[places[code]] = 1 << pairs[index, 0] | 1 << pairs[index, 1]
            sorted_weights[places[code]] = weights[index]
            places[code] += 1
        seat_starts[seat + 1], first = made, stop


@inlined
def _suited_count(holding: Array) -> Word:
    return (holding[FIRST_KIND] >= 13) + (holding[SECOND_KIND] >= 13)


@kernel
def weigh_matchups(
    classes: Array,
    seat_starts: Array,
    masks: Array,
    weights: Array,
    limits: Array,
    current: Array,
    scratch: Array,
    matchups: Array,
    matchup_weights: Array,
) -> int:
    """List matchups (a class for each seat) from `current` on, each with the total weight of its
    legal combinations and, in a last column, how many boards matter to it.

    Those that cannot be dealt or cannot matter are left out. Returns how many are listed.
    """
    seats, listed = len(current), 0
    at, used = scratch[0], scratch[1]
    for _ in range(len(matchups)):
        boards: Word = 0
        for seat in range(seats):
            boards = max(boards, limits[_suited_count(classes[current[seat]])])
        total = 0.0
        seat = 0 if boards else -1
        at[0], used[0] = classes[current[0], START], 0
        while seat >= 0:  # depth first through the combinations in each seat's class
            stop = classes[current[seat], STOP]
            if seat == seats - 1:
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
        if total:
            for seat in range(seats):
                matchups[listed, seat] = current[seat]
            matchups[listed, seats], matchup_weights[listed] = boards, total
            listed += 1
        for seat in range(seats - 1, -1, -1):
            current[seat] += 1
            if current[seat] < seat_starts[seat + 1]:
                break
            current[seat] = seat_starts[seat]
    return listed


@inlined
def _take_cards(
    ways: Array, needs: Array, first: int, size: int, cards: Array, supply: Array
) -> None:
    """Leave in `ways` only the boards that avoid one or two cards, of these kinds.

    Of the boards that need k out of n like cards, (n - k) / n avoid a given one of them.
    """
    a, b = cards[0], cards[len(cards) - 1]
    supply_a = float32(supply[a])
    supply[a] -= 1
    is_two = float32(len(cards) - 1)
    supply_b = float32(supply[b] if is_two else 1)
    supply[b] -= len(cards) - 1
    need_a, need_b, scale = needs[a][first:], needs[b][first:], float32(1) / (supply_a * supply_b)
    for board in range(size):
        left = (supply_a - float32(need_a[board])) * (supply_b - is_two * float32(need_b[board]))
        ways[board] = rint(ways[board] * scale * left)


@inlined
def _settle(
    rows: Array, scores: Array, ways: Array, size: int, weight: float, work: Array, totals: Array
) -> None:
    """Add each seat's wins, ties and share of the pot over a block of boards."""
    seats = len(rows)
    best, winners, shares = work[0], work[1], work[2]
    for board in range(size):
        best[board] = winners[board] = 0
    for seat in range(seats):
        own = scores[rows[seat]]
        for board in range(size):
            found, most, before = int32(own[board]), best[board], winners[board]
            winners[board] = (before if found <= most else int32(0)) + int32(found >= most)
            best[board] = max(found, most)
    for board in range(size):
        shares[board] = int32(ways[board] * float32(WHOLE_POT) / float32(winners[board]))
    for seat in range(seats):
        own = scores[rows[seat]]
        alone = at_all = share = int32(0)
        for board in range(size):
            on_top = int32(-int32(int32(own[board]) == best[board]))
            count = int32(int32(ways[board]) & on_top)
            at_all = int32(at_all + count)
            alone = int32(alone + (count if winners[board] == 1 else int32(0)))
            share = int32(share + (shares[board] & on_top))
        totals[0, seat] += weight * alone
        totals[1, seat] += weight * (at_all - alone)
        totals[2, seat] += weight * share


@inlined
def _settle_heads_up(
    rows: Array, scores: Array, ways: Array, size: int, weight: float, totals: Array
) -> None:
    """`_settle` for two seats, in one pass."""
    first, second = scores[rows[0]], scores[rows[1]]
    wins = losses = boards = int32(0)
    for board in range(size):
        count = int32(ways[board])
        boards = int32(boards + count)
        wins = int32(wins + (count if first[board] > second[board] else int32(0)))
        losses = int32(losses + (count if first[board] < second[board] else int32(0)))
    ties = boards - wins - losses
    for seat in range(2):
        alone = losses if seat else wins
        totals[0, seat] += weight * alone
        totals[1, seat] += weight * ties
        totals[2, seat] += weight * (WHOLE_POT * alone + WHOLE_POT // 2 * ties)


@kernel
def play_matchups(
    classes: Array,
    matchups: Array,
    matchup_weights: Array,
    limits: Array,
    boards: tuple[Array, ...],
    value_keys: Array,
    shown: tuple[int, int, int],
    gone: Array,
    plain_tables: tuple[Array, ...],
    scratch: tuple[Array, ...],
    totals: Array,
) -> None:
    """Add up the result of each matchup on each class of boards.

    With one suit told apart, it adds only what flushes in that suit change. For a block of boards,
    `scores` has a row without flushes for each pair of values, and then a true row for each class.
    """
    tables = Tables(*plain_tables)
    needs, all_ways, board_keys, board_suited = boards
    shown_key, shown_suited, suits_alike = shown
    scores, scored_until, rows, two_ways, work, supply = scratch
    open_ways, ways = two_ways[0], two_ways[1]
    seats, last = matchups.shape[1] - 1, 0
    for index in range(len(matchups)):
        last = max(last, matchups[index, seats])
    for first in range(0, last, len(ways)):
        width = min(len(ways), last - first)
        for kind in range(KINDS):
            supply[kind] = suits_alike if kind < 13 else 1
        for board in range(width):
            open_ways[board] = all_ways[uint64(first + board)]
        for at in range(0, len(gone), 2):
            _take_cards(open_ways, needs, first, width, gone[at : at + 2], supply)
        keys, suited = board_keys[first:], board_suited[first:]
        for index in range(len(matchups)):
            size = min(width, matchups[index, seats] - first)
            if size <= 0:
                continue
            for board in range(size):
                ways[board] = open_ways[board]
            for seat in range(seats):
                holding = classes[matchups[index, seat]]
                a, b = holding[FIRST_KIND], holding[SECOND_KIND]
                low, high = a - 13 * (a >= 13), b - 13 * (b >= 13)
                rows[0, seat] = rows[1, seat] = row = 13 * min(low, high) + max(low, high)
                plain = scores[row]
                if scored_until[row] <= first:
                    scored_until[row] = first + width
                    key = uint64(shown_key) + value_keys[low] + value_keys[high]
                    for board in range(width):
                        plain[board] = unsuited_score(key + keys[board], tables)
                if suits_alike == 3 and first < limits[_suited_count(holding)]:
                    rows[0, seat] = row = VALUE_PAIRS + matchups[index, seat]
                    if scored_until[row] <= first:
                        scored_until[row] = first + width
                        own, true = uint64(shown_suited | (1 << a | 1 << b) >> 13), scores[row]
                        for board in range(width):
                            true[board] = tables.suited[own | suited[board]]
                        for board in range(width):
                            true[board] = max(true[board], plain[board])
                _take_cards(ways, needs, first, size, holding[:START], supply)
            for seat in range(seats):
                holding = classes[matchups[index, seat]]
                supply[holding[FIRST_KIND]] += 1
                supply[holding[SECOND_KIND]] += 1
            for side in range(2 if suits_alike == 3 else 1):
                weight = matchup_weights[index] * (1 - 2 * side)
                if seats == 2:
                    _settle_heads_up(rows[side], scores, ways, size, weight, totals)
                else:
                    _settle(rows[side], scores, ways, size, weight, work, totals)
