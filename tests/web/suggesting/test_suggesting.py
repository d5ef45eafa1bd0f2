"""A reader's correction, from the page to the PO file."""

import re
import shutil
from html import unescape
from io import StringIO
from types import SimpleNamespace

import pytest
from django.core.management import CommandError, call_command
from django.test import Client
from django.utils import translation
from django.utils.html import strip_tags

from tests.web.page import Page
from tests.web.play.playing import Player
from tutorial.folders import LOCALE
from tutorial.i18n import catalogs, checks
from tutorial.i18n.entries import entries, marked_up
from tutorial.progress.models import Learner, Suggestion

pytestmark = pytest.mark.django_db

BLOCKED = "learn/blocked-points/go-around/"
VERDICT = "referee/?roll=6-5&play=24/19"


def sentences(client, page):
    """Follows the page's own link. Gives each sentence with its address."""
    link = Page(client, page).find(r'href="(/\w+/suggest/[^"]*)"')[-1]
    picker = Page(client, link)
    found = (
        picker.find(r'<li><a href="([^"]*)" rel="nofollow">'),
        picker.find(r'<li><a [^>]*"nofollow">(.*?)<'),
    )
    return {shown: f"{page[:4]}suggest/{query}" for query, shown in zip(*found, strict=True)}


def suggest(client, page, words, change):
    address = next(each for shown, each in sentences(client, page).items() if words in shown)
    now = Page(client, address).find("<textarea.*?>\n(.*?)</textarea>")[0]
    return Page(client, response=client.post(address, {"text": change(now)}, follow=True))


def command(*arguments):
    output = StringIO()
    call_command(*map(str, arguments), stdout=output)
    return output.getvalue()


@pytest.fixture
def checkout(tmp_path):
    return shutil.copytree(LOCALE, tmp_path / "locale")


def apply(checkout, *more):
    return command("apply_suggestion", Suggestion.objects.get().pk, "--catalogs", checkout, *more)


@pytest.mark.parametrize("path", ["", "rules/", BLOCKED, VERDICT, "play/", "progress/", "nowhere/"])
def test_every_kind_of_page_has_the_link_and_offers_its_own_sentences(client, language, path):
    page = f"/{language}/{path}"
    words, offered = Page(client, page), sentences(client, page)
    shown = "".join((words.words + " ".join(words.find('data-definition="(.*?)"'))).split())
    assert offered
    assert [each for each in offered if "".join(each.split()) not in shown] == []


def test_all_of_a_lesson_s_paragraphs_are_offered(client, language):
    page = f"/{language}/learn/hitting/"
    paragraphs = Page(client, page).find(r"<p>([^<]*<a class=\"term\".*?)</p>")
    offered = sentences(client, page)
    assert paragraphs
    assert {unescape(strip_tags(each)) for each in paragraphs} <= set(offered)


def test_a_filled_in_verdict_leads_to_its_entry_and_is_applied(client, checkout):
    page = suggest(
        client, f"/pt/{VERDICT}", "A casa 19", lambda now: now.replace("A casa", "Opa! A casa")
    )
    assert "Obrigado" in page.words
    stored = Suggestion.objects.get()
    assert (stored.domain, stored.english[:26]) == ("django", "Point %(point)s is blocked")
    assert not Learner.objects.exists()
    assert "Suggested: Opa! A casa %(point)s" in command("suggestions", "--language", "pt")
    assert "waiting: 0" in command("suggestions", "--language", "it")
    before = (checkout / "pt/LC_MESSAGES/django.po").read_text().splitlines()
    apply(checkout)
    path = checkout / "pt/LC_MESSAGES/django.po"
    assert catalogs.read(path)[stored.english].string == f"Opa! {stored.current}"
    assert len(set(path.read_text().splitlines()) - set(before)) <= 2
    assert not Suggestion.objects.exists()


def test_a_lesson_s_links_come_back_around_their_words(client, checkout):
    suggest(client, "/it/learn/hitting/", "scoperta", lambda now: f'{now} Tutto "chiaro", no?')
    apply(checkout)
    assert "Tutto “chiaro”, no?" in str(
        [m.string for m in catalogs.read(checkout / "it/LC_MESSAGES/lessons.po")]
    )


def test_an_unchanged_sentence_gets_sound_markup_back(language):
    with translation.override(language):
        unsound = [
            entry.text
            for entry in entries(language).values()
            if checks.faults(entry.text, marked_up(entry.plain, entry.text), "")
        ]
    assert unsound == []


@pytest.mark.parametrize(
    ("change", "why"),
    [
        (lambda now: f"{now} <img src=x onerror=x", "tags"),
        (lambda now: f"{now} [x](//x.invalid)", "links"),
        (lambda now: now.replace("{count}", "due"), "placeholders"),
        (lambda now: f"{now} {{nome}}", "curly brackets"),
        (lambda now: f"{now} Punta fatta.", "rejected term"),
    ],
)
def test_one_that_fails_the_checks_changes_nothing(client, checkout, change, why):
    suggest(client, f"/it/{VERDICT}", "La punta 19", change)
    with pytest.raises(CommandError, match=why):
        apply(checkout)
    path = "it/LC_MESSAGES/django.po"
    assert (checkout / path).read_bytes() == (LOCALE / path).read_bytes()
    apply(checkout, "--text", "La punta %(point)s ha %(count)s pedine.")


def test_it_is_not_applied_over_a_newer_wording_or_to_the_english(client, checkout):
    suggest(client, "/en/about/", "free", lambda now: f"{now} Enjoy.")
    with pytest.raises(CommandError, match="English has no PO file"):
        apply(checkout)
    command("suggestions", "--discard", Suggestion.objects.get().pk)
    suggest(client, "/pt/about/", "gratuito", lambda now: f"{now} Aproveite.")
    Suggestion.objects.update(current="Outra frase.")
    with pytest.raises(CommandError, match="has changed since"):
        apply(checkout)


def test_it_stays_text_is_stored_once_and_is_shown_to_nobody(client):
    for _ in range(2):
        suggest(client, "/pt/about/", "gratuito", lambda _: "<zq>\x1b[2J\u202e\r\n fim")
    assert Suggestion.objects.get().proposed == "<zq>[2J fim"
    other = Client()
    for address in ("/pt/about/", "/pt/suggest/?q=fim", *sentences(other, "/pt/about/").values()):
        assert "zq" not in other.get(address).text


def test_a_refusal_says_why_and_keeps_the_text(client, monkeypatch):
    address = next(iter(sentences(client, "/en/about/").values()))

    def refused(text):
        page = Page(client, response=client.post(address, {"text": text}))
        assert page.find("<textarea.*?>\n(.*?)</textarea>") == [text]
        return page.status

    assert [refused(" "), refused("</textarea>" * 200)] == [400, 400]
    monkeypatch.setattr("tutorial.web.common.limits.time", SimpleNamespace(time=lambda: 0))
    for number in range(30):
        client.post(address, {"text": f"Try {number}"})
    assert (refused("One more"), Suggestion.objects.count()) == (429, 30)
    monkeypatch.setattr("tutorial.web.common.limits.time", SimpleNamespace(time=lambda: 60))
    monkeypatch.setattr("tutorial.progress.suggestions.MOST_WAITING", 30)
    assert refused("One more") == 503
    assert "My words" in client.post("/en/suggest/?entry=gone", {"text": "My words"}).text


def test_a_sentence_is_found_by_its_words_however_they_are_typed(client):
    found = Page(client, "/it/suggest/", q="la PUNTA 19 e bloccata: li l'avversario")
    assert "La punta {point} è bloccata" in found.words


def test_someone_else_s_game_offers_nothing_of_it(client):
    game = client.post("/en/play/", {"opponent": "friend", "name": "Zelda", "friend": "Zeno"}).url
    assert "Zelda" in Page(client, "/en/suggest/", next=game).words
    assert "Zelda" not in Page(Client(), "/en/suggest/", next=game).words


def test_the_about_page_says_who_wrote_it_and_gives_the_contact_if_there_is_one(client, settings):
    page = Page(client, "/en/about/")
    assert "No native speaker" in page.words
    assert "Who runs this site" not in page.words
    settings.CONTACT = "<b>Club</b>, club@example.org"
    page = Page(client, "/en/about/")
    assert ("<b>" in page.text, "mailto:club@example.org" in page.text) == (False, True)


def test_a_sentence_is_offered_once_and_with_the_entry_that_made_it(client):
    game = Player(client, opponent="friend", name="Ana", friend="Bo").address.replace(
        "/en/", "/pt/"
    )
    picker = Page(client, "/pt/suggest/", next=game)
    rows = re.findall(r'entry=(\w+)" rel="nofollow">(.*?)<', picker.text)
    (key,) = (key for key, shown in rows if shown.endswith("começa."))
    assert entries("pt")[key].english.startswith("%(name)s threw")
    assert len(rows) == len({shown for _, shown in rows})
