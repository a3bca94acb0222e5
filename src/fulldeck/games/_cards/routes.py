"""The ways that a game's cards may move between piles, and what may cause each."""

from collections.abc import Sequence
from dataclasses import KW_ONLY, dataclass
from functools import lru_cache
from typing import Literal

from fulldeck.errors import ArgumentError, quoted
from fulldeck.games._cards.pile import Pile


@dataclass(frozen=True)
class Route:
    """Cards may go from a pile named `source` to one named `target`, less any number.

    With a `move`, they are the cards that a move of that word names. Otherwise the rules move
    them, and with `after`, only once a seat has made a move of that word. `cards` is the most for
    each such move, or else for the whole hand; "same" is as many as the move named. Piles that have
    owners have the same one, who is the seat that moved, unless `any_seat` is true.
    """

    source: str
    target: str
    _: KW_ONLY
    move: str | None = None
    after: str | None = None
    cards: int | Literal["same"] | None = None
    any_seat: bool = False
    from_top: bool = False

    def __post_init__(self) -> None:
        if self.move and self.after:
            raise ArgumentError("a route takes `move` or `after`, and not both")
        is_count = type(self.cards) is int and self.cards > 0
        if not (is_count or self.cards is None or (self.cards == "same" and self.after)):
            raise ArgumentError(
                f"a route's cards is a count, or with `after`, 'same', not {quoted(self.cards)}"
            )


TRICK_ROUTES = Route("hand", "trick", move="play", cards=1), Route("trick", "won")
ANY_MOVE = "*"
_ANY_NUMBER = 10**9


class Routes:
    """A rulebook's routes, found by their piles and by the moves that open them."""

    def __init__(self, declared: Sequence[Route | Sequence[str]]) -> None:
        self.all = [route for each in declared for route in _spelt_out(each)]
        self.between: dict[tuple[str, str], list[tuple[int, Route]]] = {}
        self.after: dict[str | None, list[tuple[int, Route]]] = {}
        for number, route in enumerate(self.all):
            self.between.setdefault(_families(route.source, route.target), []).append(
                (number, route)
            )
            self.after.setdefault(route.after, []).append((number, route))


def routes_of(declared: Sequence[Route | Sequence[str]]) -> Routes:
    try:
        return _shared_routes(declared)
    except TypeError:  # a list cannot be a key
        return Routes(declared)


_shared_routes = lru_cache(Routes)


@lru_cache(1024)
def _families(source: str, target: str) -> tuple[str, str]:
    """So that one route serves "column 1" to "column 7"."""
    return source.rstrip(" 0123456789"), target.rstrip(" 0123456789")


def _spelt_out(route: Route | Sequence[str]) -> list[Route]:
    """A plain pair of names allows any cause."""
    if isinstance(route, Route):
        return [route]
    if isinstance(route, str) or len(route) != 2:
        raise ArgumentError("a route is a Route, or a pair of names such as ('hand', 'trick')")
    return [Route(*route, any_seat=True), Route(*route, move=ANY_MOVE, any_seat=True)]


class RouteKeeper:
    """Holds one hand to its routes. The table's page does the same, from the hand's record."""

    def __init__(self, routes: Routes) -> None:
        self._routes = routes
        # By a route's number and a seat, or None for any: the cards that it may still carry.
        self._allowed: dict[tuple[int, int | None], int] = {}

    def note_move(self, seat: int, word: str, named: int) -> None:
        for number, route in self._routes.after.get(word, ()):
            key = number, None if route.any_seat else seat
            more = named if route.cards == "same" else route.cards or _ANY_NUMBER
            self._allowed[key] = self._allowed.get(key, 0) + more

    def check(
        self, source: Pile, target: Pile, positions: list[int], move: tuple[int, str] | None = None
    ) -> None:
        """Refuse cards that no route allows. `move` is the seat and the word that named them."""
        names, count = _families(source.name, target.name), len(positions)
        owner = target.owner if source.owner is None else source.owner
        is_one_seats = target.owner in (None, owner)
        for number, route in self._routes.between.get(names, ()):
            if not (is_one_seats or route.any_seat):
                continue
            if route.from_top and sorted(source._positions[-count:]) != sorted(positions):
                continue
            seat = None if route.any_seat else owner
            if move is None:
                if route.move is None and self._spend(number, route, seat, count):
                    return
                continue
            is_named = route.move in (move[1], ANY_MOVE) and seat in (None, move[0])
            if is_named and count <= int(route.cards or count):
                return
        if names not in self._routes.between:
            raise ArgumentError(f"its routes do not include {quoted(names)}")
        cause = f"the move {move[1]!r}" if move else "the rules"
        raise ArgumentError(f"no route lets {cause} take these {count} cards along {names} now")

    def _spend(self, number: int, route: Route, seat: int | None, count: int) -> bool:
        if route.after is None:
            if route.cards is None:
                return True
            seat = None
            self._allowed.setdefault((number, None), int(route.cards))
        for key, left in self._allowed.items():
            if key[0] == number and seat in (None, key[1]) and count <= left:
                self._allowed[key] = left - count
                return True
        return False
