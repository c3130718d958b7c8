"""The environment. PettingZoo has one agent act at a time, so the seats that may move are polled in a fair order."""

import operator
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import usage_error

from ..bots.search.polling import polling_order
from ..engine.moves import Move
from ..engine.rules import Rules
from .actions import all_moves
from .observations import Encoder

DECLINE = 0
_DECLINE_TEXT = "(decline)"  # no move can be written so
_LARGEST = limits.NUMBER * limits.LIST_LENGTH
_RENDER_MODES = ["ansi", "human"]


class CardRulesEnv(AECEnv):  # type: ignore[misc]
    """`actions` and `features` name each action and each entry of an observation. `game` is the referee's."""

    def __init__(self, rules: Rules, players: int | None, max_steps: int, numbers: range, render_mode: str | None):
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise usage_error("bad-render-mode", f"The render mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self.metadata = {"name": f"cardrules_{rules.name}", "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.game = rules.new_game(players)
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        self.actions = [_DECLINE_TEXT, *all_moves(self.game.program, numbers)]
        self._action_numbers = {text: number for number, text in enumerate(self.actions)}
        self._encoder = Encoder(rules.model, self.game.players)
        self.features = self._encoder.features
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self._referee = Encoder(rules.model, self.game.players, sees_all_cards=True)
        self.state_features = self._referee.features
        self.state_space = spaces.Box(-_LARGEST, _LARGEST, (len(self.state_features),), np.float32)
        self._max_steps = max_steps
        self._seeds = Random()

    def _observation_space(self) -> Any:
        return spaces.Dict(
            {
                "observation": spaces.Box(-_LARGEST, _LARGEST, (len(self.features),), np.float32),
                "action_mask": spaces.Box(0, 1, (len(self.actions),), np.int8),
            }
        )

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: object = None) -> None:
        """A seed deals as it does in `Rules.new_game`, and also decides the games after it."""
        self.game = self.game.rules.new_game(self.game.players, self._seeds.getrandbits(128) if seed is None else seed)
        self._seeds = Random(f"next {self.game.seed}")
        self._lots = Random(f"polling {self.game.seed}")
        self._declined: dict[int, list[Move]] = {}
        self._steps = self._rendered = 0
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._poll()

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(self.possible_agents.index(agent))
        observation, mask = _vector(self._encoder, view), np.zeros(len(self.actions), np.int8)
        if agent == self.agent_selection and view["moves"] and self._steps < self._max_steps:
            mask[[self._action_number(move) for move in view["moves"]]] = 1
            mask[DECLINE] = not view["must_move"]
        return {"observation": observation, "action_mask": mask}

    def state(self) -> Any:
        """For a critic: every card, wherever it lies, and each variable that some seat sees."""
        game = self.game
        view = game.view(None)
        view["variables"] = [each for seat in range(game.players) for each in game.view(seat)["variables"]]
        view["zones"] = [zone | {"cards": game.cards(zone["name"], zone["owner"])} for zone in view["zones"]]
        return _vector(self._referee, view)

    def _action_number(self, move: str) -> int:
        if move not in self._action_numbers:
            raise usage_error("limit", f"The move '{move}' has no action.", "Give env() a wider range of `numbers`.")
        return self._action_numbers[move]

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises an error and changes nothing."""
        agent, game = self.agent_selection, self.game
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if not isinstance(action, int | np.integer | np.ndarray) or action not in self.action_spaces[agent]:
            raise usage_error("bad-action", f"An action is a number from 0 to {len(self.actions) - 1}, not {action!r}.")
        seat, opening = self.possible_agents.index(agent), game.opening
        if action != DECLINE:
            game.play(seat, self.actions[operator.index(action)])
        elif seat in game.must_move:
            raise usage_error("bad-action", f"{agent} must move, and cannot decline.")
        else:
            self._declined[seat] = game.moves(seat)
        if game.opening != opening:
            self._declined.clear()
        self._steps += 1
        self._cumulative_rewards[agent] = 0.0
        self._poll()

    def _poll(self) -> None:
        game, winners = self.game, self.game.winners
        self.terminations = dict.fromkeys(self.agents, game.over)
        self.truncations = dict.fromkeys(self.agents, not game.over and self._steps >= self._max_steps)
        self.rewards = {agent: (seat in winners) / (len(winners) or 1) for seat, agent in enumerate(self.agents)}
        self._accumulate_rewards()
        if not game.over:
            self.agent_selection = self.agents[polling_order(game, self._declined, self._lots.random)[0]]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """What an onlooker has seen happen since the last call. For a human it is printed, after each step."""
        if self.render_mode is None:
            return None
        events = self.game.events(None, self._rendered)
        self._rendered += len(events)
        news = "\n".join(event["text"] for event in events if not event["minor"])
        if self.render_mode == "ansi":
            return news
        if news:
            print(news)
        return None

    def close(self) -> None:
        """There is nothing to release."""


def _vector(encoder: Encoder, view: dict[str, Any]) -> Any:
    vector, entries = np.zeros(len(encoder.features), np.float32), encoder.encode(view)
    vector[list(entries)] = list(entries.values())
    return vector
