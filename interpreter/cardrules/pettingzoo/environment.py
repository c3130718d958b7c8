"""The environment. PettingZoo has one agent act at a time, so the seats that may move are polled in a fair order."""

import operator
from collections.abc import Sequence
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from cardrules_dsl import limits
from cardrules_dsl.diagnostics import usage_error

from ..engine.choosing import Choosing
from ..engine.naming import all_moves
from ..engine.places import AT
from ..engine.program import Program, build_deck
from ..engine.rules import Rules
from .actions import DECLINE, FINISH, Actions, begin, picks
from .observations import Encoder
from .polling import next_polled

_LARGEST = limits.NUMBER * limits.LIST_LENGTH
_RENDER_MODES = ["ansi", "human"]


class CardRulesEnv(AECEnv):  # type: ignore[misc]
    """`actions` and `features` name each action and each entry of an observation. `game` is the referee's."""

    def __init__(
        self,
        rules: Rules,
        players: int | None,
        decks: Sequence[str | None] | None,
        max_steps: int,
        numbers: range | None,
        render_mode: str | None,
    ):
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise usage_error("bad-render-mode", f"The render mode is 'ansi', 'human' or None, not {render_mode!r}.")
        self.metadata = {"name": f"cardrules_{rules.name}", "render_modes": _RENDER_MODES, "is_parallelizable": False}
        self.render_mode = render_mode
        self.game, self._decks = rules.new_game(players, decks=decks), decks
        self.possible_agents = [f"player_{seat}" for seat in range(self.game.players)]
        program = self.game.program
        if rules.decks:  # the spaces must do for any pairing
            program = Program(rules.model, build_deck(rules.model, rules.decks), program.players)
        actions = Actions(program, numbers)
        self.actions, self._whole, self._stepwise = actions.texts, actions.whole, actions.stepwise
        self._action_numbers = {text: number for number, text in enumerate(self.actions)}
        self._encoder = Encoder(program, [*map(begin, actions.stepwise), *actions.picks])
        self.features = self._encoder.features
        self.action_spaces = {agent: spaces.Discrete(len(self.actions)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._observation_space() for agent in self.possible_agents}
        self._referee = Encoder(program, sees_all=True)
        self.state_features = self._referee.features
        self.state_space = spaces.Box(-_LARGEST, _LARGEST, (len(self.state_features),), np.float32)
        self._max_steps = max_steps
        self._seeds = Random()
        self._choosing: Choosing | None = None  # an unfinished move
        self._so_far: list[str] = []  # its actions

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_choosing": None}  # it holds compiled rules

    def __setstate__(self, state: dict[str, Any]) -> None:
        self.__dict__.update(state, _so_far=[])
        for text in state["_so_far"]:
            self._go_on(self.possible_agents.index(self.agent_selection), text)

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
        seed = self._seeds.getrandbits(128) if seed is None else seed
        self.game = self.game.rules.new_game(self.game.players, seed, decks=self._decks)
        self._seeds = Random(f"next {self.game.seed}")
        self._lots = Random(f"polling {self.game.seed}")
        self._declined: dict[int, list[Any]] = {}
        self._choosing, self._so_far = None, []
        self._steps = self._rendered = 0
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[0]
        self._skip_agent_selection = None
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.infos: dict[str, dict[str, object]] = {agent: {} for agent in self.agents}
        self._poll()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, is_polled = self.possible_agents.index(agent), agent == self.agent_selection
        observation = _vector(self._encoder, self.game.table_view(seat), self._so_far if is_polled else [])
        mask = np.zeros(len(self.actions), np.int8)
        if is_polled and self._steps < self._max_steps:
            mask[[*map(self._action_number, self._open_actions(seat))]] = 1
        return {"observation": observation, "action_mask": mask}

    def state(self) -> Any:
        """For a critic: every card, wherever it lies, and each variable that some seat sees."""
        return _vector(self._referee, self.game.table_view(None, sees_all=True), [])

    def _open_actions(self, seat: int) -> list[str]:
        if self._choosing:
            return [*picks(self._choosing.options), *[FINISH] * self._choosing.can_finish]
        game, rules = self.game, self.game.open_moves(seat)
        texts = [DECLINE] if rules and seat not in game.must_move else []
        texts += [begin(rule) for rule in rules if rule in self._stepwise]
        names = [move.name for move in game.program.folded.moves]
        menu = game.menus[seat].items() if rules else ()
        whole = {key: action for key, action in menu if names[action[0]] in self._whole}
        return texts + [move for move in all_moves(game.board(), seat, whole) if AT not in move]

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
        seat, opening, text = self.possible_agents.index(agent), game.opening, self.actions[operator.index(action)]
        if not (self._choosing or text.startswith("(")):
            game.play(seat, text)
        elif text not in self._open_actions(seat):
            why = "must move, and cannot decline" if text == DECLINE else f"cannot take the action '{text}' now"
            raise usage_error("bad-action", f"{agent} {why}.")
        elif text == DECLINE:
            self._declined[seat] = game.chances(seat)
        else:
            self._go_on(seat, text)
        if game.opening != opening:
            self._declined.clear()
        self._steps += 1
        self._cumulative_rewards[agent] = 0.0
        self._poll()

    def _go_on(self, seat: int, text: str) -> None:
        """One step of a move that is made a choice at a time."""
        if self._choosing is None:
            choosing = Choosing(self.game, seat, next(rule for rule in self._stepwise if begin(rule) == text))
        else:
            choosing = self._choosing
            choosing = choosing.finish() if text == FINISH else choosing.pick(picks(choosing.options)[text])
        while choosing.can_finish and not choosing.options:
            choosing = choosing.finish()
        if choosing.move:
            self.game.play(seat, choosing.move)
        self._choosing, self._so_far = (None, []) if choosing.move else (choosing, [*self._so_far, text])

    def _poll(self) -> None:
        game, winners = self.game, self.game.winners
        self.terminations = dict.fromkeys(self.agents, game.over)
        self.truncations = dict.fromkeys(self.agents, not game.over and self._steps >= self._max_steps)
        self.rewards = {agent: (seat in winners) / (len(winners) or 1) for seat, agent in enumerate(self.agents)}
        self._accumulate_rewards()
        if not (game.over or self._choosing):
            self.agent_selection = self.agents[next_polled(game, self._declined, self._lots.random)]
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


def _vector(encoder: Encoder, view: dict[str, Any], steps: list[str]) -> Any:
    vector, entries = np.zeros(len(encoder.features), np.float32), encoder.encode(view, steps)
    vector[list(entries)] = list(entries.values())
    return vector
