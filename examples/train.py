"""Train a euchre bot, and enter it in a tournament. It needs sb3-contrib.

Afterwards, play against it with: fulldeck play euchre --bots examples/train.py:learner
"""

from functools import cache
from typing import Any

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from fulldeck import games, learn

GAME, STEPS, MODEL = "euchre", 300_000, "euchre-model.zip"

torch.set_num_threads(1)  # so small a network gains nothing from more


def train() -> None:
    tables = make_vec_env(lambda: learn.gym_env(GAME, opponents="easy"), n_envs=16, seed=1)
    model = MaskablePPO(
        "MlpPolicy", tables, n_steps=256, batch_size=512, n_epochs=4, gamma=1, seed=1
    )
    model.learn(STEPS).save(MODEL)


@cache
def trained() -> Any:
    return MaskablePPO.load(MODEL)


def policy(observation: Any, mask: Any) -> Any:
    action, _ = trained().predict(observation, action_masks=mask, deterministic=True)
    return action


learner = learn.bot(policy, GAME)

if __name__ == "__main__":
    train()
    for rival in ("random", "easy"):
        print(games.tournament(GAME, [learner, rival], deals=500, seed=1, workers=1))
