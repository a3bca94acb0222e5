"""What comes naturally to a beginner is right, or is told what to write."""

import copy
import json
import operator
import pickle
import random
import re
from collections.abc import MutableSequence
from contextlib import suppress
from xml.etree import ElementTree

import pytest

import fulldeck
from fulldeck import (
    ArgumentError,
    Card,
    CardError,
    Deck,
    Hand,
    HandFullError,
    Rank,
    Suit,
    Table,
    games,
    odds,
    packs,
)


def run(code):
    names = {"card": Card("As"), "hand": Hand("As Kh 2h"), "deck": Deck(seed=1)}
    exec(code, vars(fulldeck) | {"random": random, "odds": odds} | names)


def titles(svg):
    return [title.text for title in ElementTree.fromstring(svg).findall(".//{*}title")]


def test_a_rank_and_a_suit_print_as_their_names():
    card = Card("As")
    assert f"{card.rank} of {card.suit}" == "Ace of Spades"
    assert (str(card.rank), f"{card.rank:>5}|{card.suit:<7}|") == ("Ace", "  Ace|Spades |")
    assert (int(card.rank), f"{card.rank:d}", f"{card.suit:02d}") == (1, "1", "04")


def test_what_is_stored_or_seeded_with_a_rank_keeps_its_number():
    table = Table(seed=Rank.KING)
    table.notes = {"trump": Suit.CLUBS, "wild": [Rank.TWO]}
    assert table.seed == "13"
    assert json.loads(table.to_json())["notes"] == {"trump": 2, "wild": [2]}


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ('card.rank == "A"', 'Rank.ACE, or card.rank_name == "Ace"'),
        ('"10" != card.rank', "Rank.TEN"),
        ('card.rank in ["J", "Q", "K"]', "Rank.JACK"),
        ('card.suit != "hearts"', 'Suit.HEARTS, or card.suit_name == "Hearts"'),
        ('card.suit == "♥"', "Suit.HEARTS"),
        ('card.suit == "red"', "card.is_red"),
        ('card == "As"', "Card('As')"),
        ('card != "Ace of Spades"', "Card('Ace of Spades')"),
        ('card == "Ace"', "card.rank == Rank.ACE"),
        ('card == "Joker"', "card.is_joker"),
        ('hand == "As Kh 2h"', "Hand('As Kh 2h')"),
        ('match card.rank:\n case "A": pass', "Rank.ACE"),
        ("card == Rank.ACE", "card.rank == Rank.ACE"),
        ("card in [11, 12, 13]", "card.rank == 11"),
        ("sum(hand)", "int(card.rank)"),
        ('"You drew " + card', 'f"You drew {card}"'),
        ("Suit.HEARTS in list(hand)", "card.suit == Suit.HEARTS"),
        ("deck.draw(1) == card", "card in hand"),
        ("card > hand[1]", "a.rank.ace_high > b.rank.ace_high"),
        ("card <= 10", "rank.ace_high"),
        ("sorted(hand)", "key=sort_keys.ace_high"),
        ("deck.deal()", "deck.draw()"),
        ("deck.deal(5)", "deck.draw(5)"),
        ("deck.deal(cards=5)", "deck.deal(hands=4, cards=5)"),
        ("random.shuffle(deck)", "deck.shuffle()"),
        ("class MyCard(Card): pass", "a class that holds one"),
        ('odds.at_least(1, "aces") and odds.at_least(1, "kings")', "&"),
    ],
)
def test_what_cannot_work_says_what_to_write(code, advice):
    with pytest.raises(TypeError, match=re.escape(advice)):
        run(code)


@pytest.mark.parametrize(
    ("code", "advice"),
    [
        ("deck.pop()", "deck.draw()"),
        ("deck.cards_left", "len(deck)"),
        ("deck.is_empty()", "if deck:"),
        ("deck.remove(card)", "deck.take(cards)"),
        ("hand.shuffle()", "random.shuffle(hand)"),
        ("hand.cards", "list(hand)"),
        ("deck.draw(1).rank", "deck.draw(), with no count"),
        ("card.value", "card.rank.ace_high"),
    ],
)
def test_a_missing_name_says_what_to_write(code, advice):
    with pytest.raises(AttributeError, match=re.escape(advice)):
        run(code)


def test_missing_names_are_not_offered_and_a_subclass_may_use_them():
    class Player(Hand):
        def __init__(self):
            super().__init__()
            self.score = 3

        def value(self):
            return 21

    assert (Player().score, Player().value()) == (3, 21)
    assert {"value", "pop", "cards_left"}.isdisjoint([*dir(Card("As")), *dir(Deck())])
    assert not hasattr(Hand(), "cards")


@pytest.mark.parametrize("other", ["quit", "", "no trump", None, 2.5, ("A", "s")])
def test_anything_else_is_just_unequal(other):
    for value in (Card("As"), Rank.ACE, Suit.SPADES, Hand("As")):
        assert (value == other, value != other) == (False, True)


def test_cards_ranks_and_suits_can_share_a_set():
    assert len({*packs.standard(jokers=2), *Rank, *Suit}) == 54 + 13 + 4


def test_a_deck_equals_the_list_of_its_cards():
    deck = Deck("As Kd", shuffled=False)
    assert deck == [Card("As"), Card("Kd")]
    while deck != []:
        deck.draw()


def test_ace_high_lets_two_kings_tie():
    assert [card.rank.ace_high for card in Hand("2c Td Kh Ks As")] == [2, 10, 13, 13, 14]


def test_a_card_matches_by_rank_and_suit():
    match Card("As"):
        case Card(Rank.KING, _):
            found = None
        case Card(Rank.ACE, suit):
            found = suit
    assert found is Suit.SPADES


def test_a_hand_and_a_deck_are_searched_by_the_words_for_ranks_and_suits():
    hand = Hand("As Kh 2h")
    assert ("A" in hand, "Q" in hand, "clubs" in hand, None in hand) == (True, False, False, False)
    assert (hand.count("hearts"), hand.count("red kings"), Deck().count("10")) == (2, 1, 4)


@pytest.mark.parametrize("code", ["13 in hand", "hand.count(13)", "1 in deck"])
def test_a_number_is_not_looked_for(code):
    with pytest.raises(CardError, match=r"Rank\.KING"):
        run(code)


@pytest.mark.parametrize(
    ("code", "advice"), [('"As Qd" in hand', "one at a time"), ("hand.append(hand)", "hand.add")]
)
def test_several_cards_are_not_taken_for_one(code, advice):
    with pytest.raises(CardError, match=advice):
        run(code)


def test_a_hand_changes_as_a_list_does_within_its_capacity():
    chance, hand, plain = random.Random(1), Hand(capacity=6), []
    assert isinstance(hand, MutableSequence)
    for _ in range(3000):
        card, *cards = chance.sample(packs.STANDARD, chance.randint(1, 4))
        at, span = chance.randint(-7, 7), slice(chance.randint(0, 4), chance.randint(0, 7))
        change = operator.methodcaller(
            *chance.choice(
                [
                    *[("append", card), ("extend", cards), ("insert", at, card), ("pop", at)],
                    *[("__setitem__", at, card), ("__setitem__", span, cards), ("reverse",)],
                    *[("__delitem__", at), ("__delitem__", span), ("__iadd__", cards), ("clear",)],
                ]
            )
        )
        wanted = plain.copy()
        with suppress(IndexError):
            change(wanted)
        if len(wanted) > 6:
            with pytest.raises(HandFullError):
                change(hand)
        else:
            with suppress(IndexError):
                change(hand)
            plain = wanted
        assert list(hand) == plain


def test_random_shuffles_a_hand_and_a_copy_is_its_own():
    hand, plain = Hand(packs.EUCHRE, capacity=24), list(packs.EUCHRE)
    twin = hand.copy()
    random.Random(1).shuffle(hand)
    random.Random(1).shuffle(plain)
    assert (hand, twin, twin.capacity) == (plain, list(packs.EUCHRE), 24)


@pytest.mark.parametrize(
    "change", ["append('2c')", "extend('2c')", "insert(0, '2c')", "clear()", "reverse()"]
)
def test_a_tables_pile_refuses_every_change(change):
    table = Table()
    table.draw("north", 2)
    with pytest.raises(ArgumentError, match="through the table"):
        eval(f"pile.{change}", {"pile": table["north"]})


def test_dealt_hands_are_a_list_that_a_notebook_draws():
    hands = Deck("As Kd 2c 3h", shuffled=False).deal(2, 2)
    assert titles(hands._repr_svg_()) == list(map(str, Hand("As 2c Kd 3h")))
    assert repr(hands) == "[Hand('As 2c'), Hand('Kd 3h')]"
    assert type(pickle.loads(pickle.dumps(hands))) is list
    assert copy.deepcopy(hands) == hands
    assert Deck().deal(52, 1)._repr_svg_() is None


def test_a_view_prints_and_draws_what_the_seat_sees_and_no_more():
    view = games.new("spades", seed=1).view(2)
    assert set(re.findall(r"\w+[♥♣♦♠]", str(view))) == {card.symbol for card in view.hand}
    assert "(you)" in str(view)
    assert sorted(titles(view._repr_svg_())) == sorted([*map(str, view.hand), *["Face down"] * 39])
