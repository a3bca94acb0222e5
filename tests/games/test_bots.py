import json
import random
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest
from oracles import ROOT
from scipy import stats
from stacking import after, at_random, one_hand, stacked

from fulldeck import ArgumentError, games, packs, poker
from fulldeck.games._referee.referee import Referee

LEVELS = ["easy", "strong"]
WHIST = ROOT / "examples" / "whist.py"


@pytest.mark.parametrize("game", games.GAMES[:5])
def test_easy_beats_random(game):
    assert games.tournament(game, ["easy", "random"], deals=25, seed=1, workers=1).leader == 0


def test_a_game_with_no_rules_of_thumb_gets_a_search():
    class Higher(games.Rulebook):
        players, cards_each = 2, 3

        def play_hand(self, state):
            heap = state.pile("heap", face_up=True)
            moves = yield from state.ask_all(
                dict.fromkeys((0, 1), games.Offer("play", cards=1, to=heap))
            )
            return {seat: int(move.card.rank) for seat, move in moves.items()}

    for seed in range(5):
        view = games.new(Higher, seed=seed).view(0)
        chosen = view.legal[view.moves.index(games.bot("easy", seed=1)(view))]
        assert chosen.card.rank == max(card.rank for card in view.hand)


@pytest.mark.parametrize("game", poker.GAMES)
def test_poker_bots_make_legal_moves_to_the_end(game):
    match, bots = (
        games.new(game, 3, seed=2, hands=3, stacks=30),
        [games.bot(each, seed=1) for each in LEVELS],
    )
    while not match.is_over:
        match.play(bots[match.turn % 2](match.view(match.turn)))
    assert sum(match.scores) == 90


def test_a_seed_repeats():
    view = at_random(games.new("euchre", seed=1), 1, moves=7).view(None)
    view = at_random(games.new("euchre", seed=1), 1, moves=7).view(view.turn)
    assert len({games.bot("strong", seed=1)(view) for _ in range(3)}) == 1
    bids = games.new("spades", seed=1).view(0)
    assert len({games.bot("random", seed=seed)(bids) for seed in range(60)}) > 10


@pytest.mark.parametrize("level", LEVELS)
def test_bots_look_sane(level):
    bot = games.bot(level, seed=1)
    no_clubs = "2s 5s 9s 2h 3h 4h 5h 6h 2d 3d 4d 5d 6d"
    match = one_hand("spades", "Ac", "2c", no_clubs, "", size=13)
    assert bot(after(match, "bid 3, bid 3, bid 2, bid 3, play Ac, play 2c").view(2))[-1] != "s"
    low_but_the_ace = "As 2h 3h 4h 5h 2d 3d 4d 5d 2c 3c 4c 5c"
    assert bot(one_hand("spades", low_but_the_ace, "", "", "", size=13).view(0)) != "bid 0"
    match = one_hand("hearts", "2c", "Ac Qs 3s 4d", "4c", "5c", size=13, passing=False)
    assert bot(after(match, "play 2c, play Ac, play 4c, play 5c").view(1)) != "play Qs"
    for cards, move in (("7h 2d", "fold"), ("Ah Ad", "call")):
        assert bot(after(one_hand("holdem", cards, "Ks Kd"), "raise 200").view(0)) == move


@pytest.mark.parametrize(
    ("loose", "options", "move"),
    [("9d", {}, "knock"), ("Ad", {}, "discard"), ("Ad", {"gin_bonus": 0}, "knock")],
)
def test_an_easy_bot_plays_on_for_gin_only_when_it_pays(loose, options, move):
    melded = "2c 3c 4c 5h 6h 7h Ts Js Qs"
    match = one_hand("gin-rummy", f"{melded} {loose}", "", then="Kh Kd", size=10, **options)
    assert games.bot("easy")(after(match, "pass, pass, draw").view(0)) == f"{move} Kd"


def first_move(view):
    return view.moves[0]


def test_the_same_bot_ties_with_itself_since_luck_cancels():
    results = games.tournament("hearts", [first_move] * 3, deals=10, seed=1, workers=1)
    assert [bot.mean for bot in results.bots] == pytest.approx([0, 0, 0])
    assert [bot.name for bot in results.bots] == [f"first_move ({n})" for n in (1, 2, 3)]
    assert (results.leader, "are level." in str(results)) == (None, True)


@pytest.mark.parametrize("deals", [3, 6, 30])
def test_results_against_playing_each_deal_by_hand(deals):
    bots, gaps = [first_move, lambda view: view.moves[-1]], []
    for deal in range(deals):
        gap = 0
        for side in (0, 1):
            match = games.new("spades", seed=f"7/{deal}", hands=1)
            while not match.is_over:
                match.play(bots[(match.turn + side) % 2](match.view(match.turn)))
            gap += (match.scores[side] - match.scores[1 - side]) / 4
        gaps.append(gap)
    found = games.tournament("spades", bots, deals=deals, seed=7, workers=1).bots[0]
    expected = stats.ttest_1samp(gaps, 0).confidence_interval()
    assert found.interval == pytest.approx(tuple(expected), rel=0.002)


def test_faults_are_counted_and_the_first_can_be_replayed():
    def reneges(view):
        return f"play {view.hand[0].code}"

    def breaks(view):
        return 1 / 0

    state = random.getstate()
    cheat, broken = games.tournament(WHIST, [reneges, breaks], deals=2, seed=1, workers=1).bots
    assert (broken.faults, random.getstate()) == (2 * 2 * 26, state)
    assert "test_bots.py, line" in broken.first_fault.cause
    assert "must follow suit" in cheat.first_fault.cause
    view = games.from_json(cheat.first_fault.record).view(cheat.first_fault.seat)
    assert reneges(view) not in view.moves


def test_processes_and_dask_give_the_same_results(cli, tmp_path):
    from distributed import Client

    (tmp_path / "mine.py").write_text(
        "import functools, random\n@functools.cache\ndef hm(n): return n and hm(n - 1)\n"
        "def pick(view):\n print(hm(2))\n return random.Random(view.to_json()).choice(view.moves)\n"
    )
    bots = [f"{tmp_path / 'mine.py'}:pick", "random"]
    alone = games.tournament(WHIST, bots, deals=6, seed=1, workers=1)
    with ThreadPoolExecutor(1) as thread:
        assert games.tournament(WHIST, bots, deals=6, seed=1, executor=thread) == alone
    with Client(
        processes=False, host="127.0.0.1", protocol="tcp", dashboard_address="127.0.0.1:0"
    ) as client:
        on_dask = games.tournament(WHIST, bots, deals=6, seed=1, executor=client.get_executor())
    assert on_dask == alone
    shown = cli("tournament", WHIST, *bots, "--deals", 6, "--seed", 1, "--workers", 2, "--json").out
    assert [bot["mean"] for bot in json.loads(shown)["bots"]] == [bot.mean for bot in alone.bots]


def test_a_bot_that_uses_the_random_module_repeats_in_our_own_processes():
    bots = [lambda view: random.choice(view.moves), "random"]
    one, other = (games.tournament(WHIST, bots, deals=6, seed=1, workers=n) for n in (2, 3))
    assert one == other


def test_a_few_deals_are_too_few_to_call_whatever_they_show():
    results = games.tournament("spades", ["easy", "random"], deals=9, seed=1, workers=1)
    assert (results.bots[0].interval[0] > 0, results.leader) == (True, None)
    assert results.verdict.endswith("but 9 deals are too few to call it.")


@pytest.mark.parametrize(
    ("bots", "named"),
    [
        (["easy"], "at least 2"),
        (["easy", "hard"], "'hard' is not a bot"),
        ([f"{WHIST}:go", "easy"], "no function 'go'"),
    ],
)
def test_mistakes_are_named(refusal, bots, named):
    assert named in refusal("tournament", "hearts", *bots)


def test_a_bot_needs_a_view_with_a_move():
    match = games.new("spades")
    for given, named in ((match, "match.view"), (match.view(1), "no move")):
        with pytest.raises(ArgumentError, match=named):
            games.bot("easy")(given)


def test_a_hint(cli):
    assert (
        "A strong bot would "
        in cli("play", "euchre", "--seed", 1, "--save", "m", typed="hint\n").out
    )


def at_scores(game, scores, deck):
    """The first seat's view of a hand that starts from these scores."""
    rulebook = games.new(game).rulebook
    start = Referee(rulebook, "abcd").start | {"scores": scores}
    hand = Referee.starting_from(rulebook, "abcd", start)
    hand.shuffled([card.number for card in deck])
    return hand.view(0)


@pytest.mark.parametrize("level", LEVELS)
def test_nobody_goes_alone_for_points_that_are_not_needed(level):
    deck = stacked("Jh Jd Ah Kh As", "", "", "", then="9h", size=5, pack=packs.EUCHRE)
    bot = games.bot(level, seed=1)
    assert bot(at_scores("euchre", [0, 0, 0, 0], deck)) == "order alone"
    assert bot(at_scores("euchre", [9, 0, 9, 0], deck)) != "order alone"


def test_a_side_that_is_nearly_home_bids_only_what_is_safe():
    deck = stacked("As Ks Qs 4s Ah Kh 2h Ad 3d 4d 2c 3c 4c", "", "", "", size=13)
    usual, safe = (
        int(games.bot("easy")(at_scores("spades", scores, deck)).split()[1])
        for scores in ([0, 0, 0, 0], [490, 300, 490, 300])
    )
    assert safe < usual


def test_a_bag_costs_more_than_it_scores():
    rulebook = games.new("spades").rulebook
    worth = [
        rulebook.evaluate_standing(
            SimpleNamespace(scores=(50 + bags, 50) * 2, notes={"bags": [bags, 0]}, team=int), 0
        )
        for bags in (0, 3)
    ]
    assert worth[1] < worth[0] == 0.5


def test_a_spades_bot_looks_after_its_partner():
    last = "Kh 2h 2c 3c 4c 5c 6c 2d 3d 4d 5d 6d 7d"
    match = one_hand("spades", "3h", "Qh", "4h", last, size=13)
    view = after(match, "bid 3, bid 3, bid 3, bid 3, play 3h, play Qh, play 4h").view(3)
    assert list(view.rulebook.advise(view)) == ["play 2h"]
    match = one_hand("spades", last.replace("2c", "Ac"), "", "", "", size=13)
    view = after(match, "bid 3, bid 3, bid 0, bid 3").view(0)
    assert sorted(view.rulebook.advise(view)) == ["play Ac", "play Kh"]
