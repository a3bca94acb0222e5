"""Ranks, suits, and the numbering of cards."""

from enum import IntEnum


class Rank(IntEnum):
    """A card's face, from ace (1) to king (13)."""

    ACE = 1
    TWO = 2
    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13

    @property
    def code(self) -> str:
        """One character, such as `A`, `4` or `T`."""
        return "A23456789TJQK"[self - 1]

    @property
    def label(self) -> str:
        """The name, such as `Four`."""
        return self.name.title()

    @property
    def plural(self) -> str:
        """The name for several, such as `fours`."""
        return self.name.lower() + ("es" if self is Rank.SIX else "s")


class Suit(IntEnum):
    """A card's suit, in pack order."""

    HEARTS = 1
    CLUBS = 2
    DIAMONDS = 3
    SPADES = 4

    @property
    def code(self) -> str:
        """One letter, such as `c`."""
        return self.name[0].lower()

    @property
    def label(self) -> str:
        """The name, such as `Clubs`."""
        return self.name.title()

    @property
    def symbol(self) -> str:
        """One of ♥, ♣, ♦ and ♠."""
        return "♥♣♦♠"[self - 1]


RANKS = tuple(Rank)
SUITS = tuple(Suit)
RANK_COUNT = len(RANKS)
SUIT_COUNT = len(SUITS)
PACK_SIZE = RANK_COUNT * SUIT_COUNT

RED_JOKER = PACK_SIZE
BLACK_JOKER = PACK_SIZE + 1
CARD_KINDS = PACK_SIZE + 2


def card_number(rank: int, suit: int) -> int:
    """A card's place in pack order, from 0."""
    return RANK_COUNT * (suit - 1) + rank - 1
