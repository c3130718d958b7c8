import json

from click.testing import CliRunner

from cardrules.cli import main


def test_turns_leave_out_the_answers_in_races():
    """Four players flip their five cards, and each flip takes four answers."""
    arguments = ["simulate", "yubibu-party", "--games", "5", "--json", "--stubborn-games", "0"]
    figures = json.loads(CliRunner().invoke(main, arguments).output)
    assert (figures["turns"]["value"], figures["length"]["value"]) == (20, 100)


def test_having_flipped_sooner_is_no_lead_although_races_come_between():
    """With no slaps, everyone has as many cards as the others each time round the table."""
    arguments = ["simulate", "yubibu", "--games", "20", "--json", "--bots", "never-slap"]
    figures = json.loads(CliRunner().invoke(main, arguments).output)
    assert figures["halfway_leader_wins"] is None
