"""A new kind of exercise with an existing input: this module, and one registration."""

from dataclasses import dataclass, replace

import pytest

from tests.web.page import Page
from tutorial.course import Course, course, questions
from tutorial.course.loader import load_lesson
from tutorial.exercises import Attempt, Exercise, Feedback, Input, Tone
from tutorial.progress.models import Answer
from tutorial.web.learn import course_progress

LESSON = """# Stacks

Counting.

Look for the tallest.

```exercise
id = "tallest"
kind = "tallest-stack"
position = "13:7 6:2 | 1"
prompt = "How tall is your tallest stack?"
hint = "Look at point 13."
why = "Nothing is taller."
```

## Recap

- Count.
"""


@dataclass(frozen=True, kw_only=True)
class TallestStack(Exercise):
    input = Input.NUMBER

    @property
    def solution(self):
        return str(max(self.position.mine))

    def attempt(self, submission):
        attempt = Attempt(self.position, answer=submission.answer)
        if submission.answer is None:
            return self.helped(attempt, submission.help)
        if submission.answer == self.solution:
            return attempt.telling(self.why)
        return replace(attempt, feedback=Feedback(Tone.WRONG, "Count again."))


@pytest.mark.django_db
def test_it_is_loaded_played_helped_recorded_and_projected(client, monkeypatch, tmp_path):
    monkeypatch.setitem(
        questions.KINDS, "tallest-stack", lambda _, common, __: TallestStack(**common)
    )
    (tmp_path / "stacks.md").write_text(LESSON)
    extended = Course(course().lessons | {"stacks": load_lesson(tmp_path / "stacks.md")})
    for module in ("learn.views", "learn.addresses", "learn.course_progress", "teaching.views"):
        monkeypatch.setattr(f"tutorial.web.{module}.course", lambda: extended)
    # Without its cache, which may hold the real course already.
    monkeypatch.setattr(course_progress, "_addresses", course_progress._addresses.__wrapped__)

    page = Page(client, "/en/learn/stacks/tallest/")
    assert "Count again." in page.press("done", answer="2").words
    assert "Look at point 13." in page.press("help").words
    assert page.press("done", answer="7").data("verdict") == "right"
    assert Answer.objects.filter(exercise="stacks/tallest", verdict="right").exists()
    slide = Page(client, "/en/projector/", lesson="stacks", exercise="tallest", reveal="1")
    assert "The answer is “7”. Nothing is taller." in slide.words
