"""What a hidden move, a shuffle and the order of a pile must not give away."""

import pytest
from stacking import after, stacked

from fulldeck import Hand, IllegalMoveError, games, packs
from fulldeck.games import Must, Offer


def started(steps, *hands, then="", pack=packs.STANDARD):
    members = {"players": len(hands), "cards_each": len(Hand(hands[0])), "pack": pack}
    rulebook = type("Trial", (games.Rulebook,), members | {"play_hand": lambda _, s: steps(s)})
    return games.new(rulebook, decks=[stacked(*hands, then=then, pack=pack)], seed=1, hands=1)


def test_a_face_down_card_does_not_tell_whether_its_player_could_follow():
    def steps(state):
        duty = Must("hearts", "Bury a heart if you can")
        yield from state.ask(0, Offer("bury", cards=1, to=state.pile("grave"), rules=[duty]))
        yield from state.ask(1, "wait")

    could = after(started(steps, "2h 3s", "4d 5d"), "bury 2h")
    could_not = after(started(steps, "2c 3s", "4d 5d"), "bury 2c")
    assert could.view(1) == could_not.view(1)


@pytest.mark.parametrize("buried", ["As", "2c"])
def test_a_shown_card_is_lost_from_sight_when_any_card_leaves_that_hand_in_secret(buried):
    def steps(state):
        state.show(state.hands[0], "As")
        yield from state.ask(0, Offer("bury", cards=1, to=state.pile("grave")))
        yield from state.ask(1, "wait")

    match = started(steps, "As 2c", "4d 5d")
    assert match.view(1).piles[1].shown == Hand("As")
    for pile in after(match, f"bury {buried}").view(1).piles:
        if pile.owner != 1:
            assert (pile.cards, pile.shown) == (Hand(), Hand()), pile.name


def test_playing_a_card_that_others_know_of_does_not_give_away_its_twin():
    def steps(state):
        heap = state.pile("heap", face_up=True)
        state.draw(heap)
        state.move(heap, state.hands[0])
        state.draw(state.hands[0])
        yield from state.ask(0, Offer("play", cards=1, to=heap))
        yield from state.ask(1, "wait")

    match = started(steps, "9c", "9d", then="As As", pack=packs.PINOCHLE)
    assert match.view(1).pile("hand", 0) == Hand("As")
    assert after(match, "play As").view(1).pile("hand", 0) == Hand()


def test_cards_that_are_shown_do_not_tell_in_what_order_they_came():
    def steps(state):
        state.show(state.hands[0], list(state.hands[0]))
        yield from state.ask(1, "wait")

    one, other = (started(steps, held, "4d 5d").view(1) for held in ("As 2c", "2c As"))
    assert one.to_json() == other.to_json()


def test_a_card_that_is_held_once_cannot_be_played_twice():
    def steps(state):
        yield from state.ask(0, Offer("lay", cards=2, to=state.pile("heap")))

    with pytest.raises(IllegalMoveError, match="no other A♠"):
        started(steps, "As 9c", "9d 9d", pack=packs.PINOCHLE).play("lay As As")


def test_no_two_shuffles_of_a_match_are_alike():
    orders = []

    class Twice(games.Rulebook):
        def play_hand(self, state):
            heap = state.pile("heap", face_up=True)
            orders.append(state.draw(heap, 52).code)
            yield from state.reshuffle(heap, keep=0)
            orders.append(state.draw(heap, 52).code)

    games.new(Twice, seed=1, hands=3)
    assert len(set(orders)) == len(orders) == 6
