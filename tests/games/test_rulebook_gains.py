"""Blind draws, seats in moves, sets, points with reasons, and guesses that always fit."""

import pickle
import random
from collections import Counter
from itertools import combinations

import pytest
from oracles import ROOT
from scipy.stats import chisquare
from stacking import at_random

from fulldeck import RANKS, ArgumentError, Hand, IllegalMoveError, RulebookError, games, packs
from fulldeck.games import Holds, Offer, Only

OLD_MAID = ROOT / "examples" / "old_maid.py"


def rulebook(steps, **members):
    members = {"players": 3, "cards_each": 3, "target": 1, **members}
    return type("Trial", (games.Rulebook,), {"play_hand": lambda _, state: steps(state), **members})


def stacked(steps, deck, **members):
    kind = rulebook(steps, pack=Hand(deck), **members)
    return games.new(kind, decks=[deck], hands=1, names=["Ann", "Bo", "Cy"][: kind.players])


def passing_round(state):
    for seat in [0, 1, 2] * 10:
        pile = state.pile("laid")
        yield from state.ask(seat, Offer("lay", cards=range(1, 3), to=pile))
        state.move(pile, state.hands[state.left_of(seat)])
        if not state.hands[seat]:
            break
    return {0: 1}


def peeking_round(state):
    """As above, but cards are shown and counted on the way, so that a guess has much to fit."""
    for turn, seat in enumerate([0, 1, 2] * 8):
        pile, hand = state.pile("laid"), state.hands[state.left_of(seat)]
        yield from state.ask(seat, Offer("lay", cards=1, to=pile))
        state.move(pile, hand)
        if turn % 3 == 0:
            state.holds(hand, RANKS[turn % 13])
        elif turn % 4 == 0:
            yield from state.shuffle(hand)
            state.show(hand, 1)
        elif turn % 5 == 0:
            state.find_sets(hand, 2)
    return {0: 1}


@pytest.mark.parametrize(
    "game",
    [
        rulebook(passing_round),
        rulebook(peeking_round, cards_each=6),
        rulebook(peeking_round, cards_each=8, pack=packs.PINOCHLE),
        OLD_MAID,
    ],
    ids=["passing", "peeking", "copies", "old maid"],
)
def test_games_of_cards_that_pass_face_down_pass_the_check(game):
    assert games.check(game, 3, matches=1) is None


@pytest.mark.parametrize("game", ["cheat", "go-fish", OLD_MAID], ids=str)
def test_a_late_guess_fits_and_is_not_the_truth(game):
    for seed in range(3):
        match = at_random(games.new(game, seed=seed), seed, moves=12 if game is OLD_MAID else 30)
        view = match.view(seed)
        guesses = [view.imagine(each) for each in range(4)]
        assert all(guess.view(seed).to_json() == view.to_json() for guess in guesses)
        assert pickle.loads(pickle.dumps(view)) == view
        others = {tuple(guess.view(s).hand.code for s in range(4)) for guess in guesses}
        assert len(others) > 1


def test_a_blind_draw_is_uniform_and_seen_only_by_the_two_hands():
    def steps(state):
        yield from state.shuffle(state.hands[1])
        state.move(state.hands[1], state.hands[0], 1)
        yield from state.ask(0, "done")

    kind, drawn = rulebook(steps), Counter()
    for seed in range(300):
        match = games.new(kind, seed=seed, decks=[packs.STANDARD])
        (card,) = match.view(0).hand - "Ah 4h 7h"
        drawn[card.code] += 1
    assert set(drawn) == {"2h", "5h", "8h"}
    assert chisquare(list(drawn.values())).pvalue > 0.001
    assert card in match.view(1).pile("hand", 0)
    assert card.symbol not in " ".join(match.story(2))
    assert games.from_json(match.to_json(), kind).view(0) == match.view(0)


def test_a_move_names_a_seat_and_shows_a_holding():
    def steps(state):
        rules, says = [Holds("Hold one")], "asks {seat} for {choice}"
        move = yield from state.ask(
            0, Offer("ask", seats=[1, 2], choices=RANKS, rules=rules, says=says)
        )
        state.facts["Asked"] = f"{move.other} {move.choice}"
        yield from state.ask(1, "done")

    match = stacked(steps, "Ks 2h 3h Kd 4h 5h 9c 6h 7h 8h Kc Kh")
    assert match.moves() == ["ask 1 nines", "ask 1 kings", "ask 2 nines", "ask 2 kings"]
    assert [offer.label for offer in match.view(0).offers] == ["Ask Bo", "Ask Cy"]
    for move, rule in [("ask 1 twos", "Hold one"), ("ask 0 kings", "Name a seat")]:
        with pytest.raises(IllegalMoveError, match=rule):
            match.play(move)
    match.play("ask 2 9")
    view = match.view(1)
    assert (view.story[-1], view.facts) == ("Ann asks Cy for nines", {"Asked": "2 Nine"})
    assert all("9c" in view.imagine(seed).view(0).hand for seed in range(20))


def test_sets_are_shown_and_the_lack_of_others_is_learnt():
    def steps(state):
        state.facts["Sets"] = str([each.code for each in state.find_sets(state.hands[0], 2)])
        yield from state.ask(1, "done")

    view = stacked(
        steps, "Kc 2h Kd 2c Ks 2d 5h 2s 6h 7h Kh 5c 6c 7c", players=2, cards_each=5
    ).view(1)
    assert view.facts == {"Sets": "['Kc Kd']"}
    for seed in range(30):
        rest = view.imagine(seed).view(0).hand - "Kc Kd"
        assert len({card.rank for card in rest}) == 3
        assert "Kh" not in rest  # or it would have been shown


def test_anyone_may_speak_or_all_may_pass():
    def steps(state):
        while move := (yield from state.ask_any({1: "doubt", 2: "doubt"}, may_pass=True)):
            state.score(move.seat, 1, "doubting")

    match = games.new(rulebook(steps), hands=1)
    for seat, move, waiting in [
        (2, "pass", (1,)),
        (1, "doubt", (1, 2)),
        (1, "pass", (2,)),
        (2, "pass", ()),
    ]:
        match.play(move, seat)
        assert match.waiting == waiting
    assert match.score_lines == [[(1, 1, "doubting")]]


def test_a_few_cards_of_very_many_are_never_listed():
    def steps(state):
        yield from state.ask(0, Offer("lay", cards=range(1, 5), to=state.pile("heap")), "wait")
        yield from state.ask(0, Offer("lay", cards=range(1, 5), to=state.pile("heap")))

    match = games.new(rulebook(steps, players=1, cards_each=34), seed=1, hands=1)
    view = match.view(0)
    picks = [c for size in range(1, 5) for c in combinations(view.hand, size)]
    every = [*(f"lay {Hand(cards).code}" for cards in picks), "wait"]
    assert len(view.moves) == len(view.legal) == len(every) == 52_956
    for at in [0, -1, *random.Random(1).sample(range(len(every)), 200)]:
        assert view.moves[at] == view.legal[at].text == every[at]
        assert every[at] in view.moves
    assert f"lay {view.hand[:5].code}" not in view.moves
    assert f"lay {view.outstanding[0].code}" not in view.moves
    match.play(games.bot("easy", seed=1)(view))


def test_points_come_with_reasons_and_can_win_in_mid_hand():
    def steps(state):
        for seat in [0, 1] * 5:
            yield from state.ask(seat, "peg")
            state.score(seat, 2, "fifteen")

    match = games.new(rulebook(steps, players=2, target=5, can_win_in_mid_hand=True))
    for scores in [(2, 0), (2, 2), (4, 2), (4, 4), (6, 4)]:
        match.play("peg")
        assert match.view(1).scores == scores
    assert (match.winners, match.sheet) == ((0,), [(6, 4)])
    assert "Seat 1 +2 for fifteen" in match.story()
    assert (match.undo(), match.scores) == (0, (4, 4))


@pytest.mark.parametrize(
    "game", ["hearts", "spades", "euchre", "gin-rummy", "crazy-eights", "stud"]
)
def test_every_point_of_a_built_in_game_has_a_reason(game):
    match, bot = games.new(game, seed=1, hands=3), games.bot("easy", seed=1)
    while not match.is_over:
        match.play(bot(match.view(match.turn)))
    lines = [line for hand in match.score_lines for line in hand]
    assert lines
    assert all(line.reason for line in lines)
    sides = 2 if match.rulebook.teams else match.players
    totals = [sum(line.points for line in lines if line.seat % sides == s) for s in range(sides)]
    assert totals == [sum(hand[seat] for hand in match.sheet) for seat in range(sides)]


def test_a_declarer_plays_the_dummys_cards_which_go_down_after_the_lead():
    def steps(state):
        winner = yield from state.trick(0, played_by={1: 2})
        state.facts["Winner"] = winner
        yield from state.ask(0, "done")

    match = stacked(steps, "2h Ah 3h 2c Kc 4h 2d 5h Kd")
    assert match.view(0).pile("hand", 1) == []
    match.play("play 2h")
    assert (match.turn, match.moves()) == (2, ["play Ah", "play 5h"])
    assert match.view(None).pile("hand", 1) == Hand("Ah 5h Kc")
    with pytest.raises(IllegalMoveError, match="follow suit"):
        match.play("play Kc")
    for move in ("play Ah", "play 3h"):
        match.play(move)
    view = match.view(0)
    assert (view.facts, [seat for seat, _ in view.last_trick]) == ({"Winner": 1}, [0, 1, 2])
    assert view.imagine(1).view(0) == view


def test_a_seat_is_told_the_cards_that_it_is_given_in_one_sentence():
    def steps(state):
        board = state.pile("board", "spread", face_up=True)
        for pile in [*state.hands, board] * 2:
            state.draw(pile)
        yield from state.ask(0, "go")
        state.move(state.hands[1], state.hands[0], state.hands[1][0])
        yield from state.ask(0, "go")

    match = stacked(steps, "2h 3h 4h 5h 6h 7h 8h 9h", cards_each=0)
    match.play("go")
    assert match.story(0) == ["You get 2♥ 6♥", "Board: 5♥ 9♥", "Ann goes", "You get 3♥"]


def test_a_run_keeps_its_order():
    def steps(state):
        one, other = (state.pile(name, "spread", face_up=True) for name in ("one", "other"))
        state.draw(one, 4)
        yield from state.ask(0, Offer("move", cards=4, source=one, to=other))
        yield from state.ask(0, "done")

    match = stacked(steps, "8h 3h 6d Ad", cards_each=0)
    match.play("move Ad 6d 3h 8h")
    assert match.view(1).pile("other") == Hand("8h 3h 6d Ad")
    assert match.view(1).imagine(1).view(1) == match.view(1)


def test_no_offer_lists_cards_that_the_seat_has_not_seen():
    def steps(state):
        yield from state.ask(0, Offer("steal", cards=1, source=state.hands[1], to=state.hands[0]))

    with pytest.raises(RulebookError, match="has not seen them"):
        games.new(rulebook(steps))


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        ({"rules": [Only("hearts", "No")]}, "has none"),
        ({"says": "asks for {nonsense}"}, r"not \{nonsense\}"),
        ({"rules": [Holds("No")]}, "with choices"),
    ],
)
def test_an_offer_that_cannot_mean_what_it_says_is_refused(arguments, named):
    with pytest.raises(ArgumentError, match=named):
        Offer("ask", **arguments)


def test_the_check_names_a_fact_that_gives_a_hand_away():
    def steps(state):
        state.facts["Peek"] = state.hands[1].cards
        yield from state.ask(0, "go")
        return {0: 1}

    with pytest.raises(RulebookError, match="the fact 'Peek' depends on hidden cards"):
        games.check(rulebook(steps))


def test_the_check_plays_past_a_chance_to_resign():
    def steps(state):
        for _ in range(24):
            if (yield from state.ask(0, "turn", "resign")).word == "resign":
                return {0: 1}
        return {0: 1 // 0}

    with pytest.raises(RulebookError, match="ZeroDivisionError"):
        games.check(rulebook(steps, players=1))


def test_an_eight_that_is_the_last_card_names_no_suit():
    deck = Hand("2h As 3h 2s 4h 3s 5h 4s 6h 5s 7h 6s 8c 7s 9h")
    deck += Hand(packs.STANDARD) - deck
    match = games.new("crazy-eights", 2, decks=[deck], hands=1)
    for rank in "234567":
        for move in (f"play {rank}h", "draw", "pass"):
            match.play(move)
    assert match.moves() == ["play 8c", "draw"]
    for move in ("play 8c", "play 8c spades"):  # stored matches have the second
        (twin := match.copy()).play(move)
        assert twin.winners == (0,)
