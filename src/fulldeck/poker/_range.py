"""A range of hands."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property
from itertools import islice
from math import comb, fsum
from numbers import Real
from typing import Any, TypeAlias

from fulldeck._base.ranks_and_suits import PACK_SIZE
from fulldeck._ranking.games import HOLDEM, Game, check_cards, find_game
from fulldeck.card import CARDS, Card
from fulldeck.errors import CardError, PokerError, quoted
from fulldeck.hand import Cards, Hand, to_cards
from fulldeck.poker._ranges import holdem, omaha, weights
from fulldeck.poker._ranges.reading import read_range
from fulldeck.poker._ranges.weights import Space, Weights, space_of, takes_ranges, weight_of_each
from fulldeck.sort_keys import pack_order

Hands: TypeAlias = str | Hand | Mapping[Any, float] | Iterable[Cards]

_MOST_PARTS = comb(PACK_SIZE, 4)


class Range(Mapping[tuple[Card, ...], float]):
    """Hands of two cards, or of four in Omaha, each with a weight above 0 and up to 1.

    >>> len(Range("22+,ATs+")), len(Range("AA", dead="As")), Range("50%(KK)")["Kh Kd"]
    (94, 3, 0.5)
    >>> print(Range({"AKs": 0.5, "TT+": 1}) - Range("JJ"))
    QQ+,TT,AKs:0.5

    `|`, `&` and `-` take the greater weight, the lesser, and the difference down to 0.
    """

    def __init__(self, text: Hands, *, dead: Cards = (), game: str | None = None) -> None:
        rules = find_game(text._game if isinstance(text, Range) and game is None else game)
        if not takes_ranges(rules):
            raise PokerError(f"ranges are for hold'em, short deck and Omaha, not {rules.name}")
        self._dead = to_cards(dead)
        check_cards(rules, self._dead)
        self._game: str = rules.name
        self._weights = weights.only(weights_of(text, rules), ~self._using_dead)

    def grid(self) -> list[list[tuple[str, float]]]:
        """Aces first, suited above the diagonal: each hand's name, and how much of it is held."""
        rules = find_game(self._game)
        if not rules.is_like_holdem:
            raise PokerError("only a range of two-card hands has a grid")
        rows = holdem.square(rules.ranking.values)
        return [[(name, self._mean(hands)) for name, hands in row] for row in rows]

    def __getitem__(self, hands: Cards) -> float:
        """One hand's weight; or for a name such as "AKs", if all of it is held, the mean."""
        try:
            cards = tuple(sorted(to_cards(hands), key=pack_order))
        except CardError:
            if not isinstance(hands, str):
                raise
            named = sum(read_range(hands, find_game(self._game)).values()) & ~self._using_dead
            if named and not named & ~sum(self._weights.values()):
                return self._mean(named)
            cards = ()
        if cards not in self._by_cards:
            raise KeyError(hands)
        return self._by_cards[cards]

    def __iter__(self) -> Iterator[tuple[Card, ...]]:
        return iter(self._by_cards)

    def __len__(self) -> int:
        return sum(map(self._space.count, self._weights.values()))

    def __or__(self, other: Hands) -> Range:
        return self._combined(other, max)

    def __and__(self, other: Hands) -> Range:
        return self._combined(other, min)

    def __sub__(self, other: Hands) -> Range:
        return self._combined(other, lambda own, theirs: round(own - theirs, 15) if theirs else own)

    def __getstate__(self) -> dict[str, Any]:
        return {name: value for name, value in vars(self).items() if name != "_by_cards"}

    def __str__(self) -> str:
        rules, pieces = find_game(self._game), []
        for weight, held in sorted(self._weights.items(), reverse=True):
            if held == self._space.within(HOLDEM.numbers):
                names: Iterable[str] = ["random"]
            elif rules.is_like_holdem:
                names = holdem.names_of(held)
            else:
                names = omaha.names_of(held, held | self._using_dead)
            pieces += [name if weight == 1 else f"{name}:{weight!r}" for name in names]
        if not rules.is_like_holdem:
            pieces += [f"!{card.code}***" for card in self._dead]
        return ",".join(pieces) or "!random"

    def __repr__(self) -> str:
        game = "" if self._game == HOLDEM.name else f", game={self._game!r}"
        return f"Range({str(self)!r}{game})"

    def _repr_svg_(self) -> str | None:
        from fulldeck._base import pictures

        return pictures.grid(self.grid()) if find_game(self._game).is_like_holdem else None

    @property
    def _space(self) -> Space:
        return space_of(find_game(self._game).hole_sizes[0])

    @property
    def _using_dead(self) -> int:
        return self._space.using(card.number for card in self._dead)

    @cached_property
    def _by_cards(self) -> dict[tuple[Card, ...], float]:
        each = weight_of_each(self._weights, self._space)
        return {tuple(CARDS[number] for number in hand): weight for hand, weight in each}

    def _mean(self, hands: int) -> float:
        count = self._space.count
        return fsum(
            weight * (count(held & hands) / count(hands)) for weight, held in self._weights.items()
        )

    def _combined(self, other: Hands, rule: Callable[[float, float], float]) -> Range:
        result, theirs = Range([], game=self._game), weights_of(other, find_game(self._game))
        result._weights = weights.combined(self._weights, theirs, rule)
        held = sum(result._weights.values())
        dead = dict.fromkeys(self._dead + (other._dead if isinstance(other, Range) else []))
        result._dead = [card for card in dead if not held & self._space.using([card.number])]
        return result


def weights_of(hands: Hands, game: Game) -> Weights:
    """The hands as they stand in this game."""
    size = game.hole_sizes[0]
    if isinstance(hands, str):
        return read_range(hands, game)
    if isinstance(hands, Range):
        if find_game(hands._game).hole_sizes[0] != size:
            raise PokerError(f"a range for {hands._game} cannot be used in {game.name}")
        return weights.only(hands._weights, space_of(size).within(game.numbers))
    if not isinstance(hands, Iterable):
        raise PokerError(
            f"a range is text such as 'QQ+,AKs', a mapping or hands, not {quoted(hands)}"
        )
    if isinstance(hands, Mapping):
        parts = list(hands.items())
    else:
        listed = [hands] if isinstance(hands, Hand) else hands
        parts = [(hand, 1) for hand in islice(listed, _MOST_PARTS + 1)]
    if len(parts) > _MOST_PARTS:
        raise PokerError(f"a range has at most {_MOST_PARTS:,} parts")
    named = (each for hand, weight in reversed(parts) for each in _read_part(hand, weight, game))
    return weights.last_given(named)


def _read_part(hand: Cards, weight: object, game: Game) -> list[tuple[int, float]]:
    if not isinstance(weight, Real) or not 0 <= float(weight) <= 1:
        raise PokerError(f"the weight of {quoted(hand)} is from 0 to 1, not {quoted(weight)}")
    try:
        cards = to_cards(hand)
    except CardError:
        if not isinstance(hand, str):
            raise
        return [(held, own * float(weight)) for own, held in read_range(hand, game).items()]
    check_cards(game, cards)
    if len(cards) != game.hole_sizes[0]:
        raise PokerError(f"{quoted(hand)} is not one hand of {game.hole_sizes[0]} cards")
    return [(space_of(len(cards)).combination(*(card.number for card in cards)), float(weight))]
