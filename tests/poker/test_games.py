"""Low, split and wild games."""

from collections import Counter
from fractions import Fraction
from itertools import combinations, combinations_with_replacement, pairwise, product
from math import comb

import numpy as np
import oracles
import pytest

from fulldeck import Card, Deck, Hand, PokerError, batch, odds, packs, poker

LIKE_OMAHA = ("omaha", "courchevel", "big-o")


def fives(hole, board, game):
    if game.startswith(LIKE_OMAHA):
        return [a + b for a in combinations(hole, 2) for b in combinations(board, 3)]
    return list(combinations([*hole, *board], 5))


def trips_over_straights(five):
    *top, straight, shape, values = oracles.five_card_strength(five, short_deck=True)
    return (*top, shape == [3, 1, 1], straight, shape, values)


def slow_strength(hole, board, game):
    if game == "badugi":
        return oracles.badugi_strength(hole)
    twin = {
        "razz": oracles.low_strength,
        "ace-to-five": oracles.low_strength,
        "deuce-to-seven": oracles.deuce_to_seven_strength,
        "short-deck": lambda five: oracles.five_card_strength(five, short_deck=True),
        "short-deck-trips": trips_over_straights,
    }.get(game, oracles.five_card_strength)
    return max(map(twin, fives(hole, board, game)))


def slow_low(hole, board, game):
    lows = (f for f in fives(hole, board, game) if len({c.rank for c in f if c.rank <= 8}) == 5)
    return max(map(oracles.low_strength, lows), default=([], []))


def assert_same_order(scores, strengths):
    for (a, x), (b, y) in pairwise(sorted(zip(strengths, scores, strict=True))):
        assert (a < b, a == b) == (x < y, x == y)


@pytest.mark.parametrize(
    ("game", "hole", "shared"),
    [
        (name, (rules := poker.find_game(name)).hole_sizes[-1], rules.board_size)
        for name in poker.GAMES
    ]
    + [("deuce-to-seven", 7, 0), ("razz", 6, 0), ("omaha-hi-lo", 4, 3), ("omaha-hi-lo", 4, 4)],
)
def test_every_game_ranks_as_its_slow_twin_does(game, hole, shared):
    pack = poker.find_game(game).pack
    # Half the deals are from two suits, so that flushes are common.
    dealt = [Deck(pack[: 26 + seed % 2 * 26], seed=seed).draw(hole + shared) for seed in range(400)]
    deals, rows = [(cards[:hole], cards[hole:]) for cards in dealt], batch.from_hands(dealt)
    ranks = [poker.rank(*deal, game=game) for deal in deals]
    scores, arrays = [each.score for each in ranks], (rows[:, :hole], rows[:, hole:])
    assert_same_order(scores, [slow_strength(*deal, game) for deal in deals])
    assert batch.rank(*arrays, game=game).tolist() == scores
    for each, deal in zip(ranks[:50], deals, strict=False):
        alone = game if not game.startswith(LIKE_OMAHA) else "stud"
        assert slow_strength(each.cards, [], alone) == slow_strength(*deal, game)
    if game.endswith(("hi-lo", "big-o")):
        lows = [each.low.score if each.low else 0 for each in ranks]
        assert_same_order(lows, [slow_low(*deal, game) for deal in deals])
        assert batch.rank(*arrays, game=game, low=True).tolist() == lows


@pytest.mark.parametrize(
    ("game", "hands", "board", "shares", "reason"),
    [
        ("2-7", "Kc5d4h3s2c Ac2d3h4s5c", "", "1 0", "King-five low beats ace-five low"),
        ("2-7", "Ac2h3h4s5c 2c2d7h8s9c", "", "1 0", "Ace-five low beats a pair of twos"),
        ("2-7", "7h5h4h3h2h AcAdKcQsJh", "", "0 1", "A pair of aces beats a seven-high flush"),
        ("razz", "2c2d4h4s6c6d8h 3c3d5h5s7c7dAh", "", "1 0", "pair of twos beats a pair of threes"),
        ("A-5", "8c6d4h3s2c 8d7h3h2dAs", "", "1 0", "Eight-six low beats eight-seven low"),
        ("razz", "8c6d4h3s2c 8d6h5h2dAs", "", "1 0", "on the third card, the four beats the five"),
        ("plo8", "8sAcQhQd 7s6dJhJc", "3c4d5hKsKd", "0 1", "Low: Seven-six low beats eight-five"),
        ("o8", "AsAh2s3h KdKcQdJc", "9c9dTh2c5s", "1 0", "No low: the high hand scoops"),
        ("o8", "As2hKsKh Ad2cQdJc", "3c4d8hKd9s", "3/4 1/4", "the low half is split"),
        ("badugi", "Ac3d3h8d 2s5d9hKs", "", "1 0", "Both have a three-card badugi; on the top"),
        ("short-deck-trips", "AhAd 7c8c", "As9dThJhKs", "1 0", "Three aces beats a jack-high"),
    ],
)
def test_showdowns_as_players_say_them(game, hands, board, shares, reason):
    result = poker.showdown(hands.split(), board, game=game)
    assert result.shares == tuple(map(Fraction, shares.split()))
    assert result.winners == tuple(seat for seat, share in enumerate(result.shares) if share)
    assert reason in result.reason


def test_the_published_counts_of_badugis_and_lows():
    hands = np.array(list(combinations(range(52), 4)), np.uint8)
    scores = batch.rank(hands, game="badugi")
    assert sorted(Counter(batch.categories(scores, game="badugi")).values()) == [
        2873,
        17160,
        96252,
        154440,
    ]
    assert len(set(scores.tolist())) == 1092
    for size, lows in ((5, 57_344), (7, 24_530_944)):
        groups = [Counter(r) for r in combinations_with_replacement(range(13), size)]
        groups = [group for group in groups if max(group.values()) <= 4]
        rows = [
            [13 * suit + rank for rank, n in group.items() for suit in range(n)] for group in groups
        ]
        ways = [np.prod([comb(4, n) for n in group.values()]) for group in groups]
        assert (batch.rank(rows, game="stud8", low=True) > 0) @ np.array(ways) == lows


@pytest.mark.parametrize(
    ("wild", "counts"),
    [
        ("Xr", [13, 204, 3120, 6552, 7804, 20532, 137280, 123552, 1268088, 1302540]),
        ("twos", [672, 2552, 31552, 12672, 14472, 62232, 355080, 95040, 1225008, 799680]),
    ],
)
def test_the_published_counts_with_wild_cards(wild, counts):
    assert list(odds.poker_counts(wild=wild).values()) == counts


def test_every_category_can_be_looked_up():
    counts = odds.poker_counts(5)
    assert (len(counts), sum(counts[category] for category in poker.Category)) == (9, comb(52, 5))


def slow_wild_strength(five):
    """Jokers become any cards. A card may be there twice, but not in a flush."""
    natural = [card for card in five if not card.is_joker]
    options = []
    for ranks, suit in product(
        combinations_with_replacement(range(1, 14), 5 - len(natural)), range(1, 5)
    ):
        hand = natural + [Card(rank, suit) for rank in ranks]
        if len({card.rank for card in hand}) == 1:
            options.append((True, (hand[0].rank - 2) % 13))
        elif len(set(hand)) == 5 or len({card.suit for card in hand}) > 1:
            options.append((False, oracles.five_card_strength(hand)))
    return max(options)


def test_wild_cards_rank_as_their_slow_twin_does():
    hands = [
        Deck(packs.STANDARD[: 26 + n % 2 * 26], seed=n).draw(5 - n % 3) + ["Xr"] * (n % 3)
        for n in range(240)
    ]
    ranks = [poker.rank(hand, wild="jokers") for hand in hands]
    assert_same_order([each.score for each in ranks], list(map(slow_wild_strength, hands)))
    for each in ranks:
        if each.category is not poker.Category.FIVE_OF_A_KIND:
            assert poker.rank(each.plays_as) == each


@pytest.mark.parametrize(
    ("cards", "title", "plays_as"),
    [
        ("Qs Qh Qd 9c 4h Xr Xb", "Five of a kind, queens", "Qs Qh Qd Qc Qs"),
        ("Ah 9h 7h 3h Xr", "Flush, ace high", "Ah Kh 9h 7h 3h"),
    ],
)
def test_what_wild_cards_stand_for(cards, title, plays_as):
    found = poker.rank(cards, wild="jokers")
    assert (str(found), found.plays_as.code) == (title, plays_as)


@pytest.mark.parametrize(
    "call",
    [
        lambda: poker.rank("Ah 2h 3h 4h 5h", game="razz", wild="twos"),
        lambda: poker.rank("Ah 2h 3h 4h Xr", wild="twos"),
        lambda: poker.equity(["AhKh", "QQ"], wild="twos"),
        lambda: poker.outs(["AhKh", "QsQd"], "2c3c4c", wild="twos"),
        lambda: batch.rank([[0, 1, 2, 3, 4]], wild="twos"),
    ],
)
def test_wild_cards_are_refused_where_they_cannot_play(call):
    with pytest.raises(PokerError, match="wild"):
        call()


def test_burns_come_before_each_street():
    hands, board = poker.deal(Deck(shuffled=False), 2, game="holdem", burn=True)
    assert (hands[1].code, board.code) == ("2h 4h", "6h 7h 8h Th Qh")


@pytest.mark.parametrize(
    ("game", "players", "equity"),
    [
        ("omaha-hi-lo", ["AsAh2s3h", "KdKcQdJc"], 753423 / 1086008),
        ("razz", ["Ah2c3d7sKhQd", "4h5c6d8s9hJd"], 87 / 260),
        ("stud-hi-lo", ["Ah2c3d7sKhQd", "4h5c6d8s9hJd"], 61 / 104),
        ("badugi", ["As2h3d", "Kc7d5h4s"], 1 / 5),
    ],
)
def test_known_equities(game, players, equity):
    assert poker.equity(players, game=game).players[0].equity == pytest.approx(equity, abs=1e-12)


def test_outs_in_a_game_with_no_board():
    drawing, pat = poker.outs(["8h 6d 4s 3c", "9s 7d 5c 4h 2s"], dead="Kc", game="2-7")
    assert (drawing.win, pat) == (Hand("2h 5h 7h 2c 7c 2d 5d 5s 7s"), (True, Hand(), Hand()))
