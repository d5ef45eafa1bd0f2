"""Stores answers, keeps what they add up to, and reads that back."""

from collections.abc import Collection
from typing import Any

from django.db import connection, transaction
from django.db.models import Model, QuerySet

from . import learners
from .models import Answer, Encounter, Learner, Solved, Summary
from .tally import Tally, added_up

# Every Done runs these, and building them anew each time would take longer than running them.
_SUMMARY_BY_TOKEN = """
    SELECT * FROM progress_summary
    WHERE learner_id = (SELECT learner_id FROM progress_device WHERE token_hash = %s)
"""
_ENCOUNTER = "SELECT * FROM progress_encounter WHERE learner_id = %s AND exercise = %s"
_NEW_TALLY = "UPDATE progress_summary SET tally = %s WHERE id = %s"
_SOLVED_BY_TOKEN = """
    SELECT exercise, solved FROM progress_encounter
    WHERE learner_id = (SELECT learner_id FROM progress_device WHERE token_hash = %s)
    AND solved != '' AND exercise IN ({})
"""


@transaction.atomic
def record(token: str, answer: Answer) -> str:
    """Store an answer for the learner with this token, or for a new one. Returns their token."""
    summary, token = _locked_summary(token)
    answer.learner_id = owner = summary.learner_id
    if not _insert(answer):
        return token  # The request has been sent twice.
    met = Encounter.objects.raw(_ENCOUNTER, [owner, answer.exercise])
    encounter = next(iter(met), None) or Encounter(learner_id=owner, exercise=answer.exercise)
    tally = Tally.from_json(summary.tally)
    tally.add(answer, encounter)
    if encounter.pk:
        encounter.save()
    else:
        _insert(encounter)
    summary.tally = tally.to_json()
    with connection.cursor() as cursor:
        cursor.execute(_NEW_TALLY, [_for_the_database(summary, "tally"), summary.pk])
    return token


def _insert(row: Model) -> bool:
    """Quicker than `save`. False if a unique constraint says that the row is there already."""
    fields: list[Any] = [field for field in row._meta.concrete_fields if not field.primary_key]
    columns, places = ", ".join(field.column for field in fields), ", ".join(["%s"] * len(fields))
    query = f"INSERT INTO {row._meta.db_table} ({columns}) VALUES ({places}) ON CONFLICT DO NOTHING"
    with connection.cursor() as cursor:
        cursor.execute(query, [_for_the_database(row, field.attname) for field in fields])
        return bool(cursor.rowcount)


def _locked_summary(token: str) -> tuple[Summary, str]:
    """The lock makes one learner's answers wait for each other, so that none misses the tally."""
    lock = "FOR UPDATE" if connection.features.has_select_for_update else ""
    for summary in Summary.objects.raw(_SUMMARY_BY_TOKEN + lock, [learners.hashed(token)]):
        return summary, token
    if learner := learners.find(token):
        return add_up_again(learner), token
    learner, token = learners.create()
    return Summary.objects.create(learner=learner, tally=Tally().to_json()), token


def _for_the_database(row: Model, name: str) -> Any:
    field: Any = row._meta.get_field(name)
    return field.get_db_prep_save(getattr(row, name), connection)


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
    if not token or not exercises:
        return {}
    with connection.cursor() as cursor:
        query = _SOLVED_BY_TOKEN.format(", ".join(["%s"] * len(exercises)))
        cursor.execute(query, [learners.hashed(token), *exercises])
        return {exercise: Solved(how) for exercise, how in cursor.fetchall()}


def _encounters(token: str, exercises: Collection[str]) -> QuerySet[Encounter]:
    return learners.owned(Encounter, token).filter(exercise__in=exercises)
