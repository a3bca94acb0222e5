"""The rank of one player's cards."""

from __future__ import annotations

from collections.abc import Iterator
from functools import total_ordering
from itertools import combinations

from fulldeck._ranking import english
from fulldeck._ranking.games import Game, check_cards, check_sizes, find_game
from fulldeck._ranking.rankings import HAND_SIZE, Category, Strength, value_of
from fulldeck._ranking.scores import scores_for
from fulldeck.card import Card
from fulldeck.errors import PokerError, quoted
from fulldeck.hand import Cards, Hand, hand_of, to_cards


@total_ordering
class HandRank:
    """How good a hand is. Ranks compare by `score`; the rest is worked out when asked for."""

    __slots__ = ("_board", "_game", "_hole", "_score")

    def __init__(self, score: int, game: Game, hole: list[Card], board: list[Card]) -> None:
        self._score = score
        self._game = game
        self._hole = hole
        self._board = board

    @property
    def score(self) -> int:
        """Higher always wins: 1 to 7462 with 52 cards, 1 to 1404 in short deck."""
        return self._score

    @property
    def category(self) -> Category:
        return strength_of(self).category

    @property
    def cards(self) -> Hand:
        """The best five cards, the most telling first."""
        scores = scores_for(self._game.order)
        best = max(_playable_fives(self._game, self._hole, self._board), key=scores.score)
        telling = strength_of(self).values
        return hand_of(sorted(best, key=lambda card: telling.index(value_of(card))))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, HandRank):
            return NotImplemented
        return self._game.order is other._game.order and self._score == other._score

    def __lt__(self, other: HandRank) -> bool:
        if not isinstance(other, HandRank):
            return NotImplemented
        if self._game.order is not other._game.order:
            raise PokerError(f"{self._game.name} and {other._game.name} hands do not compare")
        return self._score < other._score

    def __hash__(self) -> int:
        return self._score

    def __reduce__(self) -> tuple[object, ...]:
        return HandRank, (self._score, self._game, self._hole, self._board)

    def __str__(self) -> str:
        return english.title(strength_of(self))

    def __repr__(self) -> str:
        return f"<HandRank {self._score}: {self}>"


def rank(cards: Cards, board: Cards | None = None, *, game: str | None = None) -> HandRank:
    """Rank five to seven cards, or hole cards with a board.

    >>> best = rank("Kh 4d", board="Ks 4c 9h 2d Ac")
    >>> print(best)
    Two pair, kings and fours
    >>> best.cards
    Hand('Kh Ks 4d 4c Ac')
    """
    rules = find_game(game)
    hole = to_cards(cards)
    shared = [] if board is None else to_cards(board)
    try:
        check_sizes(rules, len(hole), len(shared))
    except PokerError as error:
        on_board = f" on the board {quoted(hand_of(shared).code)}" if shared else ""
        raise PokerError(f"{quoted(hand_of(hole).code)}{on_board}: {error}") from None
    scores = scores_for(rules.order)
    if rules.hole_cards_played is None:
        score = scores.score(hole + shared if shared else hole)
        if not score:
            check_cards(rules, hole + shared)  # only now is it worth finding the bad card
    else:
        check_cards(rules, hole + shared)
        score = max(map(scores.score, _playable_fives(rules, hole, shared)))
    return HandRank(score, rules, hole, shared)


def strength_of(ranked: HandRank) -> Strength:
    return scores_for(ranked._game.order).strength(ranked.score)


def _playable_fives(game: Game, hole: list[Card], board: list[Card]) -> Iterator[tuple[Card, ...]]:
    if game.hole_cards_played is None:
        return combinations(hole + board, HAND_SIZE)
    return (
        own + shared
        for own in combinations(hole, game.hole_cards_played)
        for shared in combinations(board, HAND_SIZE - game.hole_cards_played)
    )
