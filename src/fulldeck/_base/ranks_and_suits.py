"""Ranks, suits, and the numbering of cards."""

from __future__ import annotations

from enum import IntEnum
from typing import TYPE_CHECKING

from fulldeck.errors import CardError, quoted


class _Numbered(IntEnum):
    """Equals its number, but never a member of another kind: an ace is not hearts."""

    def __eq__(self, other: object) -> bool:
        if isinstance(other, _Numbered):
            return self is other
        if isinstance(other, str):
            # It cannot equal "A": it hashes as its number, so a set would disagree with `==`.
            from fulldeck._base.advice import refuse_text

            refuse_text(other)
        return int.__eq__(self, other)

    def __ne__(self, other: object) -> bool:
        return self is not other if isinstance(other, _Numbered) else object.__ne__(self, other)

    __hash__ = int.__hash__

    @property
    def label(self) -> str:
        """The name, such as `Four` or `Clubs`."""
        return self.name.title()

    def __str__(self) -> str:
        return self.label

    def __format__(self, spec: str) -> str:
        """The name, unless a format such as `d` asks for the number."""
        return format(int(self) if spec.endswith(tuple("bdeEfFgGnoxX%")) else self.label, spec)


class Rank(_Numbered):
    """A card's face, from ace (1) to king (13). `Rank("K")` and `Rank("king")` work too."""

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
    def ace_high(self) -> int:
        """From 2 for a two to 14 for an ace. Compare these, so that two kings tie."""
        return 14 if self is Rank.ACE else int(self)

    @property
    def plural(self) -> str:
        """The name for several, such as `fours`."""
        return self.name.lower() + ("es" if self is Rank.SIX else "s")

    @classmethod
    def _missing_(cls, value: object) -> Rank:
        if found := isinstance(value, str) and (RANK_WORDS | RANK_PLURALS).get(
            value.strip().lower()
        ):
            return found
        raise CardError(f"{quoted(value)} is not a rank such as 'K', '10' or 'ace'")

    if TYPE_CHECKING:  # type checkers do not know of `_missing_`

        def __new__(cls, value: int | str) -> Rank: ...


class Suit(_Numbered):
    """A card's suit, in pack order. `Suit("hearts")`, `Suit("h")` and `Suit("♥")` work too."""

    HEARTS = 1
    CLUBS = 2
    DIAMONDS = 3
    SPADES = 4

    @property
    def code(self) -> str:
        """One letter, such as `c`."""
        return self.name[0].lower()

    @property
    def symbol(self) -> str:
        """One of ♥, ♣, ♦ and ♠."""
        return "♥♣♦♠"[self - 1]

    @classmethod
    def _missing_(cls, value: object) -> Suit:
        if found := isinstance(value, str) and SUIT_WORDS.get(value.strip(" \ufe0f").lower()):
            return found
        raise CardError(f"{quoted(value)} is not a suit such as 'hearts', 'h' or '♥'")

    if TYPE_CHECKING:

        def __new__(cls, value: int | str) -> Suit: ...


RANKS = tuple(Rank)
SUITS = tuple(Suit)
RANK_COUNT = len(RANKS)
SUIT_COUNT = len(SUITS)
PACK_SIZE = RANK_COUNT * SUIT_COUNT

RED_JOKER = PACK_SIZE
BLACK_JOKER = PACK_SIZE + 1
CARD_KINDS = PACK_SIZE + 2

SHORT_RANKS = {rank.code.lower(): rank for rank in RANKS} | {"10": Rank.TEN}
SHORT_SUITS = {
    mark: suit
    for suit, outline in zip(SUITS, "♡♧♢♤", strict=True)
    for mark in (suit.code, suit.symbol, outline)
}
RANK_WORDS = SHORT_RANKS | {rank.name.lower(): rank for rank in RANKS}
RANK_WORDS |= {"deuce": Rank.TWO, "trey": Rank.THREE}
SUIT_WORDS = SHORT_SUITS | {
    word: suit for suit in SUITS for word in (suit.name.lower(), suit.name.lower()[:-1])
}
RANK_PLURALS = {rank.plural: rank for rank in RANKS} | {"deuces": Rank.TWO, "treys": Rank.THREE}


def card_number(rank: int, suit: int) -> int:
    """A card's place in pack order, from 0."""
    return RANK_COUNT * (suit - 1) + rank - 1
