"""A backup never passes damage on, and a restore never destroys what was there."""

import os
import re
import sqlite3
import subprocess
from contextlib import closing

import pytest

from tests.deployment.conftest import SERVER
from tutorial.progress.backups import postgres

on_sqlite = pytest.mark.skipif(bool(SERVER), reason="it damages SQLite's own file")
on_postgres = pytest.mark.skipif(not SERVER, reason="TAVOLA_DATABASE_URL is not set")
PAGE = 4096


@pytest.fixture
def learners(manage):
    """Adds that many, each with a game longer than a page, and returns how many there are."""
    manage("upgrade")

    def add(count):
        code = (
            f"import secrets\nfor _ in range({count}): "
            "Learner.objects.create().games.create(state=[secrets.token_hex(5000)])\n"
            "print(Learner.objects.count())"
        )
        return int(manage("shell", "-c", code).split()[-1])

    return add


def zero_a_page_in_the_middle(content):
    start = len(content) // 2 // PAGE * PAGE
    return content[:start] + bytes(PAGE) + content[start + PAGE :]


def zero_the_last_page(content):
    return content[:-PAGE] + bytes(PAGE)


def zero_the_first_page(content):
    return bytes(PAGE) + content[PAGE:]


def cut_short(content):
    return content[:-1500]


DAMAGES = [zero_a_page_in_the_middle, zero_the_last_page, zero_the_first_page, cut_short]


def test_a_damaged_backup_is_refused_and_a_sound_one_keeps_what_it_replaces(
    learners, manage, tmp_path
):
    learners(20)
    manage("backup", "good")
    learners(1)
    for damage in DAMAGES:
        (tmp_path / "bad").write_bytes(damage((tmp_path / "good").read_bytes()))
        assert "bad" in manage("restore", "bad", "--yes", fails=True), damage
    assert (learners(0), list(tmp_path.glob("data/replaced-*"))) == (21, [])
    kept = re.search(r"kept as (.*)\.$", manage("restore", "good", "--yes"))[1]
    assert learners(0) == 20
    manage("restore", kept, "--yes")
    assert learners(0) == 21


@on_sqlite
def test_a_damaged_database_is_not_backed_up_but_can_be_restored_over(learners, manage, tmp_path):
    learners(20)
    manage("backup", "good")
    database = tmp_path / "data" / "tavola.sqlite3"
    for damage in DAMAGES:
        database.write_bytes(damaged := damage(database.read_bytes()))
        assert "damaged" in manage("backup", "bad", fails=True), damage
        assert not (tmp_path / "bad").exists()
        manage("restore", "good", "--yes")
        assert max(tmp_path.glob("data/replaced-*.backup")).read_bytes() == damaged
    assert learners(0) == 20


@on_sqlite
def test_a_backup_restores_on_a_new_machine(learners, manage, tmp_path):
    learners(2)
    manage("backup", "good")
    manage("restore", "good", "--yes", TAVOLA_DATA_DIR=str(tmp_path / "new"))
    with closing(sqlite3.connect(tmp_path / "new" / "tavola.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM progress_learner").fetchone() == (2,)


@on_postgres
def test_a_restore_leaves_the_tables_of_others_alone(learners, manage, env, tmp_path):
    import psycopg

    learners(2)
    url, indexes = env["TAVOLA_DATABASE_URL"], "SELECT indexname FROM pg_indexes ORDER BY 1"
    with psycopg.connect(url, autocommit=True) as database:
        database.execute("CREATE TABLE shop (item text PRIMARY KEY); INSERT INTO shop VALUES ('a')")
        # As the release made them: of the whole database.
        subprocess.run(["pg_dump", "-Fc", "-f", tmp_path / "old", url], check=True, env=os.environ)
        manage("backup", "new")
        database.execute("INSERT INTO shop VALUES ('b')")
        database.execute("INSERT INTO django_migrations VALUES (999, 'shop', 'later', now())")
        before = database.execute(indexes).fetchall()
        for backup in ("old", "new"):
            learners(1)
            manage("restore", backup, "--yes")
            assert learners(0) == 2
            assert database.execute("SELECT count(*) FROM shop").fetchone() == (2,)
            theirs = database.execute("SELECT name FROM django_migrations WHERE app = 'shop'")
            assert (theirs.fetchall(), database.execute(indexes).fetchall()) == (
                [("later",)],
                before,
            )


@on_postgres
@pytest.mark.django_db
def test_the_settings_of_a_newer_client_are_left_out():
    script = b"SET lock_timeout = 0;\nSET of_a_later_version = 0;\nCREATE TABLE a ();\nSET b = 1;\n"
    assert postgres._without_unknown_settings(script).split(b"\n") == [
        b"SET lock_timeout = 0;",
        b"",
        b"CREATE TABLE a ();",
        b"SET b = 1;",
        b"",
    ]
