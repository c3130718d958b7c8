import cardrules
from cardrules.author.explain import as_text, players_book, rule_book


def test_players_see_the_marks_of_house_rules_only():
    rules = cardrules.load("uno-sorting", overlays=["stacking"])
    assert "by uno-sorting" in as_text(rule_book(rules), 500)
    shown = as_text(players_book(rules), 500)
    assert "by uno-sorting" not in shown
    assert "[added by stacking]" in shown


def test_a_small_variants_changes_come_first(load_text):
    rules = load_text("""
        format: 1
        extends: uno
        title: Class Uno
        options: {hand_size: 5}
        triggers: {again: {says: A 5 plays again., when: after play, if: card is 5, do: give turn to player}}
    """)
    first = [entry.text for entry in players_book(rules).sections[0].entries]
    assert first == ["It is a variant of Uno.", "A 5 plays again.", "Cards dealt to each player."]
    assert len(players_book(cardrules.load("uno-flip")).sections[0].entries) == 1
