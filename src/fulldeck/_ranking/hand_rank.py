"""The rank of one player's cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from functools import total_ordering
from itertools import combinations
from typing import Any

from fulldeck._ranking import english
from fulldeck._ranking.games import Game, check_cards, check_sizes, find_game
from fulldeck._ranking.rankings import GROUPS, HAND_SIZE, Category, Ranking, Strength
from fulldeck._ranking.scores import BAD_CARDS, scores_for
from fulldeck._ranking.wild import stand_ins, wild_numbers, wild_score
from fulldeck.card import Card
from fulldeck.errors import PokerError, quoted
from fulldeck.hand import Cards, CardSet, Hand, to_cards, unchecked_hand

_NO_WILD = frozenset[int]()


@total_ordering
class HandRank:
    """How good a hand is. Ranks compare by `score`; the rest is worked out when asked for."""

    __slots__ = ("_board", "_game", "_hole", "_is_low_half", "_score", "_wild")

    def __init__(
        self,
        score: int,
        game: Game,
        hole: list[Card],
        board: list[Card],
        wild: frozenset[int] = _NO_WILD,
        is_low_half: bool = False,
    ) -> None:
        self._score = score
        self._game = game
        self._hole = hole
        self._board = board
        self._wild = wild
        self._is_low_half = is_low_half

    @property
    def score(self) -> int:
        """Higher always wins, in low games too: 1 to 7462 in hold'em."""
        return self._score

    @property
    def category(self) -> Category:
        return self._strength.category

    @property
    def cards(self) -> Hand:
        """The cards that play, the most telling first."""
        return unchecked_hand([card for card, _ in self._played()])

    @property
    def plays_as(self) -> Hand:
        """`cards`, with each wild one replaced by the card that it stands for."""
        return unchecked_hand([stand_in for _, stand_in in self._played()])

    @property
    def low(self) -> HandRank | None:
        """In a hi-lo game, the low hand, if one qualifies."""
        if self._game.low is None or self._is_low_half:
            return None
        score = best_score(self._game, self._game.low, self._hole, self._board)
        if not score:
            return None
        return HandRank(score, self._game, self._hole, self._board, is_low_half=True)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, HandRank):
            return NotImplemented
        return self._ranking is other._ranking and self._score == other._score

    def __lt__(self, other: HandRank) -> bool:
        if not isinstance(other, HandRank):
            return NotImplemented
        if self._ranking is not other._ranking:
            kinds = (
                f"{each._game.name} low" if each._is_low_half else each._game.name
                for each in (self, other)
            )
            raise PokerError(f"{' and '.join(kinds)} hands do not compare")
        return self._score < other._score

    def __hash__(self) -> int:
        return self._score

    def __reduce__(self) -> tuple[object, ...]:
        cards = self._hole, self._board
        return HandRank, (self._score, self._game, *cards, self._wild, self._is_low_half)

    def __setstate__(self, state: tuple[None, dict[str, Any]]) -> None:
        _, slots = state  # the first pickles hold these
        HandRank.__init__(self, **{name[1:]: value for name, value in slots.items()})

    def __str__(self) -> str:
        return english.title(self._ranking, self._strength)

    def __repr__(self) -> str:
        return f"<HandRank {self._score}: {self}>"

    @property
    def _ranking(self) -> Ranking:
        return (self._is_low_half and self._game.low) or self._game.ranking

    @property
    def _strength(self) -> Strength:
        return scores_for(self._ranking).strength(self._score)

    def _played(self) -> list[tuple[Card, Card]]:
        ranking, strength, wild = self._ranking, self._strength, self._wild
        choices = _playable(self._game, self._hole, self._board, sum(GROUPS[strength.category]))
        best = min(
            (cards for cards in choices if _score(ranking, cards, wild) == self._score),
            key=lambda cards: sum(card.number in wild for card in cards),
        )
        played = stand_ins(ranking, best, strength, wild)
        return sorted(played, key=lambda pair: strength.values.index(ranking.value(pair[1])))


def rank(
    cards: Cards,
    board: Cards | None = None,
    *,
    game: str | None = None,
    wild: CardSet | None = None,
) -> HandRank:
    """Rank five to seven cards, or hole cards with a board. `wild` is a set such as "jokers".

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
        on_board = f" on the board {quoted(unchecked_hand(shared).code)}" if shared else ""
        raise PokerError(f"{quoted(unchecked_hand(hole).code)}{on_board}: {error}") from None
    if wild is None and rules.hole_cards_played is None:
        score = scores_for(rules.ranking).score(hole + shared if shared else hole)
        if score != BAD_CARDS:  # only otherwise is it worth looking at each card
            return HandRank(score, rules, hole, shared)
    numbers = wild_numbers(rules, wild)
    check_cards(rules, hole + shared, numbers)
    score = best_score(rules, rules.ranking, hole, shared, numbers)
    return HandRank(score, rules, hole, shared, numbers)


def best_score(
    game: Game,
    ranking: Ranking,
    hole: list[Card],
    board: list[Card],
    wild: frozenset[int] = _NO_WILD,
) -> int:
    """Of cards that have been checked."""
    if wild:
        return max(wild_score(ranking, five, wild) for five in _playable(game, hole, board))
    score = scores_for(ranking).score
    if game.hole_cards_played:
        return max(map(score, _playable(game, hole, board)))
    return score(hole + board)


def _score(ranking: Ranking, cards: Sequence[Card], wild: frozenset[int]) -> int:
    return wild_score(ranking, cards, wild) if wild else scores_for(ranking).score(cards)


def _playable(
    game: Game, hole: list[Card], board: list[Card], size: int = HAND_SIZE
) -> Iterator[tuple[Card, ...]]:
    if game.hole_cards_played is None:
        return combinations(hole + board, size)
    return (
        own + shared
        for own in combinations(hole, game.hole_cards_played)
        for shared in combinations(board, size - game.hole_cards_played)
    )
