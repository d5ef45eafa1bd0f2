"""One game between two browsers, in two languages, and its review."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.learner import Learner
from tests.browser.test_look import SIDEWAYS, SMALL_TARGETS, fits
from tests.servers import serving
from tests.web.play.test_review import CARELESS
from tutorial.engine import Position, Roll, Turn
from tutorial.play import coach, heuristic


def is_sound(page):
    results = Axe().run(page)
    assert results.violations_count == 0, f"{page.url}\n{results.generate_report()}"
    assert page.evaluate(SMALL_TARGETS) == [], page.url
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.evaluate(SIDEWAYS) == 0, page.url
    page.evaluate("document.documentElement.style.fontSize = ''")


@pytest.fixture
def guest(new_context):
    learner = Learner(new_context(locale="it").new_page())
    yield learner
    assert learner.errors == []


def seat_both(host, guest, site):
    """Returns the one who starts, and the other."""
    host.page.goto(f"{site}/pt/play/")
    host.page.locator("#host").fill("Ana")
    host.press("Convidar um amigo")
    is_sound(host.page)
    guest.page.goto(host.page.locator("#share").input_value())
    is_sound(guest.page)
    guest.page.get_by_label("Il tuo nome").fill("Bruno")
    guest.press("Accetta l’invito")
    expect(host.board).to_contain_text("Bruno")
    expect(guest.board).to_contain_text("Ana")
    return (guest, host) if host.root.get_attribute("data-phase") else (host, guest)


def take_a_turn(player):
    if player.root.get_attribute("data-phase") == "roll":
        player.root.locator("[data-main]").press("Enter")
    player.root.locator("#typed").wait_for(state="attached")
    position, roll = (player.board.get_attribute(f"data-{name}") for name in ("position", "roll"))
    turn = Turn(Position.parse(position), Roll.parse(roll))
    play = heuristic.choose(turn) or turn.play
    player.root.locator("#typed").evaluate(
        "(field, play) => { field.value = play; field.form.requestSubmit(); }", str(play)
    )
    expect(player.root).to_have_attribute("data-phase", re.compile("waiting|over"))
    return play


def test_a_whole_game_between_two_browsers(learner, guest, site):
    mover, other = seat_both(learner, guest, site)
    is_sound(other.page)
    for turn in range(500):
        play = take_a_turn(mover)
        if turn > 3:
            # As on coming back to the tab, which asks at once. The first turns wait for the clock.
            other.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(other.root).to_have_attribute("data-phase", re.compile("roll|over"))
        other.sees_position(str(play.result.flipped()))
        if turn == 0:
            expect(other.board).to_have_attribute("data-pace", "follow")
            assert other.board.evaluate("board => board.getAnimations({subtree: true}).length")
        if play.result.outcome:
            break
        mover, other = other, mover
    said = (
        ("Você venceu", "L’avversario ha vinto")
        if mover is learner
        else ("O adversário venceu", "Hai vinto")
    )
    for player, words in zip((learner, guest), said, strict=True):
        expect(player.announcement).to_contain_text(words)
    is_sound(guest.page)
    learner.root.locator("[data-main]").press("Enter")
    guest.button("Vai alla rivincita").press("Enter")
    expect(guest.page).to_have_url(re.compile(learner.page.url.split("/")[-2]))
    for path in ("resign/", "remove/", "../"):
        learner.page.goto(guest.page.url.partition("?")[0] + path)
        is_sound(learner.page)


def test_a_waiting_page_outlasts_a_restart_of_the_server(new_context, tmp_path):
    host, guest = (Learner(new_context(locale="it").new_page()) for _ in range(2))
    with serving(tmp_path) as site:
        mover, other = seat_both(host, guest, site)
    with other.page.expect_event("requestfailed"):
        pass
    with serving(tmp_path, port=site.rpartition(":")[2]):
        other.sees_position(str(take_a_turn(mover).result.flipped()))


@pytest.mark.skipif(not coach.is_installed(), reason="bgsage has no wheel here")
def test_a_file_is_reviewed_and_analysed_without_a_reload(learner, page, language):
    page.emulate_media(color_scheme="dark" if language == "pt" else "light")
    page.goto(f"/{language}/import/")
    upload = {"name": "a.mat", "mimeType": "text/plain", "buffer": CARELESS.encode()}
    page.locator("#file").set_input_files(upload | {"buffer": b"x" * 200_001})
    assert "200 kB" in page.locator("#file").evaluate("field => field.validationMessage")
    page.locator("#file").set_input_files(upload)
    page.locator("main [type=submit]").click()
    expect(page.locator("progress")).to_be_visible()
    expect(page.locator("#whole figure")).to_have_count(3, timeout=60_000)
    assert [
        part
        for part in ("#exercise .board", ".current .row", "[data-main]")
        if not fits(page, part)
    ] == []
    is_sound(page)
    page.locator("#next").dblclick()
    expect(page.locator(".current .number")).to_have_text("3")
    page.reload()
    page.locator("[data-main]").click()
    learner.tap(24, 20)
    expect(page.locator(".strip .played")).to_have_count(1)
    is_sound(page)
