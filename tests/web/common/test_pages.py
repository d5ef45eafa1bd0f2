import re
from html import unescape
from urllib.parse import urlsplit

import pytest
from django.core.cache import cache
from django.db import OperationalError
from django.utils.translation import gettext

from tutorial.course import course
from tutorial.engine import Rule

pytestmark = pytest.mark.django_db


def sitemap_paths(client):
    return [
        urlsplit(url).path
        for url in re.findall("<loc>(.*?)</loc>", client.get("/sitemap.xml").text)
    ]


@pytest.mark.slow
def test_every_lasting_page_is_whole_in_its_language(client, language):
    paths = [path for path in sitemap_paths(client) if path.startswith(f"/{language}/")]
    assert f"/{language}/learn/both-dice/do-not-strand/" in paths
    assert len(paths) > len(course().screens) + len(course().lessons)
    titles = set()
    for path in paths:
        response = client.get(path)
        page = response.text
        assert response.status_code == 200, path
        assert f'<html lang="{language}" dir="ltr">' in page
        assert re.search(r'<meta name="description" content="[^"]{20,}"', page), path
        for code in ("en", "it", "pt"):
            assert f'hreflang="{code}" href="http://testserver/{code}/{path[4:]}"' in page
        assert not re.search(r"%\(|\{\{|\bNone\b(?! of)| style=", page), path
        assert "default-src 'self'" in response["Content-Security-Policy"]
        assert not response.cookies, path
        titles.add(re.search("<title>(.*?)</title>", page, re.S)[1])
    assert len(titles) == len(paths)


def test_every_rule_has_its_anchor(client):
    page = client.get("/en/rules/").text
    assert [rule for rule in Rule if f'id="{rule}"' not in page] == []


@pytest.mark.parametrize(
    ("accepted", "home"),
    [
        ("pt-BR,pt;q=0.9", "/pt/"),
        ("pt-PT", "/pt/"),
        ("it-CH", "/it/"),
        ("de,it;q=0.5", "/it/"),
        ("de", "/en/"),
        ("", "/en/"),
    ],
)
def test_the_first_visit_follows_the_browser(client, accepted, home):
    assert client.get("/", headers={"Accept-Language": accepted}).url == home


@pytest.mark.parametrize("state", ["steps=8/4", "play=8/4", "steps=24/18", "help=2"])
def test_the_switcher_keeps_the_turn_and_the_verdict_and_is_remembered(client, state):
    def essentials(page):
        return re.findall(r'data-(?:position|verdict|rule)="[^"]*"|class="mark \w+', page)

    english = client.get(f"/en/learn/both-dice/do-not-strand/?{state}").text
    italian = client.get(
        unescape(re.search(r'href="(/language/it/[^"]*)"', english)[1]), follow=True
    )
    assert '<html lang="it" dir="ltr">' in italian.text
    assert essentials(italian.text) == essentials(english)
    assert client.get("/", headers={"Accept-Language": "pt"}).url == "/it/"


@pytest.mark.parametrize("target", ["//example.org/", "https://example.org/", "/\\example.org", ""])
def test_the_switcher_leads_only_to_this_site(client, target):
    assert client.get("/language/pt/", {"next": target}).url == "/pt/"


def test_the_side_of_the_home_board_is_remembered(client):
    left = "Your home board is on the left."
    assert left not in client.get("/en/learn/moving/first-move/").text
    client.get("/home-board/left/")
    assert left in client.get("/en/learn/doubles/four-moves/").text


@pytest.mark.parametrize("path", ["nowhere/", "learn/nothing/", "learn/moving/nothing/"])
def test_not_found_is_translated(client, language, path):
    response = client.get(f"/{language}/{path}")
    assert response.status_code == 404
    assert f"<h1>{gettext('Page not found')}</h1>" in response.text


def test_the_error_page_is_translated(client, language, monkeypatch):
    monkeypatch.setattr("tutorial.web.reference.views.rulebook", lambda: 1 / 0)
    client.raise_request_exception = False
    response = client.get(f"/{language}/rules/")
    assert response.status_code == 500
    assert f"<h1>{gettext('Something went wrong')}</h1>" in response.text
    assert f'<html lang="{language}" dir="ltr">' in response.text


def test_an_unknown_host_is_refused(client):
    assert client.get("/en/", headers={"Host": "elsewhere.example"}).status_code == 400


def test_health_follows_the_database(client, monkeypatch):
    assert client.get("/healthz").status_code == 200

    def fail(*arguments):
        raise OperationalError

    monkeypatch.setattr("tutorial.progress.health.Learner.objects.create", fail)
    cache.clear()
    assert client.get("/healthz").status_code == 503
