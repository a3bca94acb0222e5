"""The strong poker bot's reading of the table, and its habits."""

from random import Random

import pytest
from stacking import after, one_hand

from fulldeck import Hand, games, packs, poker
from fulldeck._ranking.scores import scores_for
from fulldeck.games.advice.poker.showdowns import omaha_score
from fulldeck.games.advice.poker.spots import read_betting
from fulldeck.games.advice.poker.starts import cards_to_keep

STRONG = games.bot("strong", seed=1)
FLOP = "2c Ks 8d 3h"  # after a burnt card


def answer(cards, moves, then=FLOP):
    """Of the big blind, heads-up."""
    other = (Hand(packs.STANDARD) - cards - then)[:2]
    return STRONG(after(one_hand("holdem", cards, other, then=then), moves).view(0))


def starts(count, without=FLOP):
    chance, pack = Random(1), list(Hand(packs.STANDARD) - without)
    return [Hand(chance.sample(pack, 2)) for _ in range(count)]


@pytest.mark.parametrize("game", ["holdem", "courchevel", "stud", "five-card"])
def test_the_betting_is_read_as_the_referee_kept_it(game):
    for seed in range(12):
        chance = Random(seed)
        stacks = [chance.choice([1, 2, 9, 60, 200]) for _ in range(chance.randint(2, 5))]
        match = games.new(game, seed=seed, hands=2, stacks=stacks, ante=seed % 2)
        while not match.is_over:
            view = match.view(match.turn)
            if "stand pat" not in view.moves:
                spot, bets = read_betting(view)[1], [f.get("Bet", 0) for f in view.seat_facts]
                beyond = sum(max(0, bet - spot.most) for bet in bets)
                assert spot.pot + beyond == view.facts.get("Pot", 0)
                assert (spot.bet, spot.owed) == (bets[view.seat], view.facts.get("To call", 0))
            match.play(chance.choice(view.legal).text)


def test_the_quick_omaha_score_is_the_usual_one():
    game, chance = poker.find_game("omaha-hi-lo"), Random(1)
    for _ in range(200):
        cards = tuple(chance.sample(packs.STANDARD[: chance.choice([26, 52])], 9))
        best = poker.rank(cards[:4], cards[4:], game=game.name)
        found = [omaha_score(scores_for(r), cards[:4], cards[4:]) for r in (game.ranking, game.low)]
        assert found == [best.score, best.low.score if best.low else 0]


def test_the_larger_the_raise_the_fewer_hands_go_on():
    small, large, all_in = (
        sum(answer(cards, f"raise {amount}") != "fold" for cards in starts(30))
        for amount in (4, 12, 200)
    )
    assert small >= 20 > large > all_in
    assert all_in <= 4


def test_a_bet_with_any_two_cards_does_not_win_enough_at_once():
    callers = [cards for cards in starts(70) if answer(cards, "raise 4") == "call"]
    folds = [answer(cards, "raise 4, call, check, bet 5") == "fold" for cards in callers]
    assert 0.1 < sum(folds) / len(folds) < 5 / (5 + 8)


def test_a_stack_is_not_called_off_light():
    shove = "raise 5, call, check, bet 195"
    assert [answer(cards, shove) for cards in ("8h 7h", "8h 8s")] == ["fold", "call"]


def test_a_start_is_played_by_position():
    match = one_hand("holdem", "", "", "Kh 9d", "", "", "Kd 9h", size=2)
    assert STRONG(match.view(2)) == "fold"
    assert STRONG(after(match, "fold, fold, fold").view(5)).startswith("raise")


@pytest.mark.parametrize(
    ("game", "hand", "kept"),
    [
        ("five-card", "5c 6d 7h 8s Kd", "5c 6d 7h 8s"),
        ("five-card", "5c 5d 7h 8s Kd", "5c 5d"),
        ("deuce-to-seven", "3c 4d 5h 6s 7d", "3c 4d 5h 6s"),
        ("badugi", "Ac 2c 3d 4h", "Ac 3d 4h"),
    ],
)
def test_the_draw(game, hand, kept):
    assert Hand(cards_to_keep(poker.find_game(game), list(Hand(hand)))) == Hand(kept)
