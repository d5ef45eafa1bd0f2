"""Links and QR codes that a phone can open, though the teacher reads at localhost."""

import pytest
from django.test import Client

from tests.web.page import Page
from tests.web.play.playing import Player
from tutorial.network import for_phones

FOR_PHONES = "http://192.168.1.20:8000/"


@pytest.fixture
def classroom(settings, db):
    settings.ALLOWED_HOSTS, settings.NETWORK_ADDRESS = ["*"], "192.168.1.20"


def at(host):
    return Client(headers={"Host": host})


def invitation(host):
    player = Player(at(host), opponent="invited")
    link = player.find('id="share" value="(.*?)"')[0]
    return link, bool(player.find("works only on this computer"))


def test_a_routers_address_is_preferred_and_unreachable_ones_are_left_out():
    listed = ["127.0.0.1", "172.17.0.1", "169.254.3.4", "10.8.0.2", "192.168.1.20", "10.8.0.2"]
    assert for_phones(listed) == ["192.168.1.20", "10.8.0.2", "172.17.0.1"]
    assert for_phones(["127.0.0.1"]) == []


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000"])
def test_an_invitation_carries_the_network_address(classroom, host):
    link, is_warned = invitation(host)
    assert (link.startswith(f"{FOR_PHONES}play/"), is_warned) == (True, False)


def test_a_private_link_and_a_shared_position_carry_it_too(classroom):
    teacher = at("localhost:8000")
    teacher.post("/en/learn/the-board/find-a-point/", {"answer": "8"})
    private = Page(teacher, response=teacher.post("/en/progress/link/", follow=True))
    assert private.value("share").startswith(f"{FOR_PHONES}en/progress/join/")
    assert Page(teacher, "/en/referee/").value("link").startswith(f"{FOR_PHONES}referee/")


def test_a_name_that_the_visitor_came_by_is_kept(classroom):
    assert invitation("tavola.example.org")[0].startswith("http://tavola.example.org/play/")


def test_an_address_that_the_site_would_refuse_is_not_handed_out(classroom, settings):
    settings.ALLOWED_HOSTS = ["localhost"]
    link, is_warned = invitation("localhost:8000")
    assert (link.startswith("http://localhost:8000/play/"), is_warned) == (True, True)
