"""People come and go at a room, whose clock the test moves."""

import pytest

from cardrules.table import limits
from web.evening import Evening, bots, frames


def test_when_the_host_goes_a_bot_stands_in_and_a_guest_can_deal_until_the_host_is_back():
    evening = Evening()
    host, guest = evening.pages
    evening.leave(host)
    evening.wait(limits.AWAY_SECONDS - 1)
    assert (bots(guest), guest.roster["host"]) == ([2, 3], False)
    evening.wait(5)
    assert (bots(guest), guest.roster["host"], evening.game.must_move) == ([0, 2, 3], True, [1])
    assert [evening.say(guest, kind) for kind in ("end", "start")] == [None, None]
    back = evening.come("host")
    assert (back.seat, bots(back), back.roster["host"], guest.roster["host"]) == (0, [2, 3], True, False)


def test_a_phone_that_sleeps_through_anothers_turn_is_waited_for_in_its_own():
    evening = Evening(guests=3, game="yubibu")
    evening.leave(evening.pages[1])
    evening.wait(2 * limits.AWAY_SECONDS)
    evening.move(evening.pages[0])
    evening.wait(limits.AWAY_SECONDS - 1)
    assert (bots(evening.pages[0]), evening.game.must_move) == ([], [1])
    evening.wait(5)
    assert bots(evening.pages[0]) == [1]


def test_a_game_alone_waits_for_its_person_even_if_somebody_watches():
    evening = Evening(guests=0)
    watcher = evening.come()
    evening.leave(evening.pages[0])
    evening.wait(100 * limits.AWAY_SECONDS)
    assert (bots(watcher), evening.game.must_move) == ([1, 2, 3], [0])


def test_a_latecomer_takes_a_bots_cards_and_a_bot_takes_them_back():
    evening = Evening()
    evening.wait(1)
    late, cards = evening.come(), evening.game.cards("hand", 3)
    assert evening.say(late, "sit", name="Late", seat=1) == "That seat is taken."
    evening.say(late, "sit", name="Late", seat=3)
    assert (late.seat, bots(late), evening.game.names[3], evening.game.cards("hand", 3)) == (3, [2], "Late", cards)
    evening.say(late, "leave", seat=3)
    assert (late.seat, bots(late)) == (None, [2, 3])


@pytest.mark.parametrize(("answerer", "yes", "seat"), [(1, True, 1), (1, False, None), (0, True, None)])
def test_a_seat_whose_person_is_here_moves_to_another_device_only_by_their_word(answerer, yes, seat):
    evening = Evening()
    other = evening.come()
    evening.say(other, "claim", seat=1)
    assert [len(page.roster["asked"]) for page in evening.pages] == [0, 1]
    evening.say(evening.pages[answerer], "allow", seat=1, yes=yes)
    assert (other.seat, evening.pages[1].seat) == (seat, None if seat else 1)


def test_a_host_whose_phone_has_died_is_let_in_by_a_guest_and_is_host_again():
    evening = Evening()
    host, guest = evening.pages
    evening.leave(host)
    evening.wait(2 * limits.AWAY_SECONDS)
    other, stranger = evening.come(), evening.come()
    evening.say(other, "claim", seat=0)
    evening.say(stranger, "allow", seat=0, yes=True)
    assert other.seat is None
    evening.say(guest, "allow", seat=0, yes=True)
    assert (other.seat, other.roster["host"], bots(other), evening.come("host").seat) == (0, True, [2, 3], None)


def test_any_player_may_hand_a_seat_to_a_bot_only_after_a_long_wait():
    evening = Evening()
    guest = evening.pages[1]
    assert evening.say(guest, "bot", seat=0) == "Only the host can do that."
    evening.wait(limits.DAWDLE_SECONDS + 1)
    assert (evening.say(guest, "bot", seat=0), bots(guest)) == (None, [0, 2, 3])


def test_a_shared_device_is_sent_no_hand_between_two_people():
    evening = Evening(guests=0, deal=False)
    (device,) = evening.pages
    evening.say(device, "add", name="Gran")
    evening.say(device, "start")
    evening.say(device, "show", seat=1)
    assert (device.seat, device.roster["pass_to"]) == (None, 0)
    evening.say(device, "show", seat=0)
    for _ in range(3):
        evening.move(device)
    evening.wait(limits.GLANCE_SECONDS)
    assert (device.seat, device.roster["pass_to"]) == (None, 1)
    (scene,) = [frame["scene"] for frame in frames(evening.come("host")) if frame["type"] == "scene"]
    held = [card for zone in scene["zones"] if zone["name"] == "hand" for card in zone["cards"]]
    assert scene["seat"] is None and held and not any(card["id"] or card["face"] for card in held)


def test_a_shared_device_is_never_covered_in_a_game_without_private_cards():
    evening = Evening(guests=0, game="yubibu", deal=False)
    evening.say(evening.pages[0], "add", name="Gran")
    evening.say(evening.pages[0], "start")
    assert (evening.pages[0].seat, evening.pages[0].roster["pass_to"]) == (0, None)


def test_the_number_of_seats_can_change_but_never_unseats_anyone():
    evening = Evening(guests=2, game="uno", deal=False)
    host = evening.pages[0]
    assert evening.say(host, "seats", count=2) == "Everyone who sits here needs a seat."
    assert "2 to 10" in evening.say(host, "seats", count=11)
    evening.say(host, "seats", count=3)
    evening.say(host, "start")
    assert evening.game.names == ["Host", "Guest 1", "Guest 2"]


DUEL = """
format: 1
players: 2
cards: {imp: {}, crab: {}}
decks: {ember: {imp: 4}, tide: {crab: 4}}
zones: {hand: {each: player, visible: owner, starts-with: player's deck}}
moves: {play: {choose: {card: player's hand}, do: end game won by player}}
"""


def test_each_player_chooses_their_own_deck_and_the_host_those_of_the_bots(write):
    evening = Evening(guests=0, game=write(DUEL), deal=False, seats=2)
    (host,), guest = evening.pages, evening.come()
    assert [deck["name"] for deck in host.roster["decks"]] == ["ember", "tide"]
    assert evening.say(guest, "deck", seat=1, name="tide") and evening.say(host, "deck", seat=0, name="no-such")
    assert not evening.say(host, "deck", seat=1, name="ember") and not evening.say(host, "deck", seat=0, name="tide")
    evening.say(host, "sit", seat=1, name="Host")
    evening.say(guest, "sit", name="Guest")
    assert [seat["deck"] for seat in guest.roster["seats"]] == ["", "tide"]
    assert evening.say(host, "deck", seat=0, name="tide") and not evening.say(guest, "deck", seat=0, name="ember")
    evening.say(host, "start")
    assert evening.game.decks == ["ember", "tide"] and evening.say(guest, "deck", seat=0, name="tide")
