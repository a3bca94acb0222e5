"""The rarer rules of poker: short stacks, buy-ins, and eight at stud."""

import tomllib
from random import Random

import pytest
from stacking import after, one_hand, stacked

from fulldeck import ArgumentError, Hand, IllegalMoveError, games, packs, poker
from fulldeck.games._bots.search import margins
from fulldeck.games._referee import Referee
from fulldeck.games._referee.start import first_standing
from fulldeck.games.rules.poker.real_chips import DealtPoker

BOARD = "2c 3d 7h 8s 2d Jc 2h 4c"
STUDS = ["stud", "stud-hi-lo", "razz"]


def test_a_buy_in_is_no_part_of_the_result():
    decks = [stacked("Ah Ad", "Kh Kd", then=BOARD), stacked("Kh Kd", "Ah Ad", then=BOARD)]
    match = games.new("holdem", 2, decks=decks, cash=True)
    after(match, "raise 150, call" + ", check" * 6)
    hand = match._referee
    after(match, "raise 50, call, buy in")
    assert (match.sheet, match.scores) == ([(150, -150), (50, -50)], (400, 200))
    assert "This hand: Seat 0 +50, Seat 1 -50" in match.story()
    assert margins(hand) == [50, -50]
    assert tomllib.loads(match.to_phh())["finishing_stacks"] == [0, 400]
    assert hand.told_to(0, is_ended=True).fields["points"] == [50, 150]


def test_a_top_up_goes_to_the_team_and_is_not_won():
    class Gift(games.Rulebook):
        teams = ((0, 2), (1, 3))

        def play_hand(self, state):
            state.top_up(2, 10)
            yield from state.ask(0, "go")
            return {1: 3}

    match = after(games.new(Gift, hands=1), "go")
    assert (match.sheet, match.scores) == ([(0, 3, 0, 3)], (10, 3, 10, 3))


@pytest.mark.parametrize("stacks", [[5000, 100, 5000], [30, 5000, 5000], [5000] * 3])
def test_short_blinds_count_in_full_towards_a_pot_limit(stacks):
    assert games.new("omaha", stacks=stacks, blinds=(100, 200)).moves()[-1] == "raise 700"


def test_short_blinds_count_in_full_only_before_the_flop():
    match = games.new("omaha", stacks=[5000, 100, 5000], blinds=(100, 200))
    assert after(match, "raise 700").moves()[-1] == "raise 2300"
    assert after(match, "call").moves()[-1] == "bet 1500"


def test_a_raise_that_nobody_can_call_comes_back():
    hands = "Qh Qd", "9h 9d", "Ah Ad", "Kh Kd"
    match = one_hand("holdem", *hands, then=BOARD, stacks=[30, 30, 60, 200])
    after(match, "raise 60, raise 118, call, fold")
    assert "58 uncalled goes back to Seat 3" in match.story()
    assert match.scores == (0, 28, 152, 140)


def test_nobody_raises_when_everyone_else_is_all_in():
    match = after(games.new("holdem", stacks=[200, 60]), "raise 60")
    with pytest.raises(IllegalMoveError, match="Everyone else is all in"):
        match.play("raise 118")


def test_a_bring_in_that_is_passed_on_may_be_folded():
    hands = "As Ks 2c", "Ah Kh 5c", "Ad Kd 9c", "Ac Kc Tc"
    match = one_hand("stud", *hands, ante=1, blinds=(1, 4), stacks=[1, 50, 50, 50])
    for seat in (1, 2):
        assert (match.turn, match.moves()) == (seat, ["fold", "bring in", "complete 4"])
        assert after(match.copy(), "bring in").moves() == ["fold", "call", "complete 4"]
        match.play("fold")
    assert match.is_over
    assert sum(match.scores) == 151


def stay(match, folds=0):
    """Check and call to the end, but for the first few who may fold."""
    while not match.is_over:
        if folds and "fold" in match.moves():
            folds -= 1
            match.play("fold")
        else:
            match.play(next(m for m in match.moves() if m in ("check", "call", "bring in")))
    return match


@pytest.mark.parametrize("game", STUDS)
@pytest.mark.parametrize("seed", range(3))
def test_eight_at_stud_share_the_last_card(game, seed):
    match = stay(games.new(game, 8, seed=seed, hands=1))
    deck = [packs.STANDARD[number] for number in match._referee.shuffles[0]]
    ranks = [poker.rank([*deck[seat:48:8], deck[48]], game=game) for seat in range(8)]
    assert match.view(0).pile("board") == Hand([deck[48]])
    assert match.scores[ranks.index(max(ranks))] > 200
    assert match.rulebook.describe(match.view(0)).startswith(str(ranks[0]))
    assert f"d db {deck[48].code}" in tomllib.loads(match.to_phh())["actions"]
    assert games.from_json(match.to_json()).scores == match.scores


def test_one_early_fold_leaves_a_last_card_for_each():
    view = stay(games.new("stud", 8, seed=1, hands=1), folds=1).view(None)
    assert sorted(len(view.pile("shown", seat)) for seat in range(8)) == [0] + [7] * 7
    assert not view.pile("board")


def test_up_to_seven_at_stud_have_every_card_planned():
    assert games.new("stud", 7)._referee.plan == [f"hand {n}" for n in range(1, 8)] * 7


def test_eight_at_stud_with_real_chips():
    with pytest.raises(ArgumentError, match="needs 55 cards"):
        DealtPoker(9, poker_game="stud")
    rules, deck = DealtPoker(8, poker_game="stud"), packs.STANDARD
    streets = ["deal fourth street", "deal fifth street", "deal sixth street"]
    moves = [(0, move) for move in (*streets, "deal seventh street", "showdown")]
    hand = Referee(rules, "ABCDEFGH", first_standing(rules)).replay([range(52)], moves)
    ranks = [poker.rank([*deck[seat:48:8], deck[48]]) for seat in range(8)]
    story = hand.told_to(None, is_ended=True).fields["story"]
    assert f"Board: {deck[48].symbol}" in story
    assert story[-1].startswith("ABCDEFGH"[ranks.index(max(ranks))])


def test_bots_have_a_move_on_every_street_of_a_full_table():
    match = games.new("razz", 8, seed=1, hands=1)
    while not match.is_over:
        if match.turn == 0:
            view = match.view(0)
            assert next(iter(match.rulebook.advise(view))) in view.moves
            assert match.rulebook._play_strongly(view, Random(1)) in view.moves
            assert view.imagine(1).view(0) == view
        match.play(next(m for m in match.moves() if m in ("check", "call", "bring in")))
