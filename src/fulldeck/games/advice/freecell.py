"""FreeCell: dig out the low cards, and keep cells and columns empty."""

from collections.abc import Hashable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from random import Random
from typing import NamedTuple, TypeAlias

from fulldeck.card import CARDS
from fulldeck.games import View
from fulldeck.games._cards.events import Moved
from fulldeck.games.advice.solitaire import (
    CODES,
    TAKES,
    Homes,
    can_go_home,
    homes_of,
    is_spare,
    numbered,
    with_home,
    with_pile,
)

_CELLS = 4
_SHORT_SEARCH, _LONG_SEARCH = 500, 25_000  # positions
# What counts against a position: a card that is not at home, and more for where it lies.
_IN_PLAY, _ON_A_LOWER_CARD, _OUT_OF_SEQUENCE, _IN_A_CELL, _COLUMN_IN_USE = 4, 3, 2, 4, 3
_ON_A_WANTED_CARD, _EACH_MOVE = 1, 1


class Position(NamedTuple):
    columns: tuple[bytes, ...]
    cells: frozenset[int]
    homes: Homes

    @property
    def key(self) -> Hashable:
        """The same for positions that differ only in the order of their columns."""
        return frozenset(self.columns), self.cells


Links: TypeAlias = dict[Position, tuple[str, Position]]  # a move, and its other end


def advise(view: View) -> list[str]:
    return [_next_move(view, _SHORT_SEARCH)]


def play_strongly(view: View, chance: Random) -> str:
    return _next_move(view, _LONG_SEARCH)


def _next_move(view: View, effort: int) -> str:
    """Keep to the plan for the deal. Off it, plan afresh, but never through an earlier position."""
    *earlier, now = trail = _trail(view)
    behind = frozenset(position.key for position in earlier)
    move, after = _plan(trail[0], frozenset(), effort).get(now, ("", now))
    if move and after.key not in behind:
        return move
    return _plan(now, behind, effort).get(now, ("resign", now))[0]


def _position(view: View, piles: list[bytes]) -> Position:
    def named(name: str) -> list[bytes]:
        return [cards for pile, cards in zip(view.piles, piles, strict=True) if name in pile.name]

    cells = frozenset(b"".join(named("cell")))
    return Position(tuple(named("column")), cells, homes_of(named("home")))


def _trail(view: View) -> list[Position]:
    """The positions from the deal until now, without the player's detours that came back."""
    piles = [numbered(pile.cards) for pile in view.piles]
    positions = [_position(view, piles)]
    for event in reversed(view._events):
        if isinstance(event, Moved) and event.cards and event.target is not None:
            card = numbered([CARDS[event.cards[0]]])
            piles[event.target], _, on_it = piles[event.target].partition(card)
            piles[event.source] += card + on_it
            positions.append(_position(view, piles))
    first_visits = {position.key: at for at, position in enumerate(positions)}
    trail, at = [], 0
    while at < len(positions):
        trail.append(positions[at])
        at = first_visits[positions[at].key] + 1
    return trail[::-1]


@lru_cache(maxsize=64)
def _plan(start: Position, behind: frozenset[Hashable], effort: int) -> Links:
    """Each move and its result on the way to a win, or else to the best position that was found."""
    came_from: Links = {}
    seen, best, least = {start.key, *behind}, start, _trouble(start)
    queue = [(0, 0, 0, start)]
    while queue and least and len(came_from) < effort:
        *_, length, position = heappop(queue)
        for move, after in _moves(position):
            if (key := after.key) not in seen:
                seen.add(key)
                came_from[after] = move, position
                if (trouble := _trouble(after)) < least:
                    best, least = after, trouble
                heappush(queue, (trouble + _EACH_MOVE * length, -len(seen), length + 1, after))
    plan = {}
    while best != start:
        move, before = came_from[best]
        plan[before], best = (move, best), before
    return plan


def _moves(position: Position) -> Iterator[tuple[str, Position]]:
    columns, cells, homes = position
    tops = {column[-1]: at for at, column in enumerate(columns) if column}
    for card in (*tops, *sorted(cells)):
        if can_go_home(card, homes):
            rest = columns
            if card in tops:
                rest = with_pile(columns, tops[card], columns[tops[card]][:-1])
            yield f"home {CODES[card]}", Position(rest, cells - {card}, with_home(card, homes))
            if is_spare(card, homes):
                return
    places: dict[int, list[int]] = {}
    for top, at in tops.items():
        for card in TAKES[top]:
            places.setdefault(card, []).append(at)
    empty = [at for at, column in enumerate(columns) if not column]
    room = (_CELLS - len(cells) + 1) * 2 ** len(empty)
    for card in sorted(cells):
        for target in places.get(card, []) + empty[:1]:
            built = with_pile(columns, target, columns[target] + bytes([card]))
            yield f"move {CODES[card]} {target + 1}", Position(built, cells - {card}, homes)
    for top, at in tops.items():
        column = columns[at]
        for size in range(1, min(room, _run_length(column)) + 1):
            card, targets = column[-size], places.get(column[-size], [])
            if size <= room // 2 and size < len(column):
                targets = targets + empty[:1]
            for target in targets:
                rest = with_pile(columns, at, column[:-size])
                built = with_pile(rest, target, columns[target] + column[-size:])
                yield f"move {CODES[card]} {target + 1}", Position(built, cells, homes)
        if len(cells) < _CELLS:
            rest = with_pile(columns, at, column[:-1])
            yield f"free {CODES[top]}", Position(rest, cells | {top}, homes)


def _run_length(column: bytes) -> int:
    size = 1
    while size < len(column) and column[-size] in TAKES[column[-size - 1]]:
        size += 1
    return size


def _trouble(position: Position) -> int:
    """How far a position seems from a win, which is 0."""
    columns, cells, homes = position
    in_columns = sum([_column_trouble(column, homes) for column in columns])
    return in_columns + (_IN_PLAY + _IN_A_CELL) * len(cells)


@lru_cache(maxsize=4096)
def _column_trouble(column: bytes, homes: Homes) -> int:
    trouble = _IN_PLAY * len(column) + (_COLUMN_IN_USE if column else 0)
    lowest = len(CODES)
    for depth, card in enumerate(column):
        if card // 4 > lowest:
            trouble += _ON_A_LOWER_CARD
        if depth and card not in TAKES[column[depth - 1]]:
            trouble += _OUT_OF_SEQUENCE
        if can_go_home(card, homes):
            trouble += _ON_A_WANTED_CARD * (len(column) - depth - 1)
        lowest = min(lowest, card // 4)
    return trouble
