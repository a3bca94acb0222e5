"""Steps a second at random, each with an observation and a mask, beside PettingZoo and RLCard."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

import rlcard
from pettingzoo.classic import texas_holdem_no_limit_v6
from timing import best_times, require

from fulldeck import learn

STEPS = 5_000


def steps_in_zoo(env: Any) -> None:
    chance, left = Random(1), STEPS
    env.reset(seed=1)
    while left:
        observation, _, is_over, _, _ = env.last()
        if is_over:
            require(abs(sum(env.rewards.values())) < 1e-6, "rewards that sum to zero")
            env.reset()
        else:
            env.step(chance.choice(observation["action_mask"].nonzero()[0]))
            left -= 1


def steps_in_rlcard(env: Any) -> None:
    chance = Random(1)
    env.seed(1)
    state, _ = env.reset()
    for _ in range(STEPS):
        state, _ = env.step(chance.choice(list(state["legal_actions"])))
        if env.is_over():
            state, _ = env.reset()


def compare(game: str, ours: Any, peer: str, theirs: Callable[[], None]) -> None:
    mine, other = best_times(partial(steps_in_zoo, ours), theirs, rounds=5)
    print(f"{game}: {STEPS / mine:,.0f} a second; {peer} {STEPS / other:,.0f}; {other / mine:.2f}x")


if __name__ == "__main__":
    holdem = partial(steps_in_zoo, texas_holdem_no_limit_v6.env())
    compare("holdem", learn.env("holdem", 2, stacks=100), "PettingZoo", holdem)
    gin = partial(steps_in_rlcard, rlcard.make("gin-rummy"))
    compare("gin-rummy", learn.env("gin-rummy"), "RLCard", gin)
