"""Cards from a spreadsheet."""

import json
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from click.testing import CliRunner

import cardrules
from cardrules.author.explain import as_text, rule_book
from cardrules.cli import main
from cardrules.engine.rules import load_bundle
from cardrules.web import catalogue
from cardrules.web.paper import deck_page
from cardrules.web.settings import Settings
from cardrules_dsl import limits
from web.rig import encoded

ROWS = [
    ["name", "copies", "kind", "cost", "text", "on play"],
    ["Hen", "2", "animal", "3", 'Lays, then "clucks"; twice.', "add 1 to player's score; add 2 to player's score"],
    ["Crème Brûlée", "", "food", "-12000", "", "add card's cost to player's score"],
]


def saved(separator=",", end="\n", rows=ROWS):
    return "".join(separator.join('"' + cell.replace('"', '""') + '"' for cell in row) + end for row in rows)


def changed(old, new):
    assert old in saved()
    return saved().replace(old, new)


SAVINGS = {
    "plain": saved(),
    "excel": saved(end="\r\n").encode("utf-8-sig"),
    "excel in germany": ("sep=;\r\n" + saved(";", "\r\n")).encode("cp1252"),
    "unicode text": saved("\t", "\r\n").encode("utf-16"),
    "old mac": saved(end="\r").rstrip(),
    "title and empty rows": "My cards,,\n,,\n" + saved(end="\n,,,,,\n"),
    "empty columns": saved(rows=[["", *row, "", ""] for row in ROWS]),
    "other order": saved(rows=[row[::-1] for row in ROWS]),
    "headings again": saved(rows=[*ROWS[:2], ROWS[0], ROWS[2]]),
    "totals": saved() + "Total,3,,-11997,,\n",
    "notes": saved(rows=[[*row, note] for row, note in zip(ROWS, ["# notes", "too cheap?", "5"], strict=True)]),
    "capitals": changed('"on play"', " On Play ").replace("name", "NAME"),
    "formatted": changed('"3"', '"3,00 €"').replace("-12000", "(12\u00a0000)"),
    "protected": changed("-12000", "'-12000"),
    "combining accents": changed("è", "e\u0300"),
    "lines in a cell": changed("score; add", "score\r\nadd"),
}


@pytest.mark.parametrize("way", SAVINGS)
def test_a_list_means_the_same_however_it_was_saved(listed, way):
    rules = listed(SAVINGS[way])
    assert Counter(rules.deck.ids[1:]) == {"hen": 2, "crème-brûlée": 1}
    assert [(face.name, face.kinds, face.numbers, face.text) for face in rules.theme.faces.values()] == [
        ("Hen", "animal", (("cost", 3),), 'Lays, then "clucks"; twice.'),
        ("Crème Brûlée", "food", (("cost", -12000),), ""),
    ]
    game = rules.new_game(seed=1)
    game.play(0, "play hen")
    game.play(1, "play crème-brûlée")
    assert list(game.scores) == [3, -12000]


FAULTS = {
    "name,cost\nHen,1\nPig,tow": "Row 3, column B (cost): 'tow' is not a number",
    'name,text,qty\nHen,"two\nlines",1\nPig,,2.5': "Row 3, column C (qty): '2.5' is not a whole number",
    'name,copies\nHen,"1,200"': "Row 2, column B (copies): '1,200' reads differently",
    "name,copies\nHen,4E+00": "Row 2, column B (copies): '4E+00' may have been rounded",
    "name,copies\nHen,-1": "Row 2, column B (copies): There cannot be fewer than 0",
    "name,cost\nHen,#DIV/0!": "Row 2, column B (cost): The formula in this cell has failed",
    "name,cost\n,1": "Row 2, column A (name): This card has no name",
    "name\nHen\nhen": "Row 3, column A (name): Row 2 is the card 'hen' already",
    "name,text\nHen,Lays, then clucks": "Row 2, column C: This cell has no heading",
    'name,text\nHen,"Lays': "Row 2, column B: This quotation mark is never closed",
    "name,cost,Cost\nHen,1,2": "Row 1, column C (Cost): Column B has this heading too",
    "name,colour\nHen,gren": "Row 2, column B (colour): 'gren' is not a colour",
    "name,on play\nHen,add 1 to player's scroe": "Row 2, column B (on play): ",
    "name,on paly\nHen,add 1 to player's score": "column B (on paly): ",
    "name,cost\n": "There are no cards below the headings",
    "Hen,1\nPig,2": "no column with the heading 'name'",
    "PK\x03\x04": "Save it again as .xlsx, or as 'CSV UTF-8'",
    "name,cost\nHen,1\nPig,#NV": "Row 3, column B (cost): The formula in this cell has failed",
    "name,kind\nHen,#N/D": "Row 2, column B (kind): The formula in this cell has failed",
    "name,copies,cost\nBIRDS,,\nWren,6,1\nOwl,2,2": "Row 2, column A (name): This row may be a card, or may be a",
    "name,copies\nWren,6\nOwl,2\nTotal,9": "Row 4, column A (name): This row may be a card, or may sum up",
    "name,amount\nWren,6\nOwl,2": "column B (amount): This may be how many copies there are",
    "name,qty,count\nWren,6,1": "column C (count): Both this and column B could give the number of copies",
    'name;text;on play\nHen;"a ""b""";add 1 to scroe': "Row 2, column C (on play): ",
}


@pytest.mark.parametrize("rows", FAULTS)
def test_a_fault_names_its_row_and_column(listed, rows):
    with pytest.raises(cardrules.RuleError) as caught:
        listed(rows)
    assert FAULTS[rows] in str(caught.value)


def test_a_list_past_a_limit_is_refused(listed):
    many_rows = "name\n" + "".join(f"c{at}\n" for at in range(limits.CARDS + 1))
    many_columns = "name" + "".join(f",c{at}" for at in range(limits.COLUMNS)) + "\nHen" + ",1" * limits.COLUMNS
    far_down = "name\n" + "\n" * limits.LIST_ROWS + "Hen"
    for rows in (many_rows, many_columns, far_down):
        with pytest.raises(cardrules.RuleError, match="at most"):
            listed(rows)
    with pytest.raises(cardrules.RuleError, match="larger than"):
        listed("name,text\nHen," + "x" * limits.LIST_BYTES)


DECKS = {
    "Name,Qty\nLamp,4\nRope,2": {"lamp": 4, "rope": 2},
    "Card Name,# of copies\nLamp,4x\nRope,2": {"lamp": 4, "rope": 2},
    "Title\tQuantity\nLamp\t4": {"lamp": 4},
    "name,Count\nLamp,4\nRope, -  \nOar, $-  ": {"lamp": 4},
    "name,copies\nLamp,4\nRope,2\nTotal cards,6": {"lamp": 4, "rope": 2},
    "name,copies\nLamp,4\nRope,2\nSubtotal,6\nOar,1\nAxe,1\nSubtotal,2\nSumme,8": {
        "lamp": 4,
        "rope": 2,
        "oar": 1,
        "axe": 1,
    },
    "name,copies\nLamp,4\n# Rope,2": {"lamp": 4},
    "name,copies,cost\nProduct,6,1\nHalf,2,2\nSum,4,3": {"product": 6, "half": 2, "sum": 4},
    "name,copies\nGold +1,2\nGold -1,3": {"gold-plus-1": 2, "gold-minus-1": 3},
    "id,kind,cost\n1,ox,2\n2,ox,2": {"card-1": 1, "card-2": 1},
    "value,colour\n2,#f00\n2,#00f": {"card-2-1": 1, "card-2-2": 1},
    "rank,suit\n7,cups\n7,coins": {"7-cups": 1, "7-coins": 1},
}


@pytest.mark.parametrize("rows", DECKS)
def test_the_deck_is_what_the_designer_counted(listed, rows):
    assert Counter(listed(rows).deck.ids[1:]) == DECKS[rows]


def test_different_cells_are_different_values_and_are_shown_as_typed(listed):
    needs = ["2 crew", "2+ crew", "2- crew", "+1 coin", "-1 coin", "♥", "♠", "Fire"]
    rules = listed("name,needs\n" + "".join(f"Boat{at},{each}\n" for at, each in enumerate(needs)) + "'49er,FIRE")
    assert [face.kinds for face in rules.theme.faces.values()] == [*needs, "Fire"]
    assert len({kind.values["needs"] for kind in rules.model.kinds}) == len(needs)
    assert rules.theme.faces["49er"].name == "'49er"


def test_a_card_has_several_texts_ticks_signs_and_columns_that_only_rules_read(listed):
    rules = listed(
        "Name,Description,Upkeep,Flavour,Haste,Cost,Bonus,Damage,Colour\n"
        "Imp,Deal {damage} damage.,Pay one coin each turn.,It bites.,yes,X,+2,3,Gray\n"
        "Ox,,,,no,2,1,1,Red",
        "columns: {Damage: hidden}",
    )
    imp, ox = rules.theme.faces.values()
    assert imp.paragraphs == ("Deal 3 damage.", "Upkeep: Pay one coin each turn.")
    assert (imp.flavour, imp.kinds, imp.colour, ox.kinds) == ("It bites.", "Haste", "grey", "")
    assert imp.figures == (("Cost", "X"), ("Bonus", "+2"))
    assert "Deal 3 damage." in as_text(rule_book(rules))
    assert rules.deck.tables["damage"][1] == 3


def test_a_text_follows_a_number_that_is_set(game_with):
    rules = cardrules.load(game_with("name,text,damage\nImp,Deal {damage}.,+3"), {"cards.imp.has.damage": 5})
    assert (rules.theme.faces["imp"].text, rules.theme.faces["imp"].figures) == ("Deal 5.", (("damage", "5"),))


def test_the_rule_file_settles_what_is_unclear(listed):
    rows = "name,amount,cost\nBIRDS,,\nWren,6,1\nOwl,2,2\nJOKER,,"
    rules = listed(rows, "columns: {amount: copies}\nrows: {BIRDS: left-out, JOKER: card}")
    assert Counter(rules.deck.ids[1:]) == {"wren": 6, "owl": 2, "joker": 1}


def test_a_semicolon_in_curly_quotes_parts_no_effects(listed):
    game = listed("name,on play\nHen,say “Cluck; cluck”; add 2 to player's score\nPig,").new_game(seed=1)
    game.play(0, "play hen")
    assert list(game.scores) == [2, 0]


@pytest.mark.parametrize("command", ["validate", "print"])
def test_validate_and_print_say_how_a_list_was_taken(game_with, tmp_path, monkeypatch, command):
    monkeypatch.chdir(tmp_path)
    output = CliRunner().invoke(main, [command, str(game_with("Name,Qty,Notes\nLamp,4,dim\nRope,2,\nTotal,6,"))]).output
    assert (
        "cards.csv: 6 cards in 2 rows.\n  A  Name   the name\n  B  Qty    how many copies\n  C  Notes  left out"
        in output
    )
    assert "Row 4 is left out: it adds up the rows above." in output


@pytest.mark.parametrize(
    ("names", "encoding"),
    [("Ворон Сова", "cp1251"), ("Żółw Łabędź Gęś", "cp1250"), ("からす ふくろう", "cp932"), ("Bär Möwe", "cp1252")],
)
def test_a_guessed_encoding_is_said_by_whatever_loads_the_list(listed, caplog, names, encoding):
    rules = listed("\n".join(["name", *names.split()]).encode(encoding))
    assert [face.name for face in rules.theme.faces.values()] == names.split()
    assert "guessed" in caplog.text


def test_validate_warns_of_a_heading_that_is_nearly_one_of_ours(game_with):
    output = CliRunner().invoke(main, ["validate", str(game_with("name,copie\nHen,2"))]).output
    assert "Row 1, column B (copie)" in output and "Did you mean 'copies'?" in output


def test_numbers_are_an_attributes_values_where_the_game_says_so(listed):
    rules = listed("name,level\nHen,1\nPig,boss", "attributes: {level: [1, boss]}")
    assert [kind.values for kind in rules.model.kinds] == [{"level": "1"}, {"level": "boss"}]


@pytest.mark.parametrize("name", ["../cards.csv", "link.csv", "{folder}/cards.csv"])
def test_a_list_outside_the_folder_is_not_read(game_with, write, tmp_path, name):
    rules = game_with("name\nSecret").read_text().replace("cards.csv", name.format(folder=tmp_path))
    path = write(rules, "inner/game.yaml")
    (path.parent / "link.csv").symlink_to(tmp_path / "cards.csv")
    with pytest.raises(cardrules.RuleError, match="outside the folder"):
        cardrules.load(path)


def test_an_overlay_and_a_setting_change_a_rows_numbers(game_with, write):
    path = game_with(saved())
    changes = "replace: {cards.hen.has.cost: 9, cards.hen.copies: 5}"
    overlay = write(f"format: 1\noverlay: Dear hens.\nfor: game.yaml\n{changes}", "dear.yaml")
    rules = cardrules.load(path, {"cards.crème-brûlée.has.cost": 4}, [overlay])
    assert [face.numbers for face in rules.theme.faces.values()] == [(("cost", 9),), (("cost", 4),)]
    assert rules.deck.ids.count("hen") == 5


def test_tune_finds_a_rows_number_and_writes_a_variant(game_with, tmp_path):
    wishes = ["--vary", "cards.hen.copies=2,6,12", "--want", "turns=6..8", "--games", "20", "--jobs", "1"]
    result = CliRunner().invoke(main, ["tune", str(game_with(saved())), *wishes, "--out", str(tmp_path / "best.yaml")])
    assert result.exit_code == 0, result.output
    assert cardrules.load(tmp_path / "best.yaml").deck.ids.count("hen") == 6
    assert (tmp_path / "cards.csv").read_text(encoding="utf-8") == saved()


def test_a_playtest_counts_a_cards_own_rule(game_with):
    arguments = ["simulate", str(game_with(saved())), "--games", "5", "--jobs", "1"]
    assert "hen on play" in CliRunner().invoke(main, arguments, catch_exceptions=False).output


def test_a_list_can_be_uploaded_with_its_game(game_with, tmp_path, monkeypatch):
    monkeypatch.setattr(catalogue, "_BUNDLED", [])  # loading them all is slow
    monkeypatch.setattr(catalogue, "_shelved", dict)
    files = {"game.yaml": encoded(game_with(saved()).read_text()), "cards.csv": encoded(saved(";"), "cp1252")}
    settings, request = Settings(folder=tmp_path), {"game": "game.yaml", "files": files}
    offered = catalogue.offer(settings, request, "en")
    assert offered["faults"] == [] and "cards.csv" not in json.dumps(offered)
    assert list(catalogue.chosen_rules(settings, request).theme.faces) == ["hen", "crème-brûlée"]


def test_a_card_whose_row_is_gone_is_not_taken_for_a_slip(listed):
    hint = "hints: {first: {move: play, if: 'card is in [owl, horse]', worth: 1}}\n"
    with pytest.raises(cardrules.RuleError, match=r"If it is a card, cards\.csv has no row for it"):
        listed("name\nOwl\nWren\n", hint)


def test_a_card_keeps_its_text_in_the_rule_book_until_what_it_does_is_changed(game_with, write):
    game_with("name,size,text,on play\nOwl,3,Score a point.,add 1 to player's score\n")

    def book(change):
        return as_text(rule_book(cardrules.load(write(f"format: 1\nextends: game.yaml\nreplace: {change}", "v.yaml"))))

    assert "Score a point." in book("{cards.owl.has.size: 4}")
    assert "Score a point." not in book("{cards.owl.on.play: add 2 to player's score}")


HEADINGS = "name,Title,id,qty,copies,text,flavour,image,colour,cost,kind,on play,when,if,do,gives,require,terms,back"
HEADINGS += ",other face,deck,triggers,works in,term x,# x,notes,amount,,7,♥,all,score"
CELLS = [
    "",
    "",
    "-",
    "1",
    "2",
    "-3",
    "1.5",
    "X",
    "+",
    "yes",
    "Hen",
    "hen",
    "Total",
    "all",
    "red",
    "#12",
    "🐦",
    "a.png",
    "{a",
]
CELLS += [
    "{cost}",
    "turn ends",
    "end turn",
    "a: b",
    ":",
    ";",
    "x to",
    "this's cost > 1",
    "One.\nTwo.",
    "score",
    "z" * 90,
    "'",
]


def test_any_list_is_read_or_refused_with_a_fault(game_with):
    random, read = Random(1), 0
    for _ in range(150):
        headings = ["name", *random.sample(HEADINGS.split(","), random.randint(0, 4))][random.random() < 0.2 :]
        rows = [[random.choice(CELLS) for _ in headings] for _ in range(random.randint(1, 3))]
        with suppress(cardrules.RuleError):
            rules = cardrules.load(game_with(saved(rows=[headings, *rows])))
            again = load_bundle(json.loads(json.dumps(rules.bundle)))
            assert (again.theme.faces, again.deck.ids) == (rules.theme.faces, rules.deck.ids) and deck_page(rules)
            read += 1
    assert read > 20
