"""Demonstrations: what the loader refuses, and where the course puts them."""

import pytest

from tests.course.test_loader import LESSON, load
from tutorial.course import CourseFileError, Demonstration, course, rulebook
from tutorial.engine import Position, Side
from tutorial.folders import SITE

DEMO = """\
```demo
id = "there-and-back"
title = "A hit"
position = "13:2 | 9 7:2"

[[steps]]
roll = "6-4"
caption = "You roll."

[[steps]]
refused = "13/7"
rule = "open-point"
caption = "Blocked."

[[steps]]
play = "13/9/3"
caption = "A hit on the way."

[[steps]]
side = "theirs"
roll = "3-1"
play = "bar/3 7/8"
caption = "Hit back."
```

"""


def demonstration(tmp_path, source):
    return load(tmp_path, LESSON.replace("## Recap", f"{source}## Recap")).stages[-1]


def test_both_sides_are_played_with_the_learner_s_numbers(tmp_path):
    _, refused, mine, theirs = demonstration(tmp_path, DEMO).frames
    assert refused.refusal.fault.rule == "open-point"
    assert refused.position == Position.parse("13:2 | 9 7:2")
    assert mine.position == Position.parse("13 3 | bar 7:2")
    assert theirs.position == Position.parse("bar 13 | 8 7 3")
    assert [(move.side, move.hits) for move in theirs.moves] == [
        (Side.THEIRS, True),
        (Side.THEIRS, False),
    ]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"13/9/3"', '"13/7/3"', "step 3: the play `13/7/3` cannot be made"),
        ('"13/9/3"', '"13/9"', "step 4: the turn of 6-4 is not finished"),
        ('"bar/3 7/8"', '"7/8 bar/3"', "step 4: the play `7/8 bar/3` cannot be made"),
        ('side = "theirs"\n', "", "step 4: `mine` cannot roll now"),
        ('refused = "13/7"', 'refused = "13/9/3"', "step 2: the refused play `13/9/3` is legal"),
        ('"open-point"', '"must-play"', "is listed as `must-play` but is `open-point`"),
        ('roll = "6-4"', "", "step 2: `refused` needs a roll"),
        ('caption = "Hit back."', 'caption = "Won."\nscores = 1', "a game that is over"),
        ('caption = "Blocked."', "", "step 2: `caption` is missing"),
        ('caption = "Blocked."', 'caption = "B."\nmove = 1', "step 2: unknown key `move`"),
        ('title = "A hit"', 'title = "A hit"\nroll = "6-4"', "belong in the steps"),
        ('"there-and-back"', '"first-hit"', "is used twice"),
    ],
)
def test_a_wrong_step_fails_with_its_number_and_the_cause(tmp_path, old, new, cause):
    with pytest.raises(CourseFileError) as caught:
        demonstration(tmp_path, DEMO.replace(old, new))
    assert cause in str(caught.value)


def test_the_demonstration_in_the_docs_loads(tmp_path):
    docs = (SITE / "docs" / "lessons.md").read_text(encoding="utf-8")
    found = demonstration(tmp_path, docs.split("````markdown\n")[2].split("````")[0] + "\n")
    assert found.frames[-1].moves[0].hits


def test_every_lesson_shows_before_it_asks():
    asking_first = [
        slug
        for slug, lesson in course().lessons.items()
        if not isinstance(lesson.stages[0], Demonstration)
    ]
    assert asking_first == ["common-mistakes"]  # It brings in no rule.


def test_every_entry_of_the_rules_page_is_shown_by_a_demonstration():
    entries = {entry.id for section in rulebook() for entry in section.entries}
    shown = {rule for each in course().demonstrations for rule in each.rules}
    assert shown == entries - {"variants"}  # That one only lists the other games.
