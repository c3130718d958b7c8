import cardrules
from cardrules.author.explain import as_text, players_book, rule_book


def test_players_see_the_marks_of_house_rules_only():
    rules = cardrules.load("uno-sorting", overlays=["stacking"])
    assert "by uno-sorting" in as_text(rule_book(rules), 500)
    shown = as_text(players_book(rules), 500)
    assert "by uno-sorting" not in shown
    assert "[added by stacking]" in shown
