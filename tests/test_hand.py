import copy
import itertools
import pickle

import pytest

from fulldeck import ArgumentError, Card, Hand, HandFullError, MissingCardError, sort_keys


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
