"""A single playing card."""

from __future__ import annotations

from itertools import product
from typing import Any, final

from fulldeck._base.guards import Immutable, Unordered, warn_of_subclass
from fulldeck._base.notation import checked_number, number_of_card
from fulldeck._base.ranks_and_suits import BLACK_JOKER, RANKS, RED_JOKER, SUITS, Rank, Suit


@final
class Card(Immutable, Unordered):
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

    def __str__(self) -> str:
        if self.is_joker:
            return "Red Joker" if self.is_red else "Black Joker"
        return f"{self.rank_name} of {self.suit_name}"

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

    def svg(self, *, face_down: bool = False) -> str:
        """A picture, 100 wide and 140 high, that needs no font."""
        from fulldeck._base import pictures  # only programs that draw pay for loading them

        return pictures.one_card(None if face_down else self.number)

    @classmethod
    def from_number(cls, number: int) -> Card:
        """The card at this place in pack order."""
        return CARDS[checked_number(number)]

    def __new__(cls, rank: Card | str | int, suit: int | str | None = None) -> Card:
        # There is one object for each card, so equality is identity and costs nothing.
        if isinstance(rank, Card) and suit is None:
            return rank
        return CARDS[number_of_card(rank, suit)]

    def __format__(self, spec: str) -> str:
        return format(str(self), spec)  # so that f"{card:<17}" pads the name

    def __repr__(self) -> str:
        return f"Card({self.code!r})"

    def __hash__(self) -> int:
        # Not the address, so that a set of cards iterates alike in every process.
        return self.number

    def __reduce__(self) -> tuple[type[Card], tuple[str]]:
        return Card, (self.code,)  # a copy or an unpickled card is then the same one object

    def __init_subclass__(cls) -> None:
        warn_of_subclass(cls)

    def _repr_svg_(self) -> str:
        return self.svg()  # what a notebook shows


# Every card that there is, by its number.
CARDS = (
    *(
        Card._of(number=number, rank=rank, suit=suit)
        for number, (suit, rank) in enumerate(product(SUITS, RANKS))
    ),
    Card._of(number=RED_JOKER, rank=None, suit=None),
    Card._of(number=BLACK_JOKER, rank=None, suit=None),
)
