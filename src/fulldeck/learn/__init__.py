"""Any card game as a learning environment, for PettingZoo or Gymnasium. Needs the `learn` extra."""

from fulldeck._base.extras import require

require("learn", "fulldeck.learn")

from fulldeck.learn._environments import GymEnv, ZooEnv, bot, env, gym_env  # noqa: E402

__all__ = ["GymEnv", "ZooEnv", "bot", "env", "gym_env"]
