"""The lessons as they are written. Loading one replays its solutions and mistakes."""

import re

import pytest
from django.utils.html import strip_tags

from tutorial.course import FIRST_GAME, Figure, course, rulebook
from tutorial.course.library import FOLDER, lesson_files
from tutorial.course.model import Subheading
from tutorial.course.outline import OTHER_GAMES
from tutorial.engine import HOME, POINTS, STANDARD, Cube, Rule, Side, Stakes, Turn, Win, pip_count
from tutorial.exercises import Submission, Tone

SCREENS = course().screens


def texts(screen):
    exercise = screen.exercise
    mistakes = getattr(exercise, "mistakes", ())
    yield from (exercise.prompt, exercise.hint, exercise.why)
    yield from mistakes.values() if isinstance(mistakes, dict) else (m.why for m in mistakes)
    yield from (choice.text for choice in getattr(exercise, "choices", ()))
    if exercise.kind == "choice":
        yield from (choice.why for choice in exercise.choices)


def test_every_lesson_file_is_in_the_course():
    assert sorted(FOLDER.glob("lessons/*.md")) == sorted(lesson_files())


def test_the_course_is_whole():
    assert sum(screen.lesson in FIRST_GAME for screen in SCREENS.values()) >= 70
    assert {screen.exercise.kind for screen in SCREENS.values()} == {
        *("play", "points", "setup", "choice", "number", "referee", "cube")
    }
    for lesson in course().lessons.values():
        assert len(lesson.screens) >= (5 if lesson.slug in FIRST_GAME else 3), lesson.slug
        assert all(screen.teaching for screen in lesson.screens), lesson.slug


def test_every_exercise_starts_unsolved_and_its_solution_solves_it(language):
    for screen in course().screens.values():
        exercise = screen.exercise
        assert exercise.attempt(Submission()).feedback is None, screen.key
        assert exercise.attempt(Submission(answer=exercise.solution)).is_solved, screen.key


def test_every_listed_mistake_gets_its_own_explanation():
    for screen in SCREENS.values():
        exercise, expected = screen.exercise, {}
        if exercise.kind == "play":
            expected = {mistake.play: mistake.why for mistake in exercise.mistakes}
        elif exercise.kind in ("points", "number"):
            expected = {str(wrong): why for wrong, why in exercise.mistakes.items()}
        elif exercise.kind in ("choice", "referee"):
            expected = {c.id: c.why for c in exercise.choices if c.id != exercise.solution}
            assert len(set(expected.values())) == len(expected), screen.key
        for answer, why in expected.items():
            feedback = exercise.attempt(Submission(answer=answer)).feedback
            assert feedback.tone in (Tone.LEGAL, Tone.WRONG), screen.key
            assert feedback.text == why != "", screen.key


def test_a_goal_is_not_met_by_doing_nothing():
    for screen in SCREENS.values():
        exercise = screen.exercise
        if exercise.kind == "play" and exercise.solution:
            assert not exercise.attempt(Submission(answer="")).is_solved, screen.key


def test_checkers_are_missing_only_from_a_side_that_is_bearing_off():
    blocks = [block for lesson in course().lessons.values() for block in lesson.blocks]
    figures = [block for block in blocks if isinstance(block, Figure)]
    for figure in figures + [screen.figure for screen in SCREENS.values()]:
        for side in (figure.position, figure.position.flipped()):
            outside = sum(side.mine) - sum(side.mine[point] for point in HOME)
            assert not side.my_off or outside <= 1 or not figure.view.trays, figure.caption
            is_heaped = max(side.mine[point] for point in POINTS) > 5
            assert not is_heaped or side.rules.own_rules, figure.caption


TERMS = {
    "checker": r"\bcheckers?\b",
    "quadrant": r"\bquadrants?\b",
    "home board": r"\bhome boards?\b",
    "bear off": r"\b(bears?|bearing|borne|bore)( \w+){0,2} off\b",
    "bar": r"\bbar\b",
    "outer board": r"\bouter boards?\b",
    "make": r"\b(made|make|making) (a |that |both )?points?\b",
    "blocked": r"\bblock",
    "open": r"\bopen (point|stop)|\b(is|be) open\b",
    "doubles": r"\bdoubles?\b",
    "blot": r"\bblots?\b",
    "hit": r"\bhit",
    "enter": r"\benter",
    "pass": r"\bpass\b",
    "prime": r"\bprimes?\b",
    "closed board": r"\bclosed board\b",
    "single game": r"\bsingle game\b",
    "gammon": r"\bgammon\b",
}


@pytest.mark.parametrize("quick", [False, True], ids=["whole course", "quick path"])
def test_no_term_is_used_before_it_is_taught(quick):
    taught, early = "", []
    for screen in course().path(quick):
        teaching = " ".join(prose.html for prose in screen.teaching)
        taught += " ".join(re.findall('<a class="term"[^>]*>(.*?)</a>', teaching)) + " "
        shown = " ".join([strip_tags(teaching), *texts(screen)]).lower()
        early += [
            (screen.key, term)
            for term, pattern in TERMS.items()
            if re.search(pattern, shown) and term not in taught
        ]
    assert early == []


def test_no_exercise_needs_notation_but_those_that_teach_it(language):
    for screen in course().screens.values():
        has_notation = re.search(r"\w/\w", " ".join(texts(screen)))
        assert screen.lesson == "notation" or not has_notation, screen.key


@pytest.mark.parametrize(
    "slug", ["both-dice", "larger-die", "entering", "bearing-off", "bearing-off-hard-cases"]
)
def test_the_hardest_rules_get_ten_exercises_or_more(slug):
    assert len(course().lessons[slug].screens) >= 10


def test_no_lesson_brings_up_a_myth_in_order_to_deny_it():
    assert [path.name for path in lesson_files() if "may have read" in path.read_text()] == []


def test_every_rule_that_can_be_broken_has_an_entry_and_a_lesson():
    entries = {entry.id: entry for section in rulebook() for entry in section.entries}
    assert set(Rule) <= set(entries)
    assert {entry.lesson for entry in entries.values()} <= set(course().lessons)


def test_common_mistakes_puts_five_mistakes_and_the_myths_on_trial():
    verdicts = [screen.exercise.solution for screen in course().lessons["common-mistakes"].screens]
    assert verdicts.count("legal") == 4
    assert set(verdicts) - {"legal"} == {
        *("bar-first", "must-play", "larger-die", "bear-off-ready", "two-dice")
    }


def test_written_answers_agree_with_the_engine():
    def exercise(key):
        return SCREENS[key].exercise

    start = exercise("the-board/find-a-point").position
    assert exercise("the-board/find-a-point").points == {p for p in POINTS if start.mine[p] == 3}
    assert exercise("setting-up/direction").points == {start.occupied()[0]}
    mirror = exercise("setting-up/mirror")
    assert mirror.points == {p for p in POINTS if start.theirs[p] != mirror.position.theirs[p]}
    behind = exercise("pip-count/behind-so-wait")
    assert (
        f"{pip_count(behind.position)} pips to {pip_count(behind.position.flipped())}"
        in behind.prompt
    )
    doubled = Stakes(Cube(2, Side.MINE)).worth(Win.SINGLE)
    assert exercise("take-or-pass/one-in-four").number == 3 * doubled - doubled
    either = exercise("larger-die/either-not-both")
    assert len(Turn(either.position, either.roll).legal_plays()) == 1


@pytest.mark.parametrize("slug", OTHER_GAMES)
def test_another_game_s_lesson_is_labelled_and_opens_with_what_differs(slug):
    lesson = course().lessons[slug]
    headings = [block.text for block in lesson.blocks if isinstance(block, Subheading)]
    assert (lesson.standing, lesson.blocks[0].text) == ("variant", "What differs from backgammon")
    assert "House rules you may meet" in headings
    assert len(lesson.screens) >= (6 if slug in OTHER_GAMES[3:] else 3)


def test_only_the_other_games_lessons_have_another_game_s_board():
    for screen in SCREENS.values():
        is_standard = screen.exercise.position.rules is STANDARD
        assert is_standard == (screen.lesson not in OTHER_GAMES), screen.key
