from itertools import combinations

import numpy as np
import pytest
from oracles import SEVEN_CARD_COUNTS

from fulldeck import FulldeckError, Hand, PokerError, batch, packs, poker


def test_all_seven_card_hands():
    # From the highest cards down, so that the fives above any card come first.
    fives = np.fromiter(combinations(range(51, -1, -1), 5), (np.uint8, 5))
    fives = fives[np.argsort(-fives[:, 4].astype(np.int8), kind="stable")]
    hands = np.hstack([fives, fives[:, :2]])
    counts = np.zeros(7463, np.int64)
    for second in range(1, 47):
        rows = hands[: np.count_nonzero(fives[:, 4] > second)]
        rows[:, 5] = second
        for first in range(second):
            rows[:, 6] = first
            counts += np.bincount(batch.rank(rows), minlength=7463)
    categories = batch.categories(np.arange(1, 7463))
    assert [
        counts[1:][categories == kind].sum() for kind in list(poker.Category)[:9]
    ] == SEVEN_CARD_COUNTS
    assert np.count_nonzero(counts) == 4824


@pytest.mark.parametrize(
    ("game", "hole", "board"),
    [(game, size, 0) for game in (None, "short-deck") for size in (5, 6, 7)]
    + [("holdem", 2, 4), ("omaha", 4, 5), ("omaha", 5, 3), ("omaha", 6, 4)],
)
def test_scores_equal_those_of_poker_rank(game, hole, board):
    pack = packs.SHORT_DECK if game == "short-deck" else packs.STANDARD
    rows = np.vstack(
        [batch.shuffle(1000, cards=hole + board, pack=p, seed=1) for p in (pack, pack[:22])]
    )
    scores = batch.rank(rows[:, :hole], rows[:, hole:] if board else None, game=game)
    expected = [poker.rank(h[:hole], h[hole:], game=game).score for h in batch.to_hands(rows)]
    assert (scores.dtype, scores.tolist()) == (np.uint16, expected)


@pytest.mark.parametrize("dtype", ["u1", "i1", "i2", ">u4", "i8", "u8"])
def test_any_integer_type_and_any_strides(dtype):
    decks = batch.shuffle(300, seed=1).astype(dtype)
    decks.flags.writeable = False
    views = [decks[:, :7], decks[::-2, 9:2:-1], decks[:, ::8], np.asfortranarray(decks[:, :6])]
    for view in [*views, np.broadcast_to(decks[0, :5], (4, 5)), decks[:0, :5], decks[:1, :5]]:
        assert batch.rank(view).tolist() == [poker.rank(h).score for h in batch.to_hands(view)]


def test_hands_may_share_one_board():
    holes, board = ["Ah Kh", "2c 2d"], "Qh Jh Th"
    scores = batch.rank(batch.from_hands(holes), batch.from_hands([board])[0])
    assert scores.tolist() == [poker.rank(hole, board).score for hole in holes]


@pytest.mark.parametrize("game", ["holdem", "omaha"])
@pytest.mark.parametrize(
    ("dtype", "bad", "named"),
    [
        ("u1", 1, "Two of Hearts .* twice"),
        ("u1", 52, "Red Joker"),
        ("u1", 255, "not 255"),
        ("i1", -1, "not -1"),
        ("i8", 256, "not 256"),
        ("i8", -256, "not -256"),
        ("u8", 2**63, f"not {2**63}"),
    ],
)
def test_a_bad_row_is_named(game, dtype, bad, named):
    rows = np.tile(np.arange(7, dtype=dtype), (600_000, 1))
    rows[[570_001, 590_000], 0] = bad
    hole = 4 if game == "omaha" else 2
    with pytest.raises(PokerError, match=f"row 570001: .*{named}"):
        batch.rank(rows[:, :hole], rows[:, hole:], game=game)


@pytest.mark.parametrize(
    ("call", "named"),
    [
        (lambda: batch.rank([[1, 5, 6, 7, 8]], game="short-deck"), "row 0: Two of Hearts"),
        (lambda: batch.rank([[0] * 7]), "twice"),
        (lambda: batch.rank([[0.0, 1, 2, 3, 4]]), "integers"),
        (lambda: batch.rank([0, 1, 2, 3, 4]), "dimensions"),
        (lambda: batch.rank([list(range(8))]), "not 8"),
        (lambda: batch.rank([list(range(7))], game="omaha"), "needs a board"),
        (lambda: batch.rank([[0, 1]] * 3, [[2, 3, 4]] * 2), "3 hands but 2 boards"),
        (lambda: batch.from_hands(["As", "Ks Qs"]), "row 1"),
        (lambda: batch.to_hands([[0], [-1]]), "row 1"),
        (lambda: batch.to_phevaluator([[52]]), "not 52"),
        (lambda: batch.categories([1405], game="short-deck"), "1 to 1404"),
    ],
)
def test_bad_arrays_are_refused(call, named):
    with pytest.raises(FulldeckError, match=named):
        call()


def test_conversions_go_both_ways():
    rows = batch.from_hands(["2c 2d 2h", Hand("2s 3c As")])
    assert batch.to_text(rows) == ["2c 2d 2h", "2s 3c As"]
    assert batch.to_phevaluator(rows).tolist() == [[0, 1, 2], [3, 4, 51]]
    decks = batch.shuffle(3, seed=1)
    assert np.array_equal(batch.from_phevaluator(batch.to_phevaluator(decks)), decks)
