"""A single playing card."""

from __future__ import annotations

from typing import Any, NoReturn, final

from fulldeck._base.advice import CardAdvice
from fulldeck._base.notation import checked_number, number_of_card
from fulldeck._base.ranks_and_suits import (
    BLACK_JOKER,
    RANKS,
    RED_JOKER,
    SUITS,
    Rank,
    Suit,
    card_number,
)
from fulldeck._base.showing import Shown


@final
class Card(Shown, CardAdvice):
    """An immutable card, made from text or from a rank and a suit.

    >>> Card("4c") == Card("four of clubs") == Card("4", "c") == Card(4, 2) == Card.from_number(16)
    True
    >>> print(Card(4, 2))
    Four of Clubs

    Cards have no order, because that depends on the game. Compare `card.rank.ace_high`, and sort
    with a key from `fulldeck.sort_keys`.
    """

    __slots__ = ("number", "rank", "suit")
    __match_args__ = ("rank", "suit")  # for `case Card(Rank.ACE, suit):`

    number: int  # the place in pack order, 0 to 51; the jokers are 52 and 53
    # A joker's are None. `| Any`, unlike `| None`, lets games without jokers pass strict checks.
    rank: Rank | Any
    suit: Suit | Any

    def __new__(cls, rank: Card | str | int, suit: int | str | None = None) -> Card:
        # The 54 cards are made once, at the end of this file. `Card(...)` looks one up.
        if isinstance(rank, Card) and suit is None:
            return rank
        return CARDS[number_of_card(rank, suit)]

    @classmethod
    def from_number(cls, number: int) -> Card:
        """The card at this place in pack order."""
        return CARDS[checked_number(number)]

    def __str__(self) -> str:
        if self.is_joker:
            return "Red Joker" if self.is_red else "Black Joker"
        return f"{self.rank} of {self.suit}"

    @property
    def rank_name(self) -> str | Any:
        """Such as `Four`; None for a joker."""
        return self.rank.label if self.rank else None

    @property
    def suit_name(self) -> str | Any:
        """Such as `Clubs`; None for a joker."""
        return self.suit.label if self.suit else None

    @property
    def is_joker(self) -> bool:
        return self.rank is None

    @property
    def is_red(self) -> bool:
        """True of hearts, diamonds and the red joker."""
        return self.suit is Suit.HEARTS or self.suit is Suit.DIAMONDS or self.number == RED_JOKER

    @property
    def is_face(self) -> bool:
        """True of jacks, queens and kings."""
        return not self.is_joker and self.rank > Rank.TEN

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

    def svg(self, *, face_down: bool = False, width: int | None = None) -> str:
        """A picture that needs no font. It is 100 by 140 pixels, unless you give a width."""
        from fulldeck._base import pictures  # only programs that draw pay for loading them

        return pictures.one_card(None if face_down else self.number, width)

    def __repr__(self) -> str:
        return f"Card({self.code!r})"

    def __hash__(self) -> int:
        # Alike in every process, so that a set keeps its order, and far from any rank's or suit's.
        return self.number + 2**40

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self.code,)  # a copy or an unpickled card is then the same one object

    def __setattr__(self, name: str, value: object = None) -> NoReturn:
        raise AttributeError("a card cannot be changed; keep what a game adds in a dict of cards")

    __delattr__ = __setattr__

    def __init_subclass__(cls) -> NoReturn:
        raise TypeError(
            "Card cannot be subclassed, since there is one object for each card; "
            "write a function of a card, or a class that holds one"
        )

    def _repr_svg_(self) -> str:
        return self.svg()  # what a notebook shows


def _new_card(number: int, rank: Rank | None, suit: Suit | None) -> Card:
    card = object.__new__(Card)
    object.__setattr__(card, "number", number)  # Card's own __setattr__ would refuse
    object.__setattr__(card, "rank", rank)
    object.__setattr__(card, "suit", suit)
    return card


# Every card that there is, by its number.
CARDS = (
    *(_new_card(card_number(rank, suit), rank, suit) for suit in SUITS for rank in RANKS),
    _new_card(RED_JOKER, None, None),
    _new_card(BLACK_JOKER, None, None),
)
