import copy
import itertools
import pickle

import pytest

from fulldeck import (
    ArgumentError,
    Card,
    CardError,
    Hand,
    HandFullError,
    MissingCardError,
    Rank,
    Suit,
    poker,
    sort_keys,
)


def test_a_hand_takes_cards_one_at_a_time():
    hand = Hand()
    assert str(hand) == "[]"
    hand.add(Card("As"))
    hand.add("2h")
    assert str(hand) == "[Ace of Spades, Two of Hearts]"


def test_a_full_hand_refuses_more_and_is_unchanged():
    hand = Hand("As Ks Qs Js", capacity=5)
    with pytest.raises(HandFullError, match="capacity is 5"):
        hand.add("Ts 9s")
    assert (hand, hand.is_full) == (Hand("As Ks Qs Js"), False)
    hand += "Ts"
    assert hand.is_full


def test_removal_counts_copies_and_is_all_or_nothing():
    hand = Hand("As Kd As")
    with pytest.raises(MissingCardError, match="King of Diamonds is not in the hand 2 times"):
        hand.remove("As Kd Kd")
    hand.remove("As")
    assert hand == Hand("Kd As")


def test_a_hand_is_a_sequence():
    hand = Hand(["As Kd", Card("2c")])
    assert (hand[0], hand[1:], hand + "3c") == (Card("As"), Hand("Kd 2c"), Hand("As Kd 2c 3c"))
    assert ("Kd" in hand, "Kh" in hand, hand.index("2c"), hand.count("As")) == (True, False, 2, 1)


def test_sorting():
    hand = Hand("As Kd 2h")
    hand.sort()
    assert hand.code == "2h Kd As"
    hand.sort(sort_keys.ace_low, reverse=True)
    assert hand.code == "Kd 2h As"


@pytest.mark.parametrize(
    "clone", [copy.copy, copy.deepcopy, lambda h: pickle.loads(pickle.dumps(h))]
)
def test_a_copy_is_equal_and_independent(clone):
    hand = Hand("As", capacity=2)
    twin = clone(hand)
    assert (twin, twin.capacity) == (hand, 2)
    twin.add("Ks")
    assert len(hand) == 1


def test_a_set_gives_pack_order_and_an_endless_supply_is_refused():
    assert Hand({"As", "Kd", "2h", "3c"}).code == "2h 3c Kd As"
    with pytest.raises(ArgumentError, match="100,000"):
        Hand(itertools.repeat(Card("As")))


def test_index_keeps_to_its_bounds():
    assert Hand("As Kd As").index("As", 1) == 2
    with pytest.raises(MissingCardError):
        Hand("As Kd 2c").index("As", 1)


def test_popping_counts_from_the_end_too():
    assert Hand("As Kd").pop(-2) == Card("As")


def test_adding_and_subtracting_in_place_keep_the_hand():
    hand = same = Hand("As Kd", capacity=4)
    hand -= "As"
    hand += "2c"
    assert (hand is same, same) == (True, Hand("Kd 2c"))


def test_a_rank_is_of_the_cards_as_they_were():
    hand = Hand("As Ks Qs Js Ts")
    best = poker.rank(hand)
    hand.pop()
    assert best.cards == Hand("As Ks Qs Js Ts")


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("QUEEN OF HEARTS (Qh)", "Qh"),
        ("[DEUCE OF CLUBS (2c), TREY OF SPADES (3s)]", "2c 3s"),
        ("0D,KS,X1,X2", "Td Ks Xb Xr"),
        (".KQ952.AJ84.T763", "Kh Qh 9h 5h 2h Ad Jd 8d 4d Tc 7c 6c 3c"),
        ("A10.-..2", "As Ts 2c"),
    ],
)
def test_cards_as_other_programs_write_them(text, codes):
    assert Hand(text).code == codes


def test_a_name_and_a_code_must_agree():
    with pytest.raises(CardError, match="different cards"):
        Hand("QUEEN OF HEARTS (Qs)")


@pytest.mark.parametrize(("card", "copies"), [("As ", 5_000_000), ("As", 100_001), ("🂡", 100_001)])
def test_too_many_cards_are_refused(card, copies):
    with pytest.raises(ArgumentError, match="100,000"):
        Hand(card * copies)


def test_a_rank_and_a_suit_with_the_same_number_are_told_apart():
    hand = Hand("As Ad 2h")
    assert (hand.count(Rank.ACE), hand.count(Suit.HEARTS), hand.count(Suit.CLUBS)) == (2, 1, 0)
    assert (Suit.HEARTS in hand, Suit.CLUBS in hand, Rank.TWO in hand) == (True, False, True)


def test_selecting_popping_and_subtracting():
    hand = Hand("Kh As Kc 2h Kd")
    assert hand.select("hearts") == Hand("Kh 2h")
    assert hand.select("red kings or aces") == Hand("Kh As Kd")
    assert (hand - "As Kd", len(hand)) == (Hand("Kh Kc 2h"), 5)
    assert (hand.pop(), hand.pop(0), hand) == (Card("Kd"), Card("Kh"), Hand("As Kc 2h"))
    for refused in (lambda: hand - "Kd", lambda: hand.pop(3)):
        with pytest.raises(MissingCardError):
            refused()
