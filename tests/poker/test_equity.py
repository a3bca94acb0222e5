from dataclasses import astuple
from itertools import combinations, product
from math import prod

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles import python

from fulldeck import ArgumentError, Deck, FulldeckError, Hand, PokerError, packs, poker
from fulldeck._bulk.runner import Runner, chunks
from fulldeck.poker._equity.budget import Budget
from fulldeck.poker._equity.by_class.classes import Classes
from fulldeck.poker._equity.by_class.omaha_boards import Boards
from fulldeck.poker._equity.by_deal import deals
from fulldeck.poker._equity.question import read_question
from fulldeck.poker._equity.solve import compiled_method, exact_equity, plain_method


def slow_equity(players, board, dead, game):
    """Every deal through `poker.showdown`. Returns equity, win and tie for each seat."""
    rules = poker.find_game(game)
    pack, hole, shared = rules.pack, rules.hole_sizes[0], rules.board_size
    live = set(pack) - {*board, *dead}
    options = [
        [(hand, weight) for hand, weight in player.items() if live.issuperset(hand)]
        if isinstance(player, poker.Range)
        else [((*player, *more), 1) for more in combinations(live - {*player}, hole - len(player))]
        for player in players
    ]
    totals = np.zeros((len(players), 3))
    for choice in product(*options):
        hands, weights = zip(*choice, strict=True)
        held = {card for hand in hands for card in hand}
        if len(held) == hole * len(players):
            for more in combinations(live - held, shared - len(board)):
                shares = poker.showdown(hands, [*board, *more], game=game).shares
                results = [[float(share), share == 1, 0 < share < 1] for share in shares]
                totals += prod(weights) * np.array(results)
    return totals / totals[:, 0].sum()


def table(result):
    return np.array([(seat.equity, seat.win, seat.tie) for seat in result.players])


@pytest.mark.parametrize(
    ("players", "options", "equity"),
    [
        (["5d Qs Qc 7d", "Kd Kh Ad Ks"], {"board": "2d 5c Qh Js", "game": "omaha"}, 35 / 40),
        (["AA", "QQ:0.01,22"], {}, 284352767 / 345885408),
        (["AhKh", "QsQd"], {"board": "2h 7h 9c"}, 536 / 990),
        (["random", "random"], {}, 1 / 2),
    ],
)
def test_known_answers(players, options, equity):
    result = poker.equity(players, **options, exact=True)
    assert (result.exact, result.players[0].error) == (True, 0)
    assert result.players[0].equity == pytest.approx(equity, abs=1e-12)


def test_ties_are_shared():
    for seat in poker.equity(["AdAh", "AcAs"]).players:
        assert (seat.equity, seat.win) == (1 / 2, 37210 / 1712304)


@given(st.randoms(use_true_random=True), st.integers(2, 4), st.integers(0, 5), st.booleans())
def test_ranges_match_the_slow_enumeration(random, seats, shown, is_short):
    game = "short-deck" if is_short else "holdem"
    pack = packs.SHORT_DECK if is_short else packs.STANDARD
    # Few live cards, so that the oracle is quick, and many of one suit, so that flushes matter.
    live = sorted(pack, key=lambda card: random.random() * card.suit)[: 2 * seats + 8]
    random.shuffle(live)
    board, free, dead = live[:shown], live[shown:], set(pack) - set(live)
    players = []
    for seat in range(seats):
        hands = [free[2 * seat : 2 * seat + 2], *(random.sample(live, 2) for _ in range(3))]
        text = ",".join(f"{a.code}{b.code}:{random.choice([1, 0.5, 0.03])}" for a, b in hands)
        players.append(poker.Range(text, game=game))
    found = poker.equity(players, board, dead=dead, game=game)
    assert table(found) == pytest.approx(slow_equity(players, board, dead, game), abs=1e-12)


@pytest.mark.parametrize("board", ["2c 7d Jh Ks", "Ah Kh 7h 7s", "Qs Js Ts 9s 8s"])
def test_ranges_that_treat_suits_alike_match_the_slow_enumeration(board):
    players = [poker.Range("KK+,AKs:0.5"), poker.Range("77,AJs+")]
    expected = slow_equity(players, Hand(board), [], "holdem")
    assert table(poker.equity(players, board)) == pytest.approx(expected, abs=1e-12)


@pytest.mark.parametrize(
    ("game", "known", "shown", "spare"),
    [
        ("holdem", [2, 1, 0], 4, 7),
        ("holdem", [2] * 10, 3, 20),
        ("short-deck", [2, 2], 0, 11),
        ("omaha", [4, 3, 4], 3, 9),
        ("stud", [5, 6, 7], 0, 12),
        ("five-card", [3, 3], 0, 10),
        ("omaha-hi-lo", [4, 3, 4], 3, 8),
        ("courchevel-hi-lo", [5, 5], 1, 9),
        ("short-deck-trips", [2, 2], 0, 10),
        ("stud-hi-lo", [5, 6, 7], 0, 11),
        ("razz", [6, 5], 0, 9),
        ("deuce-to-seven", [4, 3], 0, 9),
        ("badugi", [3, 2], 0, 9),
        ("five-card", [5, 5], 0, 0),
    ],
)
def test_known_cards_match_the_slow_enumeration(game, known, shown, spare, monkeypatch):
    monkeypatch.setattr(deals, "_CHUNK_SECONDS", 1e-5)  # so that chunks start in mid-listing
    deck = Deck(poker.find_game(game).pack, seed=spare)
    players, board = [deck.draw(count) for count in known], deck.draw(shown)
    dead = deck[spare:]
    found = poker.equity(players, board, dead=dead, game=game)
    assert table(found) == pytest.approx(slow_equity(players, board, dead, game), abs=1e-12)


@pytest.mark.parametrize("seats", [2, 3, 10])
def test_both_exact_methods_agree_before_the_flop(seats):
    question = read_question(Deck(seed=seats).deal(seats, 2), None, None, None)
    by_classes, by_listing = (
        exact_equity(question, m(question), Runner()) for m in (Classes, deals.Listing)
    )
    assert by_classes == by_listing


@pytest.mark.parametrize("board", ["", "2s", "2s 5s", "2s 5s 9s", "Kh 4d 4c"])
@pytest.mark.parametrize("game", ["omaha", "omaha-hi-lo"])
def test_classes_of_omaha_boards_agree_with_listing_them(game, board):
    question = read_question(["AsKs3d4h", "Qs7s6h5h", "AdAc2c3c"], board, "8s 8d", game)
    by_classes, by_listing = (
        exact_equity(question, m(question), Runner()) for m in (Boards, deals.Listing)
    )
    assert by_classes == by_listing


def test_the_halves_of_a_hi_lo_equity():
    seats = poker.equity(["As2hKsKh", "Ad2cQdJc"], "3c4d8hKd9s", game="o8").players
    assert [(s.win, s.tie, s.high, s.low) for s in seats] == [(0, 1, 0.5, 0.25), (0, 1, 0, 0.25)]


@pytest.mark.parametrize("size", [1, 7, 100])
def test_classes_can_be_cut_anywhere(size):
    method = Classes(read_question(["QQ+,Ah5h", "AK", "JTs"], "Qh 9h 2c", "3d", None))
    (whole,) = chunks(method.steps, method.steps)
    parts = [method.run(chunk)[1] for chunk in chunks(method.steps, size)]
    assert len(parts) > 1
    assert np.sum(parts, axis=0).tolist() == method.run(whole)[1]


@pytest.mark.parametrize(
    ("players", "options"),
    [
        (["AA,AKs", "AA,KK,AQs", "KK+,AK:0.2"], {}),
        (["AA,22:0.000001", "AA,KK:0.000001", "AA,QQ:0.000003"], {}),
        (["QQ+,AK", "QQ+", "KK+,AQs", "QQ+", "AK,KQ"], {"board": "2c 7d Jh"}),
        (["AhKh", "random", "QQ+,AJs:0.3"], {"board": "Qh 7d 7h"}),
        (["Ah", "KK+"], {"game": "short-deck", "dead": "As"}),
        (["AhKh", "random"], {}),
        (["AhKhQd2c", "9s9d8c"], {"game": "omaha", "board": "Jh 7h 2s"}),
        (["Ah2hQd3c", "9s9d8c"], {"game": "o8", "board": "4h 7h Ks"}),
        (["AAKKds,AA23r:0.1", "AKQJds", "AK23ds"], {"game": "omaha", "board": "Jh 7h 2s 5c 9d"}),
        (["AhKhQh2c2d", "9s9d8c7c3s"], {"game": "stud"}),
    ],
)
def test_sampling_agrees_with_enumeration(players, options):
    exact = poker.equity(players, **options, exact=True)
    sampled = poker.equity(players, **options, samples=400_000, seed=1)
    assert (sampled.exact, sampled.samples) == (False, 400_000)
    assert table(sampled) == pytest.approx(table(exact), abs=4 * 0.5 / 400_000**0.5)


@pytest.mark.parametrize(
    ("game", "anything", "seats"),
    [
        ("omaha", "xxxx", 9),
        ("o8", "****:0.5", 10),
        ("holdem", "100%", 10),
        ("sixplus", "22+,!AA,random", 2),
    ],
)
def test_a_range_of_every_hand_is_the_same_as_random(game, anything, seats):
    ranges, unknown = (
        poker.equity([each] * seats, game=game, samples=500, seed=1, max_seconds=0.01)
        for each in (anything, "random")
    )
    assert ranges == unknown


@pytest.mark.parametrize(
    ("game", "texts", "live"),
    [
        ("holdem", ["random:0.6,AK,77:0", "AA,KK:0.2", "random,QQ+:0.3"], "AsAhAdKsKhKdQsQh7s7h"),
        ("omaha", ["xxxx:0.7,AAxx,KKQx:0", "xxxx,AKxx:0.2"], "AsAhAdKsKhKdQsQh7s7h"),
    ],
)
def test_wide_ranges_are_dealt_as_often_as_their_weights_say(game, texts, live):
    board = Hand("2c 7d Jh 9s Tc")
    dead = set(packs.STANDARD) - {*Hand(live), *board}
    players = [poker.Range(text, dead=dead, game=game) for text in texts]
    sampling = deals.Sampling(read_question(players, board, dead, game), "1", Budget(1))
    assert sampling._ranges.wide
    found = poker.equity(players, board, dead=dead, game=game, samples=400_000, seed=1)
    expected = slow_equity(players, board, dead, game)
    assert table(found) == pytest.approx(expected, abs=4 * 0.5 / 400_000**0.5)


def test_a_full_omaha_table_of_wide_ranges_is_cheap_to_sample():
    players = ["xxxx!AAxx"] * 10
    for seat in poker.equity(players, game="omaha", samples=20_000, seed=1, max_seconds=1).players:
        assert seat.equity == pytest.approx(1 / 10, abs=4 * seat.error)


@pytest.mark.parametrize(
    ("players", "game"),
    [(["TT+"] * 10, "holdem"), (["xxxxds"] * 6, "omaha"), (["AKxx," * 9000, "random"], "omaha")],
)
def test_preparing_counts_toward_the_limit(players, game):
    with pytest.raises(ArgumentError, match=r"the limit is 0\.05"):
        poker.equity(players, game=game, samples=1, max_seconds=0.05)


@pytest.mark.parametrize("breakdown", [poker.equity_by_hand, poker.equity_by_card])
def test_a_breakdown_keeps_to_the_limit(breakdown):
    with pytest.raises(ArgumentError, match="the limit is 1; a breakdown is exact"):
        breakdown(["random"] * 3, "2h 7h 9c", max_seconds=1)


def test_the_error_covers_the_truth_as_often_as_it_claims():
    players = ["AK", "AK,QQ", "AQs+"]  # many split pots
    truth = poker.equity(players).players[0].equity
    seats = [poker.equity(players, samples=2000, seed=seed).players[0] for seed in range(600)]
    misses = np.array([abs(seat.equity - truth) / seat.error for seat in seats])
    assert np.mean(misses < 1) == pytest.approx(0.683, abs=0.05)
    assert np.mean(misses < 1.96) == pytest.approx(0.95, abs=0.025)


def test_a_target_error_is_met_without_much_to_spare():
    result = poker.equity(["AhKh", "random", "random"], error=3e-4, seed=1)
    assert 2e-4 < max(seat.error for seat in result.players) <= 3e-4


def test_a_large_question_is_sampled_and_says_so():
    result = poker.equity(["22+,A2+"] + ["random"] * 9)
    assert not result.exact
    assert poker.equity(["22+,A2+"] + ["random"] * 9, seed=result.seed) == result


@pytest.mark.parametrize("players", [["TT+"] * 10, ["JJ+,AK,KQ,QJ"] * 8, ["AA,22+:0.000001"] * 10])
def test_ranges_that_rarely_coexist_still_finish(players):
    for seat in poker.equity(players, samples=20_000, seed=1).players:
        assert seat.equity == pytest.approx(1 / len(players), abs=4 * seat.error)


@pytest.mark.parametrize("options", [{}, {"exact": True}, {"samples": 1000}])
@pytest.mark.parametrize(
    ("players", "board"),
    [
        (["AA"] * 3, None),
        (["AsAh", "AA"], "Ad 2c 3c"),
        (["A2+"] * 5, None),
        (["A2+,K2+"] * 9, None),
        (["88+"] * 10, "Ah Kh Qh Jh Th"),
    ],
)
def test_ranges_that_cannot_coexist_are_refused(players, board, options):
    with pytest.raises(PokerError, match=r"cannot all be dealt|no hand left"):
        poker.equity(players, board, **options)


@pytest.mark.parametrize(
    ("players", "options", "named"),
    [
        (["AA"], {}, "2 to 10"),
        (["random"] * 11, {}, "2 to 10"),
        (["AhKh", "AhQh"], {}, r"\(Ah\) appears twice"),
        (["AhKh", "QQ"], {"dead": "Kh"}, r"\(Kh\) appears twice"),
        (["AhKh", "QQ+,AZs"], {}, "'AZs'"),
        (["AhKhQhJh", "QQ"], {}, "Omaha"),
        (["AhKhQhJh", "QQ"], {"game": "omaha"}, "'QQ'"),
        (["AA**"] * 3, {"game": "omaha"}, "cannot all be dealt"),
        (["QdQc,JdJc", "AhKhQhJh"], {"game": "omaha"}, "one hand or several"),
        (["AhKh", "2c2d"], {"game": "short-deck"}, r"\(2c\)"),
        (["random"] * 8, {"game": "stud"}, "asked for 56"),
        (["AA", "KK"], {"board": "2c3c4c5c6c7c"}, "not 6"),
        (["AA", "KK"], {"exact": True, "samples": 5}, "exact"),
        (["AA", "KK"], {"samples": 0}, "at least 1"),
        (["AA", "KK"], {"error": 0}, "target error"),
        (["random"] * 9, {"exact": True}, "the limit"),
        (["5432+"] * 10, {"game": "omaha"}, "cannot be sampled"),
        (["xxxxds"] * 8, {"game": "omaha"}, "the limit is 5; ask for a number of samples"),
        (["AA", "KK"], {"max_seconds": 0}, "above 0"),
    ],
)
def test_a_bad_question_is_refused_with_the_cause(players, options, named):
    with pytest.raises(FulldeckError, match=named):
        poker.equity(players, **options)


def test_listed_combinations_are_a_range_and_not_four_cards():
    assert poker.equity(["AhKh,AsKs", "QQ"]) == poker.equity([poker.Range("AhKh AsKs"), "QQ"])


@pytest.mark.parametrize("hand", ["jack of hearts, 2c", "ace of hearts, 2c", "Js2c", "10s 2c"])
def test_a_player_is_read_as_cards_first(hand):
    assert poker.equity([hand, "QQ"], "3d 4d 9c") == poker.equity([Hand(hand), "QQ"], "3d 4d 9c")


def test_outs():
    behind, ahead = poker.outs(["Ah Kh", "Qs Qd"], "2h 7h 9c 3d", dead="As")
    assert (behind.leads, ahead) == (False, (True, Hand(), Hand()))
    assert behind.win == Hand("3h 4h 5h 6h 8h 9h Th Jh Qh Ac Kc Ad Kd Ks")
    assert poker.outs(["Ah 3c", "Ad 4c"], "As Kd 9c 2h")[0].tie[:3] == Hand("5h 6h 7h")


@pytest.mark.parametrize(
    ("players", "board", "dead", "game"),
    [
        (["AhKh", "QsQd"], "", "", "holdem"),
        (["AhKh", "QhQd", "7c8c", "2h2c", "As5s", "Td9d"], "", "3h", "holdem"),
        (["AhKh", "9s8s"], "", "", "short-deck"),
        (["AhKh", "9s8s"], "6h", "", "short-deck-trips"),
        (["AhKd", "Qh2h"], "3h 4h 5h 9h", "", "holdem"),
        (["AK:0.3,QQ", "JTs"], "Qs 9s 2d", "", "holdem"),
        (["AhKh", "random"], "Qs 9h 2d 3h Jc", "", "holdem"),
        (["AsAh2s3h", "KKQJds:0.5,5678r"], "4s 5d Qh 9c", "", "o8"),
        (["Ah2c3d7sKhQd", "4h5c6d8s9hJd"], "", "", "stud8"),
        (["As2h", "Kc7d5h4s"], "", "", "badugi"),
    ],
)
def test_plain_python_agrees_with_the_kernels(players, board, dead, game):
    question = read_question(players, board, dead, game)
    plain, compiled = (
        [astuple(seat) for seat in exact_equity(question, method(question), Runner()).players]
        for method in (plain_method, compiled_method)
    )
    assert plain == [pytest.approx(seat, abs=1e-12) for seat in compiled]


def test_a_program_moves_to_the_kernels_once_that_pays():
    program = """if True:
        import sys
        from fulldeck import poker
        for _ in range(100):
            print(poker.equity(["AhKh", "QsQd"]).players[0].equity, "numpy" in sys.modules)
    """
    equities, loaded = zip(*map(str.split, python("-c", program).stdout.splitlines()), strict=True)
    assert (len(set(equities)), loaded[5], loaded[-1]) == (1, "False", "True")


def test_omaha_ranges_match_the_slow_enumeration():
    players = [poker.Range(text, game="o8") for text in ("AAKKds,AsAh2s3h:0.2", "AsK23ds")]
    board = Hand("4s 5d Qh 9s")
    found = poker.equity(players, board, game="o8")
    assert table(found) == pytest.approx(slow_equity(players, board, [], "o8"), abs=1e-12)
