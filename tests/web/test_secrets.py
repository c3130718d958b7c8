"""Seats keep their secrets, whoever drops, leaves, shares a device or sits down at a bot's place."""

import json
from collections import defaultdict
from random import Random

import pytest

from cardrules.table import limits
from cardrules.table.seating import person_of
from web.evening import Evening, bots, frames


def test_an_opponent_whose_link_drops_keeps_their_hand():
    evening = Evening(game="holdem", seats=2)
    host, guest = evening.pages
    host.is_owner = True
    evening.leave(guest)
    evening.say(host, "claim", seat=1)
    evening.say(host, "allow", seat=1, yes=True)
    evening.wait(10 * limits.AWAY_SECONDS)
    assert host.roster["mine"] == [0] and "must let you" in host.roster["claim"]["text"]
    back = evening.come(evening.tokens[guest])
    assert back.roster["asked"] == [{"seat": 1, "text": "Host asks to play as Guest 1 too, and would see both hands."}]
    evening.say(back, "allow", seat=1, yes=False)
    assert (host.roster["mine"], host.roster["claim"], back.seat) == ([0], None, 1)


def test_a_seat_that_went_without_its_owners_word_is_told_of_and_can_be_taken_back():
    evening = Evening(guests=2)
    host, first, second = evening.pages
    evening.leave(first)
    evening.say(host, "claim", seat=1)
    evening.say(second, "allow", seat=1, yes=True)
    back = evening.come(evening.tokens[first])
    assert (host.roster["mine"], back.roster["lost"]) == ([0, 1], [1])
    assert back.roster["changes"] == [(1, "Guest 1 now plays on the device of Host.")]
    evening.say(back, "claim", seat=1)
    assert (host.roster["mine"], back.seat, back.roster["lost"]) == ([0], 1, [])


@pytest.mark.parametrize("leaves_first", [False, True])
def test_a_player_sees_a_bots_cards_only_if_the_others_agree(leaves_first):
    evening = Evening()
    host, guest = evening.pages
    if leaves_first:
        evening.say(guest, "leave", seat=1)
    evening.say(guest, "sit" if leaves_first else "add", name="Nosy", seat=2)
    assert 2 in bots(host) and 2 not in guest.roster["mine"]
    evening.say(host, "allow", seat=2, yes=True)
    assert 2 in guest.roster["mine"] and any("Nosy has taken the seat" in text for _, text in host.roster["changes"])


def test_a_bot_plays_on_under_a_name_of_its_own():
    evening = Evening()
    evening.say(evening.pages[1], "leave", seat=1)
    assert "Guest 1" not in evening.game.names
    assert evening.pages[0].roster["changes"] == [(1, f"Guest 1 has left. The bot {evening.game.names[1]} plays on.")]


def shared_device(game):
    evening = Evening(guests=0, game=game, deal=False)
    evening.say(evening.pages[0], "add", name="Gran")
    evening.say(evening.pages[0], "start")
    evening.say(evening.pages[0], "pass", seat=0)
    evening.say(evening.pages[0], "show", seat=0)
    return evening, evening.pages[0]


def test_a_shared_device_is_covered_when_one_of_two_leaves():
    evening, device = shared_device("hearts")
    evening.say(device, "leave", seat=0)
    assert (device.seat, device.roster["pass_to"]) == (None, 1)
    evening.say(device, "show", seat=1)
    assert device.seat == 1


def test_a_shared_device_shows_no_hand_in_a_race():
    evening, device = shared_device("cheat")
    while not evening.room.referee.race_seconds:
        seat = evening.game.must_move[0]
        evening.game.play(seat, evening.game.moves(seat)[-1])
        evening.room.referee.wake()
    evening.say(device, "rename", seat=0, name="Host")
    assert (device.seat, device.roster["pass_to"]) == (None, None)


def test_a_host_who_watches_from_another_browser_can_be_host_again():
    evening = Evening()
    teacher, stranger = evening.come(), evening.come()
    teacher.is_owner = True
    assert evening.say(teacher, "host")  # the host is still here
    evening.leave(evening.pages[0])
    assert evening.say(stranger, "host") and not evening.say(teacher, "host")
    assert teacher.roster["host"] and not evening.say(teacher, "end")


class Device:
    """What one browser has been shown and asked in this game, known from its frames alone."""

    def __init__(self, token=None):
        self.token, self.page = token, None
        self.mine, self.held, self.shown = set(), set(), None


@pytest.mark.parametrize("seed", range(12))
def test_nobody_gets_a_second_seats_secrets_without_consent(seed):
    random, evening = Random(seed), Evening(guests=0, deal=False)
    devices = [Device("host"), *(Device() for _ in range(5))]
    devices[0].page, devices[0].mine = evening.pages[0], {0}
    yeses = defaultdict(set)  # by seat: the devices that have agreed to the request that waits for it
    grants = 0

    def act(device):
        seat, name = random.randrange(4), f"P{random.randrange(10**6)}"
        if not device.page:
            device.page, device.shown = evening.come(device.token), None
        elif (asked := device.page.roster["asked"]) and random.random() < 0.8:
            if yes := random.random() < 0.8:
                yeses[asked[0]["seat"]].add(device)
            return {"type": "allow", "seat": asked[0]["seat"], "yes": yes}
        elif random.random() < 0.12:
            evening.leave(device.page)
            device.page = None
        elif random.random() < 0.1:
            evening.wait(random.choice([1, 30]))
        else:
            kind = random.choice(["sit", "add", "claim", "claim", "leave", "pass", "show", "bot", "return", "allow"])
            yeses[seat] |= {device} if kind == "allow" else set()
            return {"type": kind, "seat": seat, "name": name, "yes": True}

    for step in range(300):
        device, seating = random.choice(devices), evening.room.seating
        holders = {seat: each for each in devices for seat in each.mine}
        if step == 20:
            evening.room.seating.host = (
                evening.room.presence.sitters[0] if evening.room.presence.sitters else seating.host
            )
            dealer = next((each for each in devices if each.page and each.page.person == seating.host), devices[0])
            dealer.page = dealer.page or evening.come(dealer.token)
            evening.room.hear(dealer.page, {"type": "start"}, evening.now)
            for each in devices:
                each.held = set(each.mine)
        elif message := act(device):
            evening.room.hear(device.page, message, evening.now)
        was_seated = [each for each in devices if each.page and each.mine]
        for each in devices:
            for frame in frames(each.page) if each.page else ():
                each.token = frame.get("token", each.token)
                if view := frame.get("scene"):
                    assert view["seat"] is None or view["seat"] in seating.seats_of(each.page.person)
                    cards = [
                        card for seat in range(4) if seat != view["seat"] for card in evening.game.cards("hand", seat)
                    ]
                    assert evening.game.moves_made >= 12 or not any(f'"{card}"' in json.dumps(frame) for card in cards)
            now = set(seating.seats_of(each.token and person_of(each.token)))
            for seat in now - each.mine if step > 20 else ():
                holder, others = holders.get(seat), {other for other in was_seated if other is not each}
                if holder and holder.page and seat not in each.held:
                    assert holder in yeses[seat]
                elif each.held - {seat} and seat not in each.held:
                    assert (holder in yeses[seat]) or (others <= yeses[seat] and (yeses[seat] or not holder))
                    grants += 1
            if each.page and step > 20 and each.page.seat not in (None, each.shown) and len(each.held | now) > 1:
                assert each is device and message["type"] == "show"  # so it was covered
            each.mine, each.held, each.shown = now, each.held | now, each.page and each.page.seat
        waited_for = {each.page.roster["claim"]["seat"] for each in devices if each.page and each.page.roster["claim"]}
        for seat in set(yeses) - waited_for:
            del yeses[seat]
    assert grants
