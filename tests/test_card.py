import copy
import pickle
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import python

import fulldeck
from fulldeck import Card, CardError, Deck, Hand, Rank, Suit, packs, sort_keys

ALL_CARDS = packs.standard(jokers=2)


def test_a_card_knows_its_parts():
    card = Card(4, 2)
    assert card == Card("4c") == Card.from_number(16) == Card(Rank.FOUR, Suit.CLUBS)
    assert (card.rank, card.suit, card.number, card.code) == (Rank.FOUR, Suit.CLUBS, 16, "4c")
    assert (card.rank_name, card.suit_name, str(card)) == ("Four", "Clubs", "Four of Clubs")


def test_pack_order_is_hearts_clubs_diamonds_spades_from_ace_to_king():
    codes = [rank + suit for suit in "hcds" for rank in "A23456789TJQK"]
    assert [Card.from_number(number).code for number in range(54)] == [*codes, "Xr", "Xb"]
    assert (fulldeck.PACK_SIZE, fulldeck.SUIT_COUNT, fulldeck.RANK_COUNT) == (52, 4, 13)


def test_jokers_have_no_rank_or_suit():
    joker = Card("red joker")
    assert (joker.is_joker, joker.rank, joker.suit, joker.is_red) == (True, None, None, True)
    assert str(Card("🃏")) == "Black Joker"


@pytest.mark.parametrize(
    "text",
    ["As", "AS", "as", "A♠", "♠A", "SA", "A♠\ufe0f", "♠\ufe0fA", "🂡", "A♤", " Ace  of\tSpades "],
)
def test_every_notation_is_read(text):
    assert Card(text) == Card(1, 4)


@pytest.mark.parametrize(
    "text",
    [
        "10hAsQc",
        "Th As Qc",
        "[Th, As, Qc]",
        "(H10;SA;CQ)",
        "['Th', 'As', \"Qc\"]",
        "🂺🂡🃝",
        "♥10♠A♣Q",
        "10 of Hearts ace of spades, Qc",
        "Th\u00a0As\nQc",
    ],
)
def test_every_kind_of_list_is_read(text):
    assert Hand(text) == [Card(10, 1), Card(1, 4), Card(12, 2)]


@pytest.mark.parametrize("bad", ["1h", "11s", "Ax", "A", "ace of spoons", "🂬", "A\u017f", "KdQ"])
def test_an_error_quotes_the_bad_piece_and_shows_a_good_one(bad):
    with pytest.raises(CardError, match=f"'{bad}' is not a card.*'As'"):
        Hand(f"2c {bad}, 3c")


@pytest.mark.parametrize(
    "arguments",
    [("AsKs",), ("",), (16,), (0, 1), (14, 1), (1, 5), (1.0, 1), (Suit.CLUBS, Rank.FOUR), (None,)],
)
def test_nonsense_is_not_a_card(arguments):
    with pytest.raises(CardError):
        Card(*arguments)


@pytest.mark.parametrize("number", [-1, 54, True, "3"])
def test_a_number_must_be_a_cards(number):
    with pytest.raises(CardError):
        Card.from_number(number)


@given(st.lists(st.sampled_from(ALL_CARDS)))
def test_what_is_printed_parses_back(cards):
    hand = Hand(cards)
    assert Hand(str(hand)) == Hand(hand.code) == eval(repr(hand)) == hand
    assert Hand(hand.code.replace(" ", "")) == Hand(str(cards)) == hand
    assert Hand(repr(Hand(cards, capacity=len(cards)))) == hand


def test_a_grid_parses_back():
    deck = Deck(ALL_CARDS, seed=1)
    assert Hand(deck.grid()) == list(deck)


@given(st.text())
def test_any_text_is_cards_or_a_one_line_error(text):
    try:
        message = str(Hand(text))
    except CardError as error:
        message = str(error)
    assert message.isprintable()


def test_cards_are_immutable_values():
    card = Card("As")
    assert pickle.loads(pickle.dumps(card)) == copy.deepcopy(card) == card
    assert len({card, Card("♠A")}) == 1
    with pytest.raises(AttributeError):
        card.rank = Rank.TWO


@pytest.mark.parametrize("compare", [sorted, max, min, lambda hand: hand[0] >= hand[1]])
def test_comparing_cards_points_to_the_sort_keys(compare):
    with pytest.raises(TypeError, match="sort_keys"):
        compare(Hand("As Ks"))


def test_a_rank_never_equals_a_suit_and_each_equals_its_number():
    for rank, suit in zip(Rank, Suit, strict=False):
        assert (rank == suit, suit == rank, rank != suit, suit != rank) == (
            False,
            False,
            True,
            True,
        )
        assert rank == int(suit) == suit
        assert (len({rank, suit}), rank in {int(rank)}, rank != int(rank)) == (2, True, False)


def test_the_red_cards():
    assert {card.code[1] for card in ALL_CARDS if card.is_red} == set("hdr")
    assert {card.code[1] for card in ALL_CARDS if not card.is_red} == set("csb")


@pytest.mark.parametrize(
    ("key", "expected"),
    [
        (sort_keys.pack_order, "Kh 2c As 2s Xr"),
        (sort_keys.ace_low, "As 2c 2s Kh Xr"),
        (sort_keys.ace_high, "2c 2s Kh As Xr"),
    ],
)
def test_sort_keys(key, expected):
    assert sorted(Hand("Xr 2s As Kh 2c"), key=key) == Hand(expected)


def test_pictures_have_a_pip_for_each_point_and_one_in_each_corner():
    titles = ElementTree.fromstring(Hand(ALL_CARDS)._repr_svg_()).findall(".//{*}title")
    assert [title.text for title in titles] == list(map(str, ALL_CARDS))
    for points in range(1, 11):
        paths = ElementTree.fromstring(Card(points, 1)._repr_svg_()).findall(".//{*}path")
        assert sum(path.get("fill") != "none" for path in paths) == points + 2


def test_the_face_cards():
    assert [card.code for card in map(Card.from_number, range(13)) if card.is_face] == [
        "Jh",
        "Qh",
        "Kh",
    ]


def test_ranks_and_suits_from_text():
    assert (Card("A", "s"), Suit("Hearts"), Rank("K"), Rank("10")) == (Card("As"), 1, 13, 10)
    assert [Card(code).symbol for code in ("Kh", "Tc")] == ["K♥", "10♣"]
    assert all(Card(card.symbol) is card for card in map(Card.from_number, range(54)))
    with pytest.raises(CardError, match="'s' is not a rank"):
        Card("s", "A")


def test_a_set_of_cards_iterates_alike_in_every_process():
    program = "import fulldeck; print(set(fulldeck.packs.standard(jokers=2)))"
    assert python("-c", program, check=True).stdout.strip() == str(set(ALL_CARDS))
