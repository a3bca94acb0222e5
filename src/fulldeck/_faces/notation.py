"""The one parser: cards as people type them, to card numbers."""

import re
from collections.abc import Iterable
from functools import cache

from fulldeck._faces.ranks_and_suits import (
    BLACK_JOKER,
    RANKS,
    RED_JOKER,
    SUITS,
    Rank,
    Suit,
    card_number,
)
from fulldeck.errors import CardError, quoted

_ADVICE = "write cards like 'As', '10h' or 'ace of spades'"

_SHORT_RANKS = {rank.code.lower(): rank for rank in RANKS} | {"10": Rank.TEN}
_SHORT_SUITS = {
    mark: suit
    for suit, outline in zip(SUITS, "♡♧♢♤", strict=True)
    for mark in (suit.code, suit.symbol, outline)
}
RANK_WORDS = _SHORT_RANKS | {rank.name.lower(): rank for rank in RANKS}
SUIT_WORDS = _SHORT_SUITS | {
    word: suit for suit in SUITS for word in (suit.name.lower(), suit.name.lower()[:-1])
}

# Unicode gives each suit a row of 16 code points, with a knight between jack and queen.
_UNICODE_ROWS = {
    Suit.SPADES: 0x1F0A0,
    Suit.HEARTS: 0x1F0B0,
    Suit.DIAMONDS: 0x1F0C0,
    Suit.CLUBS: 0x1F0D0,
}
_JOKERS = {
    "xr": RED_JOKER,
    "xb": BLACK_JOKER,
    "red joker": RED_JOKER,
    "black joker": BLACK_JOKER,
    "\U0001f0bf": RED_JOKER,
    "\U0001f0cf": BLACK_JOKER,
}

# Emoji selectors, zero-width spaces and byte-order marks come along when text is pasted.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b\ufeff]")
_CODE = re.compile(r"\S\S?")
PUNCTUATION = ",;[](){}'\"\u2018\u2019\u201c\u201d"
# The rest lets a repr be read back.
_SEPARATORS = re.compile(rf"(?:[\s{re.escape(PUNCTUATION)}]|Card\(|Hand\(|capacity=\d+\))+")


def parse_numbers(text: str) -> list[int]:
    """Read any number of cards.

    >>> parse_numbers("[ace of hearts, 2♥; H3 4h5h]")
    [0, 1, 2, 3, 4]
    """
    spellings = _spellings()
    try:  # the usual case, and much the quickest: nothing but two-character codes
        return [spellings[code] for code in _CODE.findall(text.lower().replace("10", "t"))]
    except KeyError:
        return _scan(_SEPARATORS.sub(" ", _INVISIBLE.sub("", text)).strip())


def _scan(text: str) -> list[int]:
    numbers = []
    position = 0
    while position < len(text):
        match = _card_pattern().match(text, position)
        if match is None:
            raise CardError(f"{quoted(_piece_at(text, position))} is not a card; {_ADVICE}")
        spelling = match["card"] or match["rank"] + " of " + match["suit"]
        numbers.append(_number_of(spelling.lower()))
        position = match.end()
    return numbers


def _number_of(spelling: str) -> int:
    rank, of, suit = spelling.partition(" of ")
    return card_number(RANK_WORDS[rank], SUIT_WORDS[suit]) if of else _spellings()[spelling]


def _piece_at(text: str, position: int) -> str:
    """The word that holds `position`, with any "of ..." that belongs to it."""
    pieces = re.finditer(r"\S+(?: of \S+)?", text, re.IGNORECASE)
    return next(piece[0] for piece in pieces if piece.end() > position)


@cache
def _spellings() -> dict[str, int]:
    """Every way to write a card without the word "of", in lower case."""
    spellings = dict(_JOKERS)
    for rank_mark, rank in _SHORT_RANKS.items():
        for suit_mark, suit in _SHORT_SUITS.items():
            number = card_number(rank, suit)
            picture = chr(_UNICODE_ROWS[suit] + rank + (rank > Rank.JACK))
            for spelling in (rank_mark + suit_mark, suit_mark + rank_mark, picture):
                spellings[spelling] = number
    return spellings


@cache
def _card_pattern() -> re.Pattern[str]:
    def any_of(words: Iterable[str]) -> str:
        return "|".join(sorted(words, key=len, reverse=True))

    in_words = f"(?P<rank>{any_of(RANK_WORDS)}) of (?P<suit>{any_of(SUIT_WORDS)})"
    return re.compile(f"(?:{in_words}|(?P<card>{any_of(_spellings())})) ?", re.I | re.ASCII)
