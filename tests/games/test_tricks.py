"""What must hold in any deal of the trick-taking games, and in Uno for teams."""

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.cli import main
from cardrules.engine.rules import RULESETS
from cardrules.web.art import Artist


def random_games(name, options, count=5):
    rules = cardrules.load(name, options)
    for seed in range(count):
        game = rules.new_game(seed=seed)
        cardrules.run(game, "random")
        assert game.over
        yield game


def test_what_one_player_wins_at_scarto_the_others_lose():
    for game in random_games("scarto", {"deals": 1}):
        assert sum(game.scores) == 0
        assert any(game.scores)


def test_a_deal_of_klaverjassen_is_worth_162_and_its_bonuses():
    totals = [game.scores[0] + game.scores[1] for game in random_games("klaverjassen", {"target": 0}, 30)]
    assert min(totals) == 162
    assert {total % 10 for total in totals} == {2}


@pytest.mark.parametrize("name", ["whist", "euchre", "pitch", "klaverjassen"])
def test_partners_have_one_score_and_win_together(name):
    for game in random_games(name, {"target": 0}, 3):
        assert game.scores[:2] == game.scores[2:]
        assert game.winners in ([0, 2], [1, 3], [0, 1, 2, 3])


@pytest.mark.parametrize(("players", "teams"), [(4, [[0, 2], [1, 3]]), (6, [[0, 3], [1, 4], [2, 5]])])
def test_unos_partners_are_teams_and_play_as_if_they_were_not(write, players, teams):
    before, _, rest = (RULESETS / "overlays/teams.yaml").read_text(encoding="utf-8").partition("\nteams:")
    undeclared = write(before + rest[rest.index("\nrequire:") :], "undeclared.yaml")
    games = [cardrules.load("uno", {"target": 0}, [each]).new_game(players, seed=1) for each in ("teams", undeclared)]
    for game in games:
        cardrules.run(game)
    assert [[list(team) for team in game.teams] for game in games] == [teams, []]
    assert games[0].events(0) == games[1].events(0)


def test_a_move_of_a_part_keeps_its_sentence_when_a_game_gives_it_a_phase():
    assert "play: Play a card to the trick. Only during playing." in CliRunner().invoke(main, "explain pitch").output


def test_a_deck_with_a_fifth_suit_is_still_drawn_as_playing_cards():
    themes = [cardrules.load(name).theme for name in ("scarto", "whist")]
    assert len({Artist.of(theme).face(theme.faces["QS"]) for theme in themes}) == 1
