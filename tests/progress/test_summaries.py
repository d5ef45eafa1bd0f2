"""The summaries of answers: after the migration that fills them, and after a merge."""

from datetime import timedelta
from uuid import uuid4

import pytest
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from tests.progress.simulation import START
from tutorial.progress import answers, learners, links, sittings
from tutorial.progress.models import Answer

RELEASED = [("progress", "0003_saved_game")]
#: Exercise, verdict, rule, broken, helped.
HISTORY = [
    ("entering/one-way-in", "right", "enter", [], False),
    ("puzzle:a", "refused", "enter", ["bar-first"], False),
    ("puzzle:a", "right", "enter", ["bar-first"], False),
    ("puzzle:b", "right", "must-play", [], True),
    ("placement:c", "wrong", "", [], False),
]


def fields(minute, exercise, verdict, rule, broken, helped):
    names = {"exercise": exercise, "verdict": verdict, "rule": rule, "broken": broken}
    return names | {
        "helped": helped,
        "attempt_id": uuid4(),
        "created": START + timedelta(minutes=minute),
    }


def assert_adds_up_to_the_history(token):
    tally, keys = answers.tally_of(token), [row[0] for row in HISTORY]
    recent = {rule: memory.recent for rule, memory in tally.memories.items()}
    assert recent == {"enter": [True, True], "bar-first": [False], "must-play": [False]}
    assert tally.puzzles_solved == 2
    assert answers.solved(token, keys) == {
        "entering/one-way-in": "first-try",
        "puzzle:a": "with-help",
        "puzzle:b": "with-help",
    }
    assert answers.known(token, ["placement:c"]) == {"placement:c": False}


@pytest.mark.django_db(transaction=True)
def test_the_migration_adds_up_each_learner_s_old_answers():
    executor = MigrationExecutor(connection)
    latest = executor.loader.graph.leaf_nodes("progress")
    model = executor.migrate(RELEASED).apps.get_model
    try:
        for token, history in (("busy", HISTORY), ("new", HISTORY[:1]), ("idle", [])):
            learner = model("progress.Learner").objects.create()
            model("progress.Device").objects.create(
                learner=learner, token_hash=learners.hashed(token)
            )
            for minute, row in reversed(list(enumerate(history))):
                model("progress.Answer").objects.create(learner=learner, **fields(minute, *row))
    finally:
        MigrationExecutor(connection).migrate(latest)
    assert_adds_up_to_the_history("busy")
    assert list(answers.tally_of("new").memories) == ["enter"]
    assert not answers.tally_of("idle").has_answers
    assert Answer.objects.count() == len(HISTORY) + 1


@pytest.mark.django_db
def test_a_merge_adds_up_both_learners_answers_in_their_order():
    tokens = ["", ""]
    for minute, row in enumerate(HISTORY):
        tokens[minute % 2] = answers.record(tokens[minute % 2], Answer(**fields(minute, *row)))
    for token, answered in zip(tokens, (2, 5), strict=True):
        sittings.keep(token, "shared", 0, kind="test", state={}, answered=answered)
    links.join(links.create(learners.find(tokens[0]), tokens[0]), tokens[1])
    for token in tokens:
        assert_adds_up_to_the_history(token)
        assert sittings.find(token, "shared").answered == 5


@pytest.mark.django_db
def test_an_answer_that_is_sent_twice_is_added_once():
    same = fields(0, "a", "right", "enter", [], False) | {"difficulty": 1000}
    token = answers.record("", Answer(**same))
    answers.record(token, Answer(**same | {"exercise": "b"}))
    assert answers.tally_of(token).rating.puzzles == 1
