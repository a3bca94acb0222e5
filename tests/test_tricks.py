from itertools import permutations

import pytest
from hypothesis import given
from hypothesis import strategies as st

from fulldeck import FulldeckError, Hand, packs, sort_keys, tricks

# Every trump from best to worst, written out.
TRUMPS = {"hearts": "Jh Jd Ah Kh Qh Th 9h", "clubs": "Jc Js Ac Kc Qc Tc 9c"}


@given(st.sampled_from(list(TRUMPS)), st.permutations(packs.EUCHRE))
def test_euchre_follows_the_written_rules(trump, cards):
    rules, trumps, trick, hand = (
        tricks.Rules(trump, bowers=True),
        Hand(TRUMPS[trump]),
        cards[:4],
        cards[4:9],
    )
    plain = Hand(rank + trick[0].suit.code for rank in "AKQJT9")
    led = trumps if trick[0] in trumps else [card for card in plain if card not in trumps]
    assert trick[rules.winner(trick)] == next(card for card in [*trumps, *led] if card in trick)
    assert rules.playable(hand, trick) == ([card for card in hand if card in led] or hand)


@pytest.mark.parametrize(
    ("options", "trick", "winner"),
    [
        ({}, "2h As 3h Ad", 2),
        ({"trump": "♠"}, "Ah 2s Kh", 1),
        ({"ranks": "9 J Q K T A"}, "Kh Th Th 9h", 1),
        ({"bowers": True}, "Jh Ah Jd", 1),
    ],
)
def test_who_takes_a_trick(options, trick, winner):
    assert tricks.Rules(**options).winner(trick) == winner


def test_the_leader_may_play_anything():
    assert tricks.Rules("h").playable("As 2h") == Hand("As 2h")


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: tricks.Rules("cups"), "'cups'"),
        (lambda: tricks.Rules(ranks="9 9"), "once"),
        (lambda: tricks.Rules().winner(""), "empty"),
        (lambda: tricks.Rules().winner("Ah Xr"), "Red Joker"),
        (lambda: tricks.Rules(ranks="K A").winner("Ah 2c"), "Two of Clubs"),
        (lambda: sort_keys.by(suit_first=True), "suits"),
    ],
)
def test_mistakes_are_named(call, named):
    with pytest.raises(FulldeckError, match=named):
        call()


@pytest.mark.parametrize(
    ("options", "order"),
    [
        ({"ranks": "9 K T", "suits": "c d h s", "suit_first": True}, "Kc Tc 9s Xr"),
        ({"ranks": "9 K T", "suits": "s, c"}, "9c Ks Kc Ts"),
    ],
)
def test_cards_sort_in_any_order(options, order):
    for cards in permutations(Hand(order)):
        assert Hand(order) == sorted(cards, key=sort_keys.by(**options))
