"""Who has the keyboard, and so whose scene is on the screen. With several people, hands are covered in between."""

from ...table.protocol import Offer, Scene
from ..chooser import Chooser
from ..client import Client


class Keyboard:
    """`holder` is the person whom the menu is for, and `guest` one who has asked for the keyboard out of turn."""

    def __init__(self, client: Client) -> None:
        self.client = client
        self.holder: int | None = None
        self.guest: int | None = None
        self.uncovered: int | None = None
        self.chooser: Chooser | None = None

    @property
    def scene(self) -> Scene:
        return self.client.readers[self.client.alone if self.uncovered is None else self.uncovered].scene

    @property
    def is_covered(self) -> bool:
        """Someone's turn has come, but their cards wait until the others look away."""
        return self.client.hides_hands and self.holder is not None and self.uncovered != self.holder

    @property
    def has_a_last_look(self) -> bool:
        """Whoever has just moved learnt something by it, and has nothing more to do."""
        seat = self.uncovered
        return seat is not None and seat != self.holder and bool(self.client.readers[seat].secrets)

    def uncover(self, seat: int | None) -> None:
        self.uncovered = seat
        self.follow()

    def follow(self) -> None:
        """After any frame."""
        client, scenes = self.client, {seat: self.client.readers[seat].scene for seat in self.client.people}
        due = [seat for seat, scene in scenes.items() if scene["seats"][seat]["active"] and _menu_offers(scene)]
        if client.hides_hands and client.public.scene["race"]:  # a cover would show who has an answer to choose
            due = []
        if self.guest is not None or client.alone is not None:
            self.holder = client.alone if self.guest is None else self.guest
        elif self.holder not in due and (client.public.scene["mood"] != "pause" or client.public.scene["sheet"]):
            self.holder = next(iter(due), None)
        if client.public.scene["sheet"] or (self.uncovered != self.holder and not self.has_a_last_look):
            self.uncovered = None
        for seat in (seat for seat in scenes if seat != self.uncovered or seat == self.holder):
            if scenes[seat]["mood"] != "pause":
                client.readers[seat].secrets.clear()  # the news tells them
        scene, old = scenes.get(-1 if self.holder is None else self.holder), self.chooser
        if not (scene and (offers := _menu_offers(scene))) or self.is_covered:
            self.chooser = None
        elif not old or (old.seat, old.scene["opening"]) != (self.holder, scene["opening"]):
            self.chooser = Chooser(client, scene, offers)
        elif old.scene is not scene:
            old.follow(scene, offers)


def _menu_offers(scene: Scene) -> list[Offer]:
    """All but the calls and slaps, which have keys. Silence is no choice while there is a clock."""
    keyed = [move["rule"] for move in scene["quick"] if move["plain"] and (move["call"] or scene["race"])]
    offers = [offer for offer in scene["offers"] if offer["rule"] not in keyed]
    return [] if all(offer.get("silence") for offer in offers) else offers
