"""Several processes, a classroom, a crash, and a database that has gone."""

import json
import re
import subprocess
import sys
import threading
import time
from urllib.error import HTTPError
from urllib.request import Request

import pytest

from tests.benchmarks.crowd import Tally, crowd
from tests.deployment.conftest import SERVER
from tests.servers import TAVOLA, browser, running, serving

FIRST = "/en/learn/the-board/find-a-point/"
#: The standard library's WSGI server, announced as `tavola` announces itself.
ANOTHER_SERVER = """
from wsgiref.simple_server import make_server
from tutorial.wsgi import application
server = make_server("127.0.0.1", 0, application)
server.RequestHandlerClass.log_message = lambda *_: None
print(f"http://127.0.0.1:{server.server_port}/", flush=True)
server.serve_forever()
"""


def test_a_learner_moves_between_two_processes_and_loses_nothing(env, tmp_path):
    # Over PostgreSQL they share nothing else, not even a data folder.
    apart = {"TAVOLA_DATA_DIR": str(tmp_path / "elsewhere")} if SERVER else {}
    learner = browser()
    with (
        serving(None, env=env) as first,
        serving(None, [sys.executable, "-c", ANOTHER_SERVER], env=env | apart) as second,
    ):
        learner.open(first + FIRST, b"answer=8")
        learner.open(f"{second}/en/learn/larger-die/either-not-both/", b"play=22/16")
        game = learner.open(f"{first}/en/play/", b"variant=tavla&opponent=friend").url.removeprefix(
            first
        )
        pages = [
            learner.open(f"{site}{game}?turn=0", b"action=roll").read().decode()
            for site in (second, first)
        ]
        exports = [
            json.load(learner.open(f"{site}/en/progress/export/")) for site in (first, second)
        ]
        style = re.search(r'href="(/static/css/site[^"]*)"', pages[0])[1]
        assert learner.open(second + style).status == 200
    assert len({re.search('data-roll="(.*?)"', page)[1] for page in pages}) == 1
    assert exports[0] == exports[1]
    assert (len(exports[0]["answers"]), exports[0]["games"][0]["turn"]) == (2, 1)


def test_a_phone_on_the_local_network_needs_no_further_setting(env):
    headers = {"Host": "192.168.1.20:8000", "Origin": "http://192.168.1.20:8000"}
    with serving(None, [*TAVOLA, "--host", "0.0.0.0"], env=env) as site:
        response = browser().open(Request(site + FIRST, b"answer=8", headers))
        assert "Secure" not in response.headers["Set-Cookie"]
        assert 'data-verdict="right"' in response.read().decode()


def test_a_teacher_at_localhost_is_given_the_address_for_phones(env):
    env = env | {"TAVOLA_NETWORK_ADDRESS": "192.168.1.20"}
    with running(None, [*TAVOLA, "--host", "0.0.0.0"], env=env) as (process, site):
        for_phones = site.replace("localhost", "192.168.1.20")
        assert process.stdout.readline() == f"On a phone on the same network, open {for_phones}/\n"
        slide = browser().open(f"{site}/en/projector/?lesson=cube").read().decode()
        assert f'<a href="{for_phones}/learn/cube/' in slide


def test_every_acknowledged_answer_survives_a_kill_under_load(env, manage):
    tally = Tally()
    with running(None, env=env) as (process, site):
        load = threading.Thread(target=crowd, args=(site, [""] * 20, 30, 0.05, tally))
        load.start()
        while len(tally.acknowledged) < 60 and load.is_alive():
            time.sleep(0.01)
        process.kill()
        load.join()
    stored = json.loads(manage("dumpdata", "progress.answer"))
    assert (tally.errors, len(tally.acknowledged) >= 60) == (20, True)
    assert tally.acknowledged <= {each["fields"]["attempt_id"].replace("-", "") for each in stored}


def test_without_its_database_the_site_teaches_on_and_logs_no_private_link(env, tmp_path):
    url = (
        f"postgres:///tavola?host={tmp_path}"
        if SERVER
        else f"sqlite:///{tmp_path}/gone/tavola.sqlite3"
    )
    command, learner = [sys.executable, "-c", ANOTHER_SERVER], browser()
    learner.addheaders = [("Cookie", "learner=someone")]
    with running(None, command, env=env | {"TAVOLA_DATABASE_URL": url}, stderr=subprocess.PIPE) as (
        process,
        site,
    ):
        puzzle = learner.open(f"{site}/en/practice/entry/").url
        for address, answer in ((site + FIRST, b"answer=8"), (puzzle, b"play=1/2")):
            page = learner.open(address, answer).read().decode()
            assert "data-verdict" in page
            assert "Your progress could not be saved." in page
        for path in ("progress/", "play/", "progress/join/a-private-token/"):
            with pytest.raises(HTTPError, match="503") as refused:
                learner.open(f"{site}/en/{path}")
            assert "Lessons and puzzles still work." in refused.value.read().decode()
        process.terminate()
        log = process.stderr.read()
    assert "/progress/join/…" in log
    assert "a-private-token" not in log
