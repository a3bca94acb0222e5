import pickle
from collections import Counter
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from oracles import FIVE_CARD_COUNTS, SHORT_DECK_COUNTS, best_strength, five_card_strength

from fulldeck import Card, Deck, Hand, NotEnoughCardsError, PokerError, packs, poker


@pytest.mark.parametrize(
    ("game", "pack", "counts", "distinct"),
    [
        ("five-card", packs.STANDARD, FIVE_CARD_COUNTS, 7462),
        ("short-deck", packs.SHORT_DECK, SHORT_DECK_COUNTS, 1404),
    ],
)
def test_all_five_card_hands(game, pack, counts, distinct):
    scores, example = Counter(), {}
    for five in combinations(pack, 5):
        score = poker.rank(five, game=game).score
        scores[score] += 1
        example[score] = five
    categories = Counter()
    for score, five in example.items():
        categories[poker.rank(five, game=game).category] += scores[score]
    assert [categories[category] for category in poker.Category] == counts + [0] * 5
    by_oracle = sorted(example, key=lambda s: five_card_strength(example[s], game == "short-deck"))
    assert by_oracle == list(range(1, distinct + 1))


@settings(max_examples=600)
@given(
    st.integers(),
    st.sampled_from(
        [("stud", 7, 0), ("stud", 6, 0), ("holdem", 2, 3), ("holdem", 2, 5), ("short-deck", 2, 5)]
        + [("omaha", hole, board) for hole in (4, 5, 6) for board in (3, 5)]
    ),
    st.sampled_from([packs.STANDARD, packs.STANDARD[:26], packs.EUCHRE]),
)
def test_showdowns_agree_with_the_oracle(seed, shape, pack):
    game, hole, shared = shape
    deck = Deck([c for c in pack if game != "short-deck" or c in packs.SHORT_DECK], seed=seed)
    hands, board = deck.deal(2, hole), deck.draw(shared)
    result = poker.showdown(hands, board, game=game)
    strengths = [best_strength(hand, board, game) for hand in hands]
    assert result.winners == tuple(i for i in (0, 1) if strengths[i] == max(strengths))
    for hand, found, strength in zip(hands, result.ranks, strengths, strict=True):
        assert five_card_strength(found.cards, game == "short-deck") == strength
        assert set(found.cards) <= {*hand, *board}
        assert game != "omaha" or len(set(found.cards) & set(hand)) == 2


@given(st.integers(), st.permutations([1, 2, 3, 4]))
def test_card_order_and_suit_names_do_not_matter(seed, suits):
    hand = Deck(seed=seed).draw(7)
    relabelled = [Card(card.rank, suits[card.suit - 1]) for card in reversed(hand)]
    assert poker.rank(hand) == poker.rank(relabelled)


@pytest.mark.parametrize(
    ("hands", "board", "winners", "reason"),
    [
        ("Ah 2d|Kh Kd", "3c 4d 5h 9s Jc", (0,), "A five-high straight beats a pair of kings"),
        (
            "5d Ah|Qc 7d",
            "Qd Jd 9d Kc 6d",
            (1,),
            "flush; on the fourth card, the seven beats the six",
        ),
        ("Ah Kd|2h 3d", "5c 6d 7h 8s 9c", (0, 1), "Both have a nine-high straight, and their best"),
        ("9h 4d|Ah 4c", "9c 9d 4h 4s Kc", (0,), "nines full of fours, beats a full house, fours"),
        ("9h Ks|9s Ah", "10s Jd Qc 6d 5c", (0,), "A king-high straight beats ace high"),
        ("Kh Ad|Kc Qd", "Ks 9c 7h 4d 2s", (0,), "Both have a pair of kings; the ace kicker beats"),
        (
            "Kh 8d|Kc Jd|3c 5d",
            "Ks Ac 7h 4d Qs",
            (1,),
            "The best two have a pair of kings; the jack",
        ),
        ("Kh 3d|3c 5d|Kc 3h", "Ks Ac 7h 9d Qs", (0, 2), "The best 2 hands have a pair of kings"),
        ("9c Th Jh Qh Kh 2h 3h", None, (0,), "The only hand has a king-high flush"),
    ],
)
def test_winners_and_reasons(hands, board, winners, reason):
    result = poker.showdown(hands.split("|"), board)
    assert result.winners == winners
    assert reason in result.reason


@pytest.mark.parametrize(
    ("cards", "description", "best"),
    [
        ("4c Kh 4d 2s Ks 2c 9h", "Two pair, kings and fours", "Kh Ks 4c 4d 9h"),
        ("Ah 2d 3c 4d 5h Kc", "Straight, five high", "5h 4d 3c 2d Ah"),
        ("Ah Kh Qh Jh Th 2c 2d", "Royal flush", "Ah Kh Qh Jh Th"),
        ("6h 6d 6c 9s 9h", "Full house, sixes full of nines", "6h 6d 6c 9s 9h"),
    ],
)
def test_description_and_best_five(cards, description, best):
    found = poker.rank(cards)
    assert (str(found), found.cards) == (description, Hand(best))
    assert pickle.loads(pickle.dumps(found)) == found


def test_short_deck_has_its_own_order():
    ascending = [
        "Ac Ad As Kc Qd",
        "Ah 6d 7c 8c 9s",
        "6c 7d 8d 9d Ts",
        "Ac Ad As Kc Kd",
        "6h7h8hJhQh",
    ]
    ranks = [poker.rank(hand, game="short-deck") for hand in ascending]
    assert ranks == sorted(set(ranks))
    with pytest.raises(PokerError, match="do not compare"):
        max(ranks[0], poker.rank(ascending[0]))


@pytest.mark.parametrize(
    ("hands", "board", "game", "named"),
    [
        (["8c Kc"], "2h 2s Jc Jc 5c", None, r"\(Jc\) appears twice"),
        (["As Ks", "As Qs"], "2h 3h 4h", None, r"\(As\) appears twice"),
        (["Xr As Ks Qs Js"], None, None, "Red Joker"),
        (["2s As Ks Qs Js"], None, "short-deck", r"\(2s\) is not in the short-deck pack"),
        (["As Ks Qs Js"], "2h 3h 4h", None, "Omaha"),
        (["As Ks Qs Js"], None, None, "5 to 7 cards, not 4"),
        (["As Ks Qs Js Ts"], None, "omaha", "needs a board"),
        (["As Ks Qs"], "2h 3h 4h", "omaha", "4 to 6 hole cards, not 3"),
        (["As Ks"], "2h 3h", None, "3 to 5 cards, not 2"),
        (["As Ks"], "2h 3h 4h", "stud", "no board"),
        (["As Ks"], "2h 3h 4h", "canasta", "'canasta' is not a poker game"),
    ],
)
def test_an_error_names_its_cause(hands, board, game, named):
    with pytest.raises(PokerError, match=named):
        poker.showdown(hands, board, game=game)
    if len(hands) == 1:
        with pytest.raises(PokerError, match=named):
            poker.rank(hands[0], board, game=game)


@pytest.mark.parametrize("hands", [[], "As Ks Qs Js Ts", Hand("As Ks Qs Js Ts"), None])
def test_a_showdown_needs_a_list_of_hands(hands):
    with pytest.raises(PokerError, match="hand"):
        poker.showdown(hands)


def test_a_round_is_dealt_as_a_deck_deals_or_not_at_all():
    deck = Deck(seed=1)
    with pytest.raises(NotEnoughCardsError):
        poker.deal(deck, 24, game="holdem")
    with pytest.raises(PokerError, match="short-deck pack"):
        poker.deal(deck, game="short-deck")
    hands, board = poker.deal(deck)
    assert (hands, board) == (Deck(seed=1).deal(4, 5), Hand())
    assert all(hand.is_full for hand in hands)
