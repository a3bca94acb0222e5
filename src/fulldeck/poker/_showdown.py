"""Who wins, and why."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain, islice
from typing import TypeVar

from fulldeck._counts import MAX_CARDS
from fulldeck._ranking import english
from fulldeck._ranking.games import check_cards, find_game
from fulldeck._ranking.hand_rank import HandRank, rank, strength_of
from fulldeck.card import Card
from fulldeck.errors import PokerError, quoted
from fulldeck.hand import Cards, Hand, to_cards

_Seat = TypeVar("_Seat")


@dataclass(frozen=True)
class Showdown:
    """Each seat's rank, and the seats, counted from 0, that take or share the pot."""

    ranks: tuple[HandRank, ...]
    winners: tuple[int, ...]

    @property
    def hands(self) -> list[Hand]:
        return [Hand(each._hole) for each in self.ranks]

    @property
    def board(self) -> Hand:
        return Hand(self.ranks[0]._board)

    @property
    def reason(self) -> str:
        """Why the best hand beats the next best, or why the pot is split."""
        best, *others = map(strength_of, sorted(self.ranks, reverse=True))
        if not others:
            return english.why_it_stands(best)
        if len(self.winners) > 1:
            return english.why_it_splits(best, winners=len(self.winners), hands=len(self.ranks))
        return english.why_it_wins(best, others[0], heads_up=len(others) == 1)

    def svg(self) -> str:
        """A picture of each hand with its rank, the board, and the reason."""
        from fulldeck._faces import pictures

        rows: list[pictures.Row] = [
            (
                f"Hand {seat + 1}{' wins' * (seat in self.winners)}: {found}",
                [card.number for card in hand],
            )
            for seat, (hand, found) in enumerate(zip(self.hands, self.ranks, strict=True))
        ]
        rows += [("Board", [card.number for card in self.board])] if self.board else []
        return pictures.on_felt(rows, marked=self.winners, footer=f"{self.reason}.")

    def _repr_svg_(self) -> str:
        return self.svg()


def showdown(
    hands: Iterable[Cards], board: Cards | None = None, *, game: str | None = None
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
    check_cards(find_game(game), chain(*held, shared))
    ranks = tuple(rank(hand, shared, game=game) for hand in held)
    best = max(ranks)
    return Showdown(ranks, tuple(seat for seat, found in enumerate(ranks) if found == best))


def seats_of(hands: Iterable[_Seat]) -> list[_Seat]:
    """One entry for each player. A lone hand would iterate too, so it is refused."""
    if isinstance(hands, str | Hand | Card) or not isinstance(hands, Iterable):
        raise PokerError(f"give a list of hands, such as ['Ah Kd', 'Qc Qs'], not {quoted(hands)}")
    return list(islice(hands, MAX_CARDS))
