"""The commands of docs/deployment.md, as they are written there."""

import json
import re
import shlex
from urllib.request import Request

from tests.servers import browser, serving
from tutorial.folders import SITE

DOCS = (SITE / "docs" / "deployment.md").read_text()
FIRST = "/en/learn/the-board/find-a-point/"


def documented(name):
    return shlex.split(re.search(rf"^tavola manage ({name}\b.*)", DOCS, re.M)[1], comments=True)


def export(learner, site):
    return json.load(learner.open(f"{site}/en/progress/export/"))


def test_a_backup_of_a_running_site_restores_it_whole(env, manage, tmp_path):
    learner = browser()
    with serving(None, env=env) as site:
        learner.open(site + FIRST, b"answer=8")
        learner.open(f"{site}/en/play/", b"")
        before = export(learner, site)
        manage(*documented("backup"))
        learner.open(site + FIRST, b"answer=7")
        assert "exists" in manage(*documented("backup"), fails=True)
        (tmp_path / "notes.txt").write_text("not a backup")
        manage("restore", "notes.txt", "--yes", fails=True)
        assert "--yes" in manage(*documented("restore")[:-1], fails=True)
        assert len(export(learner, site)["answers"]) == 2
        manage(*documented("restore"))
        assert export(learner, site) == before


def test_a_database_from_before_games_is_upgraded_whole_and_so_is_its_backup(env, manage):
    manage("migrate", "progress", "0002")
    manage(
        "shell",
        "-c",
        "from tutorial.progress.learners import hashed; "
        "learner = Learner.objects.create(); learner.devices.create(token_hash=hashed('old')); "
        "from django.db import connection; "
        "from django.db.migrations.loader import MigrationLoader; "
        "then = MigrationLoader(connection).project_state(('progress', '0002_link')).apps; "
        "then.get_model('progress.Answer').objects.create("
        "learner_id=learner.pk, attempt_id=1, exercise='moving/first-move', verdict='right')",
    )
    manage(*documented("backup"))
    assert manage(*documented("upgrade")) == "Up to date."
    manage(*documented("restore"))
    learner = browser()
    learner.addheaders = [("Cookie", "learner=old")]
    with serving(None, env=env) as site:
        stored = export(learner, site)
    assert ([each["exercise"] for each in stored["answers"]], stored["games"]) == (
        ["moving/first-move"],
        [],
    )


def test_the_documented_https_set_up_passes_django_s_checks_and_works(env, manage):
    settings = dict(re.findall(r"^export (TAVOLA_\w+)=(\S+)", DOCS.split("## Several")[0], re.M))
    assert "no issues" in manage("check", "--deploy", "--fail-level", "WARNING", **settings)
    host = settings["TAVOLA_ALLOWED_HOSTS"]
    headers = {"Host": host, "X-Forwarded-Proto": "https", "Origin": f"https://{host}"}
    with serving(None, env=env | settings) as site:
        response = browser().open(Request(site + FIRST, b"answer=8", headers))
        assert "Secure" in response.headers["Set-Cookie"]
        assert "max-age" in response.headers["Strict-Transport-Security"]
        assert f'href="https://{host}{FIRST}"' in response.read().decode()
        assert manage(*documented("prune")) == "Learners erased: 0."
