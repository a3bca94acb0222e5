"""Rows of dealt cards: listed in turn, or drawn from ranges, and then judged."""

from typing import NamedTuple

from numpy import uint16, uint64

from fulldeck._bulk.dealing_kernels import State, next_word, started, unbiased_word
from fulldeck._bulk.intrinsics import count_ones, sum_rows, trailing_zeros, wide_product
from fulldeck._bulk.jit import Array, Word, inlined, kernel
from fulldeck._bulk.scoring_kernels import EMPTY_KEY, Tables, score


@kernel
def list_deals(pools: Array, starts: Array, picks: Array, out: Array) -> None:
    """Write successive deals, from the one in `picks` on, in the first columns of `out`.

    Group g fills the columns from `starts[g]` with a combination out of `pools[g]`, which is
    `pools[0]` less the cards of the groups before it. The last group turns fastest.
    """
    groups, size = len(starts) - 1, pools.shape[1]
    turned = 0
    for row in range(len(out)):
        for group in range(turned, groups - 1):
            slot, kept = starts[group], 0
            for place in range(size - starts[group]):
                if slot < starts[group + 1] and picks[slot] == place:
                    slot += 1
                else:
                    pools[group + 1, kept] = pools[group, place]
                    kept += 1
        for group in range(groups):
            for slot in range(starts[group], starts[group + 1]):
                out[row, slot] = pools[group, picks[slot]]
        turned = groups - 1
        while turned >= 0:
            first, end = starts[turned], starts[turned + 1]
            slot = end - 1
            while slot >= first and picks[slot] == size - first - (end - slot):
                slot -= 1
            if slot >= first:
                picks[slot] += 1
                for later in range(slot + 1, end):
                    picks[later] = picks[later - 1] + 1
                break
            for slot in range(first, end):
                picks[slot] = slot - first
            turned -= 1


@inlined
def _next_fraction(state: State) -> tuple[float, State]:
    word, state = next_word(state)
    return (word >> uint64(11)) * 2.0**-53, state


class Proposal(NamedTuple):
    """How to draw from ranges; `proposal` explains it. A group is hands with the same hot cards."""

    seat_starts: Array  # where each seat's groups start
    group_starts: Array  # where each group's hands start
    hot_masks: Array  # for each group
    group_weights: Array
    completions: Array  # for each seat and each set of hot cards taken
    running: Array  # for each hand: the share of its group's weight up to and with it
    guide: Array  # where to start looking in `running` for a random fraction
    hands: Array
    chances: Array  # for each wide seat and each hand's place: the chance of keeping that hand
    places: Array  # a `Space`'s


@kernel
def count_completions(seat_starts: Array, masks: Array, weights: Array, out: Array) -> None:
    """Fill in `Proposal.completions`, from the last seat to the first."""
    for seat in range(len(seat_starts) - 2, -1, -1):
        here, after = out[seat], out[seat + 1]
        for group in range(seat_starts[seat], seat_starts[seat + 1]):
            mask, weight, taken = uint64(masks[group]), weights[group], uint64(0)
            while taken < uint64(len(here)):  # each set of hot cards that leaves the group's free
                here[taken] += weight * after[taken | mask]
                taken = ((taken | mask) + uint64(1)) & ~mask


@inlined
def _draw_group(proposal: Proposal, seat: int, hot: int, state: State) -> tuple[int, State]:
    group, stop = proposal.seat_starts[seat], proposal.seat_starts[seat + 1]
    if stop > group + 1:
        fraction, state = _next_fraction(state)
        left = fraction * proposal.completions[seat, hot]
        for other in range(group, stop):
            mask = proposal.hot_masks[other]
            if not hot & mask:
                group = other
                left -= proposal.group_weights[other] * proposal.completions[seat + 1, hot | mask]
                if left < 0:
                    break
    return group, state


@inlined
def _draw_hand(proposal: Proposal, group: int, state: State) -> tuple[int, State]:
    fraction, state = _next_fraction(state)
    start, stop = proposal.group_starts[group], proposal.group_starts[group + 1]
    chosen = proposal.guide[start + int(fraction * (stop - start))]
    while proposal.running[chosen] <= fraction:
        chosen += 1
    return chosen, state


@inlined
def _place_of(cards: Word, places: Array) -> int:
    place = 0
    for order in range(len(places)):
        place += places[order, trailing_zeros(cards)]
        cards &= cards - uint64(1)
    return place


@kernel
def draw_from_ranges(
    proposal: Proposal, pool: Array, width: int, stream: Array, tries: int, out: Array
) -> int:
    """Fill rows with a hand from each range, and then with others of `pool` up to `width`.

    A clash, or a wide seat's hand that is not kept, starts the whole deal again. That keeps each
    legal deal's chance in proportion to its weight. Returns the rows filled in `tries`.
    """
    state = started(stream)
    size = uint64(len(pool))
    least = (uint64(0) - size) % size
    row, seats = 0, len(proposal.seat_starts) - 1
    hands, hole = proposal.hands, proposal.hands.shape[1]
    while row < len(out) and tries != 0:
        tries -= 1
        used, hot, slot = uint64(0), 0, 0
        for seat in range(seats):
            group, state = _draw_group(proposal, seat, hot, state)
            hot |= proposal.hot_masks[group]
            chosen, state = _draw_hand(proposal, group, state)
            cards = uint64(0)
            for place in range(hole):
                out[row, slot + place] = card = hands[chosen, place]
                cards |= uint64(1) << card
            if used & cards:
                break
            used |= cards
            slot += hole
        if slot < hole * seats:
            continue
        for wide in range(len(proposal.chances) + 1):  # and last, all the cards at random
            is_range, before = wide < len(proposal.chances), used
            stop = slot + hole if is_range else width
            while slot < stop:
                word, state = unbiased_word(state, size, least)
                card = pool[wide_product(word, size)[0]]
                out[row, slot] = card
                slot += not used >> card & uint64(1)
                used |= uint64(1) << card
            if is_range:
                fraction, state = _next_fraction(state)
                if fraction >= proposal.chances[wide, _place_of(used ^ before, proposal.places)]:
                    break
            else:
                row += 1
    return row


@kernel
def score_holdem(rows: Array, columns: Array, tables: Tables, boards: Array, out: Array) -> None:
    """Score each seat in each row. `boards` is scratch space, so that a board is summed once.

    `columns` says where in a row to find the board's five cards, and then each seat's two.
    """
    for first in range(0, len(rows), len(boards)):
        block = rows[first : first + len(boards)]
        a, b, c, d, e = columns[0], columns[1], columns[2], columns[3], columns[4]
        for row in range(len(block)):
            board = block[row, a], block[row, b], block[row, c], block[row, d], block[row, e]
            key, mask = sum_rows(tables.cards, board)
            boards[row, 0], boards[row, 1] = key + EMPTY_KEY, mask
        for seat in range(len(out)):
            a, b, scores = columns[5 + 2 * seat], columns[6 + 2 * seat], out[seat][first:]
            for row in range(len(block)):
                key, mask = sum_rows(tables.cards, (block[row, a], block[row, b]))
                scores[row] = score(key + boards[row, 0], mask | boards[row, 1], tables)


@kernel
def take_columns(rows: Array, columns: Array, out: Array) -> None:
    """NumPy's `take`, which is several times slower on single bytes."""
    for place in range(len(columns)):
        column = columns[place]
        for row in range(len(rows)):
            out[row, place] = rows[row, column]


@kernel
def find_winners(scores: Array) -> None:
    """Overwrite two seats' scores: with the best, and with a bit for each seat that has it."""
    best, winners = scores[0], scores[1]
    for row in range(len(best)):
        first, second = best[row], winners[row]
        best[row], winners[row] = max(first, second), (first >= second) + 2 * (second >= first)
    for seat in range(2, len(scores)):
        own, bit = scores[seat], uint16(1 << seat)
        for row in range(len(best)):
            found, most, before = own[row], best[row], winners[row]
            winners[row] = before * uint16(found <= most) | bit * uint16(found >= most)
            best[row] = max(found, most)


@kernel
def count_winners(winners: Array, counts: Array) -> None:
    for row in range(len(winners)):
        counts[winners[row]] += 1


@kernel
def count_outcomes(high: Array, low: Array, weights: Array, out: Array) -> None:
    """For each seat, weigh the rows by how many share the high with it, and how many the low.

    A half that the seat has no part in counts as 0, and the last column is for no low at all.
    """
    no_low = out.shape[2] - 1
    for row in range(len(high)):
        highs, lows = count_ones(uint64(high[row])), count_ones(uint64(low[row]))
        for seat in range(len(out)):
            column = lows * (low[row] >> seat & 1) + no_low * (lows == 0)
            out[seat, uint64(highs * (high[row] >> seat & 1)), uint64(column)] += weights[row]
