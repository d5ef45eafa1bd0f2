import json
import re

import pytest
from django.contrib.staticfiles import finders
from django.utils.html import escape
from PIL import Image

from tutorial.course.library import common_questions

pytestmark = pytest.mark.django_db


def answers(page):
    return re.findall('data-answer="(.*?)"', page)


@pytest.mark.parametrize("page", ["search", "rules", "questions", "glossary"])
def test_a_query_in_the_address_gives_the_best_answers_in_full(client, page):
    text = client.get(f"/pt/{page}/", {"q": "5 pedine sulla stessa punta"}).text
    assert answers(text)[0] == "open-point"
    assert len(answers(text)) <= 3
    found = text.partition("data-answer")[2].partition("</section>")[0]
    assert "Não. Você pode pôr quantas peças suas quiser" in found
    assert 'href="/pt/learn/common-mistakes/five-to-a-point/"' in found


@pytest.mark.parametrize(
    ("query", "address"),
    [
        ("XGID", "/it/referee/"),
        ("where do I paste an xgid of my game", "/it/referee/"),
        ("resumo", "/it/rules/summary/"),
        ("riass", "/it/rules/summary/"),
        ("blot", "/it/glossary/#blot"),
    ],
)
def test_tools_and_terms_are_found_in_any_language(client, query, address):
    hits = client.get("/it/search/", {"q": query}, headers={"HX-Request": "true"}).text
    assert f'href="{address}"' in hits.partition('class="hits"')[2].partition("</ul>")[0]


def test_with_no_match_it_says_so_and_offers_the_topics_and_the_referee(client):
    hits = client.get("/en/search/", {"q": "<b>lasagne"}, headers={"HX-Request": "true"}).text
    assert "Nothing here comes close to “&lt;b&gt;lasagne”" in hits
    assert answers(hits) == []
    assert 'href="/en/questions/#hitting"' in hits
    assert 'href="/en/referee/"' in hits


def test_the_page_of_questions_holds_each_with_its_answer(client, language):
    page = client.get(f"/{language}/questions/").text
    for question in common_questions().values():
        shown = page.partition(f'id="{question.id}"')[2].partition("</details>")[0]
        assert escape(question.answer) in shown
        assert f'href="/{language}/learn/{question.exercise}/"' in shown


@pytest.mark.parametrize("path", ["", "learn/moving/first-move/", "referee/", "run/", "play/"])
def test_search_is_one_tap_from_the_top_of_a_page(client, path):
    top = client.get(f"/en/{path}", follow=True).text.partition("</header>")[0]
    assert 'href="/en/search/"' in top


def test_search_is_one_tap_from_the_projector_too(client):
    assert 'href="/en/search/"' in client.get("/en/projector/?lesson=moving").text


def test_the_manifest_names_icons_that_exist_at_their_sizes(client):
    address = re.search('rel="manifest" href="(.*?)"', client.get("/pt/").text)[1]
    manifest = json.loads(client.get(address).text)
    assert (manifest["start_url"], manifest["display"]) == ("/pt/", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        picture = Image.open(finders.find(icon["src"].removeprefix("/static/")))
        assert (picture.format, "{}x{}".format(*picture.size)) == ("PNG", icon["sizes"])


def test_a_preview_leads_to_the_very_page(client):
    page = client.get("/it/search/?q=bar").text
    assert 'property="og:url" content="http://testserver/it/search/?q=bar"' in page
