"""Games in a browser, with the server's own dice."""

import re

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect


def test_a_whole_game_through_roles_and_names_alone(learner, page):
    page.emulate_media(reduced_motion="reduce")
    page.goto("/en/")
    page.get_by_role("link", name="Play", exact=True).first.click()
    learner.press("Play against the computer")
    roll, done, again = map(learner.button, ("Roll", "Done", "Play again"))
    forced = page.get_by_role("button", name=re.compile("Make the only play|Pass the turn"))
    announced = []
    while True:
        expect(roll.or_(done).or_(forced).or_(again)).to_be_visible()
        if again.count():
            break
        if roll.count():
            announced.append(learner.announcement.text_content())
            roll.press("Enter")
            done.or_(forced).wait_for()
        if forced.count():
            forced.press("Enter")
        else:
            learner.button("Show my legal plays").press("Enter")
            learner.button("Make this play").first.press("Enter")
        done.or_(forced).wait_for(state="detached")
    expect(learner.announcement).to_contain_text(re.compile(r"the game.*That makes \d point"))
    assert all("Your opponent rolled" in each for each in announced[1:])
    expect(page.get_by_role("heading", name="Rules to practise")).to_be_visible()
    assert Axe().run(page).violations_count == 0


def test_an_illegal_pass_is_explained_and_a_reload_keeps_the_dice(learner, page):
    page.goto("/en/play/")
    page.get_by_text("Other ways to play").click()
    page.get_by_label("Play against").select_option("friend")
    learner.press("Start")
    dice = learner.board.get_attribute("data-roll")
    learner.press("Done")
    learner.sees_verdict("illegal", "must-play")
    learner.choose_from_menu("Show my legal plays")
    expect(learner.button("Make this play").first).to_be_in_viewport()
    assert Axe().run(page).violations_count == 0
    page.reload()
    expect(learner.board).to_have_attribute("data-roll", dice)
