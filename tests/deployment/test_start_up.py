import os
import shutil
import socket
import sqlite3
import subprocess
import zipfile
from contextlib import closing
from urllib.request import Request

import pytest
from django.conf import settings
from django.core.management import call_command
from django.db import connection

from tests.servers import TAVOLA, environment, serving
from tests.servers import browser as visitor
from tutorial.folders import SITE
from tutorial.progress.models import Learner


def failure(data_folder, *arguments, **variables):
    result = subprocess.run(
        [*TAVOLA, *arguments],
        env=environment(data_folder) | variables,
        capture_output=True,
        text=True,
        timeout=60,
    )
    assert result.returncode == 1
    (line,) = result.stderr.splitlines()
    return line


def test_progress_and_the_secret_key_survive_a_restart(tmp_path):
    browser = visitor()
    with serving(tmp_path) as site:
        browser.open(f"{site}/en/learn/the-board/find-a-point/", b"answer=8").close()
    key = (tmp_path / "secret-key").read_text()
    with serving(tmp_path) as site, browser.open(f"{site}/en/learn/the-board/") as page:
        assert "Solved at the first try" in page.read().decode()
    assert (tmp_path / "secret-key").read_text() == key
    assert len(key) >= 50
    assert not settings.DEBUG


def test_a_busy_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"port {port}" in failure(tmp_path, "--port", str(port))


@pytest.mark.parametrize("arguments", [("--port", "0"), ("manage", "check")])
def test_an_unwritable_folder_gets_one_clear_line(tmp_path, arguments):
    (tmp_path / "file").touch()
    assert "TAVOLA_DATA_DIR" in failure(tmp_path / "file" / "data", *arguments)


@pytest.mark.parametrize(
    ("url", "said"),
    [
        ("postgres://me:hush#1@127.0.0.1/tavola", "%23"),
        ("postgres://me:hush/1@127.0.0.1/tavola", "%2F"),
        ("sqlite://tavola.db", "three slashes"),
        ("tavola.db", "not the address of a database"),
    ],
)
def test_a_mistaken_database_address_gets_one_clear_line(tmp_path, url, said):
    line = failure(tmp_path, "--port", "0", TAVOLA_DATABASE_URL=url)
    assert (said in line, "hush" in line) == (True, False)


def test_another_program_s_file_is_refused_and_left_as_it_is(tmp_path):
    path = tmp_path / "tavola.sqlite3"
    with closing(sqlite3.connect(path)) as database:
        database.execute("CREATE TABLE recipes (name)")
    before = path.read_bytes()
    assert "another program" in failure(tmp_path, "--port", "0")
    assert path.read_bytes() == before
    path.write_text("not a database at all, only some words")
    assert "Cannot prepare the database" in failure(tmp_path, "--port", "0")


def test_first_starts_at_once_and_a_damaged_key_or_manifest_do_no_harm(tmp_path):
    env = environment(tmp_path) | {"TAVOLA_STATIC": "collected"}
    starts = [subprocess.Popen([*TAVOLA, "manage", "upgrade"], env=env) for _ in range(3)]
    assert [each.wait() for each in starts] == [0, 0, 0]
    for name in ("secret-key", "static/staticfiles.json"):
        (tmp_path / name).write_bytes(b"\xff\x00{")
    with serving(tmp_path) as site:
        assert visitor().open(f"{site}/en/").status == 200
        by_address = Request(f"{site}/healthz", headers={"Host": "192.0.2.1"})
        assert visitor().open(by_address).read() == b"ok\n"


def test_an_erased_answer_is_in_no_file(tmp_path):
    def files_that_hold_it():
        return [
            each.name for each in tmp_path.glob("tavola.*") if b"find-a-point" in each.read_bytes()
        ]

    browser = visitor()
    with serving(tmp_path) as site:
        browser.open(f"{site}/en/learn/the-board/find-a-point/", b"answer=8").close()
        assert files_that_hold_it()
        browser.open(f"{site}/en/progress/erase/", b"").close()
        assert files_that_hold_it() == []


@pytest.mark.django_db(transaction=True)
def test_a_database_that_takes_no_writes_is_not_healthy(client):
    stop, start = {
        "sqlite": ("PRAGMA query_only = ON", "PRAGMA query_only = OFF"),
        "postgresql": (
            "SET default_transaction_read_only = on",
            "SET default_transaction_read_only = off",
        ),
    }[connection.vendor]
    with connection.cursor() as cursor:
        cursor.execute(stop)
        status = client.get("/healthz").status_code
        cursor.execute(start)
    assert (status, client.get("/healthz").status_code, Learner.objects.count()) == (503, 200, 0)


@pytest.mark.django_db
def test_no_migration_is_missing(capsys):
    call_command("makemigrations", check=True, dry_run=True)
    assert "No changes" in capsys.readouterr().out


def test_a_wheel_serves_the_translated_site_from_any_folder(tmp_path):
    uv = os.environ.get("UV") or shutil.which("uv")
    if uv is None:
        pytest.skip("building the wheel needs uv")
    subprocess.run([uv, "build", "--quiet", "--wheel", "--out-dir", tmp_path, SITE], check=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "installed")
    check = "import tutorial.folders as f; assert not f.IS_CHECKOUT; "
    command = [*TAVOLA[:2], check + TAVOLA[2]]
    env = environment(tmp_path / "data") | {"PYTHONPATH": str(tmp_path / "installed")}
    with (
        serving(None, command, env=env, cwd=tmp_path) as site,
        visitor().open(f"{site}/pt/learn/larger-die/") as page,
    ):
        text = page.read().decode()
    assert "Regras" in text
    assert "número maior" in text.lower()
