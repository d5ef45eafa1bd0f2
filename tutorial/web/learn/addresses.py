"""Where each stage of the course is, and what comes after it."""

from django.urls import reverse

from tutorial.course import Demonstration, Screen, course
from tutorial.course.model import Stage

QUICK = {"path": "quick"}


def stage_address(stage: Stage, quick: bool = False) -> str:
    return reverse("exercise", args=[stage.lesson, stage.id], query=QUICK if quick else None)


def ways_in(quick: bool) -> dict[str, Stage]:
    """For each exercise, the stage to start from: the demonstrations before it come first."""
    found: dict[str, Stage] = {}
    shown_first: Demonstration | None = None
    for stage in course().route(quick):
        if isinstance(stage, Screen):
            found[stage.key], shown_first = shown_first or stage, None
        elif shown_first is None or (shown_first.lesson != stage.lesson and not quick):
            shown_first = stage
    return found


def address_after(stage: Stage, quick: bool) -> str:
    stages = course().route(quick) if quick else course().lessons[stage.lesson].stages
    later = stages[[each.key for each in stages].index(stage.key) + 1 :]
    if later:
        return stage_address(later[0], quick)
    return reverse("coached-game") if quick else reverse("complete", args=[stage.lesson])
