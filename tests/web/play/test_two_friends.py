"""On one device, nobody is "you": not in a prompt, a verdict, a label or a review."""

import re
from html import unescape
from random import Random

import pytest
from django.utils.translation import get_language

from tests.truth import mistakes, naive
from tests.truth.verdicts import GAMES
from tests.web.page import Page
from tests.web.play.playing import Player, stored
from tutorial.engine import Cause, Position, Roll, Turn, evidence_of
from tutorial.exercises import Submission
from tutorial.exercises.reasoning import reasons
from tutorial.exercises.turns import TurnController
from tutorial.i18n.checks import PLACEHOLDER
from tutorial.i18n.extraction import interface_messages
from tutorial.progress.models import SavedGame
from tutorial.wording import evidence_words, headlines, voice

pytestmark = pytest.mark.django_db

YOU = {
    "en": r"you|yours?",
    "pt": r"você|seus?|suas?",
    "it": r"tu|ti|tu[oae]|tuoi|hai|puoi|devi|\w+resti",
}
START = mistakes.STANDARD_START


def slips(text):
    """Each "you" in the active language, and each placeholder that was left unfilled."""
    return re.findall(rf"\b(?:{YOU[get_language()]})\b.{{,30}}|%\(", text, re.IGNORECASE)


def all_that_is_said(page):
    """With what only a screen reader says. A rule's title is about any player."""
    page = re.sub(
        r'<span class="unseen">: .*?</span>|<section class="tripped">.*?</section>',
        "",
        page,
        flags=re.S,
    )
    page = page.partition("<main")[2] or page
    spoken = re.findall(r'(?:aria-label|data-empty)="(.*?)"', page)
    return unescape(" ".join([*spoken, re.sub(r"<.*?>", " ", page, flags=re.S)]))


def friends(client, language="en", **choices):
    address = Player(client, opponent="friend", name="Ana", friend="Bo", **choices).address
    return Player(client, address.replace("/en/", f"/{language}/"))


def test_a_verdict_and_the_places_name_both_players(client):
    player = friends(client).sit_at(START, "6-5")
    page = Page(client, player.address).tap("24/19")
    assert "Point 19 is blocked: Bo has 5 checkers there." in page.words
    assert page.find('aria-label="(Point (?:24|19): .*?)"') == [
        "Point 24: Ana has 2 checkers",
        "Point 19: Bo has 5 checkers (marked in red)",
    ]
    page = Page(client, player.address).tap("24/18")
    assert "Ana moved from 24 to 18. Ana has not yet used: 5." in page.words
    assert "The turn is not over: Ana can still play the 5." in page.press("done").words


def test_the_review_names_whoever_made_the_refused_move(client):
    player = friends(client).sit_at(START, "6-5")
    player.send(play="24/13")
    player.send(action="roll")
    player.send(play="7/6")
    review = Page(client, f"{player.address}review/")
    rows = review.find('<li><a class="row" href="(.*?)"')
    comments = [Page(client, row).words for row in rows]
    assert sum("Bo has no checker on point 7 to move." in each for each in comments) == 1
    assert not any("Ana has no checker" in each for each in comments)


def test_a_name_stays_text_in_a_verdict(client):
    player = Player(client, opponent="friend", name="<b>%(die)s 5%").sit_at(START, "6-5")
    page = Page(client, player.address).tap("7/1")
    assert "&lt;b&gt;%(die)s 5% has no checker on point 7 to move." in page.text
    assert "<b>" not in page.text


def test_against_the_computer_a_verdict_still_says_you(client):
    Page(client, friends(client).sit_at(START, "6-5").address).tap("7/1")
    SavedGame.objects.all().delete()
    player = Player(client).sit_at(START, "6-5")
    assert "You have no checker on point 7" in Page(client, player.address).tap("7/1").words


@pytest.mark.parametrize("variant", ["standard", "plakoto", "fevga", "acey-deucey"])
def test_no_page_around_a_mistake_says_you(client, language, variant):
    player = friends(client, language, variant=variant)
    player.sit_at(mistakes.STARTS[variant], "6-5", variant)
    start = "res" if variant == "acey-deucey" else "24"
    page = Page(client, player.address)
    seen = [
        page.text,
        page.press("list").text,
        page.tap(f"{start}/{19 if start == 'res' else 18}").text,
    ]
    seen += [page.press("undo").text, page.tap("3/1").text, page.press("why").text]
    seen += [Page(client, player.address).press("done", play="3/1").text]
    review = Page(client, f"{player.address}review/")
    retry = Page(client, review.find('id="retry-turn".*? href="(.*?)"')[0])
    seen += [review.text, retry.text, retry.tap("3/1").text]
    assert [found for each in seen if (found := slips(all_that_is_said(each)))] == []


@pytest.mark.parametrize("choices", [{"stakes": "money"}, {"variant": "acey-deucey"}])
@pytest.mark.slow
def test_no_page_of_a_whole_game_says_you(client, language, choices):
    player = friends(client, language, **choices)
    while True:
        assert slips(all_that_is_said(player.page)) == []
        assert "Bo" in player.find("<text[^>]*>(.*?)</text>")
        if player.phase == "over":
            break
        if "double" in player.actions and stored().game.stakes.cube.value < 4:
            player.send(action="double")
        else:
            player.act()


def _all_about(turn, text):
    """Every sentence about a play: its verdict, its marks and Show me why."""
    attempt = TurnController(turn).attempt(Submission(answer=f"{turn.roll}: {text}"))
    if attempt.fault is None:
        return None, ""
    fault, landed = attempt.fault, attempt.turn
    parts = [headlines.of_fault(fault), attempt.feedback.text, headlines.label_on_opposing(fault)]
    parts.append(evidence_words.in_words(evidence_of(landed, fault), landed.position))
    for reason in reasons(landed, fault, lambda _: True):
        parts += [reason.title, reason.caption]
    return fault.cause, " ".join(parts)


@pytest.mark.slow
def test_mistakes_are_explained_by_name_with_the_numbers_that_a_learner_is_given(language):
    """tests/truth checks that what a learner is given is true."""
    random, met = Random(2), set()
    supplies = {game: mistakes.boards(game, random) for game in GAMES}
    for game in GAMES * 100:
        board, dice = next(supplies[game]), mistakes.roll(random)
        turn = Turn(Position.parse(naive.text_of(board), board.game), Roll(dice[0], dice[-1]))
        text = mistakes.notation(mistakes.beginners_play(board, dice, random))
        cause, to_you = _all_about(turn, text)
        with voice.naming(("Ana", "Bo")):
            _, by_name = _all_about(turn, text)
        assert slips(by_name) == [], by_name
        assert sorted(re.findall(r"\d+", by_name)) == sorted(re.findall(r"\d+", to_you)), by_name
        met.add(cause)
    assert len(met) > len(Cause) * 3 / 4


def test_even_the_rarest_explanation_has_a_twin_if_it_needs_one(language):
    # Not cube_reasoning.py: a game offers no illegal use of the cube.
    modules = ("explanations.py", "/reasoning.py", "turns.py")
    said = []
    with voice.naming(("Ana", "Bo")):
        for message in interface_messages():
            if any(path.endswith(modules) for path, _ in message.locations):
                if message.pluralizable:
                    said += [voice.ngettext(*message.id, count) for count in (1, 2)]
                else:
                    said.append(voice.gettext(message.id))
    assert len(said) > 100
    assert [text for text in said if slips(PLACEHOLDER.sub("", text))] == []


def test_each_twin_stands_for_a_message_and_has_its_facts():
    forms = {}
    for message in interface_messages():
        if message.id and message.context != voice.CONTEXT:
            texts = list(message.id) if message.pluralizable else [message.id]
            forms[texts[0]] = texts
    for key, twin in voice.TWINS.items():
        twins = [twin] if isinstance(twin, str) else twin
        for message, text in zip(forms[key], twins, strict=True):
            facts = set(PLACEHOLDER.findall(text)) - {"name", "other"}
            assert facts == set(PLACEHOLDER.findall(message)), text
