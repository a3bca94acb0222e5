"""When a hand or a match ends, and when it must go on."""

import pytest
from stacking import after, at_random, one_hand

from fulldeck import Hand, games

SUITS = [" ".join(rank + suit for rank in "23456789TJQKA") for suit in "shcd"]


@pytest.mark.parametrize(
    ("last_bid", "scores", "winners"), [(13, (-140, -140), ()), (1, (-140, -20), (1, 3))]
)
def test_spades_ends_as_far_below_zero_but_never_on_a_tie(last_bid, scores, winners):
    match = one_hand("spades", *SUITS, target=100, hands=9)
    at_random(after(match, f"bid 13, bid 1, bid 1, bid {last_bid}"), 1, moves=52)
    assert (match.scores, match.winners) == (scores * 2, winners)


def test_crazy_eights_is_blocked_only_by_passes_in_a_row():
    class Small(games.find_rulebook("crazy-eights")):
        pack = Hand("3c 2h 4c 3d 5c 4d 6c 5d 7c 6d 9c 7d Tc 9d Kh")

    match = games.new(Small, 2, decks=[Small.pack], seed=1, hands=1)
    after(match, "pass, play 2h, draw, pass, pass")
    assert match.moves() == ["play Kh"]


def test_a_hand_that_is_thrown_in_leaves_no_mark_on_the_match():
    class Endless(games.Rulebook):
        def play_hand(self, state):
            state.facts["Notes"] = len(state.notes)
            state.notes["begun"] = True
            state.knock_out(1)
            while True:
                yield from state.ask(0, "wait")

    match = games.new(Endless)
    while match.hand_number == 1:
        match.play("wait")
    assert (match.view(0).facts, match.turn) == ({"Notes": 0}, 0)
