"""Matchups played on classes of boards. `classes` explains both.

The loops over a block of boards hold only 32-bit arithmetic, so that they vectorise.
"""

from typing import NamedTuple

from numpy import float32, int32, rint, uint64

from fulldeck._bulk.jit import Array, Word, inlined, kernel
from fulldeck._bulk.scoring_kernels import Tables, unsuited_score
from fulldeck.poker._equity.by_class.grouping_kernels import (
    KINDS,
    NO_SUIT,
    Grouped,
    Matchups,
    suited_count,
)
from fulldeck.poker._equity.totals import SHARES, TIES, WHOLE_POT, WINS

VALUE_PAIRS = 13 * 13


class Boards(NamedTuple):
    """The classes of boards still to come."""

    needs: Array  # for each kind and each class: how many cards of that kind it has
    ways: Array  # how many boards each stands for, if no card is gone
    keys: Array
    suited: Array  # a bit for each of its values in the suit


class Setting(NamedTuple):
    boards: Boards
    gone_kinds: Array  # for each suit: the kinds of the cards on the board, then of the dead ones
    shown: int  # how many of those are on the board
    value_keys: Array
    tables: Tables


class Scratch(NamedTuple):
    """Most of these have a column for each board of a block."""

    scores: Array  # a row without flushes for each pair of values, then a true row for each class
    scored_in: Array  # for each of those rows: the block that it was last filled for
    true_rows: Array  # for each seat: its rows of `scores`
    plain_rows: Array
    supply: Array  # for each kind: the cards left
    open_ways: Array  # without the cards that are gone
    ways: Array  # and without those of the matchup
    best: Array
    winners: Array
    shares: Array


class _Block(NamedTuple):
    """A run of the classes of boards in one view."""

    number: int
    first: int
    width: int
    skipped: int  # of the view's classes, before this run
    shown_key: Word
    shown_suited: int


@inlined
def _take_cards(ways: Array, needs: Array, first: int, a: int, b: int, supply: Array) -> None:
    """Leave in `ways` only the boards that avoid cards of kinds `a` and `b`. `b` may be -1.

    Of the boards that need k out of n like cards, (n - k) / n avoid a given one of them.
    """
    is_two = float32(b >= 0)
    b = b if is_two else a
    supply_a = float32(supply[a])
    supply[a] -= 1
    supply_b = float32(supply[b] if is_two else 1)
    supply[b] -= int(is_two)
    need_a, need_b, scale = needs[a][first:], needs[b][first:], float32(1) / (supply_a * supply_b)
    for board in range(len(ways)):
        left = (supply_a - float32(need_a[board])) * (supply_b - is_two * float32(need_b[board]))
        ways[board] = rint(ways[board] * scale * left)


@inlined
def _settle(rows: Array, size: int, weight: float, scratch: Scratch, totals: Array) -> None:
    """Add each seat's wins, ties and share of the pot over a block of boards."""
    seats, scores, ways = len(rows), scratch.scores, scratch.ways
    best, winners, shares = scratch.best, scratch.winners, scratch.shares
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
        totals[WINS, seat] += weight * alone
        totals[TIES, seat] += weight * (at_all - alone)
        totals[SHARES, seat] += weight * share


@inlined
def _settle_heads_up(
    rows: Array, size: int, weight: float, scratch: Scratch, totals: Array
) -> None:
    """`_settle` for two seats, in one pass."""
    first, second, ways = scratch.scores[rows[0]], scratch.scores[rows[1]], scratch.ways
    wins = losses = boards = int32(0)
    for board in range(size):
        count = int32(ways[board])
        boards = int32(boards + count)
        wins = int32(wins + (count if first[board] > second[board] else int32(0)))
        losses = int32(losses + (count if first[board] < second[board] else int32(0)))
    ties = boards - wins - losses
    for seat in range(2):
        alone = losses if seat else wins
        totals[WINS, seat] += weight * alone
        totals[TIES, seat] += weight * ties
        totals[SHARES, seat] += weight * (WHOLE_POT * alone + WHOLE_POT // 2 * ties)


@inlined
def _shown(setting: Setting, suit: int) -> tuple[Word, int]:
    """The key of the cards on the board, and their values in the suit."""
    key, suited = uint64(0), 0
    for kind in setting.gone_kinds[suit, : setting.shown]:
        key += setting.value_keys[kind % 13]
        suited |= 1 << kind >> 13
    return key, suited


@inlined
def _open_block(block: _Block, suit: int, setting: Setting, scratch: Scratch) -> None:
    """Count the boards of each class that avoid the cards that are gone."""
    gone, ways = setting.gone_kinds[suit], scratch.open_ways[: block.width]
    for kind in range(KINDS):
        scratch.supply[kind] = 4 - (suit != NO_SUIT) if kind < 13 else 1
    for board in range(block.width):
        ways[board] = setting.boards.ways[uint64(block.first + board)]
    for at in range(0, len(gone), 2):
        second = gone[at + 1] if at + 1 < len(gone) else -1
        _take_cards(ways, setting.boards.needs, block.first, gone[at], second, scratch.supply)


@inlined
def _plain_row(holding: Word, block: _Block, setting: Setting, scratch: Scratch) -> int:
    """The row with a holding's scores if suits are ignored."""
    a = holding.first_kind - 13 * (holding.first_kind >= 13)
    b = holding.second_kind - 13 * (holding.second_kind >= 13)
    row: int = 13 * min(a, b) + max(a, b)
    if scratch.scored_in[row] != block.number:
        scratch.scored_in[row] = block.number
        key = block.shown_key + setting.value_keys[a] + setting.value_keys[b]
        plain, keys = scratch.scores[row], setting.boards.keys[block.first :]
        for board in range(block.width):
            plain[board] = unsuited_score(key + keys[board], setting.tables)
    return row


@inlined
def _add_flushes(holding: Word, block: _Block, setting: Setting, plain: Array, true: Array) -> None:
    own = uint64(block.shown_suited | (1 << holding.first_kind | 1 << holding.second_kind) >> 13)
    suited, flushes = setting.boards.suited[block.first :], setting.tables.suited
    for board in range(block.width):
        true[board] = flushes[own | suited[board]]
    for board in range(block.width):
        true[board] = max(true[board], plain[board])


@inlined
def _score_seats(
    matchup: Array, view: int, grouped: Grouped, block: _Block, setting: Setting, scratch: Scratch
) -> None:
    """Point each seat at its rows of scores, filling those that this block has not needed yet."""
    suit, limits = grouped.views[view].suit, grouped.views[view].limits
    for seat in range(len(matchup)):
        holding = grouped.holdings[matchup[seat]]
        true = plain = _plain_row(holding, block, setting, scratch)
        if suit != NO_SUIT and block.skipped < limits[suited_count(holding)]:
            true = VALUE_PAIRS + matchup[seat] - grouped.seat_starts[view, 0]
            if scratch.scored_in[true] != block.number:
                scratch.scored_in[true] = block.number
                _add_flushes(holding, block, setting, scratch.scores[plain], scratch.scores[true])
        scratch.true_rows[seat], scratch.plain_rows[seat] = true, plain


@inlined
def _count_ways(
    matchup: Array, holdings: Array, first: int, size: int, needs: Array, scratch: Scratch
) -> None:
    """Count the boards of each class that also avoid the matchup's cards."""
    ways, open_ways, supply = scratch.ways[:size], scratch.open_ways, scratch.supply
    for board in range(size):
        ways[board] = open_ways[board]
    for seat in range(len(matchup)):
        holding = holdings[matchup[seat]]
        _take_cards(ways, needs, first, holding.first_kind, holding.second_kind, supply)
    for seat in range(len(matchup)):
        supply[holdings[matchup[seat]].first_kind] += 1
        supply[holdings[matchup[seat]].second_kind] += 1


@kernel
def play_matchups(
    grouped: Grouped, matchups: Matchups, setting: Setting, scratch: Scratch, totals: Array
) -> None:
    """Add up the result of each matchup on each class of boards.

    With one suit told apart, only what flushes in that suit change is added. `totals` holds a
    table for each matchup, or one for them all.
    """
    blocks = 0
    for number in range(len(grouped.views)):
        view = grouped.views[number]
        listed = range(matchups.view_starts[number], matchups.view_starts[number + 1])
        shown_key, shown_suited = _shown(setting, view.suit)
        last = 0
        for index in listed:
            last = max(last, matchups.boards[index])
        for done in range(0, last, len(scratch.ways)):
            blocks, first = blocks + 1, view.first_board + done
            width = min(len(scratch.ways), last - done)
            block = _Block(blocks, first, width, done, shown_key, shown_suited)
            _open_block(block, view.suit, setting, scratch)
            for index in listed:
                matchup, size = matchups.holdings[index], min(width, matchups.boards[index] - done)
                if size <= 0:
                    continue
                _score_seats(matchup, number, grouped, block, setting, scratch)
                _count_ways(matchup, grouped.holdings, first, size, setting.boards.needs, scratch)
                own = totals[min(index, len(totals) - 1)]
                for side in range(1 + (view.suit != NO_SUIT)):
                    rows = scratch.plain_rows if side else scratch.true_rows
                    weight = -matchups.weights[index] if side else matchups.weights[index]
                    if len(rows) == 2:
                        _settle_heads_up(rows, size, weight, scratch, own)
                    else:
                        _settle(rows, size, weight, scratch, own)
