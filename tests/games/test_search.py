"""The strong bot follows a game's advice, unless its search finds better."""

import pytest
from stacking import stacked

from fulldeck import RulebookError, games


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


def test_the_search_plays_for_the_standing_and_not_the_points():
    class ExactlyNine(BadlyAdvised):
        def evaluate_standing(self, state, seat):
            return state.scores[0] % 9 == 0

    view = games.new(ExactlyNine, decks=[stacked("2c 9d Ks", "3c 4c 5c")]).view(0)
    assert games.bot("strong", seed=1)(view) == "play 9d"


class Ladder(games.Rulebook):
    """One card goes up and down a row of piles. Only the far end wins."""

    players, cards_each = 1, 1
    rungs: int = 40
    can_win: bool = True

    def play_hand(self, state):
        piles, at = [state.hands[0], *map(state.pile, map("p{}".format, range(self.rungs)))], 0
        while at < self.rungs or not self.can_win:
            words = [word for word, end in (("up", self.rungs), ("down", 0)) if at != end]
            move = yield from state.ask(0, *words, "resign")
            if move.word == "resign":
                return {0: 1}
            step = 1 if move.word == "up" else -1
            state.move(piles[at], piles[at + step])
            at += step
        return {0: 2}


def moves_made(game, level="easy", **options):
    match, bot = games.new(game, seed=1, hands=1, **options), games.bot(level, seed=1)
    while not match.is_over:
        match.play(bot(match.view(match.turn)))
    return [move for _, move in match.view(0).history]


def test_with_no_advice_a_bot_neither_resigns_a_live_game_nor_goes_in_circles():
    assert moves_made(Ladder, rungs=12) == ["up"] * 12


def test_a_bot_resigns_when_every_move_has_been_tried_again_and_again():
    *moves, last = moves_made(Ladder, rungs=2, can_win=False)
    assert last == "resign"
    assert moves == ["up", "up", "down", "down", "up", "up"]


class Shedding(games.Rulebook):
    players, cards_each = 1, 20

    def play_hand(self, state):
        lay = games.Offer("lay", cards=range(1, 5), to=state.pile("heap"))
        for _ in range(3):
            yield from state.ask(0, lay, "pass")

    def evaluate(self, view):
        return -len(view.hand)


def test_evaluate_guides_a_bot_through_thousands_of_moves_that_all_score_nothing():
    assert [len(move.split()) - 1 for move in moves_made(Shedding)] == [4, 4, 4]


@pytest.mark.parametrize(
    ("method", "gives", "message"),
    [
        ("advise", ["knock"], "advise gave.*'knock'"),
        ("evaluate", None, "evaluate must return a number, not None"),
        ("evaluate_standing", "good", "evaluate_standing must return a number, not 'good'"),
    ],
)
def test_a_mistake_in_the_help_for_bots_is_named(method, gives, message):
    mistaken = type("Mistaken", (BadlyAdvised,), {method: lambda *_: gives})
    with pytest.raises(RulebookError, match=message):
        games.bot("strong")(games.new(mistaken, seed=1).view(0))
    with pytest.raises(RulebookError, match=message):
        games.check(mistaken)
