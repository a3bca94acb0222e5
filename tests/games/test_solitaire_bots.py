"""The bots and hints of Klondike and FreeCell, and tournaments for one seat."""

from random import Random

import pytest

from fulldeck import games


def layout(view):
    """The position, whichever cells and columns hold the cards."""
    return sorted((pile.name.split()[0], pile.size, pile.cards.code) for pile in view.piles)


def follow(match, level):
    """Take every hint to the end, and return the positions in which a card was moved."""
    bot, positions = games.bot(level, seed=1), []
    for _ in range(400):
        if match.is_over:
            return positions
        view = match.view(0)
        move = bot(view)
        if move != "turn":
            positions.append(tuple(layout(view)))
        match.play(move)
    raise AssertionError("the hints never came to an end")


@pytest.mark.parametrize("level", ["easy", "strong"])
@pytest.mark.parametrize(
    ("game", "options"), [("klondike", {}), ("klondike", {"draw": 1}), ("freecell", {})]
)
@pytest.mark.parametrize("own_moves", [0, 3])
def test_hints_end_the_game_and_never_return_to_a_position(game, options, level, own_moves):
    match, chance = games.new(game, seed=own_moves, **options), Random(1)
    for _ in range(own_moves):
        match.play(chance.choice([move for move in match.view(0).moves if move != "resign"]))
    positions = follow(match, level)
    assert len(set(positions)) == len(positions) > 1


def test_the_strong_bot_wins_freecell_after_a_player_has_wasted_moves():
    match = games.new("freecell", seed=1)
    for move in ["free 5d", "move 7s 8", "free 7s"]:
        match.play(move)
    follow(match, "strong")
    assert match.winners


def test_klondike_is_given_up_only_when_turning_brings_up_no_card_to_play():
    bot, lost = games.bot("easy"), 0
    for seed in range(4):
        match = games.new("klondike", seed=seed)
        while not match.is_over and (move := bot(match.view(0))) != "resign":
            match.play(move)
        lost += not match.is_over
        for _ in range(0 if match.is_over else 18):
            view = match.view(0)
            assert not view.top("waste") or view.top("waste") not in view.playable
            if "turn" in view.moves:
                match.play("turn")
    assert lost


def resigns(view):
    return "resign"


def only_turns(view):
    return "turn"


def test_a_solitaire_tournament_gives_the_share_won():
    results = games.tournament("freecell", ["strong", resigns], deals=2, seed=1, workers=1)
    assert [bot.mean for bot in results.bots] == [1, 0]
    assert results.bots[1].interval == pytest.approx((0, 0.6576), abs=1e-4)  # Wilson's, for 0 of 2
    assert "100.0%" in str(results)


def test_each_bot_gets_the_same_deals():
    seen = {"one": [], "other": []}

    def watcher(name):
        return lambda view: seen[name].append(layout(view)) or "resign"

    games.tournament("klondike", [watcher(name) for name in seen], deals=3, seed=1, workers=1)
    assert seen["one"] == seen["other"]
    assert seen["one"][0] != seen["one"][1]


def test_a_bot_that_turns_the_stock_for_ever_loses():
    results = games.tournament("klondike", [only_turns], deals=2, seed=1, workers=1)
    assert results.verdict == "only_turns won 0 of them."
