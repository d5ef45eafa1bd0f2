"""Adds up the answers that were stored before there were summaries. It changes none of them."""

from itertools import groupby
from operator import attrgetter
from typing import Any

from django.db import migrations

from tutorial.progress.tally import added_up

_BATCH = 2000


def fill(apps: Any, schema_editor: Any) -> None:
    answer, encounter, summary = (
        apps.get_model("progress", name) for name in ("Answer", "Encounter", "Summary")
    )
    answers = answer.objects.order_by("learner_id", "created", "id").iterator(_BATCH)
    encounters: list[Any] = []
    summaries: list[Any] = []

    def store() -> None:
        for model, rows in ((encounter, encounters), (summary, summaries)):
            model.objects.bulk_create(rows)
            rows.clear()

    for learner_id, own in groupby(answers, attrgetter("learner_id")):
        tally, met = added_up(own, encounter)
        summaries.append(summary(learner_id=learner_id, tally=tally.to_json()))
        encounters += met
        if len(encounters) >= _BATCH:
            store()
    store()


def empty(apps: Any, schema_editor: Any) -> None:
    for name in ("Encounter", "Summary"):
        apps.get_model("progress", name).objects.all().delete()


class Migration(migrations.Migration):
    dependencies = [("progress", "0004_summaries")]
    operations = [migrations.RunPython(fill, empty)]
