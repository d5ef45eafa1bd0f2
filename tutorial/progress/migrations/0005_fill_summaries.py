"""Adds up the answers that were stored before there were summaries. It changes none of them."""

from itertools import groupby
from operator import attrgetter
from types import SimpleNamespace
from typing import Any

from django.db import migrations

from tutorial.progress.tally import added_up

_BATCH = 2000


class _Rows:
    """New rows of a model, as plain objects. Its own instances would take most of the time."""

    def __init__(self, model: Any, connection: Any) -> None:
        self._connection, quote = connection, connection.ops.quote_name
        self._fields = [field for field in model._meta.concrete_fields if not field.primary_key]
        self._defaults = {field.attname: field.get_default() for field in self._fields}
        columns = ", ".join(quote(field.column) for field in self._fields)
        blanks = ", ".join(["%s"] * len(self._fields))
        self._insert = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({blanks})"
        self._waiting: list[Any] = []

    def new(self, **values: Any) -> Any:
        """The rows share their defaults, so a list is replaced and never changed in place."""
        return SimpleNamespace(**self._defaults | values)

    def add(self, *rows: Any) -> None:
        self._waiting += rows
        if len(self._waiting) >= _BATCH:
            self.store()

    def store(self) -> None:
        values = [
            [
                field.get_db_prep_save(getattr(row, field.attname), self._connection)
                for field in self._fields
            ]
            for row in self._waiting
        ]
        with self._connection.cursor() as cursor:
            cursor.executemany(self._insert, values)
        self._waiting.clear()


def fill(apps: Any, schema_editor: Any) -> None:
    answer = apps.get_model("progress", "Answer")
    encounters, summaries = (
        _Rows(apps.get_model("progress", name), schema_editor.connection)
        for name in ("Encounter", "Summary")
    )
    read = [field.attname for field in answer._meta.concrete_fields if field.name != "attempt_id"]
    answers = answer.objects.order_by("learner_id", "created", "id").values_list(*read, named=True)
    for learner_id, own in groupby(answers.iterator(_BATCH), attrgetter("learner_id")):
        tally, met = added_up(own, encounters.new)
        summaries.add(summaries.new(learner_id=learner_id, tally=tally.to_json()))
        encounters.add(*met)
    encounters.store()
    summaries.store()


def empty(apps: Any, schema_editor: Any) -> None:
    for name in ("Encounter", "Summary"):
        apps.get_model("progress", name).objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("progress", "0004_summaries")]
    operations = [migrations.RunPython(fill, empty)]
