"""The hands that each seat may hold, as anyone at the table could work them out."""

from bisect import bisect_left
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import accumulate
from random import Random
from typing import NamedTuple, TypeAlias

from fulldeck import poker
from fulldeck.card import CARDS
from fulldeck.games import View
from fulldeck.games._cards.events import Carried, Moved
from fulldeck.games.advice.poker.showdowns import Cards, Field, share_of_pot
from fulldeck.games.advice.poker.spots import DRAWS, Spot
from fulldeck.games.advice.poker.starts import cards_to_keep, start_points

_SAMPLE, _CANDIDATES = 200, 1500
# A sample is thick with good starts, since big pots are played with those. This undoes the tilt.
_EVEN_WEIGHTS = [2.0 * place + 1 for place in range(_SAMPLE)]
_ODD_DRAWS = 0.02  # the weight of a hand that should have drawn some other number of cards
_LAST_STUD_STREET = 4


class Face(NamedTuple):
    """What everyone knows of a seat's cards."""

    shown: Cards
    drawn: int | None


class Street(NamedTuple):
    game: poker.Game
    cards_each: int
    number: int
    board: Cards
    seen: Cards  # by everyone, folded cards included
    faces: tuple[Face, ...]  # of the seats that are still in, each different one once


class Holding(NamedTuple):
    strength: float
    promise: float  # as a bluff
    place: int  # in the sample


Rater: TypeAlias = Callable[[Cards], tuple[float, float]]


class Range:
    """A weight for each hand of a sample."""

    def __init__(self) -> None:
        self.weights = _EVEN_WEIGHTS[:]
        self.hands: dict[int, Cards] = {}  # by place, without those that a seen card rules out
        self.holdings: list[Holding] = []  # the strongest first

    def weigh(self, likelihood: Callable[[Holding], float], wild: float) -> None:
        """After a move, of which the `wild` part is taken to be made with any cards."""
        usual = max(0.01, self.mean(likelihood))
        for holding in self.holdings:
            self.weights[holding.place] *= likelihood(holding) / usual + wild

    def mean(self, value: Callable[[Holding], float]) -> float:
        total = sum([self.weights[holding.place] * value(holding) for holding in self.holdings])
        return total / self._total()

    def cut(self, share: float, holdings: list[Holding] | None = None) -> Holding:
        """The holding with which these first make up such a share of the range, or the last."""
        holdings = holdings or self.holdings
        totals = list(accumulate([self.weights[holding.place] for holding in holdings]))
        found = bisect_left(totals, share * self._total())
        return holdings[min(found, len(holdings) - 1)]

    def _total(self) -> float:
        return sum([self.weights[holding.place] for holding in self.holdings])


class Ranges(dict[int, Range]):
    """By seat. They are brought from street to street."""

    def __init__(self, view: View) -> None:
        super().__init__({seat: Range() for seat in range(view.players)})
        self.viewer, self._view, self._game = view.seat, view, view.rulebook.game
        self._drawn: dict[int, int] = {}
        self._shown: dict[int, Cards] = dict.fromkeys(self, ())
        for event in view._events:
            if isinstance(event, Moved) and event.word in DRAWS:
                self._drawn[event.seat] = event.size
            elif isinstance(event, Carried) and event.cards and event.target is not None:
                pile = view.piles[event.target]
                if pile.name == "shown" and pile.owner is not None:
                    self._shown[pile.owner] += tuple(CARDS[number] for number in event.cards)
        self._board = tuple(view.pile("board"))
        self._own = tuple(view.hand) + self._shown[view.seat]

    def deal(self, spot: Spot) -> None:
        """Give each seat that is in at this spot its hands for the street."""
        game, board, number = self._game, self._board, spot.street
        if game.board_size:
            board = board[: number + 2 if number else 0]
        elif number < _LAST_STUD_STREET:
            board = ()
        self._faces = {
            seat: Face(self._shown[seat][: number + 1], self._drawn.get(seat) if number else None)
            for seat in sorted((spot.seat, *spot.rivals))
        }
        faces = tuple(dict.fromkeys(self._faces.values()))
        seen = board + tuple(card for up in self._shown.values() for card in up[: number + 1])
        self._street = Street(game, self._view.rulebook.cards_each, number, board, seen, faces)
        for seat, face in self._faces.items():
            self[seat].hands = _hands(self._street, face)
            if face.drawn is not None:
                for place, (hand, kept) in enumerate(_sample(game, len(self._own), ())):
                    if len(hand) - len(kept) != face.drawn:
                        self[seat].weights[place] *= _ODD_DRAWS

    def rate(self) -> None:
        """Put each range's hands in order, which is the slow part."""
        self._rater, holdings = _rated(self._street)
        for seat, face in self._faces.items():
            self[seat].holdings = holdings[face]

    def own_holding(self) -> Holding:
        return Holding(*self._rater(self._own), place=-1)

    def share_against(self, seats: Iterable[int], chance: Random, trials: int) -> float:
        """The viewer's mean share of the pot. Two rivals may be given the same card."""
        game, unseen, own = self._game, list(self._view.outstanding), self._own
        will_draw = not (game.board_size or game.face_up or self._street.number)
        columns = [[tuple(cards_to_keep(game, own)) if will_draw else own] * trials]
        for seat in seats:
            possible, rival = {*unseen, *self._shown[seat]}, self[seat]
            places = [place for place, hand in rival.hands.items() if possible.issuperset(hand)]
            places = places or list(rival.hands)  # late in stud, few cards are unseen
            picks = chance.choices(places, [rival.weights[place] for place in places], k=trials)
            if will_draw:
                columns.append([_sample(game, len(own), ())[place].kept for place in picks])
            else:
                columns.append([rival.hands[place] for place in picks])
        return share_of_pot(game, list(zip(*columns, strict=True)), self._board, unseen, chance)


class _Start(NamedTuple):
    hand: Cards
    kept: Cards


@lru_cache(128)
def _sample(game: poker.Game, size: int, door: Cards) -> list[_Start]:
    """Hidden cards that a hand may start with, the best first."""
    chance, pack = Random(0), [card for card in game.pack if card not in door]
    count = _CANDIDATES // 3 if door else _CANDIDATES
    hands = [tuple(chance.sample(pack, size)) for _ in range(count)]
    hands.sort(key=lambda hand: -start_points(game, hand + door))
    hands = [hands[int(count * ((place + 0.5) / _SAMPLE) ** 2)] for place in range(_SAMPLE)]
    is_draw = not game.board_size and not door
    return [_Start(hand, tuple(cards_to_keep(game, hand)) if is_draw else hand) for hand in hands]


@lru_cache(64)
def _hands(street: Street, face: Face) -> dict[int, Cards]:
    game, seen, chance, hands = street.game, set(street.seen), Random(0), {}
    unseen = [card for card in game.pack if card not in seen]
    for place, (hand, kept) in enumerate(_sample(game, street.cards_each, face.shown[:1])):
        if seen.isdisjoint(hand):
            held, fresh = hand, int(street.number == _LAST_STUD_STREET and not street.board)
            if face.drawn is not None:
                best_first = kept + tuple(card for card in hand if card not in kept)
                held, fresh = best_first[: len(hand) - face.drawn], face.drawn
            if fresh:
                held += tuple(chance.sample([card for card in unseen if card not in hand], fresh))
            hands[place] = held + face.shown
    return hands


@lru_cache(32)
def _rated(street: Street) -> tuple[Rater, dict[Face, list[Holding]]]:
    hands = {face: _hands(street, face) for face in street.faces}
    rater: Rater = partial(_rate_start, street.game)
    if street.number:
        everyone = [hand for each in hands.values() for hand in each.values()]
        rater = Field(street.game, everyone, street.board, street.seen).rate
    return rater, {
        face: sorted([Holding(*rater(hand), place) for place, hand in each.items()], reverse=True)
        for face, each in hands.items()
    }


def _rate_start(game: poker.Game, hand: Cards) -> tuple[float, float]:
    points = start_points(game, hand)
    return points, points
