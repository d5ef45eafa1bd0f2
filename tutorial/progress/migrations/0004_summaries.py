import django.db.models.deletion
import django.utils.timezone
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("progress", "0003_saved_game"),
    ]

    operations = [
        migrations.AddField(
            model_name="answer",
            name="difficulty",
            field=models.PositiveSmallIntegerField(null=True),
        ),
        migrations.CreateModel(
            name="Summary",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("tally", models.JSONField()),
                (
                    "learner",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="summary",
                        to="progress.learner",
                    ),
                ),
            ],
        ),
        migrations.CreateModel(
            name="Encounter",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("exercise", models.CharField(max_length=200)),
                ("solved", models.CharField(blank=True, max_length=10)),
                ("is_spoiled", models.BooleanField(default=False)),
                ("is_known", models.BooleanField(null=True)),
                ("missed", models.JSONField(default=list)),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="encounters",
                        to="progress.learner",
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(
                        fields=("learner", "exercise"), name="one_encounter_an_exercise"
                    )
                ],
            },
        ),
        migrations.CreateModel(
            name="Sitting",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("key", models.CharField(max_length=32)),
                ("kind", models.CharField(max_length=10)),
                ("state", models.JSONField()),
                ("pending", models.JSONField(default=dict)),
                ("answered", models.PositiveSmallIntegerField(default=0)),
                ("score", models.PositiveSmallIntegerField(default=0)),
                ("finished", models.BooleanField(default=False)),
                ("updated", models.DateTimeField(default=django.utils.timezone.now)),
                (
                    "learner",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="sittings",
                        to="progress.learner",
                    ),
                ),
            ],
            options={
                "indexes": [
                    models.Index(fields=["learner", "kind", "updated"], name="latest_sitting"),
                    models.Index(fields=["learner", "kind", "score"], name="best_sitting"),
                ],
                "constraints": [
                    models.UniqueConstraint(fields=("learner", "key"), name="one_sitting_a_key")
                ],
            },
        ),
    ]
