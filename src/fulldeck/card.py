"""A single playing card."""

from __future__ import annotations

import warnings
from typing import TYPE_CHECKING, Any, NoReturn, final, overload

from fulldeck._counts import checked_count
from fulldeck._faces.notation import parse_numbers
from fulldeck._faces.ranks_and_suits import (
    CARD_KINDS,
    RANK_COUNT,
    RANKS,
    RED_JOKER,
    SUIT_COUNT,
    SUITS,
    Rank,
    Suit,
    card_number,
)
from fulldeck.errors import ArgumentError, CardError, quoted


@final
class Card:
    """An immutable card, made from text or from a rank and a suit.

    >>> Card("4c") == Card("four of clubs") == Card("4", "c") == Card(4, 2) == Card.from_number(16)
    True
    >>> print(Card(4, 2))
    Four of Clubs

    Cards have no order, because that depends on the game: see `fulldeck.sort_keys`.
    """

    __slots__ = ("number", "rank", "suit")

    number: int  # the place in pack order, 0 to 51; the jokers are 52 and 53
    # A joker's are None. `| Any`, unlike `| None`, lets games without jokers pass strict checks.
    rank: Rank | Any
    suit: Suit | Any

    # The overloads tell a type checker the two ways to call; the last definition is the one run.
    @overload
    def __new__(cls, rank: str | Card) -> Card: ...
    @overload
    def __new__(cls, rank: int | str, suit: int | str) -> Card: ...
    def __new__(cls, rank: str | Card | int, suit: int | str | None = None) -> Card:
        # There is one object for each card, so equality is identity and costs nothing.
        if suit is not None:
            if isinstance(rank, Suit) or isinstance(suit, Rank):
                raise CardError("the rank comes before the suit, as in Card(Rank.FOUR, Suit.CLUBS)")
            rank = Rank(rank) if isinstance(rank, str) else _in_range(rank, "a rank", 1, RANK_COUNT)
            suit = Suit(suit) if isinstance(suit, str) else _in_range(suit, "a suit", 1, SUIT_COUNT)
            return CARDS[card_number(rank, suit)]
        if isinstance(rank, Card):
            return rank
        if not isinstance(rank, str):
            raise CardError(
                f"{quoted(rank)} is not a card; use Card('4c'), Card(4, 2) or Card.from_number(16)"
            )
        numbers = parse_numbers(rank)
        if len(numbers) != 1:
            raise CardError(f"{quoted(rank)} holds {len(numbers)} cards, not one such as 'As'")
        return CARDS[numbers[0]]

    @classmethod
    def from_number(cls, number: int) -> Card:
        """The card at this place in pack order."""
        return CARDS[_in_range(number, "a card's number", 0, CARD_KINDS - 1)]

    @property
    def is_joker(self) -> bool:
        return self.rank is None

    @property
    def is_red(self) -> bool:
        """True of hearts, diamonds and the red joker."""
        return self.suit in {Suit.HEARTS, Suit.DIAMONDS} or self.number == RED_JOKER

    @property
    def is_face(self) -> bool:
        """True of jacks, queens and kings."""
        return self.rank in {Rank.JACK, Rank.QUEEN, Rank.KING}

    @property
    def rank_name(self) -> str | Any:
        """Such as `Four`; None for a joker."""
        return self.rank.label if self.rank else None

    @property
    def suit_name(self) -> str | Any:
        """Such as `Clubs`; None for a joker."""
        return self.suit.label if self.suit else None

    @property
    def code(self) -> str:
        """Two characters, such as `4c`, `Th` or `Xr`."""
        if self.rank and self.suit:
            return self.rank.code + self.suit.code
        return "Xr" if self.is_red else "Xb"

    @property
    def symbol(self) -> str:
        """Such as `K♥` or `10♣`. A joker is its Unicode playing card."""
        if self.is_joker:
            return "\N{PLAYING CARD RED JOKER}" if self.is_red else "\N{PLAYING CARD BLACK JOKER}"
        return f"{self.rank.code}{self.suit.symbol}".replace("T", "10")

    def svg(self, *, face_down: bool = False) -> str:
        """A picture, 100 wide and 140 high, that needs no font."""
        from fulldeck._faces import pictures  # only programs that draw pay for loading them

        return pictures.one_card(None if face_down else self.number)

    def __str__(self) -> str:
        if self.is_joker:
            return "Red Joker" if self.is_red else "Black Joker"
        return f"{self.rank_name} of {self.suit_name}"

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)  # so that f"{card:<17}" pads the name

    def __repr__(self) -> str:
        return f"Card({self.code!r})"

    def __hash__(self) -> int:
        # Not the address, so that a set of cards iterates alike in every process.
        return self.number

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __delattr__(self, name: str) -> NoReturn:
        raise AttributeError("a card cannot be changed")

    def __init_subclass__(cls) -> None:
        warnings.warn(
            f"{cls.__name__}(...) gives a plain Card, since there is one object for each card; "
            "write a function of a card, or a class that holds one",
            stacklevel=2,
        )

    if not TYPE_CHECKING:  # so that type checkers still see that cards have no order

        def __lt__(self, other: object) -> bool:
            if not isinstance(other, Card):
                return NotImplemented
            raise TypeError(
                "cards have no order of their own; give a key from fulldeck.sort_keys, "
                "as in sorted(hand, key=sort_keys.ace_high)"
            )

        __le__ = __lt__

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self.code,)  # a copy or an unpickled card is then the same one object

    def _repr_svg_(self) -> str:
        return self.svg()  # what a notebook shows


def _in_range(value: object, what: str, least: int, most: int) -> int:
    try:
        return checked_count(value, what, least=least, most=most)
    except ArgumentError:
        raise CardError(f"{what} is from {least} to {most}, not {quoted(value)}") from None


def _make(number: int, rank: Rank | None = None, suit: Suit | None = None) -> Card:
    card = object.__new__(Card)
    for name, value in (("number", number), ("rank", rank), ("suit", suit)):
        object.__setattr__(card, name, value)  # past the guard that keeps a card unchanged
    return card


# Every card that there is, by its number.
CARDS = (
    *(_make(card_number(rank, suit), rank, suit) for suit in SUITS for rank in RANKS),
    *(_make(number) for number in range(RED_JOKER, CARD_KINDS)),
)
