"""The one parser: cards as people type them, to card numbers."""

import re
from collections.abc import Iterable, Sized
from functools import cache, lru_cache

from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck._base.ranks_and_suits import (
    BLACK_JOKER,
    CARD_KINDS,
    RANK_COUNT,
    RANK_WORDS,
    RED_JOKER,
    SHORT_RANKS,
    SHORT_SUITS,
    SUIT_COUNT,
    SUIT_WORDS,
    SUITS,
    Rank,
    Suit,
    card_number,
)
from fulldeck.errors import ArgumentError, CardError, quoted

_ADVICE = "write cards like 'As', '10h' or 'ace of spades'"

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
    "x2": RED_JOKER,  # these two, and 0 for a ten, are the Deck of Cards API's
    "x1": BLACK_JOKER,
    "red joker": RED_JOKER,
    "black joker": BLACK_JOKER,
    "\U0001f0bf": RED_JOKER,
    "\U0001f0cf": BLACK_JOKER,
}

# Emoji selectors, zero-width spaces and byte-order marks come along when text is pasted.
_INVISIBLE = re.compile("[\ufe0e\ufe0f\u200b\ufeff]")
_CODE = re.compile(r"\S\S?")
_NAME_AND_CODE = r"(?i)\b([a-z]{3,5} of [a-z]{5,8}) ?\((\w\w\w?)\)"  # as PokerKit prints a card
_BRIDGE_SUIT = r"-|(?:10|[2-9tjqka])*+"
_LONGEST_TEXT = 30 * MAX_CARDS
PUNCTUATION = ",;[](){}'\"\u2018\u2019\u201c\u201d"
# The rest lets a repr be read back.
_SEPARATORS = re.compile(rf"(?:[\s{re.escape(PUNCTUATION)}]|Card\(|Hand\(|capacity=\d+\))+")


def parse_numbers(text: str) -> list[int]:
    """Read any number of cards.

    >>> parse_numbers("[ace of hearts, 2♥; H3 4h5h]")
    [0, 1, 2, 3, 4]
    """
    _check_size(len(text), _LONGEST_TEXT)
    spellings = _spellings()
    try:  # the usual case, and much the quickest: nothing but two-character codes
        numbers = [spellings[code] for code in _CODE.findall(text.lower().replace("10", "t"))]
    except KeyError:
        tidy = _SEPARATORS.sub(" ", named_once(_INVISIBLE.sub("", text))).strip()
        numbers = dotted_hand(tidy) or _scan(tidy)
    _check_size(len(numbers), MAX_CARDS)
    return numbers


def number_of_card(rank: object, suit: object = None) -> int:
    """Read one card, from text or from a rank and a suit."""
    if suit is not None:
        if isinstance(rank, Suit) or isinstance(suit, Rank):
            raise CardError("the rank comes before the suit, as in Card(Rank.FOUR, Suit.CLUBS)")
        return card_number(
            Rank(rank) if isinstance(rank, str) else _in_range(rank, "a rank", 1, RANK_COUNT),
            Suit(suit) if isinstance(suit, str) else _in_range(suit, "a suit", 1, SUIT_COUNT),
        )
    if isinstance(rank, Sized) and not isinstance(rank, str):
        raise CardError(
            f"{quoted(rank)} is not one card; pick one with [0], or add several with hand.add"
        )
    if not isinstance(rank, str):
        raise CardError(
            f"{quoted(rank)} is not a card; use Card('4c'), Card(4, 2) or Card.from_number(16)"
        )
    numbers = parse_numbers(rank)
    if len(numbers) != 1:
        raise CardError(f"{quoted(rank)} holds {len(numbers)} cards, not one such as 'As'")
    return numbers[0]


def checked_number(number: object) -> int:
    return _in_range(number, "a card's number", 0, CARD_KINDS - 1)


def _in_range(value: object, what: str, least: int, most: int) -> int:
    try:
        return checked_count(value, what, least=least, most=most)
    except ArgumentError:
        raise CardError(f"{what} is from {least} to {most}, not {quoted(value)}") from None


def named_once(text: str) -> str:
    """Drop the code from each card that is written like `Queen of Hearts (Qh)`."""
    return (
        re.sub(_NAME_AND_CODE, lambda both: _agreed(*both.groups()), text) if "(" in text else text
    )


@lru_cache
def _agreed(name: str, code: str) -> str:
    if parse_numbers(name) != parse_numbers(code):
        raise CardError(f"{quoted(name)} and its code, {quoted(code)}, are different cards")
    return name


def _check_size(size: int, most: int) -> None:
    if size > most:
        raise ArgumentError(
            f"too many cards: the limit is {MAX_CARDS:,}, in {_LONGEST_TEXT:,} characters"
        )


def dotted_hand(text: str) -> list[int]:
    """Such as `.KQ952.AJ84.T763`: spades, hearts, diamonds and clubs. Empty if it is not one."""
    try:
        s, h, d, c = text.split(".")
        return [*_holding(s, "s"), *_holding(h, "h"), *_holding(d, "d"), *_holding(c, "c")]
    except ValueError:
        return []


@lru_cache(maxsize=40_000)  # a suit can be held in 8,192 ways
def _holding(ranks: str, suit: str) -> tuple[int, ...]:
    if not re.fullmatch(_BRIDGE_SUIT, ranks := ranks.lower()):
        raise ValueError
    return tuple(_spellings()[rank + suit] for rank in ranks.replace("10", "t").strip("-"))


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
        _check_size(len(numbers), MAX_CARDS)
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
    spellings = _JOKERS | {f"0{suit.code}": card_number(Rank.TEN, suit) for suit in SUITS}
    for rank_mark, rank in SHORT_RANKS.items():
        for suit_mark, suit in SHORT_SUITS.items():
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
