"""What a hurried player must not miss, or be asked for in vain."""

import cardrules
from cardrules.engine.position import Position
from terminal.desk import check_screen

SMALL = """
    format: 1
    players: 2
    include: standard-deck
    zones:
      stock: {visible: nobody, starts-with: deck}
      hand: {each: player, visible: owner}
      spot: {each: 1..3, visible: everyone}
    variables: {fuel: 1, laid: 0}
    setup: {deal: deal 1 from stock to each hand}
    moves:
      put:
        choose: {card: player's hand, place: all(spot)}
        do: |
          move card to place
          subtract 1 from fuel
          end turn
    endings: {done: {if: fuel < 0, winners: players}}
    theme: {variables: {fuel: fuel, laid: laid}}
    """


def test_a_lone_card_goes_straight_to_its_place_and_a_spent_supply_stays_in_sight(sit, write):
    desk = sit(write(SMALL), humans=1, bots=["random"])
    assert len(desk.steps) == 3
    desk.type("2")
    assert desk.moves[0][1].endswith(" spot/2")
    assert "fuel: 0" in desk.text
    assert "laid" not in desk.text


def test_a_hint_leads_through_all_the_cards_of_a_pass(sit):
    desk = sit("hearts")
    desk.press("!", "enter", "enter", "enter", "enter")
    desk.wait_until(lambda: desk.game.phase != "passing")
    assert [move.split()[0] for seat, move in desk.moves if seat == 0] == ["pass"] * 3


def test_what_a_team_of_one_has_won_lies_before_its_player(sit):
    position = Position(cards=(("hand", 0, ("2C",)), ("won", 1, ("3C", "4C"))))
    text = check_screen(sit(cardrules.load("scopa").start(2, 1, position=position)))
    assert next(line for line in text.splitlines() if "cards won 2" in line).index("cards won 2") > 40


def test_one_open_card_in_a_hand_stands_beside_its_count(sit):
    desk = sit("sueca", seed=3)
    desk.wait_until(lambda: desk.steps)
    assert "hand 10 [♠ 7]" in desk.text or "hand 9 [♠ 7]" in desk.text
    assert "░" not in desk.text


def test_the_totals_stay_in_sight_on_a_long_sheet(sit, write):
    rules = write(
        """
        format: 1
        players: 2
        include: standard-deck
        zones: {stock: {visible: everyone, starts-with: deck}}
        moves: {stop: {do: end round}}
        scoring:
          all: |
            for each card in stock:
              say "Here is {card}."
              add 1 to first(players)'s score
        endings: {done: {if: round is 2, winners: players}}
        """
    )
    desk = sit(rules)
    desk.press("enter")
    desk.wait_until(lambda: desk.scene["sheet"])
    assert all(words in check_screen(desk) for words in ("↓ more", "+52 → 52"))
    desk.press(*["pagedown"] * 8)
    assert "↓ more" not in desk.text
    assert "+52 → 52" in desk.text


def test_a_rank_that_is_a_number_is_chosen_by_that_number(sit):
    hands = (("hand", 0, ("2S", "3C", "8D", "QH")), ("hand", 1, ("5S", "6S")))
    desk = sit(cardrules.load("go-fish").start(2, 1, position=Position(cards=hands)))
    assert all(words in desk.text for words in ("2[2]", "8[8]", "11[queen]"))
    desk.type("2")
    assert desk.moves == [(0, "ask 1 2")]


def test_the_same_deed_again_and_again_is_told_once(sit):
    desk = sit("crazy-eights", seed=7)
    desk.wait_until(lambda: desk.press(*["enter"] * bool(desk.steps)) or " ×" in desk.text)
    assert "draws a card. ×2" in desk.text


def test_line_by_line_places_that_look_alike_share_a_line(command):
    assert " 1 to 6: face down." in command("play", "golf", "--seed", 1).output


def test_gin_rummy_parts_the_melds_of_a_hand(sit):
    hand = ("hand", 0, ("KS", "3H", "7C", "4H", "7D", "5H", "7S"))
    desk = sit(cardrules.load("gin-rummy").start(2, 1, position=Position((hand,))))
    row = next(line for line in desk.text.split("Your hand")[1].splitlines() if " K " in line)
    assert sorted("".join(filter(str.isalnum, group)) for group in row.split("┊")) == ["345", "777", "K"]
