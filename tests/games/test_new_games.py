"""Cribbage, oh hell, go fish and cheat, against the rules that players know."""

import random
from collections import Counter
from itertools import combinations, combinations_with_replacement
from math import comb, prod

import pytest

from fulldeck import Card, Hand, IllegalMoveError, games, packs
from fulldeck.games._cards.counts import as_said, count_hand, count_play, count_ranks


def points(parts):
    return sum(each for _, each in parts)


def plain_count(cards, starter, is_crib):
    five, total = [*cards, starter], 0
    subsets = [some for size in range(2, 6) for some in combinations(five, size)]
    total += 2 * sum(sum(min(card.rank, 10) for card in some) == 15 for some in subsets)
    total += 2 * sum(a.rank == b.rank for a, b in combinations(five, 2))
    ranks = [sorted(card.rank for card in some) for some in subsets]
    runs = [len(r) for r in ranks if len(r) > 2 and r == list(range(r[0], r[0] + len(r)))]
    total += sum(size for size in runs if size == max(runs))
    if len({card.suit for card in five}) == 1:
        total += 5
    elif len({card.suit for card in cards}) == 1 and not is_crib:
        total += 4
    return total + (Card(11, starter.suit) in cards)


def test_hands_count_as_a_plain_counter_has_them():
    chance = random.Random(1)
    for pack in (
        packs.STANDARD,
        packs.STANDARD[:15],
        [c for c in packs.STANDARD if 3 < c.rank < 8],
    ):
        for number in range(400):
            *cards, starter = chance.sample(pack, 5)
            parts = count_hand(cards, starter, is_crib=number % 2)
            assert points(parts) == plain_count(cards, starter, number % 2)


def test_all_hands_with_a_starter_give_the_published_counts():
    hands, cribs = Counter(), Counter()
    for ranks in combinations_with_replacement(range(1, 14), 4):
        for starter in (rank for rank in range(1, 14) if ranks.count(rank) < 4):
            base = points(count_ranks(tuple(sorted([*ranks, starter]))))
            # With the starter's suit fixed, count the ways to give the four cards their suits.
            copies = Counter(ranks)
            ways = prod(comb(4 - (rank == starter), count) for rank, count in copies.items())
            can_nob = 11 in ranks and starter != 11
            nobs = ways * copies[11] // 4 if can_nob else 0
            four = 3 if len(copies) == 4 else 0
            five = int(len(copies) == 4 and starter not in ranks)
            for tally, flushes in ((hands, four), (cribs, 0)):
                tally[base + 5 + can_nob] += 4 * five
                tally[base + 4] += 4 * flushes
                tally[base + 1] += 4 * (nobs - five * can_nob)
                tally[base] += 4 * (ways - nobs - flushes - five * (not can_nob))
    assert hands.total() == cribs.total() == 12_994_800
    assert [hands[score] for score in (0, 19, 25, 26, 27, 28, 29)] == [1_009_008, 0, 0, 0, 0, 76, 4]
    assert cribs[0] == 1_022_208


@pytest.mark.parametrize(
    ("cards", "starter", "is_crib", "said"),
    [
        ("5h Kc Kd 2s", "9h", False, "fifteen two, fifteen four, and a pair is six"),
        ("2h 4h 8h Qs", "Kh", False, "no score"),
        ("2h 4h 8h Qh", "Ks", True, "no score"),
        ("2h 4h 8h Qh", "Ks", False, "a flush is four"),
        ("2h 4s 8h Jc", "Jd", False, "a pair is two"),
        (
            "5h 5c 5d Js",
            "5s",
            False,
            "four alike is twenty-eight, and one for his nob is twenty-nine",
        ),
    ],
)
def test_a_count_is_told_as_players_say_it(cards, starter, is_crib, said):
    assert as_said(count_hand(Hand(cards), Card(starter), is_crib=is_crib)).endswith(said)


@pytest.mark.parametrize(
    ("cards", "pegged"),
    [("Kh 6h 4c 6d 5s", 5), ("4h 6c 5d", 5), ("6h 5h 6c 5c", 0), ("2h 2c 2d", 6), ("Qh Kh Ah", 0)],
)
def test_pegging(cards, pegged):
    assert points(count_play(Hand(cards))) == pegged


def cribbage(pone, dealer, starter, moves, **options):
    dealt = Hand([card for pair in zip(Hand(pone), Hand(dealer), strict=True) for card in pair])
    deck = dealt + starter + (Hand(packs.STANDARD) - dealt - starter)
    match = games.new("cribbage", decks=[deck], hands=1, **options)
    for seat, hand in enumerate([pone, dealer]):
        match.play(f"discard {Hand(hand)[-2:].code}", seat)
    for move in moves.split():
        match.play(move if move == "go" else f"play {move}")
    return match


def test_after_a_go_the_other_plays_on_and_thirty_one_is_two_and_no_more():
    match = cribbage("Kh 9h Qc 8c 3d 3s", "8d Ah 3c 7s 2d 2s", "Jd", "Kh 8d 9h Ah")
    assert (match.turn, match.moves()) == (0, ["go"])
    for move in ["go", "play 3c", "play Qc", "play 7s", "play 8c"]:
        match.play(move)
    pegged = [(1, 2, "his heels"), (1, 2, "thirty-one"), (0, 1, "the last card")]
    assert match.score_lines[0][:3] == pegged


def test_a_player_who_can_play_may_not_say_go():
    with pytest.raises(IllegalMoveError, match="must play"):
        cribbage("Kh 9h Qc 8c 3d 3s", "8d Ah 3c 7s 2d 2s", "Jd", "go")


def test_the_non_dealer_counts_first_and_so_wins():
    moves = "Kh 9h Qh go go 9c Kc 9d go go Qc 9s"
    match = cribbage("Kh Qh Kc Qc 2h 2c", "9h 9c 9d 9s 3h 3c", "5d", moves, target=10)
    assert (match.winners, match.score_lines[0][-1]) == ((0,), (0, 12, "the hand"))


def test_oh_hell_shrinks_and_grows_and_the_dealer_may_not_make_it_add_up():
    match, chance, sizes = games.new("oh-hell", 6, seed=1), random.Random(1), {}
    while not match.is_over:
        view = match.view(match.turn)
        size = sizes.setdefault(match.hand_number, len(view.hand))
        if "Bid" not in view.seat_facts[view.seat]:
            bid = sum(facts.get("Bid", 0) for facts in view.seat_facts)
            due = [n for n in range(size + 1) if view.seat != view.dealer or bid + n != size]
            assert view.moves == [f"bid {n}" for n in due]
        match.play(chance.choice(view.moves))
    assert list(sizes.values()) == [*range(8, 0, -1), *range(2, 9)]
    assert [sum(each % 10 for each in hand) for hand in match.sheet] == list(sizes.values())
    facts = match.view(0).seat_facts
    assert [each >= 10 for each in match.sheet[-1]] == [
        f["Bid"] == f.get("Tricks", 0) for f in facts
    ]


@pytest.mark.parametrize("players", [2, 6])
def test_go_fish_hands_over_every_card_of_the_rank_and_ends_with_thirteen_books(players):
    match, chance = games.new("go-fish", players, seed=players), random.Random(1)
    while not match.is_over:
        view = match.view(match.turn)
        assert {move.choice for move in view.legal} == {card.rank for card in view.hand}
        move = chance.choice(view.legal)
        theirs = match.view(move.other).hand.select(move.choice)
        match.play(move)
        after = match.view(view.seat)
        assert all(card in after.hand + after.pile("books", view.seat) for card in theirs)
        assert not theirs or not after.hand or after.turn == view.seat
    assert sum(match.scores) == 13


@pytest.mark.parametrize(("laid", "loser"), [("Ah Ac", 2), ("Ah 4h", 0)])
def test_in_cheat_whoever_is_wrong_takes_the_heap(laid, loser):
    first = Hand("Ah 2h 3h Ac 5h 6h 4h")
    match = games.new("cheat", 3, decks=[first + (Hand(packs.STANDARD) - first)])
    match.play(f"lay {laid}")
    assert (match.waiting, match.story(1)[-1]) == ((1, 2), "Seat 0 lays 2 cards as aces")
    match.play("doubt", 2)
    assert all(card in match.view(loser).hand for card in Hand(laid))
    assert (match.turn, match.view(1).facts["Call"]) == (1, 2)
