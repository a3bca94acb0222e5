"""Sets of cards, such as "red kings or black aces", as card numbers."""

import re
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import islice

from fulldeck._base.checks import MAX_CARDS, checked_count
from fulldeck._base.notation import parse_numbers
from fulldeck._base.ranks_and_suits import (
    BLACK_JOKER,
    RANK_PLURALS,
    RANK_WORDS,
    RANKS,
    RED_JOKER,
    SUIT_WORDS,
    SUITS,
    Rank,
    Suit,
    card_number,
)
from fulldeck.errors import CardError, quoted

_LONGEST_TEXT = 10_000
_OF_RANK = [frozenset(card_number(rank, suit) for suit in SUITS) for rank in RANKS]
_OF_SUIT = [frozenset(card_number(rank, suit) for rank in RANKS) for suit in SUITS]


def numbers_in(cards: object) -> frozenset[int]:
    """The set that a rank, a suit, a card, some text or an iterable of these stands for."""
    if isinstance(cards, Rank):
        return _OF_RANK[cards - 1]
    if isinstance(cards, Suit):
        return _OF_SUIT[cards - 1]
    if isinstance(cards, str):
        return _read_set(cards)
    if isinstance(cards, Iterable) and not isinstance(cards, bytes):
        parts = list(islice(cards, MAX_CARDS + 1))
        checked_count(len(parts), "the number of parts in a set", most=MAX_CARDS)
        return frozenset[int]().union(*map(numbers_in, parts))
    if not hasattr(cards, "number"):  # this layer is below `Card`
        raise CardError(f"{quoted(cards)} is not a set of cards such as 'aces' or Rank.ACE")
    return frozenset([cards.number])


def numbers_sought(value: object) -> frozenset[int]:
    """What `in` and `count` look for: one card, a rank, a suit, or a set that words name."""
    if isinstance(value, str):
        return _read_sought(value)
    if hasattr(value, "number"):  # this layer is below `Card`
        return frozenset([value.number])
    if isinstance(value, Rank | Suit):
        return numbers_in(value)
    raise CardError(
        f"{quoted(value)} is not a card, a rank or a suit; "
        "look for one such as Card('Ks'), Rank.KING or Suit.SPADES"
    )


@lru_cache
def _read_sought(text: str) -> frozenset[int]:
    try:
        listed = parse_numbers(text)
    except CardError:
        return _read_set(text)
    if len(listed) != 1:  # all of them, or any?
        raise CardError(f"{quoted(text)} holds {len(listed)} cards; look for one at a time")
    return frozenset(listed)


@lru_cache  # a game asks for "hearts" at every turn
def _read_set(text: str) -> frozenset[int]:
    checked_count(len(text), "the length of a set's text", most=_LONGEST_TEXT)
    parts = [part for listed in re.split("[,;]", text) for part in _alternatives(listed)]
    if found := frozenset[int]().union(*map(_read_alternative, parts)):
        return found
    raise CardError(f"{quoted(text)} names no card; write a set such as 'aces'")


def _alternatives(text: str) -> list[str]:
    parts = re.split(r"\bor\b", text, flags=re.IGNORECASE)
    sizes = [len(_words(part)) for part in parts]
    if sizes[-1] > 1 and 1 in sizes:  # "ace or king of spades": the suit may be meant for both
        raise CardError(
            f"{quoted(text.strip())} can be read two ways; name each set in full, with commas"
        )
    return parts


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\s_\-\ufe0f]+", text.lower())
    return [word for word in words if word not in ("card", "cards", "of")]


def _read_alternative(text: str) -> frozenset[int]:
    """Listed cards, or the cards that fit every word."""
    try:
        return frozenset(parse_numbers(text))
    except CardError:
        sets = [_named_sets().get(word) for word in _words(text)]
    if sets and None not in sets:
        if found := frozenset.intersection(*filter(None, sets)):
            return found
        raise CardError(f"no card fits all of {quoted(text.strip())}; for a choice, use 'or'")
    raise CardError(
        f"{quoted(text.strip())} is not a set of cards; write one such as "
        "'aces', 'hearts', 'red', 'face cards', 'black jacks', 'aces or kings' or 'As Kd'"
    )


@cache
def _named_sets() -> dict[str, frozenset[int]]:
    words: dict[str, Rank | Suit] = {**RANK_WORDS, **SUIT_WORDS, **RANK_PLURALS}
    kinds = {
        "red": numbers_in([Suit.HEARTS, Suit.DIAMONDS]) | {RED_JOKER},
        "black": numbers_in([Suit.CLUBS, Suit.SPADES]) | {BLACK_JOKER},
        "face": numbers_in([Rank.JACK, Rank.QUEEN, Rank.KING]),
        "joker": frozenset([RED_JOKER, BLACK_JOKER]),
    }
    plurals = {f"{word}s": cards for word, cards in kinds.items()}
    return {word: numbers_in(meaning) for word, meaning in words.items()} | kinds | plurals
