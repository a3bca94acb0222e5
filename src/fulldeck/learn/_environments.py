"""An episode behind the interfaces of PettingZoo and Gymnasium, and a policy as a bot."""

from collections.abc import Callable
from random import Random
from typing import Any, ClassVar

import numpy as np
from gymnasium import Env, spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from fulldeck import games
from fulldeck._base.checks import checked_count
from fulldeck.errors import ArgumentError, quoted
from fulldeck.games._bots.levels import Bot
from fulldeck.games._referee.catalogue import AnyGame
from fulldeck.learn._actions import Draft
from fulldeck.learn._episode import Encoding, Episode, Mask, checked_action
from fulldeck.learn._observations import Array

_SEED_BITS = 62


class _Legible:
    """What both environments offer a reader."""

    _encoding: Encoding
    _episode: Episode

    @property
    def actions(self) -> list[str]:
        """The name of each action."""
        return self._encoding.actions.names[:]

    @property
    def layout(self) -> dict[str, slice]:
        """Where each block lies in the array."""
        return dict(self._encoding.observations.layout)

    @property
    def match(self) -> games.Match:
        """The hand in play. It knows every card."""
        return self._episode.match

    def describe(self, observation: Array | dict[str, Any]) -> str:
        """An observation in words."""
        array = observation["observation"] if isinstance(observation, dict) else observation
        if getattr(array, "shape", None) != self._new_array_space().shape:
            raise ArgumentError(f"that is not one observation of this game: {quoted(observation)}")
        return "\n".join(self._encoding.observations.described(array))

    def render(self) -> str:
        """What the seat that is to act can see."""
        return str(self.match.view(self._episode.seat))

    def _new_array_space(self) -> spaces.Space[Any]:
        return spaces.Box(-1, 1, (len(self._encoding.observations.labels),), np.float32)


class ZooEnv(_Legible, AECEnv):  # type: ignore[misc]
    """Every seat is an agent, from `player_0`. Make one with `env`."""

    metadata: ClassVar = {"render_modes": ["ansi"], "name": "fulldeck", "is_parallelizable": False}
    render_mode = "ansi"

    def __init__(self, encoding: Encoding) -> None:
        self._encoding, self._chance, count = encoding, Random(), len(encoding.actions.names)
        self._seats = {f"player_{seat}": seat for seat in range(encoding.rulebook.players)}
        self.possible_agents = list(self._seats)
        self.action_spaces = {agent: spaces.Discrete(count) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=self._new_array_space(), action_mask=spaces.Box(0, 1, (count,), np.int8)
            )
            for agent in self._seats
        }
        self.reset()

    def reset(self, seed: int | None = None, options: object = None) -> None:
        if seed is not None:
            self._chance.seed(int(seed))
        match = games.new(
            self._encoding.rulebook, seed=self._chance.getrandbits(_SEED_BITS), hands=1
        )
        self._episode = Episode(self._encoding, match, {})
        self.agents = agents = self.possible_agents[:]
        self.rewards, self._cumulative_rewards = (
            dict.fromkeys(agents, 0.0),
            dict.fromkeys(agents, 0.0),
        )
        self.terminations, self.truncations = (
            dict.fromkeys(agents, False),
            dict.fromkeys(agents, False),
        )
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in agents}
        self.agent_selection = agents[self._episode.seat]

    def step(self, action: Any) -> None:
        if self._episode.rewards is not None and self.agents:
            self._was_dead_step(action)
            return
        self._episode.step(action)
        self.agent_selection = self.possible_agents[self._episode.seat]
        if (rewards := self._episode.rewards) is not None:
            self.rewards = dict(zip(self.agents, map(float, rewards), strict=True))
            endings = (dict.fromkeys(self.agents, each) for each in self._episode.endings)
            self.terminations, self.truncations = endings
            self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, episode = self._seats[agent], self._episode
        return {"observation": episode.observation(seat), "action_mask": episode.mask(seat)}

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def close(self) -> None:
        """It holds nothing that needs closing."""


class _AnyAction(int):
    """Stands for an allowed action at random, whatever the mask is when it is used."""


class _MaskedActions(spaces.Discrete[np.int64]):
    """Gymnasium's own tools sample with no mask, and its checker does so before it resets."""

    def sample(self, mask: Any = None, probability: Any = None) -> Any:
        if mask is None and probability is None:
            return _AnyAction(super().sample())
        return super().sample(None if mask is None else np.asarray(mask, np.int8), probability)


class GymEnv(_Legible, Env[Array, Any]):
    """One seat learns, and bots play the rest. Make one with `gym_env`."""

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012 (as Gymnasium has it)
    render_mode = "ansi"

    def __init__(self, encoding: Encoding, opponents: str | Bot, seat: int | None) -> None:
        self._encoding, self._seat = encoding, seat
        is_ready = callable(opponents) or opponents in games.BOT_LEVELS
        self._opponents = opponents if is_ready else games.bot(str(opponents))
        self.observation_space = self._new_array_space()
        self.action_space = _MaskedActions(len(encoding.actions.names))
        self.reset()

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Array, dict[str, Any]]:
        super().reset(seed=seed)
        rulebook, luck = self._encoding.rulebook, int(self.np_random.integers(1 << _SEED_BITS))
        seat = luck % rulebook.players if self._seat is None else self._seat
        other = (
            self._opponents if callable(self._opponents) else games.bot(self._opponents, seed=luck)
        )
        bots = {each: other for each in range(rulebook.players) if each != seat}
        self._episode = Episode(self._encoding, games.new(rulebook, seed=luck, hands=1), bots)
        return self._episode.observation(seat), self._info()

    def step(self, action: Any) -> tuple[Array, float, bool, bool, dict[str, Any]]:
        episode = self._episode
        if isinstance(action, _AnyAction) and episode.rewards is None:
            action = self.np_random.choice(np.flatnonzero(self.action_masks()))
        episode.step(action)
        reward = float(episode.rewards[episode.seat]) if episode.rewards else 0.0
        return episode.observation(episode.seat), reward, *episode.endings, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are allowed now."""
        return self._episode.mask(self._episode.seat).astype(bool)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._episode.mask(self._episode.seat), "seat": self._episode.seat}


class _PolicyBot:
    def __init__(self, policy: Callable[[Array, Mask], Any], encoding: Encoding) -> None:
        self._policy, self._encoding = policy, encoding
        self.__name__ = getattr(policy, "__name__", type(policy).__name__)

    def __call__(self, view: games.View) -> str:
        encoding, learnt = self._encoding, self._encoding.rulebook
        if (view.rulebook.name, view.players) != (learnt.name, learnt.players):
            raise ArgumentError(
                f"this bot plays {learnt.name} for {learnt.players}, "
                f"and not {view.rulebook.name} for {view.players}"
            )
        if not view.offers:
            raise ArgumentError(f"seat {view.seat} has no move to make")
        draft = Draft(encoding.actions, view)
        while draft.text is None:
            array = encoding.observations.of(view, draft.taken)
            draft.take(checked_action(self._policy(array, encoding.mask(draft.allowed))))
        return draft.text


def env(
    game: AnyGame, players: int | None = None, *, render_mode: str | None = None, **options: Any
) -> ZooEnv:
    """PettingZoo's AEC environment of a game, which is named as for `games.new`.

    An episode is one hand. Its rewards come at the end, and are a tournament's results.
    """
    _check_render_mode(render_mode)
    return ZooEnv(Encoding(game, players, options))


def gym_env(
    game: AnyGame,
    players: int | None = None,
    *,
    opponents: str | Bot = "easy",
    seat: int | None = None,
    render_mode: str | None = None,
    **options: Any,
) -> GymEnv:
    """Gymnasium's environment of one seat, which is drawn for each hand unless it is given."""
    _check_render_mode(render_mode)
    encoding = Encoding(game, players, options)
    if seat is not None:
        seat = checked_count(seat, "a seat", most=encoding.rulebook.players - 1)
    return GymEnv(encoding, opponents, seat)


def bot(
    policy: Callable[[Array, Mask], Any], game: AnyGame, players: int | None = None, **options: Any
) -> Bot:
    """An ordinary bot, from `policy(observation, mask)`, which gives an action."""
    if not callable(policy):
        raise ArgumentError(f"a policy is a function of an array and a mask, not {quoted(policy)}")
    return _PolicyBot(policy, Encoding(game, players, options))


def _check_render_mode(mode: str | None) -> None:
    if mode not in (None, "ansi"):
        raise ArgumentError(f"render_mode is 'ansi', not {quoted(mode)}; use print(env.render())")
