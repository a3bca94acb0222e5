"""Every game as a learning environment."""

import pickle
import random
from itertools import islice

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from oracles import ROOT, python
from pettingzoo.test import api_test, seed_test

from fulldeck import ArgumentError, IllegalMoveError, RulebookError, games, learn

EXAMPLES = [str(ROOT / "examples" / f"{n}.py") for n in ("blackjack", "golf", "old_maid", "whist")]
CARD_GAMES = ["hearts", "euchre", "gin-rummy", "crazy-eights", "go-fish", "cheat", "five-card"]


def allowed(env):
    return np.flatnonzero(env.observe(env.agent_selection)["action_mask"]).tolist()


def wander(env, seed):
    """Stops at each step of a hand played at random."""
    chance = random.Random(seed)
    env.reset(seed=seed)
    while not env.terminations[env.agent_selection]:
        yield env
        env.step(chance.choice(allowed(env)))


@pytest.mark.filterwarnings("ignore::UserWarning")  # PettingZoo dislikes its own dict observations
@pytest.mark.parametrize("game", [*games.GAMES, *EXAMPLES], ids=lambda game: game.split("/")[-1])
def test_the_libraries_own_checks_pass(game):
    api_test(learn.env(game), num_cycles=20)
    seed_test(lambda: learn.env(game), num_cycles=10)
    check_env(learn.gym_env(game, opponents="random"), skip_render_check=True)


def reachable(game, view):
    """Every move that some policy makes, found by trying each action at each step."""
    found, paths = set(), [[]]
    while paths:
        path, depth = paths.pop(), iter(range(100))

        def policy(_, mask, path=path, depth=depth):
            if (at := next(depth)) == len(path):
                first, *others = np.flatnonzero(mask)
                paths.extend([*path, other] for other in others)
                path.append(first)
            return path[at]

        found.add(learn.bot(policy, game)(view))
    return found


@pytest.mark.parametrize("game", [*CARD_GAMES[1:], "cribbage", "klondike"])
def test_the_actions_reach_just_the_legal_moves(game):
    match, chance, compared = games.new(game, seed=1), random.Random(1), 0
    while compared < 25 and not match.is_over:
        view = match.view(match.turn)
        if len(view.moves) < 100:
            found, compared = reachable(game, view), compared + 1
            assert found >= set(view.moves)
            for move in found - set(view.moves):  # an amount between the least and the most
                match.copy().play(move)
        match.play(chance.choice([move for move in islice(view.moves, 50) if move != "resign"]))
    assert compared


@pytest.mark.parametrize("game", [*CARD_GAMES, "stud", "klondike"])
def test_an_observation_is_the_same_however_the_unseen_cards_lie(game):
    env, compared = learn.env(game), 0
    for _ in islice(wander(env, 1), 0, 60, 4):
        for seat in range(min(2, env.match.players)):
            hands = env.match._referee, env.match.view(seat).imagine(compared)._referee
            one, other = (env._encoding.observations.of(games.View(each, seat)) for each in hands)
            assert np.array_equal(one, other)
            compared += 1
    assert compared


def test_a_bot_sees_what_the_environment_showed_and_lacks_are_true():
    env, lacks, seen = learn.env("hearts", passing=False), 0, []
    bot = learn.bot(
        lambda array, mask: seen.append(array) or mask.argmax(), "hearts", passing=False
    )
    for _ in wander(env, 2):
        seat, array = env.match.turn, env.last()[0]["observation"]
        bot(env.match.view(seat))
        assert np.array_equal(array, seen[-1])
        for left in range(4):
            held = [card.number for card in env.match.view((seat + left) % 4).hand]
            lacking = array[env.layout[f"lacks +{left}"]]
            known = np.flatnonzero(array[env.layout[f"hand +{left}"]][1:]).tolist()
            assert not lacking[held].any()
            assert set(known) <= set(held) if left else known == held
            lacks += lacking.sum()
    assert lacks
    assert [-env.rewards[agent] for agent in env.agents] == [
        points - sum(env.match.scores) / 4 for points in env.match.scores
    ]


def test_an_action_outside_the_mask_is_refused_and_changes_nothing():
    for env in (learn.env("euchre"), learn.gym_env("euchre", seat=0)):
        env.reset(seed=1)
        before = env.match.to_json()
        with pytest.raises(IllegalMoveError, match=r"0 \(done\) is outside the mask.*\(pass\)"):
            env.step(0)
        with pytest.raises(IllegalMoveError, match="a whole number"):
            env.step("pass")
        assert env.match.to_json() == before


def test_an_environment_goes_to_another_process_in_mid_move(tmp_path):
    hearts, whist = learn.env("hearts"), learn.gym_env(EXAMPLES[-1])
    hearts.step(allowed(hearts)[0])
    (tmp_path / "envs").write_bytes(pickle.dumps([hearts, whist]))
    program = f"""import pickle; a, b = pickle.load(open({str(tmp_path / "envs")!r}, "rb"))
print(a.describe(a.last()[0]), b.action_masks().tolist())"""
    expected = f"{hearts.describe(hearts.last()[0])} {whist.action_masks().tolist()}\n"
    assert python("-c", program).stdout == expected
    assert "move so far: pass, card" in expected


class Rare(games.Rulebook):
    players, cards_each = 2, 1

    def play_hand(self, state):
        move = yield from state.ask(0, games.Offer("bet", amounts=range(1, 10**6)))
        if move.amount == 500_000:
            state.draw(state.pile("vault"))
            yield from state.ask(1, "gasp", "faint")
        return {0: 100}


def test_a_word_or_pile_that_random_play_misses_must_be_declared():
    def bet_half(**declared):
        env = learn.env(type("Rarer", (Rare,), declared))
        env.step(env.actions.index("size half"))
        return env.describe(env.last()[0])

    with pytest.raises(RulebookError, match=r"rare_words = \['gasp'\]"):
        bet_half()
    with pytest.raises(RulebookError, match=r"rare_piles = \['vault'\]"):
        bet_half(rare_words=["gasp", "faint"])
    assert "vault: size" in bet_half(rare_words=["gasp", "faint"], rare_piles=["vault"])


def test_a_policy_plays_whole_matches_of_its_own_game():
    bot = learn.bot(lambda _, mask: mask.argmax(), "hearts")
    match = games.new("hearts", seed=1, hands=5)
    while not match.is_over:
        match.play(bot(match.view(match.turn)))
    with pytest.raises(ArgumentError, match="plays hearts for 4, and not spades"):
        bot(games.new("spades").view(0))


def test_choices_that_depend_on_the_deal_are_all_found_or_else_refused():
    class Naming(games.Rulebook):
        players, cards_each = 2, 2
        named: int = 1

        def play_hand(self, state):
            name = "".join(card.code for card in state.hands[0].cards[: self.named]).lower()
            yield from state.ask(0, games.Offer("call", choices=[f"x{name}", "none"]))

    assert sum(name.startswith("choice x") for name in learn.env(Naming).actions) == 52
    with pytest.raises(RulebookError, match="cannot be known in advance"):
        learn.env(Naming, named=2)


def test_a_hand_that_goes_round_for_ever_is_truncated():
    env, endings = learn.gym_env("klondike", render_mode="ansi"), [False]
    env.reset(seed=1)
    while not any(endings):
        endings = env.step(env.actions.index("turn"))[2:4]
    assert endings == (False, True)
