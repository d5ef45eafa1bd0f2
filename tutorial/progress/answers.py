"""Stores answers, keeps what they add up to, and reads that back."""

from collections.abc import Collection

from django.db import transaction
from django.db.models import QuerySet

from . import learners
from .models import Answer, Encounter, Learner, Solved, Summary
from .tally import Tally, added_up


@transaction.atomic
def record(token: str, answer: Answer) -> str:
    """Store an answer for the learner with this token, or for a new one. Returns their token."""
    learner, token = learners.find_or_create(token)
    # The lock makes one learner's answers wait for each other, so that none misses the tally.
    summary = Summary.objects.select_for_update().filter(learner=learner).first()
    summary = summary or add_up_again(learner)
    if learner.answers.filter(attempt_id=answer.attempt_id).exists():
        return token
    answer.learner = learner
    answer.save()
    which = {"learner": learner, "exercise": answer.exercise}
    encounter = Encounter.objects.filter(**which).first() or Encounter(**which)
    tally = Tally.from_json(summary.tally)
    tally.add(answer, encounter)
    encounter.save()
    summary.tally = tally.to_json()
    summary.save(update_fields=["tally"])
    return token


@transaction.atomic
def add_up_again(learner: Learner) -> Summary:
    """From every answer, as after a merge."""
    Learner.objects.select_for_update().get(pk=learner.pk)
    tally, encounters = added_up(learner.answers.order_by("created", "id").iterator())
    learner.encounters.all().delete()
    Encounter.objects.bulk_create(encounters)
    return Summary.objects.update_or_create(learner=learner, defaults={"tally": tally.to_json()})[0]


def tally_of(token: str) -> Tally:
    stored = learners.owned(Summary, token).values_list("tally", flat=True).first()
    return Tally.from_json(stored) if stored else Tally()


def seen(token: str, exercises: Collection[str]) -> set[str]:
    return set(_encounters(token, exercises).values_list("exercise", flat=True))


def known(token: str, exercises: Collection[str]) -> dict[str, bool]:
    """For each that has been answered, whether its latest answer was right with no mistake."""
    found = _encounters(token, exercises).values_list("exercise", "is_known")
    return {exercise: is_known for exercise, is_known in found if is_known is not None}


def solved(token: str, exercises: Collection[str]) -> dict[str, Solved]:
    found = _encounters(token, exercises).values_list("exercise", "solved")
    return {exercise: Solved(how) for exercise, how in found if how}


def _encounters(token: str, exercises: Collection[str]) -> QuerySet[Encounter]:
    return learners.owned(Encounter, token).filter(exercise__in=exercises)
