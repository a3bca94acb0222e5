"""Klondike: make the move that leads soonest to the most face-down cards.

Any card that turning the stock would bring up counts as playable. Only moves that cannot be taken
back are considered, so the advice never goes round in a circle.
"""

from collections.abc import Iterator
from functools import lru_cache
from random import Random
from typing import NamedTuple

from fulldeck.games import View
from fulldeck.games.advice.solitaire import (
    CODES,
    FIRST_KING,
    TAKES,
    Homes,
    can_go_home,
    homes_of,
    is_spare,
    numbered,
    piles_named,
    with_home,
    with_pile,
)

_GLANCE, _LONG_LOOK = 4, 60  # positions looked at after each move
_UNCOVERED, _EACH_BENEATH, _SPARE_HOME, _OTHER_MOVE = 20, 3, 1, -1


class Position(NamedTuple):
    columns: tuple[bytes, ...]  # the face-up cards; a card that a search uncovers stays unknown
    face_down: tuple[int, ...]
    homes: Homes
    talon: bytes  # the waste and then the stock, in the order that they are turned
    turned: int
    draw: int


class Step(NamedTuple):
    turns: int  # of the stock, before the move can be made
    move: str
    gain: int
    after: Position


def advise(view: View) -> list[str]:
    return [_best_move(view, _GLANCE)]


def play_strongly(view: View, chance: Random) -> str:
    return _best_move(view, _LONG_LOOK)


def _best_move(view: View, effort: int) -> str:
    columns = [pile for pile in view.piles if pile.kind == "column"]
    stock = next(pile for pile in view.piles if pile.name == "stock")
    waste = numbered(view.pile("waste"))
    position = Position(
        tuple(numbered(column.cards) for column in columns),
        tuple(column.size - len(column.cards) for column in columns),
        homes_of(piles_named(view, "home")),
        waste + numbered(stock.cards)[::-1],
        len(waste),
        view.rulebook.draw,
    )
    steps = list(_steps(position))
    if len(stock.cards) < stock.size:  # looking through the stock is free, so take only sure gains
        gains = [step for step in steps if step.gain > 0 and not step.turns]
        return max(gains, key=lambda step: step.gain).move if gains else "turn"
    if not steps:
        return "resign"
    best = max(
        steps, key=lambda step: (step.gain + _promise(step.after, effort), step.gain, -step.turns)
    )
    return "turn" if best.turns else best.move


@lru_cache(maxsize=256)  # each turn of the stock asks about the same positions again
def _promise(start: Position, effort: int) -> float:
    """The most that can be gained in the nearest positions. A later gain counts for less."""
    queue, seen, best = [(start, 0.0, 0.9)], {start}, 0.0
    for position, gained, weight in queue:
        for step in _steps(position):
            if step.after not in seen:
                seen.add(step.after)
                total = gained + weight * step.gain
                best = max(best, total)
                queue.append((step.after, total, weight * 0.9))
        if len(queue) > effort:
            break
    return best


def _steps(position: Position) -> Iterator[Step]:
    columns, face_down, homes, talon, turned, draw = position
    places = _places(position)
    for at, column in enumerate(columns):
        for depth, card in enumerate(column):
            goes_home = card == column[-1] and can_go_home(card, homes)
            if not goes_home and card not in places:
                continue
            rest, gain = with_pile(columns, at, column[:depth]), 0
            if not depth and face_down[at]:
                gain = _UNCOVERED + _EACH_BENEATH * face_down[at]
            left = Position(rest, face_down, homes, talon, turned, draw)
            if goes_home:
                yield _home(left, card, 0, gain)
            if card in places and _is_progress(position, at, depth, places[card]):
                yield _build(left, column[depth:], places[card], 0, gain)
    for count, turns in _within_reach(len(talon), turned, draw):
        card = talon[count - 1]
        goes_home = can_go_home(card, homes)
        if goes_home or card in places:
            rest_of_talon = talon[: count - 1] + talon[count:]
            left = Position(columns, face_down, homes, rest_of_talon, count - 1, draw)
            if goes_home:
                yield _home(left, card, turns, 0)
            if card in places:
                yield _build(left, bytes([card]), places[card], turns, 0)


def _places(position: Position) -> dict[int, int]:
    """A column for each card that one would take."""
    places = {}
    for at, column in enumerate(position.columns):
        if column:
            places.update(dict.fromkeys(TAKES[column[-1]], at))
        elif not position.face_down[at]:
            places.update(dict.fromkeys(range(FIRST_KING, len(CODES)), at))
    return places


def _is_progress(position: Position, source: int, depth: int, target: int) -> bool:
    """A run is split only to free a card for home, and never covers another such card."""
    columns, homes = position.columns, position.homes
    if depth:
        frees_one = can_go_home(columns[source][depth - 1], homes)
        return frees_one and not can_go_home(columns[target][-1], homes)
    return bool(position.face_down[source] or columns[target])


def _home(left: Position, card: int, turns: int, gain: int) -> Step:
    is_free = is_spare(card, left.homes)
    after = left._replace(homes=with_home(card, left.homes))
    return Step(
        turns, f"home {CODES[card]}", gain + (_SPARE_HOME if is_free else _OTHER_MOVE), after
    )


def _build(left: Position, run: bytes, at: int, turns: int, gain: int) -> Step:
    after = left._replace(columns=with_pile(left.columns, at, left.columns[at] + run))
    return Step(turns, f"move {CODES[run[0]]} {at + 1}", gain + _OTHER_MOVE, after)


@lru_cache(maxsize=1024)
def _within_reach(size: int, turned: int, draw: int) -> list[tuple[int, int]]:
    """Each size that turning gives the waste, and the number of turns that it takes."""
    this_pass = [*range(turned, size, draw), size]
    next_pass = [*range(0, size, draw), size]
    turns_to: dict[int, int] = {}
    for turns, count in enumerate(this_pass + next_pass):
        turns_to.setdefault(count, turns)
    return [(count, turns) for count, turns in turns_to.items() if count]
