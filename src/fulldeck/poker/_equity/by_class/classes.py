"""Exact equity for two-card hands, by classes and not by deals.

Without flushes only values matter, so 91 classes stand for all holdings and 6,175 for all
boards. One *view* counts the whole question like that. A board allows a flush in at most one
suit, so a further view for each suit, which tells that suit from the other three, adds what its
flushes change. Suits that play the same part in the question share a view.

In a view, a *matchup* is a class for each seat. Its weight is that of its legal combinations, and
how many real boards a class of boards stands for depends only on the matchup.
"""

from collections.abc import Iterator
from functools import cache
from itertools import accumulate, combinations, combinations_with_replacement
from math import comb, prod

import numpy as np

from fulldeck._base.ranks_and_suits import PACK_SIZE, RANK_COUNT, SUIT_COUNT
from fulldeck._bulk.jit import Array
from fulldeck._bulk.runner import Chunk, chunks
from fulldeck._bulk.score_tables import VALUE_KEYS, tables_for
from fulldeck._ranking.games import MOST_RANKED
from fulldeck._ranking.scores import PLACES
from fulldeck.packs import STANDARD
from fulldeck.poker._equity.by_class import grouping_kernels as grouping
from fulldeck.poker._equity.by_class import playing_kernels as playing
from fulldeck.poker._equity.by_class.grouping_kernels import KINDS, NO_SUIT
from fulldeck.poker._equity.question import Question
from fulldeck.poker._equity.totals import SHARES, TOTALS, Totals
from fulldeck.poker._ranges import pairs
from fulldeck.poker._ranges.weights import Weights

# Measured like all the costs of a `Budget`.
_CHUNK_SECONDS = 0.15
_WORTH_THREADS_SECONDS = 2e-3  # starting them takes a good part of this
_COMBINATION_SECONDS = 3e-9
_SEAT_SECONDS = 60e-9
_SEAT_AND_BOARD_SECONDS = 0.8e-9
_HEADS_UP_BOARD_SECONDS = 0.7e-9

_MOST_CHUNK_MATCHUPS = 100_000
_MOST_MATCHUP_COMBINATIONS = 10**7  # so that no one matchup takes long
_MOST_OTHERS = 2  # cards outside its suit, on a board that allows a flush
_BLOCK = 512

# For each suit that may be told apart, and last for none: each card's kind.
_KINDS = np.array(
    [
        [PLACES[card.rank] + RANK_COUNT * (card.suit == suit + 1) for card in STANDARD]
        for suit in range(SUIT_COUNT + 1)
    ]
)


class Classes:
    def __init__(self, question: Question) -> None:
        self._question = question
        self._seats = seats = len(question.known)
        holdings = [_holdings(question, seat) for seat in range(seats)]
        sets = [pairs.as_rows(held) for weights in holdings for held in weights.values()]
        ranges = grouping.Ranges(
            np.frombuffer(b"".join(sets), "<u8").reshape(-1, PACK_SIZE),
            np.array([weight for weights in holdings for weight in weights]),
            np.array([0, *accumulate(map(len, holdings))]),
        )
        counts = [pairs.count(sum(weights.values())) for weights in holdings]
        self._pairs, deals = sum(counts), prod(counts)
        self._suits = [[NO_SUIT], *_like_suits(question, holdings)]
        views = _views(question, self._suits[1:])
        self._grouped = grouping.Grouped(
            views,
            holdings=np.empty(len(views) * self._pairs, grouping.HOLDING),
            seat_starts=np.empty((len(views), seats + 1), np.int64),
            combinations=np.empty(len(views) * self._pairs, grouping.COMBINATION),
        )
        sorting = grouping.Sorting(
            np.empty(self._pairs, grouping.PAIR),
            counts=np.zeros(KINDS * KINDS, np.int64),
            places=np.empty(KINDS * KINDS, np.int64),
        )
        largest = int(_MOST_MATCHUP_COMBINATIONS ** (1 / seats))
        grouping.group_holdings(ranges, _KINDS, largest, sorting, self._grouped)

        each_board = _HEADS_UP_BOARD_SECONDS if seats == 2 else seats * _SEAT_AND_BOARD_SECONDS
        self._sizes = []
        self.steps, self.seconds = 0, 0.0
        for *_, matchups, boards in views.tolist():
            seconds = matchups * seats * _SEAT_SECONDS + boards * each_board
            seconds += deals * _COMBINATION_SECONDS
            self._sizes.append((int(matchups), seconds))
            self.steps, self.seconds = self.steps + int(matchups), self.seconds + seconds

    def jobs(self) -> Iterator[Chunk]:
        if self.seconds < _WORTH_THREADS_SECONDS:
            yield Chunk(0, 0, self.steps)
            return
        first = 0
        for matchups, seconds in self._sizes:
            size = min(_MOST_CHUNK_MATCHUPS, int(matchups * _CHUNK_SECONDS / seconds) + 1)
            for number, start, stop in chunks(matchups, size):
                yield Chunk(number, first + start, first + stop)
            first += matchups

    def run(self, chunk: Chunk) -> tuple[int, Totals]:
        _, (totals,) = self._play(chunk, tables=1)
        return chunk.size, totals.tolist()

    def run_by_hand(self, chunk: Chunk) -> tuple[int, Array]:
        """For each two cards of the first seat, the lower first: its shares, and everybody's."""
        grouped, (matchups, totals) = self._grouped, self._play(chunk, tables=chunk.size)
        results = np.column_stack([totals[:, SHARES, 0], totals[:, SHARES].sum(axis=1)])
        credit = np.zeros((len(grouped.combinations), 2))
        search = np.empty(self._seats, grouping.SEAT)
        grouping.credit_first_seat(grouped, matchups, results, search, credit)
        found = np.zeros((PACK_SIZE, PACK_SIZE, 2))
        for suits, (first, end, *_) in zip(self._suits, grouped.seat_starts, strict=True):
            own = slice(grouped.holdings[first]["start"], grouped.holdings[end - 1]["stop"])
            masks = grouped.combinations["cards"][own]
            cards = np.log2([masks & -masks, masks & masks - 1]).astype(int)
            for twin in suits:  # the view stands for each of these
                step = (twin - suits[0]) * RANK_COUNT
                moves = step * (cards // RANK_COUNT == suits[0]) - step * (
                    cards // RANK_COUNT == twin
                )
                found[tuple(np.sort(cards + moves, axis=0))] += credit[own]
        return chunk.size, found

    def _play(self, chunk: Chunk, tables: int) -> tuple[grouping.Matchups, Array]:
        question, seats = self._question, self._seats
        matchups = grouping.Matchups(
            holdings=np.empty((chunk.size, seats), np.int64),
            boards=np.empty(chunk.size, np.int64),
            weights=np.empty(chunk.size),
            view_starts=np.empty(len(self._sizes) + 1, np.int64),
        )
        search = np.empty(seats, grouping.SEAT)
        grouping.weigh_matchups(self._grouped, chunk.start, chunk.stop, search, matchups)
        setting = playing.Setting(
            _boards(question.game.ranking.values, question.to_come),
            gone_kinds=_KINDS.take(question.board + question.dead, axis=1),
            shown=len(question.board),
            value_keys=VALUE_KEYS,
            tables=tables_for(question.game.ranking, MOST_RANKED),
        )
        totals = np.zeros((tables, TOTALS, seats))
        playing.play_matchups(self._grouped, matchups, setting, self._scratch(), totals)
        return matchups, totals

    def _scratch(self) -> playing.Scratch:
        rows = playing.VALUE_PAIRS + self._pairs
        return playing.Scratch(
            scores=np.empty((rows, _BLOCK), np.int16),
            scored_in=np.zeros(rows, np.int64),
            true_rows=np.empty(self._seats, np.int64),
            plain_rows=np.empty(self._seats, np.int64),
            supply=np.empty(KINDS, np.int64),
            open_ways=np.empty(_BLOCK, np.float32),
            ways=np.empty(_BLOCK, np.float32),
            best=np.empty(_BLOCK, np.int32),
            winners=np.empty(_BLOCK, np.int32),
            shares=np.empty(_BLOCK, np.int32),
        )


def _holdings(question: Question, seat: int) -> Weights:
    """The pairs of cards that a seat may hold."""
    if seat in question.ranges:
        return question.ranges[seat]
    known = question.known[seat]
    if len(known) == 2:
        return {1.0: pairs.combination(*known)}
    live = pairs.within(question.game.numbers) & ~pairs.using(question.seen.difference(known))
    return {1.0: live & pairs.using(known) if known else live}


def _views(question: Question, like_suits: list[list[int]]) -> Array:
    values, to_come = len(question.game.ranking.values), question.to_come
    plain = comb(values + to_come - 1, to_come)
    views = [(NO_SUIT, 1, 0, [plain] * 3, 0, 0)]
    for suit, *twins in like_suits:
        others = sum(card // RANK_COUNT != suit for card in question.board)
        views.append((suit, 1 + len(twins), plain, _flush_limits(values, to_come, others), 0, 0))
    return np.array(views, grouping.VIEW)


def _like_suits(question: Question, holdings: list[Weights]) -> list[list[int]]:
    """The suits that allow a flush, in groups that play the same part in the question."""
    shown, dead = _by_suit(question.board), _by_suit(question.dead)
    groups: list[list[int]] = []
    for suit in range(SUIT_COUNT):
        if len(question.board) - shown[suit].bit_count() > _MOST_OTHERS:
            continue
        for group in groups:
            twin = group[0]
            if (shown[twin], dead[twin]) == (shown[suit], dead[suit]) and all(
                held == pairs.with_suits_swapped(held, twin, suit)
                for weights in holdings
                for held in weights.values()
            ):
                group.append(suit)
                break
        else:
            groups.append([suit])
    return groups


def _by_suit(cards: list[int]) -> list[int]:
    """For each suit, a bit for each of its ranks among the cards."""
    ranks = [0] * SUIT_COUNT
    for card in cards:
        ranks[card // RANK_COUNT] |= 1 << card % RANK_COUNT
    return ranks


@cache
def _flush_limits(values: int, to_come: int, others_shown: int) -> list[int]:
    """With h of a suit in hand, a flush needs a board with at most h cards of other suits."""
    sizes = [comb(values, to_come - k) * comb(values + k - 1, k) for k in range(to_come + 1)]
    return [sum(sizes[: max(0, held - others_shown + 1)]) for held in range(3)]


@cache
def _boards(values: range, to_come: int) -> playing.Boards:
    """The classes of boards still to come: the kinds they need, their ways, keys and suited values.

    First come those of the view without a suit. Then, with a suit told apart, those that allow a
    flush, by how many cards of other suits they have.
    """
    plain = [value - 2 for value in values]
    suited = [kind + RANK_COUNT for kind in plain]
    blocks = []
    for others in [to_come, *range(min(_MOST_OTHERS, to_come) + 1)]:
        rest = np.array(list(combinations_with_replacement(plain, others)), int)
        flush = np.array(list(combinations(suited, to_come - others)), int)
        blocks.append(np.hstack([rest.repeat(len(flush), axis=0), np.tile(flush, (len(rest), 1))]))
    kinds = np.vstack(blocks)
    needs = np.zeros((KINDS, len(kinds)), np.uint8)
    for column in kinds.T:
        needs[column, np.arange(len(kinds))] += 1
    suits_alike = SUIT_COUNT - (np.arange(len(kinds)) >= len(blocks[0]))
    choose = np.array([[comb(n, k) for k in range(to_come + 1)] for n in range(SUIT_COUNT + 1)])
    ways = choose[suits_alike, needs[:RANK_COUNT]].prod(axis=0)
    keys = VALUE_KEYS[kinds % RANK_COUNT].sum(axis=1)
    bits = (1 << kinds >> RANK_COUNT).sum(axis=1)
    return playing.Boards(
        needs, ways.astype(np.float32), keys.astype(np.uint32), bits.astype(np.uint16)
    )
