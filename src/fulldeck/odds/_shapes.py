"""Shapes: the lengths of a hand's four suits."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from fulldeck.card import Card
from fulldeck.errors import ArgumentError, quoted
from fulldeck.odds._conditions import Condition, between, joined

_SUITS = ("spades", "hearts", "diamonds", "clubs")
_BALANCED = ((4, 3, 3, 3), (4, 4, 3, 2), (5, 3, 3, 2))
_LENGTH = "(?:[0-9]{1,3}|x)"
SHAPE = "|".join(
    ["balanced", "[0-9x]{4}", *(f"{_LENGTH}(?:{mark}{_LENGTH}){{3}}" for mark in "-= ")]
)
_BRIDGE_HAND = 13


def shape(pattern: str) -> Condition:
    """The suits have these lengths, where `x` is any length.

    "5-4-3-1" or "5431" is in any suits, and "5=4=x=x" is spades, hearts, diamonds and clubs in
    that order. "balanced" is 4-3-3-3, 4-4-3-2 or 5-3-3-2.

    >>> from fulldeck import odds
    >>> odds.chance(shape("5-0-0-0"), draw=5)  # a flush
    Fraction(33, 16660)
    """
    if not (isinstance(pattern, str) and re.fullmatch(SHAPE, text := pattern.strip().lower())):
        raise ArgumentError(
            f"{quoted(pattern)} is not a shape; write 'balanced', '5-4-3-1' for any suits, "
            "or '5=4=x=x' for spades, hearts, diamonds and clubs"
        )
    if text == "balanced":
        return replace(joined(list(map(_in_any_suits, _BALANCED)), least=1), shape=text)
    lengths = _lengths(text)
    return replace(_in_order(lengths) if "=" in text else _in_any_suits(lengths), shape=text)


def check_shapes_fit(condition: Condition, size: int, cards: Iterable[Card]) -> None:
    """Refuse a shape that no hand of this size has: it would make a chance 0% or 100% unnoticed."""
    jokers = sum(card.is_joker for card in cards)  # they fill a hand, but are of no suit
    parts = [condition]
    for part in parts:
        if not part.shape:
            parts += part.parts
            continue
        lengths = (_BRIDGE_HAND,) if part.shape == "balanced" else _lengths(part.shape)
        total, is_open = sum(filter(None, lengths)), None in lengths
        if total > size or (total < size - jokers and not is_open):
            raise ArgumentError(
                f"the shape {quoted(part.shape)} takes {total} cards, but the hand has {size}"
            )


def _lengths(pattern: str) -> tuple[int | None, ...]:
    written = pattern if pattern.isalnum() else re.split("[-= ]", pattern)
    return tuple(None if each == "x" else int(each) for each in written)


def _in_order(lengths: tuple[int | None, ...]) -> Condition:
    named = zip(_SUITS, lengths, strict=True)
    return joined([_suit(suit, length, length) for suit, length in named if length is not None])


def _in_any_suits(lengths: tuple[int | None, ...]) -> Condition:
    known = Counter(length for length in lengths if length is not None)
    parts = [
        joined([_suit(suit, length, length) for suit in _SUITS], least=times)
        for length, times in known.items()
    ]
    if None not in lengths:  # this follows from the rest, but shows sooner that a hand cannot fit
        parts += [_suit(suit, min(known), max(known)) for suit in _SUITS]
    return joined(parts)


@cache
def _suit(suit: str, least: int, most: int) -> Condition:
    return between(least, most, suit)
