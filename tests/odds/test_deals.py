"""Points, shapes and deals to order, against lists of every deal and against plain rejection."""

import random
from collections import Counter
from contextlib import contextmanager
from fractions import Fraction
from itertools import combinations, islice, permutations
from math import comb

import pytest
from hypothesis import given, reject, settings
from hypothesis import strategies as st
from scipy.stats import chi2_contingency, chisquare

from fulldeck import ArgumentError, Deck, FulldeckError, Hand, odds, packs

OPENER = odds.points(15, 17) & odds.shape("balanced")
MAJOR = odds.points(8) & (odds.at_least(5, "hearts") | odds.at_least(5, "spades"))
NINE = Hand("As Ks 2s Ah Jh 3h Qd 4d 5c")


def points(hand):
    return sum({"A": 4, "K": 3, "Q": 2, "J": 1}.get(card.code[0], 0) for card in hand)


def lengths(hand):
    return [sum(card.code[1] == suit for card in hand) for suit in "shdc"]


def is_balanced(hand):
    return sorted(lengths(hand)) in ([3, 3, 3, 4], [2, 3, 4, 4], [2, 3, 3, 5])


# Each of these pairs a condition with a plain function that means the same.
def some_points(least, width):
    return odds.points(least, least + width), lambda hand: least <= points(hand) <= least + width


def penalty(least):
    def total(hand):
        return lengths(hand)[1] + 5 * sum(card.code[0] == "A" for card in hand)

    return odds.points(least, values={"hearts": 1, "aces": 5}), lambda hand: total(hand) >= least


def some_shape(pattern, mark):
    def fits(hand):
        orders = permutations(lengths(hand)) if mark == "-" else [lengths(hand)]
        return any(all(p in ("x", n) for p, n in zip(pattern, o, strict=True)) for o in orders)

    return odds.shape(mark.join(map(str, pattern))), fits


def some_of(least, cards):
    return odds.at_least(least, cards), lambda hand: sum(card in cards for card in hand) >= least


def both(one, other):
    return one[0] & other[0], lambda hand: one[1](hand) and other[1](hand)


def either(one, other):
    return one[0] | other[0], lambda hand: one[1](hand) or other[1](hand)


def negated(one):
    return ~one[0], lambda hand: not one[1](hand)


CARDS = st.sampled_from([*NINE, *Hand("Xr")])
WISHES = st.recursive(
    st.builds(some_points, st.integers(0, 6), st.integers(0, 5))
    | st.builds(penalty, st.integers(0, 7))
    | st.builds(
        some_shape,
        st.lists(st.sampled_from([0, 1, 2, "x", "x"]), min_size=4, max_size=4),
        st.sampled_from("-="),
    )
    | st.builds(some_of, st.integers(0, 2), st.sets(CARDS, max_size=6)),
    lambda wishes: (
        st.builds(both, wishes, wishes)
        | st.builds(either, wishes, wishes)
        | st.builds(negated, wishes)
    ),
    max_leaves=4,
)


def every_deal(cards, sizes):
    if not sizes:
        yield []
        return
    for places in combinations(range(len(cards)), sizes[0]):
        rest = [card for place, card in enumerate(cards) if place not in places]
        for others in every_deal(rest, sizes[1:]):
            yield [[cards[place] for place in places], *others]


@contextmanager
def only_shapes_that_fit():
    try:
        yield
    except ArgumentError as error:
        if str(error).startswith("the shape"):
            reject()
        raise


def as_sets(hands):
    return tuple(tuple(sorted(card.code for card in hand)) for hand in hands)


def test_the_published_counts_of_bridge_hands():
    strong = odds.points(25, 27) & odds.shape("balanced")
    assert odds.chance(OPENER, draw=13) * comb(52, 13) == 30_897_212_184
    assert odds.chance(strong, draw=13) * comb(52, 13) == 168_286_512
    deals = odds.deals({"north": OPENER, "east": None, "south": MAJOR, "west": None}, cards=13)
    assert deals.chance == Fraction(42079968194625233, 4775787309055602280)


def test_a_shape_counts_as_its_suits_do():
    assert odds.chance(odds.shape("5-4-3-1"), draw=13) * comb(52, 13) == (
        24 * comb(13, 5) * comb(13, 4) * comb(13, 3) * 13
    )
    assert odds.chance(odds.shape("5=4=x=x"), draw=13) * comb(52, 13) == (
        comb(13, 5) * comb(13, 4) * comb(26, 4)
    )


@settings(max_examples=300)
@given(st.lists(CARDS, min_size=1, max_size=9), WISHES, st.data())
def test_chances_equal_brute_force(pack, wish, data):
    draw = data.draw(st.integers(0, len(pack)))
    hits = sum(map(wish[1], combinations(pack, draw)))
    with only_shapes_that_fit():
        found = odds.chance(wish[0], draw=draw, deck=pack)
    assert found == Fraction(hits, comb(len(pack), draw))


@settings(max_examples=100)
@given(
    st.lists(CARDS, min_size=8, max_size=8),
    st.lists(st.tuples(WISHES, st.integers(1, 2)), min_size=1, max_size=4),
    st.sampled_from(["", "Kh"]),
)
def test_deals_are_counted_as_a_list_of_them_is(pack, seats, placed):
    extra = list(Hand(placed))
    every = [[extra + first, *others] for first, *others in every_deal(pack, [n for _, n in seats])]
    fitting = [
        hands
        for hands in every
        if all(wish[1](hand) for (wish, _), hand in zip(seats, hands, strict=True))
    ]
    hands = {seat: wish[0] for seat, (wish, _) in enumerate(seats)}
    asked = {"cards": dict(enumerate(map(len, every[0]))), "placed": {0: placed}, "seed": 1}
    if not fitting:
        with pytest.raises(ArgumentError, match="no deal fits"), only_shapes_that_fit():
            odds.deals(hands, deck=pack + extra, **asked)
        return
    with only_shapes_that_fit():
        deals = odds.deals(hands, deck=pack + extra, **asked)
    assert deals.chance == Fraction(len(fitting), len(every))
    assert {as_sets(deal.values()) for deal in islice(deals, 10)} <= set(map(as_sets, fitting))


THREE = [some_points(4, 3), some_shape([2, "x", "x", "x"], "-"), negated(penalty(1))]
FOUR = [*THREE[:2], some_points(0, 2), either(penalty(2), some_of(1, Hand("Qd 5c")))]


@pytest.mark.parametrize(
    ("wishes", "max_seconds", "is_counted"),
    [(THREE, 5, True), (FOUR, 5, True), (FOUR, 0.003, False)],
)
def test_every_deal_that_fits_is_equally_likely(wishes, max_seconds, is_counted, monkeypatch):
    monkeypatch.setattr("time.monotonic", lambda: 0)  # only the counting is to be cut short
    fitting = {
        as_sets(hands)
        for hands in every_deal(NINE, [2] * len(wishes))
        if all(wish[1](hand) for wish, hand in zip(wishes, hands, strict=True))
    }
    hands = {seat: wish[0] for seat, wish in enumerate(wishes)}
    deals = odds.deals(hands, cards=2, deck=NINE, seed=2, max_seconds=max_seconds)
    seen = Counter(as_sets(deal.values()) for deal in islice(deals, 12 * len(fitting)))
    assert (deals.chance is not None) == is_counted
    assert set(seen) == fitting
    assert chisquare(list(seen.values())).pvalue > 0.001


def test_a_full_pack_is_dealt_as_plain_rejection_deals_it():
    north, south = odds.points(12, 17) & odds.shape("balanced"), odds.at_least(5, "hearts")
    deals = odds.deals({"n": north, "s": south & odds.points(6), "e": None}, cards=13, seed=1)
    ours = [list(deal.values()) for deal in islice(deals, 4000)]
    generator, plain = random.Random(1), []
    while len(plain) < 1000:
        cards = generator.sample(packs.STANDARD, 13)
        if 12 <= points(cards) <= 17 and is_balanced(cards):
            cards += generator.sample([card for card in packs.STANDARD if card not in cards], 26)
            if lengths(cards[13:26])[1] >= 5 and points(cards[13:26]) >= 6:
                plain.append([cards[:13], cards[13:26], cards[26:]])
    features = [points, lambda hand: lengths(hand)[1], lambda hand: hand[0].suit]
    for seat in range(3):
        for feature in features:
            rows = [Counter(feature(deal[seat]) for deal in each) for each in (ours, plain)]
            common = [value for value, count in (rows[0] + rows[1]).items() if count >= 20]
            assert chi2_contingency([[row[v] for v in common] for row in rows]).pvalue > 0.001


def test_a_seed_repeats_and_deals_differ_without_one():
    def first(seed):
        deals = odds.deals({"a": OPENER, "b": None}, cards=13, seed=seed)
        return deals.seed, list(islice(deals, 3))

    seed, deals = first(None)
    assert first(seed) == (seed, deals)
    assert first(None)[1] != deals
    assert deals[0] != deals[1]


def test_sizes_placed_cards_seen_cards_and_a_filter():
    deck = Deck()
    deck.take("2c")
    deals = odds.deals(
        {"me": odds.at_least(2, "hearts"), "board": odds.at_least(3, "hearts")},
        cards={"me": 2, "board": 5},
        deck=deck,
        seen="Kh",
        placed={"me": "Ah"},
        keep=lambda deal: "Qh" in deal["board"],
        seed=1,
    )
    assert deals.chance is None
    for deal in islice(deals, 50):
        cards = deal["me"] + deal["board"]
        assert (cards[0].code, len(set(cards)), "Qh" in deal["board"]) == ("Ah", 7, True)
        assert len(cards.select("hearts")) >= 5
        assert not cards.select("Kh 2c")
    assert len(deck) == 51


def test_a_shoe_deals_several_copies_of_a_card():
    deals = odds.deals({"me": odds.exactly(6, "As")}, cards=6, deck=packs.standard(decks=6))
    assert (next(deals), deals.chance) == ({"me": Hand("As " * 6)}, Fraction(1, comb(312, 6)))


@pytest.mark.parametrize(
    ("wishes", "message"),
    [
        ([odds.points(21)] * 2, "at least 42 points, and can hold 40"),
        ([odds.points(0, 9) & odds.shape("balanced")] * 4, "at most 36 points, and must hold 40"),
        ([odds.shape("balanced")] * 3 + [odds.at_least(8, "clubs")], "at least 14 clubs"),
        ([odds.points(37) & odds.shape("5-4-3-1")], "no 13 cards meet the condition of hand 0"),
        ([odds.at_least(7, "clubs") | odds.at_least(7, "spades")] * 3, "cannot all be dealt"),
    ],
)
def test_an_impossible_deal_is_refused_before_the_first(wishes, message):
    with pytest.raises(ArgumentError, match=f"no deal fits: .*{message}"):
        odds.deals(dict(enumerate(wishes)), cards=13)


def test_a_deal_that_is_never_found_says_why():
    with pytest.raises(ArgumentError, match=r"no deal was found in .*keep may drop every deal"):
        next(odds.deals({"me": None}, cards=1, keep=lambda _: False, max_seconds=0.05))
    hands = {suit: odds.at_least(12, suit) & odds.points(9, 11) for suit in ("hearts", "spades")}
    with pytest.raises(ArgumentError, match="could not be counted"):
        next(odds.deals(hands, cards=13, max_seconds=0.001))


@pytest.mark.parametrize(
    ("mistake", "message"),
    [
        (lambda: odds.points(17, 15), "at least 17"),
        (lambda: odds.points(1, values={"aces": -1}), "value of 'aces'"),
        (lambda: odds.points(1, values=[4, 3]), "maps sets to points"),
        (lambda: odds.shape("543"), "'5-4-3-1' for any suits"),
        (lambda: odds.shape("5-4=3-1"), "not a shape"),
        (lambda: odds.deals([OPENER], cards=13), "maps each name"),
        (lambda: odds.deals({"a": "balanced"}, cards=13), "not a condition"),
        (lambda: odds.deals({"a": None, "b": None}, cards={"a": 1}), "hand 'b'"),
        (lambda: odds.deals({"a": None}, cards=1, placed={"b": "As"}), "not one of the hands"),
        (lambda: odds.deals({"a": None}, cards=1, placed={"a": "As Ks"}), "2 cards are placed"),
        (lambda: odds.deals({"a": None}, cards=2, placed={"a": "As"}, seen="As"), "2 times"),
        (lambda: odds.deals({"a": None, "b": None}, cards=27), "not enough cards"),
        (lambda: odds.deals({"a": None}, cards=1, keep=True), "a function"),
    ],
)
def test_a_mistake_is_named(mistake, message):
    with pytest.raises(FulldeckError, match=message):
        mistake()


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("15\N{EN DASH}17 HCP", odds.points(15, 17)),
        ("8+ points", odds.points(8)),
        ("8 points", odds.points(8, 8)),
        ("at most 0 points", odds.points(0, 0)),
        ("5+ hearts", odds.at_least(5, "hearts")),
        ("0 aces", odds.exactly(0, "aces")),
        ("0-2 red kings", odds.at_most(2, "red kings")),
        (" not Balanced ", ~odds.shape("balanced")),
        ("5=4=x=x", odds.shape("5=4=x=x")),
    ],
)
def test_conditions_in_words(text, meant):
    assert odds.condition(text) == meant


@pytest.mark.parametrize("text", ["2 of hearts", "6-5 hearts", "points", "5-4-3", "strong"])
def test_words_that_are_not_a_condition(text):
    with pytest.raises(ArgumentError):
        odds.condition(text)


def test_pythons_own_and_gives_a_warning():
    with pytest.raises(TypeError, match="join conditions with &"):
        odds.deals({"a": odds.points(15) and odds.shape("balanced")}, cards=13)
