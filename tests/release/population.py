"""A database of the first release with many learners, and what an upgrade must make of it."""

import hashlib
import json
import sqlite3
from collections import Counter
from contextlib import closing
from datetime import UTC, datetime, timedelta
from functools import cache
from pathlib import Path
from random import Random
from typing import NamedTuple

from tutorial.practice.bank import RULE_THEMES, entries

RELEASED = Path(__file__).parent / "ba9a2f9" / "database.sql"
ANSWERS = 20
#: One learner in this many has a stored game, and one in this many a private link.
A_GAME, A_LINK = 5, 50
_START = datetime(2026, 1, 1, tzinfo=UTC)
_LESSONS = [
    (f"{lesson}/exercise-{number}", rule)
    for lesson, rule in [("both-dice", "must-play"), ("entering", "bar-first"), ("cube", "")]
    for number in range(12)
]
_TABLES = ("learner", "device", "link", "answer", "savedgame")


class Story(NamedTuple):
    """How an exercise went, and what that comes to by docs/practice.md."""

    #: Each is a verdict, and whether help was used.
    answers: tuple[tuple[str, bool], ...]
    solved: str
    is_spoiled: bool
    is_known: bool


_STORIES = [
    *[Story((("right", False),), "first-try", False, True)] * 6,
    Story((("right", True),), "with-help", True, False),
    Story((("illegal", False),), "", True, False),
    Story((("illegal", False), ("right", False)), "with-help", True, True),
    Story((("illegal", False), ("illegal", False), ("right", True)), "with-help", True, False),
]


@cache
def _exercises():
    puzzles = [(e.key, str(e.rule)) for theme in RULE_THEMES for e in entries(theme) if e.rule]
    return _LESSONS + list(dict(puzzles[:: len(puzzles) // len(_LESSONS)]).items())


def history(learner):
    """Each exercise that this learner met, with its rule and its story. Always the same."""
    random, left = Random(learner), ANSWERS
    for exercise, rule in random.sample(_exercises(), ANSWERS):
        story = random.choice([each for each in _STORIES if len(each.answers) <= left])
        yield exercise, rule, story
        if not (left := left - len(story.answers)):
            return


def _moment(learner, number):
    """Everyone has four sessions of five answers, a day apart."""
    return _START + timedelta(days=number // 5, minutes=learner + number)


def _stamp(learner, number=0):
    return str(_moment(learner, number).replace(tzinfo=None))


def _hashed(text):
    return hashlib.sha256(text.encode()).hexdigest()


def _answers(learner):
    given = (
        (exercise, rule, *answer)
        for exercise, rule, story in history(learner)
        for answer in story.answers
    )
    for number, (exercise, rule, verdict, helped) in enumerate(given):
        broken = f'["{rule}"]' if rule and verdict == "illegal" else "[]"
        verdict = verdict if rule or verdict == "right" else "wrong"
        attempt, when = _hashed(f"{learner} {number}")[:32], _stamp(learner, number)
        yield None, attempt, exercise, verdict, rule, broken, helped, when, learner


def build(path, learners):
    """Returns how many encounters their answers come to."""
    with closing(sqlite3.connect(path)) as database:
        database.executescript(RELEASED.read_text(encoding="utf-8"))
        games = database.execute("SELECT turn, state, finished FROM progress_savedgame").fetchall()

        def insert(table, *rows):
            blanks = ", ".join("?" * len(rows[0]))
            database.executemany(f"INSERT INTO progress_{table} VALUES ({blanks})", rows)

        for table in _TABLES:
            database.execute(f"DELETE FROM progress_{table}")
        encounters, waiting = 0, []
        for learner in range(1, learners + 1):
            since = _stamp(learner)
            insert("learner", (learner, since))
            insert("device", (None, _hashed(f"device-{learner}"), since, learner))
            if learner % A_LINK == 0:
                insert("link", (None, _hashed(f"link-{learner}"), since, learner))
            if learner % A_GAME == 0:
                key, game = _hashed(f"game-{learner}")[:32], games[learner % len(games)]
                insert("savedgame", (key, *game, since, since, learner))
            answers = list(_answers(learner))
            encounters += len({answer[2] for answer in answers})
            waiting += answers
            if learner % 1000 == 0 or learner == learners:
                # In order of time, so that learners' answers are mixed as they are on a real site.
                insert("answer", *sorted(waiting, key=lambda answer: answer[7]))
                waiting.clear()
        database.commit()
    return encounters


def released_rows(path):
    """For each table of the release, its number of rows and a digest of its released columns."""
    found = {}
    with closing(sqlite3.connect(":memory:")) as schema, closing(sqlite3.connect(path)) as database:
        schema.executescript(RELEASED.read_text(encoding="utf-8"))
        for table in _TABLES:
            columns = ", ".join(
                row[1] for row in schema.execute(f"PRAGMA table_info(progress_{table})")
            )
            count, digest = 0, hashlib.sha256()
            for row in database.execute(f"SELECT {columns} FROM progress_{table} ORDER BY id"):
                count += 1
                digest.update(repr(row).encode())
            found[table] = count, digest.hexdigest()
    return found


def assert_nothing_is_lost(path, learners, before, encounters, sample):
    """`before` is from `released_rows` before the upgrade, and `encounters` from `build`."""
    assert released_rows(path) == before
    assert {table: count for table, (count, _) in before.items()} == {
        "learner": learners,
        "device": learners,
        "link": learners // A_LINK,
        "answer": learners * ANSWERS,
        "savedgame": learners // A_GAME,
    }
    with closing(sqlite3.connect(path)) as database:
        for table, count in (("summary", learners), ("encounter", encounters)):
            assert database.execute(f"SELECT count(*) FROM progress_{table}").fetchone() == (count,)
        for learner in sample:
            assert _stored(database, learner) == _expected(learner), learner


def _stored(database, learner):
    def select(columns, table):
        query = f"SELECT {columns} FROM progress_{table} WHERE learner_id = ?"
        return database.execute(query, [learner])

    tally = json.loads(select("tally", "summary").fetchone()[0])
    rows = select("exercise, solved, is_spoiled, is_known, missed", "encounter")
    return {
        "encounters": {key: (*rest, json.loads(missed)) for key, *rest, missed in rows},
        "rules": {rule: memory["recent"] for rule, memory in tally["rules"].items()},
        "puzzles": Counter(solved=tally["puzzles_solved"], rated=tally["rated"]),
        "active": tally["active"],
    }


def _expected(learner):
    """The release kept no difficulty, so none of its puzzles is rated."""
    encounters, rules, puzzles = {}, {}, Counter()
    for exercise, rule, story in history(learner):
        missed = [rule] if rule and story.is_spoiled else []
        encounters[exercise] = (story.solved, story.is_spoiled, story.is_known, missed)
        puzzles["solved"] += bool(story.solved) and exercise.startswith("puzzle:")
        if rule:
            rules[rule] = [*rules.get(rule, []), not story.is_spoiled][-5:]
    quarters = {int(_moment(learner, number).timestamp()) // 900 for number in range(ANSWERS)}
    return {
        "encounters": encounters,
        "rules": rules,
        "puzzles": puzzles,
        "active": sorted(quarters),
    }
