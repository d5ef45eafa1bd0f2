import os
import shutil
import socket
import subprocess
import zipfile

import pytest
from django.conf import settings
from django.core.management import call_command

from tests.servers import TAVOLA, environment, serving
from tests.servers import browser as visitor
from tutorial.folders import SITE


def failure(data_folder, *arguments):
    result = subprocess.run(
        [*TAVOLA, *arguments],
        env=environment(data_folder),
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
