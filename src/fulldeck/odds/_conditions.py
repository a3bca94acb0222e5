"""Conditions on a draw, and the sets of cards that they count."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import TypeAlias

from fulldeck._counts import MAX_CARDS, checked_count
from fulldeck._faces.notation import RANK_WORDS, SUIT_WORDS
from fulldeck._faces.ranks_and_suits import RANKS, Rank, Suit
from fulldeck.card import CARDS, Card
from fulldeck.errors import CardError, quoted
from fulldeck.hand import to_cards

CardSet: TypeAlias = Card | Rank | Suit | str | Iterable[Card | Rank | Suit | str]

_LONGEST_TEXT = 10_000


@dataclass(frozen=True)
class Condition:
    """A draw holds from `least` to `most` cards out of `cards`. Every copy of a card counts."""

    cards: frozenset[Card]
    least: int
    most: int
    parts: tuple["Condition", ...] = field(default=(), repr=False)  # if any, count those that hold


def at_least(count: int, cards: CardSet) -> Condition:
    """`count` or more of a set such as "aces", "hearts", "red face cards" or "As Kd"."""
    return Condition(card_set(cards), _checked(count), MAX_CARDS)


def at_most(count: int, cards: CardSet) -> Condition:
    """`count` or fewer of a set, named as for `at_least`."""
    return Condition(card_set(cards), 0, _checked(count))


def exactly(count: int, cards: CardSet) -> Condition:
    """Just `count` of a set, named as for `at_least`."""
    return Condition(card_set(cards), _checked(count), _checked(count))


def card_set(cards: CardSet) -> frozenset[Card]:
    if isinstance(cards, Rank):
        return frozenset(card for card in CARDS if card.rank is cards)
    if isinstance(cards, Suit):
        return frozenset(card for card in CARDS if card.suit is cards)
    if isinstance(cards, str):
        checked_count(len(cards), "the length of a set's text", most=_LONGEST_TEXT)
        parts = [part for listed in re.split("[,;]", cards) for part in _alternatives(listed)]
        if found := frozenset[Card]().union(*map(_described, parts)):
            return found
        raise CardError(f"{quoted(cards)} names no card; write a set such as 'aces'")
    if isinstance(cards, Iterable) and not isinstance(cards, bytes):
        return frozenset[Card]().union(*map(card_set, cards))
    return frozenset([Card(cards)])


def _alternatives(text: str) -> list[str]:
    parts = re.split(r"\bor\b", text, flags=re.IGNORECASE)
    if len({len(_words(part)) > 1 for part in parts}) > 1:
        raise CardError(
            f"{quoted(text.strip())} can be read two ways; name each set in full, with commas"
        )
    return parts


def _words(text: str) -> list[str]:
    words = re.findall(r"[^\s_\-\ufe0f]+", text.lower())
    return [word for word in words if word not in ("card", "cards", "of")]


def _described(text: str) -> frozenset[Card]:
    """Listed cards, or the cards that fit every word."""
    try:
        return frozenset(to_cards(text))
    except CardError:
        sets = [_named_sets().get(word) for word in _words(text)]
    if sets and None not in sets:
        if found := frozenset(CARDS).intersection(*filter(None, sets)):
            return found
        raise CardError(f"no card fits all of {quoted(text.strip())}; for a choice, use 'or'")
    raise CardError(
        f"{quoted(text.strip())} is not a set of cards; write one such as "
        "'aces', 'hearts', 'red', 'face cards', 'black jacks', 'aces or kings' or 'As Kd'"
    )


@cache
def _named_sets() -> dict[str, frozenset[Card]]:
    words: dict[str, Rank | Suit] = {**RANK_WORDS, **SUIT_WORDS, **{r.plural: r for r in RANKS}}
    kinds = {
        "red": frozenset(card for card in CARDS if card.is_red),
        "black": frozenset(card for card in CARDS if not card.is_red),
        "face": frozenset(card for card in CARDS if card.is_face),
        "joker": frozenset(card for card in CARDS if card.is_joker),
    }
    plurals = {f"{word}s": cards for word, cards in kinds.items()}
    return {word: card_set(meaning) for word, meaning in words.items()} | kinds | plurals


def _checked(count: int) -> int:
    return checked_count(count, "a condition's count", most=MAX_CARDS)
