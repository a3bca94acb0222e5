"""The strong bot follows a game's advice, unless its search finds better."""

import pytest
from stacking import stacked

from fulldeck import games


class BadlyAdvised(games.Rulebook):
    players, cards_each = 2, 3
    waits: int = 0

    def play_hand(self, state):
        move = yield from state.ask(0, games.Offer("play", cards=1, to=state.pile("heap")))
        for _ in range(self.waits):
            yield from state.ask(1, "wait")
        return {0: move.card.rank * state.hands[1][0].rank}  # so that guesses differ

    def advise(self, view):
        return [f"play {card.code}" for card in sorted(view.hand, key=lambda card: card.rank)]


@pytest.mark.parametrize("waits", [0, 250], ids=["many guesses", "too few to drop a move"])
def test_the_strong_bot_overrules_bad_advice(waits):
    view = games.new(BadlyAdvised, decks=[stacked("2c 9d Ks", "3c 4c 5c")], waits=waits).view(0)
    assert games.bot("easy", seed=1)(view) == "play 2c"
    assert games.bot("strong", seed=1)(view) == "play Ks"
