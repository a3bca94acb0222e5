"""Who wins, and why."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from operator import attrgetter
from typing import TYPE_CHECKING, TypeVar

from fulldeck._base.checks import MAX_CARDS
from fulldeck._ranking import english
from fulldeck._ranking.games import check_cards, find_game
from fulldeck._ranking.hand_rank import HandRank, rank
from fulldeck._ranking.wild import wild_numbers
from fulldeck.card import CARDS, Card
from fulldeck.errors import PokerError, quoted
from fulldeck.hand import Cards, CardSet, Hand, to_cards

if TYPE_CHECKING:
    from fractions import Fraction

_Seat = TypeVar("_Seat")


@dataclass(frozen=True)
class Showdown:
    """Each seat's rank, and the seats, counted from 0, that get any of the pot."""

    ranks: tuple[HandRank, ...]
    winners: tuple[int, ...]

    @property
    def hands(self) -> list[Hand]:
        return [Hand(each._hole) for each in self.ranks]

    @property
    def board(self) -> Hand:
        return Hand(self.ranks[0]._board)

    @property
    def high_winners(self) -> tuple[int, ...]:
        """The seats with the best hand. In a game that is not hi-lo, the same as `winners`."""
        return _best_seats(self.ranks)

    @property
    def low_winners(self) -> tuple[int, ...]:
        """In a hi-lo game, the seats with the best low, if any qualifies."""
        return _best_seats([each.low for each in self.ranks])

    @property
    def shares(self) -> "tuple[Fraction, ...]":
        """Each seat's part of the pot."""
        from fractions import Fraction  # slow to load

        halves = [seats for seats in (self.high_winners, self.low_winners) if seats]
        return tuple(
            sum(Fraction(seat in seats, len(seats)) for seats in halves) / Fraction(len(halves))
            for seat in range(len(self.ranks))
        )

    @property
    def reason(self) -> str:
        """Why the best hand beats the next best, or why the pot is split."""
        if lows := [low for each in self.ranks if (low := each.low)]:
            return f"High: {_why(self.ranks, 'high half')}. Low: {_why(lows, 'low half')}"
        if self.ranks[0]._game.is_hi_lo:
            end = "hand scoops" if len(self.winners) == 1 else "hands take it all"
            return f"{_why(self.ranks)}. No low: the high {end}"
        return _why(self.ranks)

    def svg(self) -> str:
        """A picture of each hand with its rank, the board, and the reason."""
        from fulldeck._base import pictures

        rows: list[pictures.Row] = []
        for seat, found in enumerate(self.ranks):
            title = f"Hand {seat + 1} wins" if seat in self.winners else f"Hand {seat + 1}"
            rows.append((f"{title}: {found}", [card.number for card in found._hole]))
        if self.board:
            rows.append(("Board", [card.number for card in self.board]))
        return pictures.on_felt(rows, marked=self.winners, footer=f"{self.reason}.")

    def _repr_svg_(self) -> str:
        return self.svg()


def showdown(
    hands: Iterable[Cards],
    board: Cards | None = None,
    *,
    game: str | None = None,
    wild: CardSet | None = None,
) -> Showdown:
    """Judge hands against each other.

    >>> result = showdown(["Kh Ad", "Kc Qd"], board="Ks 9c 7h 4d 2s")
    >>> result.winners, result.reason
    ((0,), 'Both have a pair of kings; the ace kicker beats the queen')
    """
    held = [Hand(hand) for hand in seats_of(hands)]
    if not held:
        raise PokerError("a showdown needs at least one hand")
    shared = [] if board is None else to_cards(board)
    rules = find_game(game)
    numbers = wild_numbers(rules, wild)
    wild = [CARDS[number] for number in numbers] or None  # it may be an iterator
    check_cards(rules, chain(*held, shared), numbers)
    return judged([rank(hand, shared, game=game, wild=wild) for hand in held])


def judged(ranks: Sequence[HandRank]) -> Showdown:
    winners = {*_best_seats(ranks), *_best_seats([each.low for each in ranks])}
    return Showdown(tuple(ranks), tuple(sorted(winners)))


def _best_seats(ranks: Sequence[HandRank | None]) -> tuple[int, ...]:
    scores = {seat: found._score for seat, found in enumerate(ranks) if found is not None}
    best = max(scores.values(), default=None)
    return tuple([seat for seat, score in scores.items() if score == best])


def _why(ranks: Sequence[HandRank], prize: str = "pot") -> str:
    strengths = [each._strength for each in sorted(ranks, key=attrgetter("_score"), reverse=True)]
    return english.reason(ranks[0]._ranking, strengths, prize)


def seats_of(hands: Iterable[_Seat]) -> list[_Seat]:
    """One entry for each player. A lone hand would iterate too, so it is refused."""
    if isinstance(hands, str | Hand | Card) or not isinstance(hands, Iterable):
        raise PokerError(f"give a list of hands, such as ['Ah Kd', 'Qc Qs'], not {quoted(hands)}")
    return list(islice(hands, MAX_CARDS))
