from fractions import Fraction
from functools import reduce
from itertools import combinations
from math import comb
from operator import or_

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import FIVE_CARD_COUNTS, SEVEN_CARD_COUNTS, SHORT_DECK_COUNTS

from fulldeck import RANKS, Deck, FulldeckError, Hand, Rank, Suit, odds, packs, poker

cards = st.sampled_from(Hand("Ah Ac Kh Ks 2h 2d Xr"))
TESTS = {odds.at_least: int.__ge__, odds.at_most: int.__le__, odds.exactly: int.__eq__}


@settings(max_examples=400)
@given(
    st.lists(cards, min_size=1, max_size=10),
    st.lists(
        st.tuples(st.sampled_from(list(TESTS)), st.integers(0, 3), st.sets(cards)), max_size=4
    ),
    st.data(),
)
def test_chances_equal_brute_force(pack, wishes, data):
    draw = data.draw(st.integers(0, len(pack)))
    hits = sum(
        all(TESTS[kind](sum(card in wanted for card in hand), n) for kind, n, wanted in wishes)
        for hand in combinations(pack, draw)
    )
    conditions = [kind(n, wanted) for kind, n, wanted in wishes]
    assert odds.chance(*conditions, draw=draw, deck=pack) == Fraction(hits, comb(len(pack), draw))


def test_a_shoe_is_counted_and_not_listed():
    one_of_each = [odds.exactly(1, rank) for rank in RANKS]
    found = odds.chance(*one_of_each, draw=13, deck=packs.standard(decks=6))
    assert found == Fraction(24**13, comb(312, 13))


def test_a_rank_and_a_suit_are_counted_on_the_largest_draw():
    ways = sum(
        comb(100, both) * comb(300, 83 - both) * comb(1200, hearts) * others
        for hearts in range(260)
        for others in [comb(3600, 917 - hearts)]
        for both in range(min(83, 259 - hearts) + 1)
    )
    conditions = odds.at_most(259, "hearts"), odds.exactly(83, "fives")
    found = odds.chance(*conditions, draw=1000, deck=packs.standard(decks=100))
    assert found == Fraction(ways, comb(5200, 1000))


def test_only_the_cards_left_count():
    deck = Deck()
    deck.take("Ah Kh 2h 7h 9c")
    a_heart = odds.at_least(1, "hearts")
    assert odds.chance(a_heart, draw=2, deck=deck) == Fraction(378, 1081)
    assert odds.chance(a_heart, draw=2, seen=deck.dealt) == Fraction(378, 1081)


@pytest.mark.parametrize(
    ("name", "listed"),
    [
        ("Aces", "Ah Ac Ad As"),
        (Rank.SIX, "6h 6c 6d 6s"),
        ("red sixes", "6h 6d"),
        ("face cards of ♠", "Js Qs Ks"),
        ("black kings, jokers or 2h", "Kc Ks Xr Xb 2h"),
        ("ace of spades", "As"),
        ([Suit.HEARTS, "As"], "Ah 2h 3h 4h 5h 6h 7h 8h 9h Th Jh Qh Kh As"),
    ],
)
def test_sets_by_name(name, listed):
    assert odds.exactly(1, name).cards == set(Hand(listed))


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: odds.at_least(1, "trumps"), "'trumps'"),
        (lambda: odds.at_least(1, "aces kings"), "use 'or'"),
        (lambda: odds.at_least(1, "ace or king of spades"), "two ways"),
        (lambda: odds.at_least(1, ""), "no card"),
        (lambda: odds.at_least(-1, "aces"), "at least 0"),
        (lambda: odds.chance("aces", draw=5), "not a condition"),
        (lambda: odds.chance(draw=53), "asked for 53"),
        (lambda: odds.chance(draw=1, seen="As As"), "Ace of Spades"),
        (lambda: odds.chance(draw=1001, deck=packs.standard(20)), "1,000"),
        (lambda: odds.poker_counts(8), "at most 7"),
    ],
)
def test_bad_questions_are_refused(call, named):
    with pytest.raises(FulldeckError, match=named):
        call()


@pytest.mark.parametrize(
    ("size", "game", "published"),
    [
        (5, None, FIVE_CARD_COUNTS),
        (7, None, SEVEN_CARD_COUNTS),
        (5, "short-deck", SHORT_DECK_COUNTS),
    ],
)
def test_poker_tables(size, game, published):
    assert odds.poker_counts(size, game=game) == dict(zip(poker.Category, published, strict=False))


def test_too_much_counting_is_refused_with_the_limit():
    conditions = [odds.at_least(1, Deck(seed=seed).draw(26)) for seed in range(100)]
    with pytest.raises(FulldeckError, match="400,000 steps"):
        odds.chance(*conditions, draw=5, max_seconds=0.2)
    either = reduce(or_, (odds.exactly(2, each.cards) for each in conditions))
    with pytest.raises(FulldeckError, match="400,000 steps"):
        odds.chance(either, draw=5, max_seconds=0.2)
    with pytest.raises(FulldeckError, match="max_seconds is a number above 0, not 0"):
        odds.chance(either, draw=5, max_seconds=0)


def test_a_set_keeps_a_rank_and_a_suit_that_have_one_number():
    assert odds.chance(odds.at_least(1, {Rank.ACE, Suit.HEARTS}), draw=1) == Fraction(4, 13)


def simple(kind, count, wanted):
    return kind(count, wanted), lambda hand: TESTS[kind](sum(c in wanted for c in hand), count)


def joined(parts):
    return st.one_of(
        parts.map(lambda a: (~a[0], lambda hand: not a[1](hand))),
        st.builds(lambda a, b: (a[0] | b[0], lambda hand: a[1](hand) or b[1](hand)), parts, parts),
        st.builds(lambda a, b: (a[0] & b[0], lambda hand: a[1](hand) and b[1](hand)), parts, parts),
    )


# Each is a condition, and the same as a function of a hand.
wishes = st.recursive(
    st.builds(simple, st.sampled_from(list(TESTS)), st.integers(0, 3), st.sets(cards, min_size=1)),
    joined,
    max_leaves=6,
)


@settings(max_examples=300)
@given(st.lists(cards, min_size=5, max_size=10), st.integers(1, 5), wishes, wishes)
def test_or_not_and_given_equal_brute_force(pack, draw, wish, known):
    hands = [hand for hand in combinations(pack, draw) if known[1](hand)]
    if hands:
        expected = Fraction(sum(map(wish[1], hands)), len(hands))
        assert odds.chance(wish[0], draw=draw, deck=pack, given=[known[0]]) == expected
    else:
        with pytest.raises(FulldeckError, match="given"):
            odds.chance(wish[0], draw=draw, deck=pack, given=[known[0]])


def test_a_question_of_several_seconds_is_answered_unless_a_limit_is_set():
    halves = [Deck(seed=seed).draw(20) for seed in range(12)]
    conditions = [odds.at_least(2, cards) for cards in halves]
    with pytest.raises(FulldeckError, match="steps"):
        odds.chance(*conditions, draw=7, max_seconds=2)
    draws = [set(Deck(seed=f"draw {seed}").draw(7)) for seed in range(4000)]
    met = sum(all(len(draw.intersection(cards)) >= 2 for cards in halves) for draw in draws)
    assert odds.chance(*conditions, draw=7) == pytest.approx(met / 4000, abs=0.012)
