"""Matchups played on classes of boards. `poker._equity.classes` explains both.

The loops over a block of boards hold only 32-bit arithmetic, so that they vectorise.
"""

from numpy import float32, int32, rint, uint64

from fulldeck._bulk.jit import Array, inlined, kernel
from fulldeck._bulk.scoring_kernels import Tables, unsuited_score
from fulldeck.poker._equity.by_class.grouping_kernels import (
    FIRST_BOARD,
    FIRST_KIND,
    KINDS,
    LIMITS,
    NO_SUIT,
    SECOND_KIND,
    START,
    SUIT,
    suited_count,
)

WHOLE_POT = 2520  # divides evenly among any number of winners up to ten
VALUE_PAIRS = 13 * 13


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
    views: Array,
    classes: Array,
    seat_starts: Array,
    listed: tuple[Array, ...],
    boards: tuple[Array, ...],
    gone_kinds: Array,
    shown: int,
    value_keys: Array,
    plain_tables: tuple[Array, ...],
    scratch: tuple[Array, ...],
    totals: Array,
) -> None:
    """Add up the result of each matchup on each class of boards.

    `gone_kinds` has, for each suit, the kinds of the `shown` cards of the board and then of the
    dead ones. With one suit told apart, only what flushes in that suit change is added. For a block
    of boards, `scores` has a row without flushes for each pair of values, and then a true row for
    each class of the view.
    """
    tables = Tables(*plain_tables)
    matchups, matchup_weights, view_starts = listed
    needs, all_ways, board_keys, board_suited = boards
    scores, scored_block, rows, two_ways, work, supply = scratch
    open_ways, ways = two_ways[0], two_ways[1]
    seats, block = matchups.shape[1] - 1, 0
    for view in range(len(views)):
        gone, has_suit = gone_kinds[views[view, SUIT]], views[view, SUIT] != NO_SUIT
        shown_key, shown_suited, last = uint64(0), 0, 0
        for card in range(shown):
            shown_key += value_keys[gone[card] % 13]
            shown_suited |= 1 << gone[card] >> 13
        for index in range(view_starts[view], view_starts[view + 1]):
            last = max(last, matchups[index, seats])
        for done in range(0, last, len(ways)):
            first, width = views[view, FIRST_BOARD] + done, min(len(ways), last - done)
            block += 1
            for kind in range(KINDS):
                supply[kind] = 4 - has_suit if kind < 13 else 1
            for board in range(width):
                open_ways[board] = all_ways[uint64(first + board)]
            for at in range(0, len(gone), 2):
                _take_cards(open_ways, needs, first, width, gone[at : at + 2], supply)
            keys, suited = board_keys[first:], board_suited[first:]
            for index in range(view_starts[view], view_starts[view + 1]):
                size = min(width, matchups[index, seats] - done)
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
                    if scored_block[row] != block:
                        scored_block[row] = block
                        key = shown_key + value_keys[low] + value_keys[high]
                        for board in range(width):
                            plain[board] = unsuited_score(key + keys[board], tables)
                    if has_suit and done < views[view, LIMITS + suited_count(holding)]:
                        row = VALUE_PAIRS + matchups[index, seat] - seat_starts[view, 0]
                        rows[0, seat], true = row, scores[row]
                        if scored_block[row] != block:
                            scored_block[row] = block
                            own = uint64(shown_suited | (1 << a | 1 << b) >> 13)
                            for board in range(width):
                                true[board] = tables.suited[own | suited[board]]
                            for board in range(width):
                                true[board] = max(true[board], plain[board])
                    _take_cards(ways, needs, first, size, holding[:START], supply)
                for seat in range(seats):
                    holding = classes[matchups[index, seat]]
                    supply[holding[FIRST_KIND]] += 1
                    supply[holding[SECOND_KIND]] += 1
                for side in range(1 + has_suit):
                    weight = matchup_weights[index] * (1 - 2 * side)
                    if seats == 2:
                        _settle_heads_up(rows[side], scores, ways, size, weight, totals)
                    else:
                        _settle(rows[side], scores, ways, size, weight, work, totals)
