import json

from click.testing import CliRunner

from cardrules.cli import main


def test_turns_leave_out_the_answers_in_races():
    """Four players flip their five cards, and each flip takes four answers."""
    arguments = ["simulate", "yubibu-party", "--games", "5", "--json", "--stubborn-games", "0"]
    figures = json.loads(CliRunner().invoke(main, arguments).output)
    assert (figures["turns"]["value"], figures["length"]["value"]) == (20, 100)
