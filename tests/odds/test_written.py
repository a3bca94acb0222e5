"""Conditions in words, against the same conditions built in Python."""

import re
from fractions import Fraction
from math import comb

import pytest

from fulldeck import ArgumentError, odds, packs

SPADES, HEARTS = odds.at_least(5, "spades"), odds.at_least(4, "hearts")
BALANCED = odds.shape("balanced")


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("5332", odds.shape("5-3-3-2")),
        ("4 3 3 3", odds.shape("4-3-3-3")),
        ("15 to 17 points", odds.points(15, 17)),
        ("no clubs", odds.exactly(0, "clubs")),
        ("5 or more spades or 2 or fewer aces", SPADES | odds.at_most(2, "aces")),
        ("5+ spades AND 4+ hearts", SPADES & HEARTS),
        ("balanced, 5+ spades or 4+ hearts", BALANCED & (SPADES | HEARTS)),
        ("balanced and(5+ spades or 4+ hearts)", BALANCED & (SPADES | HEARTS)),
        ("(balanced, 5+ spades) or 4+ hearts", (BALANCED & SPADES) | HEARTS),
        ("not (5+ spades or 4+ hearts)", ~(SPADES | HEARTS)),
        ("not balanced, 5+ spades or not 4+ hearts", ~BALANCED & (SPADES | ~HEARTS)),
        ("at least 1 aces or kings", odds.at_least(1, "aces or kings")),
        ("no aces or kings", odds.exactly(0, "aces or kings")),
        ("balanced or 3 (aces, kings)", BALANCED | odds.exactly(3, "aces, kings")),
        ("2 As Ks", odds.exactly(2, ["As", "Ks"])),
        ("no 5 of hearts", odds.exactly(0, "5h")),
        ("2 red 5", odds.exactly(2, "5h 5d")),
        ("6 spades, 2+ As Ks Qs", odds.exactly(6, "spades") & odds.at_least(2, ["As", "Ks", "Qs"])),
        ("1 Qs", odds.exactly(1, "Qs")),
        ("5-5 red cards", odds.exactly(5, "red")),
    ],
)
def test_words_mean_what_a_player_means(text, meant):
    assert odds.condition(text) == meant


@pytest.mark.parametrize(
    ("text", "one", "other"),
    [
        ("5-5 reds", "5 hearts and 5 diamonds", "5 (hearts or diamonds)"),
        ("5-4 majors", "5 spades and 4 hearts", "5 hearts and 4 spades"),
        ("no 5 hearts", "at most 4 hearts", "no 5h"),
        ("no five hearts", "at most 4 hearts", "no 5h"),
        ("no (10 clubs or 5 spades)", "at most 9 clubs", "no 10c"),
        ("1+ 5 spades", "5 spades", "1+ 5♠"),
        ("5+ major", "5+ spades or 5+ hearts", "5+ (spades or hearts)"),
        (
            "at most 4 minors",
            "at most 4 diamonds and at most 4 clubs",
            "at most 4 (diamonds or clubs)",
        ),
        ("2 9s", "2 nines", "2 9♠"),
        ("2+ Ks", "2+ kings", "2+ K♠"),
        ("5+ hearts or spades", "5+ hearts or 5+ spades", "5+ (hearts or spades)"),
        ("1+ aces and kings", "1+ aces and 1+ kings", "1+ (aces or kings)"),
        ("4333 and 1 ace or 5332", "(4333 and 1 ace) or 5332", "4333 and (1 ace or 5332)"),
        ("not 4333 or 5332", "(not 4333) or 5332", "not (4333 or 5332)"),
    ],
)
def test_two_readings_are_refused_with_both_and_each_can_be_typed(text, one, other):
    with pytest.raises(ArgumentError, match=re.escape(f"write '{one}' or '{other}'")):
        odds.condition(text)
    assert odds.condition(one) != odds.condition(other)


@pytest.mark.parametrize(
    ("text", "advised"),
    [
        ("4 spades 4 hearts", "4 spades and 4 hearts"),
        ("15-17 points 5+ hearts", "15-17 points and 5+ hearts"),
        ("no 4+ spades", "at most 3 spades"),
        ("no 2 red", "at most 1 red"),
        ("no 4 aces", "at most 3 aces"),
    ],
)
def test_a_second_amount_is_refused_with_words_that_can_be_typed(text, advised):
    with pytest.raises(ArgumentError, match=re.escape(f"as in '{advised}'")):
        odds.condition(text)
    odds.condition(advised)


def test_five_of_each_red_suit():
    found = odds.chance(odds.condition("5 hearts and 5 diamonds"), draw=13)
    assert found == Fraction(comb(13, 5) ** 2 * comb(26, 3), comb(52, 13))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "lacks a condition at the end"),
        ("balanced,, 1 ace", "lacks a condition before ','"),
        ("(balanced", "lacks ')'"),
        ("balanced)", "lacks '('"),
        ("balanced not 4333", "lacks 'and', 'or' or a comma before 'not'"),
        ("4 3 3", "is not a condition"),
        ("8+ points or hearts", "'hearts' is not a condition"),
        ("(" * 5_000, "the depth of brackets"),
    ],
    ids=range(8),
)
def test_broken_words_are_explained(text, message):
    with pytest.raises(ArgumentError, match=re.escape(message)):
        odds.condition(text)


@pytest.mark.parametrize(
    ("text", "size"),
    [
        ("5-4-3-2", 13),
        ("not 5-4-3-2", 13),
        ("balanced or 5=4=2=1", 13),
        ("not balanced", 5),
        ("7-7-x-x", 13),
    ],
)
def test_a_shape_must_fit_the_hand(text, size):
    wish, message = odds.condition(text), f"cards, but the hand has {size}"
    with pytest.raises(ArgumentError, match=message):
        odds.chance(wish, draw=size)
    with pytest.raises(ArgumentError, match=message):
        odds.deals({"me": wish}, cards=size)


def test_a_joker_may_fill_out_a_shape():
    found = odds.chance(odds.shape("1111"), draw=5, deck=packs.standard(jokers=1))
    assert found == Fraction(13**4, comb(53, 5))
