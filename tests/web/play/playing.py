"""Playing a game through the views."""

import re
from html import unescape

from django.test import Client
from django.utils.html import strip_tags

from tests.web.page import Page
from tutorial.engine import Game, Position, Roll, Side, Stakes, Turn
from tutorial.play import saving
from tutorial.play.computer import BuiltInPlayer
from tutorial.play.table import Table
from tutorial.progress.models import SavedGame


class Player:
    """Knows only what the page shows."""

    def __init__(self, client, address=None, **choices):
        self.client = client
        self.address = address or client.post("/en/play/", choices).url
        self.reload()

    def reload(self, query=""):
        self.page = self.client.get(self.address + query).text

    def find(self, pattern):
        return [unescape(each) for each in re.findall(pattern, self.page, re.S)]

    @property
    def words(self):
        return " ".join(unescape(strip_tags(self.page)).split())

    @property
    def target(self):
        return self.find(r'hx-post="(.*?)"')[0]

    @property
    def actions(self):
        return self.find('name="action" value="(.*?)"')

    @property
    def prompt(self):
        return self.find('class="prompt".*?>(.*?)<')[0]

    @property
    def turn(self):
        position, variant, roll = (
            self.find(f'data-{name}="(.*?)"')[0] for name in ("position", "variant", "roll")
        )
        return Turn(Position.parse(position, variant), Roll.parse(roll))

    @property
    def phase(self):
        return (self.find('data-phase="(.*?)"') or ["move"])[0]

    def send(self, target=None, **fields):
        response = self.client.post(target or self.target, fields, headers={"HX-Request": "true"})
        assert response.status_code == 200
        self.page = response.text
        assert not re.search(r"%\(|\bNone\b(?!:)", self.words)

    def act(self):
        """A sensible play, or else the main button."""
        if self.phase == "move":
            self.send(play=str(BuiltInPlayer().play(self.turn, None) or ""))
        else:
            self.send(action=self.actions[-1])

    def play_to_the_end(self):
        while self.phase != "over":
            self.act()

    def resign(self, points):
        target = Page(self.client, f"{self.address}resign/").find(
            '<form class="offers".*?action="(.*?)"'
        )[0]
        self.page = self.client.post(target, {"points": points}, follow=True).text

    def sit_at(self, position, roll, variant="standard", **stakes):
        stakes = Stakes(on_turn=Side.MINE, rolled=True, turns_played=9, **stakes)
        game = Game(Position.parse(position, variant), stakes, (variant,), Roll.parse(roll))
        table = Table(game, stored().opponent, names=stored().names)
        SavedGame.objects.update(state=saving.dump(table))
        self.reload()
        return self


class Loaded:
    def __init__(self, roll):
        self.faces = [roll.high, roll.low]

    def randint(self, low, high):
        return self.faces.pop()


def pair(host_name="", guest_name="", language="en", **choices):
    """A host and the guest who has accepted."""
    host = Player(Client(), opponent="invited", name=host_name, **choices)
    guest = Player(Client(), address=host.address.replace("/en/", f"/{language}/"))
    guest.client.post(
        guest.address, {"claim": guest.find('name="claim" value="(.*?)"')[0], "name": guest_name}
    )
    host.reload(), guest.reload()
    return host, guest


def stored():
    return saving.load(SavedGame.objects.earliest("created").state)
