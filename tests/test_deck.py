import copy
import pickle
import random
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import python, seeded_shuffle

from fulldeck import (
    ArgumentError,
    Card,
    Deck,
    FulldeckError,
    Hand,
    NotEnoughCardsError,
    packs,
    sort_keys,
)


@pytest.fixture
def deck():
    return Deck(shuffled=False)


def test_drawing_takes_from_the_top(deck):
    assert (deck.peek(), deck.peek(2)) == (Card("Ah"), Hand("Ah 2h"))
    assert (deck.draw(), deck.draw(2), deck.draw(0)) == (Card("Ah"), Hand("2h 3h"), Hand())
    deck.burn()
    assert (len(deck), deck.dealt, deck[0], deck[-1]) == (48, Hand("Ah2h3h4h"), *Hand("5h Ks"))
    assert ("4h" in deck, "5h" in deck, deck.index("6h")) == (False, True, 1)
    deck.draw(48)
    assert not deck


def test_only_the_cards_left_are_counted_and_found():
    deck = Deck("As Kd As 2c As", shuffled=False)
    deck.burn(2)
    assert (deck.count("As"), deck.count("Kd"), deck.index("As", 1), deck[-3]) == (2, 0, 2, deck[0])
    for past_the_end in (3, -4):
        with pytest.raises(IndexError, match="3 are left"):
            deck[past_the_end]
    assert (deck.try_draw(), deck.try_draw(2), len(deck)) == (Card("As"), Hand("2c As"), 0)


def test_a_cut_card_has_a_card_before_it():
    with pytest.raises(ArgumentError, match="at most 51"):
        Deck(cut_card=52)


def test_dealing_goes_round_the_table(deck):
    assert deck.deal(hands=3, cards=2) == [Hand("Ah 4h"), Hand("2h 5h"), Hand("3h 6h")]


def test_cut_take_and_put_back(deck):
    deck.cut(2)
    assert deck.take("Ks 3h") == deck.dealt == Hand("Ks 3h")
    assert (deck[0], deck[-3:]) == (Card("4h"), Hand("Qs Ah 2h"))
    deck.put_back("Ks", "top")
    deck.put_back("3h")
    assert (deck[0], deck[-1], deck.dealt) == (Card("Ks"), Card("3h"), Hand())


@given(st.lists(st.tuples(st.sampled_from(["draw", "cut", "take", "top", "bottom"]), st.randoms())))
def test_a_deck_moves_cards_as_two_plain_lists_do(steps):
    deck, left, dealt = Deck(packs.EUCHRE, shuffled=False), list(packs.EUCHRE), []
    for step, chooser in steps:
        source = dealt if step in ("top", "bottom") else left
        cards = chooser.sample(source, min(len(source), 3))
        if step == "draw":
            assert deck.draw(len(cards)) == left[: len(cards)]
            left, dealt = left[len(cards) :], dealt + left[: len(cards)]
        elif step == "cut":
            deck.cut(len(cards))
            left = left[len(cards) :] + left[: len(cards)]
        elif step == "take":
            assert deck.take(cards) == cards
            left, dealt = [card for card in left if card not in cards], dealt + cards
        else:
            deck.put_back(cards, step)
            left = cards + left if step == "top" else left + cards
            dealt = [card for card in dealt if card not in cards]
        assert (list(deck), deck.dealt, [*reversed(deck)]) == (left, dealt, left[::-1])


@pytest.mark.parametrize(("where", "order"), [("top", "2h Ah 3h 4h"), ("bottom", "4h 2h Ah 3h")])
def test_cards_put_back_keep_the_order_given(where, order):
    deck = Deck("Ah 2h 3h 4h", shuffled=False)
    deck.draw(3)
    deck.put_back("2h Ah 3h", where)
    assert deck[:] == Hand(order)


def test_a_random_cut_rotates_the_cards_left():
    deck = Deck(seed=1)
    deck.draw(5)
    before = list(deck)
    deck.cut()
    at = before.index(deck[0])
    assert at > 0
    assert list(deck) == before[at:] + before[:at]


def test_overdrawing_carries_the_numbers(deck):
    deck.draw(2)
    with pytest.raises(NotEnoughCardsError) as caught:
        deck.deal(hands=11, cards=5)
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.asked, error.left, error.dealt) == (55, 50, 2)


@pytest.mark.parametrize(
    "call",
    [
        lambda deck: deck.draw(53),
        lambda deck: deck.draw(-1),
        lambda deck: deck.draw(1.5),
        lambda deck: deck.draw(10**5000),
        lambda deck: deck.try_draw(-1),
        lambda deck: deck.deal(0, 5),
        lambda deck: deck.deal(10**12, 0),
        lambda deck: deck.peek(53),
        lambda deck: deck.burn(53),
        lambda deck: deck.cut(53),
        lambda deck: deck.take("As As"),
        lambda deck: deck.put_back("As"),
        lambda deck: deck.put_back(deck.dealt, "middle"),
        lambda deck: deck.shuffle("riffle:9999999"),
        lambda deck: deck.shuffle(sorted),
    ],
)
def test_a_refused_call_changes_nothing(call):
    deck = Deck(seed=1, shuffled=False)
    deck.draw()
    before = copy.copy(deck)
    with pytest.raises(FulldeckError):
        call(deck)
    assert deck == before


def test_try_draw_warns_on_standard_error_unless_logging_is_configured():
    program = "from fulldeck import Deck; d = Deck(); print(d.try_draw(53), len(d))"
    plain = python("-c", program)
    assert plain.stdout == "None 52\n"
    assert "asked for 53, with 52 left and 0 already dealt" in plain.stderr
    assert python("-c", f"import logging; logging.basicConfig(level=50); {program}").stderr == ""


def test_listings():
    deck = Deck(seed=3)
    deck.draw(7)
    assert deck.in_pack_order() == sorted(deck, key=sort_keys.pack_order)
    assert str(deck) == f"Shuffled order: {Hand(deck)}\nPack order: {deck.in_pack_order()}"


def test_a_shoes_listing_counts_equal_cards():
    shoe = Deck(packs.standard(decks=3), seed=3)
    shoe.draw(70)
    assert Counter(shoe.in_pack_order()) == Counter(shoe)


def test_grid(deck):
    rows = deck.grid().split("\n")
    assert rows[0] == "Ace of Hearts     Two of Hearts     Three of Hearts   Four of Hearts    "
    assert [len(row) for row in rows] == [72] * 13 + [0, 0]
    deck.draw(51)
    assert deck.grid() == "King of Spades    \n\n"


def test_the_cut_card_comes_out_until_the_next_shuffle():
    shoe = Deck(packs.standard(decks=6), cut_card=52)
    shoe.draw(259)
    assert not shoe.cut_card_out
    shoe.draw()
    assert shoe.cut_card_out
    shoe.shuffle()
    assert not shoe.cut_card_out


def test_a_deck_is_unpredictable_but_replays_from_its_seed():
    state = random.getstate()
    deck = Deck()
    replay = Deck(seed=deck.seed)
    assert list(deck) == list(replay) != list(Deck())
    assert len(bytes.fromhex(deck.seed)) == 32
    assert repr(deck) == "<Deck: 52 of 52 cards left>"
    assert random.getstate() == state


@pytest.mark.parametrize("seed", ["", 1.5, True, b"42", "\ud800"])
def test_a_doubtful_seed_is_refused(seed):
    with pytest.raises(ArgumentError, match="seed"):
        Deck(seed=seed)


def test_a_method_given_as_shuffled_is_not_taken_for_true():
    with pytest.raises(ArgumentError, match="'riffle'; give a method to shuffle"):
        Deck(shuffled="riffle")


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda d: pickle.loads(pickle.dumps(d))]
)
def test_a_copy_goes_on_identically(clone):
    deck = Deck()
    deck.draw(5)
    twin = clone(deck)
    assert twin == deck
    assert twin.draw(3) == deck.draw(3)
    twin.shuffle()
    assert twin != deck
    deck.shuffle()
    assert list(twin) == list(deck)


def test_threads_never_get_the_same_card():
    shoe = Deck(packs.standard(decks=400), seed=1)
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(8) as pool:
            hands = list(pool.map(lambda _: [shoe.draw() for _ in range(2600)], range(8)))
    finally:
        sys.setswitchinterval(usual)
    assert Counter(card for hand in hands for card in hand) == Counter(shoe.pack)


def test_cards_put_back_shuffled_are_mixed_with_those_left():
    deck = Deck(seed=1, shuffled=False)
    drawn = deck.draw(2)
    expected = seeded_shuffle([*deck, *drawn], "1", 0)
    deck.put_back(drawn, "shuffled")
    assert list(deck) == expected


def test_shuffling_the_cards_left_leaves_the_dealt_ones_out():
    deck = Deck(seed=1)
    dealt = deck.draw(5)
    expected = seeded_shuffle(deck, "1", 1)
    deck.shuffle_remaining()
    assert (list(deck), deck.dealt) == (expected, dealt)
