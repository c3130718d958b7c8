import copy
import pickle
from collections import Counter
from random import Random

import pytest

import cardrules
from bots.games import HOUSE_RULES, VARIANTS, VARIED, bundled
from engine.generated_designers import designers_rule_file
from engine.oracle_comparison import loaded, seeds

pytest.importorskip("pettingzoo", reason="needs the pettingzoo extra")

from pettingzoo.test import api_test, render_test, seed_test

from cardrules.pettingzoo import env

BIDS = """
    format: 1
    title: Bids
    players: 2
    include: standard-deck
    zones: {stock: {visible: nobody, starts-with: deck}}
    variables: {least: {start: 1}}
    moves:
      open: {choose: {amount: "numbers(200, 202)"}, do: set least to amount}
      bid: {choose: {amount: "numbers(least, least + 1)"}, do: end game won by player}
"""
SETS = """
    format: 1
    title: Sets
    players: 2
    include: standard-deck
    zones: {stock: {visible: everyone, starts-with: deck}, table: {visible: everyone}}
    moves:
      lay:
        choose: {cards: {from: stock, count: 2..9}}
        do: |
          move cards to table
          end turn
"""


def legal(table):
    return [table.actions[number] for number in table.last()[0]["action_mask"].nonzero()[0]]


def play_out(table, seed, pick):
    """Gives each step as (seat, whose turn it was, action), and the rewards."""
    table.reset(seed=seed)
    steps, rewards = [], {}
    for agent in table.agent_iter():
        _, rewards[agent], over, cut_off, _ = table.last(observe=False)
        action = None if over or cut_off else pick(legal(table))
        if action:
            steps.append((table.possible_agents.index(agent), table.game.view(None)["turn"], action))
        table.step(action and table.actions.index(action))
    return steps, rewards


# Its advice on styles of observation, which its own card games do not follow either.
@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("name", "overlays"), VARIANTS)
def test_pettingzoo_s_own_tests_pass(name, overlays):
    rules, is_thorough = bundled(name, overlays), (name, overlays) in VARIED
    api_test(env(rules, max_steps=80 if is_thorough else 15), num_cycles=150)
    if is_thorough:
        seed_test(lambda: env(rules, max_steps=30), num_cycles=40)


def step(table, *texts):
    for text in texts:
        table.step(table.actions.index(text))


def seen_by(table, agent):
    return {
        name: value for name, value in zip(table.features, table.observe(agent)["observation"], strict=True) if value
    }


def test_a_set_is_chosen_a_card_at_a_time(load_text):
    table = env(load_text(SETS))
    table.reset(seed=1)
    assert len(table.actions) < 100
    assert legal(table) == ["(begin lay)"]
    step(table, "(begin lay)", "(pick 2C)")
    assert "(finish)" not in legal(table)
    for refused in ("(pick 2C)", "(finish)", "(begin lay)", "(decline)"):
        with pytest.raises(cardrules.CardRulesError):
            step(table, refused)
    assert seen_by(table, "player_0")["step (pick 2C)"] == 1
    assert not any(name.startswith("step") for name in seen_by(table, "player_1"))
    step(table, "(pick AS)", "(finish)")
    assert (table.game.history, table.agent_selection) == ([(0, "lay 2C AS")], "player_1")


def test_an_unseen_card_is_chosen_by_its_place_and_shows_its_marks():
    table = env("fireworks", players=2)
    table.reset(seed=1)
    card = table.game.cards("hand", 1)[0]
    colour = card.split("-")[0]
    step(table, f"tell-colour 1 {colour}")
    assert seen_by(table, "player_0")[f"zone hand 1 place 1 {card}"] == 1
    own = {name for name in seen_by(table, "player_1") if name.startswith("zone hand 1 place 1 ")}
    assert own == {"zone hand 1 place 1 colours changed", f"zone hand 1 place 1 colours has {colour}"}
    step(table, "(begin discard)")
    assert legal(table) == [f"(pick hand/1/{place})" for place in range(1, 6)]
    step(table, "(pick hand/1/1)")
    assert table.game.cards("discard") == [card]


def test_the_mask_holds_the_legal_moves_and_decline_only_when_it_is_allowed():
    table = env(cardrules.load("uno", options={"target": 0}, overlays=HOUSE_RULES), players=3)
    random, could_decline = Random(1), 0

    def pick(actions):
        nonlocal could_decline
        seat = table.possible_agents.index(table.agent_selection)
        optional = seat not in table.game.must_move
        assert sorted(actions) == sorted(table.game.moves(seat) + ["(decline)"] * optional)
        could_decline += optional
        return random.choice(actions)

    _, rewards = play_out(table, 4, pick)
    assert could_decline
    assert table.observe("player_0")["action_mask"].dtype == "int8"
    assert rewards == {f"player_{seat}": seat in table.game.winners for seat in range(3)}
    assert sum(rewards.values()) == 1


def test_moves_are_made_out_of_turn():
    table = env(cardrules.load("uno", options={"target": 0}, overlays=["jump-in"]), max_steps=200)
    steps = [step for seed in range(8) for step in play_out(table, seed, Random(seed).choice)[0]]
    assert {action.split()[0] for seat, turn, action in steps if seat != turn} == {"play", "uno", "(decline)"}


def test_no_seat_is_favoured_in_a_race():
    table, first = env("yubibu", players=4), Counter()
    for seed in range(600):
        table.reset(seed=seed)
        table.step(table.actions.index("flip"))
        first[table.agent_selection] += 1
    assert len(first) == 4
    assert sum((count - 150) ** 2 / 150 for count in first.values()) < 16.3  # chi-squared, p = 0.001


def test_an_observation_does_not_change_with_hidden_cards():
    table = env("hearts")
    table.reset(seed=1)
    before = [table.observe(agent)["observation"].tolist() for agent in table.agents]
    state, hand = table.game.state, table.game.program.layout.first["hand"]
    state[hand + 1], state[hand + 2] = state[hand + 2], state[hand + 1]
    table.game.refresh()
    after = [table.observe(agent)["observation"].tolist() for agent in table.agents]
    assert [one == other for one, other in zip(before, after, strict=True)] == [True, False, False, True]


def test_features_name_what_the_seat_sees():
    table = env("uno", players=2)
    table.reset(seed=3)
    seen = dict(zip(table.features, table.observe("player_1")["observation"], strict=True))
    held = {name.split()[-1]: count for name, count in seen.items() if name.startswith("zone hand 1 has") and count}
    assert held == Counter(table.game.cards("hand", 1))
    assert seen[f"zone discard top-1 {table.game.cards('discard')[-1]}"] == seen["seat 1"] == 1
    assert seen["zone hand 0 count"] == len(table.game.cards("hand", 0))
    assert len(table.actions) == 1 + 52 + 2 * 4 + 4 + 3  # decline, coloured cards, wilds, name, draw, pass and uno


def test_the_state_holds_the_cards_that_no_seat_sees():
    table = env("uno", players=2)
    table.reset(seed=3)
    assert table.state_space.contains(table.state())
    state = dict(zip(table.state_features, table.state(), strict=True))
    assert state[f"zone bank top-1 {table.game.cards('bank')[-1]}"] == 1
    assert sum(count for name, count in state.items() if name.startswith("zone") and " has " in name) == 108


def test_a_human_is_told_each_step(capsys):
    render_test(lambda render_mode=None: env("uno", render_mode=render_mode))
    assert " deals." in capsys.readouterr().out


def test_a_bad_action_is_refused_and_changes_nothing():
    table = env("hearts")
    table.reset(seed=1)
    agent = table.agent_selection
    for action in (0, -1, 10_000, "pass 2C", 1.5, None, table.actions.index("play 2C")):
        with pytest.raises(cardrules.CardRulesError):
            table.step(action)
    assert (table.agent_selection, table.game.history) == (agent, [])


def test_a_long_game_is_cut_off():
    table = env("egyptian-ratscrew", max_steps=7, render_mode="ansi")
    steps, rewards = play_out(table, 1, lambda actions: actions[-1])
    assert (len(steps), set(rewards.values()), table.game.over) == (7, {0}, False)
    assert "flips" in table.render()


def test_chosen_numbers_get_actions(load_text, monkeypatch):
    rules = load_text(BIDS)
    table = env(rules)
    table.reset(seed=1)
    assert legal(table) == ["open 200", "open 201", "open 202", "bid 1", "bid 2"]
    table.step(table.actions.index("open 202"))
    with pytest.raises(cardrules.CardRulesError, match="wider range of `numbers`"):
        table.last()
    assert "bid 203" in env(rules, numbers=range(300)).actions
    monkeypatch.setattr("cardrules.pettingzoo.actions.MOST_ACTIONS", 1000)
    with pytest.raises(cardrules.CardRulesError, match="too many"):
        env(rules, numbers=range(1001))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, lambda table: pickle.loads(pickle.dumps(table))])
def test_a_copy_goes_on_alike_and_by_itself(duplicate, load_text):
    assert duplicate(env("uno")).actions == env("uno").actions
    table = env(load_text(SETS))
    table.reset(seed=1)
    step(table, "(begin lay)", "(pick 2C)")
    twin = duplicate(table)
    assert (legal(twin), seen_by(twin, "player_0")) == (legal(table), seen_by(table, "player_0"))
    step(twin, "(pick AS)", "(finish)")
    assert (twin.game.history, table.game.history) == ([(0, "lay 2C AS")], [])

    table, random = env("yubibu"), Random(1)
    table.reset(seed=1)
    for _ in range(12):
        step(table, random.choice(legal(table)))
    twin = duplicate(table)
    for _ in range(12):
        assert (twin.agent_selection, legal(twin)) == (table.agent_selection, legal(table))
        action = random.choice(legal(table))
        step(twin, action)
        step(table, action)


@pytest.mark.parametrize("seed", seeds(range(4)))
def test_designers_games_have_an_action_for_every_move(seed):
    table = env(loaded(designers_rule_file(seed)), players=2, max_steps=30, numbers=range(-20, 60))
    for deal in range(3):
        try:
            steps, _ = play_out(table, deal, Random(deal).choice)
            assert table.game.over or len(steps) == 30
        except cardrules.RuleError as fault:
            assert fault.diagnostics[0].rule, "only the generated rules may be at fault"


def test_decks_are_named_or_go_by_lot_and_changed_cards_are_seen(load_text):
    rules = load_text("""
        format: 1
        players: 2
        cards:
          imp: {back: {colour: red}, has: {power: 1}}
          elf: {has: {power: 2}}
        decks: {dark: {imp: 2}, light: {elf: 3}}
        zones:
          hand: {each: player, visible: owner, starts-with: player's deck}
          field: {visible: everyone}
        moves:
          duel:
            choose: {mine: player's hand, theirs: {from: next(player)'s hand, unseen: true}}
            do: |
              move mine to field
              move theirs to field
              choose winner from field
              add 5 to winner's power
    """)
    table, pairings = env(rules), set()
    for seed in range(16):
        table.reset(seed=seed)
        pairings.add(tuple(table.game.decks))
        while not table.game.history[1:]:
            step(table, legal(table)[-1])
    assert len(pairings) == 4
    table = env(rules, decks=["light", "dark"])
    table.reset(seed=1)
    assert any(name.startswith("zone hand 1 place 2 back ") for name in seen_by(table, "player_0"))
    step(table, "(begin duel)", "(pick elf)", "(pick hand/1/1)")
    step(table, legal(table)[0])
    assert {6, 7} & {value for name, value in seen_by(table, "player_1").items() if name.endswith(" power")}
