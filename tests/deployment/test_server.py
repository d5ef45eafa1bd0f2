"""The server itself: its workers, its stop, and visitors who come in crowds or stall."""

import json
import os
import resource
import signal
import socket
import sqlite3
import subprocess
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from urllib.error import HTTPError
from urllib.parse import urlsplit

import pytest

from tests.benchmarks.memory import children, helpers
from tests.deployment.conftest import SERVER
from tests.servers import TAVOLA, browser, environment, running, serving
from tutorial import cores
from tutorial.server.lanes import LANES

FIRST = "/en/learn/the-board/find-a-point/"
FORM = {"Content-Type": "application/x-www-form-urlencoded"}
ONE_WORKER = [*TAVOLA, "--workers", "1"]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_listening(site):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", urlsplit(site).port)) == 0


def is_hangup_ignored():
    """As under `nohup`, which the server inherits."""
    return signal.getsignal(signal.SIGHUP) is signal.SIG_IGN


def half_sent_answer(site):
    line = HTTPConnection(urlsplit(site).netloc, timeout=60)
    line.request("POST", FIRST, b"answer", FORM | {"Content-Length": "8"})
    return closing(line)


def test_it_runs_the_workers_asked_for_replaces_one_that_dies_and_leaves_none_behind(tmp_path):
    with running(tmp_path, [*TAVOLA, "--workers", "3"]) as (process, site):
        first, *others = children(process.pid)
        assert len(others) == 2
        os.kill(first.pid, signal.SIGKILL)
        wait_until(lambda: len({each.pid for each in children(process.pid)} - {first.pid}) == 3)
        assert browser().open(site + FIRST).status == 200
        process.kill()
        wait_until(lambda: not is_listening(site))


def test_workers_start_as_they_must_on_macos_and_windows_and_end_with_their_terminal(tmp_path):
    afresh = "import multiprocessing; multiprocessing.set_start_method('spawn'); "
    with running(tmp_path, [*TAVOLA[:2], afresh + TAVOLA[2]]) as (process, site):
        assert b'data-verdict="right"' in browser().open(site + FIRST, b"answer=8").read()
        assert browser().open(f"{site}/diagram.png").read()[1:4] == b"PNG"
        process.send_signal(signal.SIGINT if is_hangup_ignored() else signal.SIGHUP)
        wait_until(lambda: not is_listening(site))


@pytest.mark.parametrize("workers", ["0", "-1", "two"])
def test_a_wrong_number_of_workers_is_named(tmp_path, workers):
    command = [*TAVOLA, "--workers", workers]
    done = subprocess.run(command, env=environment(tmp_path), capture_output=True, text=True)
    assert (done.returncode, "is not a whole number from 1 up" in done.stderr) == (2, True)


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
def test_a_stop_finishes_what_has_begun_and_leaves_everything_in_one_file(tmp_path, stop):
    with running(tmp_path, ONE_WORKER, stderr=subprocess.PIPE) as (process, site):
        with half_sent_answer(site) as line:
            browser().open(site + FIRST, b"answer=8").close()
            process.send_signal(stop)
            time.sleep(0.5)
            line.send(b"=8")
            assert b'data-verdict="right"' in line.getresponse().read()
        assert (process.wait(), process.stderr.read()) == (0, "")
    assert [each.name for each in tmp_path.glob("tavola.*")] == ["tavola.sqlite3"]
    with closing(sqlite3.connect(tmp_path / "tavola.sqlite3")) as database:
        assert database.execute("SELECT count(*) FROM progress_answer").fetchone() == (2,)


def test_stalled_visitors_hold_up_nobody_and_odd_bodies_are_read_or_refused(tmp_path):
    with serving(tmp_path, ONE_WORKER) as site, ExitStack() as stalled:
        for _ in range(2 * LANES):
            stalled.enter_context(half_sent_answer(site))
        line = HTTPConnection(urlsplit(site).netloc, timeout=60)
        line.request("POST", FIRST, iter([b"answer", b"=8"]), FORM)  # In chunks, with no length.
        assert b'data-verdict="right"' in line.getresponse().read()
        unescaped = stalled.enter_context(socket.create_connection((line.host, line.port)))
        unescaped.sendall("GET /pt/search/?q=peça HTTP/1.0\r\nHost: localhost\r\n\r\n".encode())
        assert 'value="peça"' in unescaped.makefile(encoding="utf-8").read()
        with pytest.raises(HTTPError, match="413") as refused:
            browser().open(f"{site}/pt/import/", b"x" * 20_000_000)
        assert 'lang="pt' in refused.value.read().decode()


def test_with_few_file_descriptors_a_crowd_is_served_and_nothing_is_logged(tmp_path):
    def limit():
        resource.setrlimit(resource.RLIMIT_NOFILE, (256, 256))

    options = {"preexec_fn": limit, "stderr": subprocess.PIPE}
    with running(tmp_path, ONE_WORKER, **options) as (process, site), ExitStack() as kept:
        lines = [HTTPConnection(urlsplit(site).netloc, timeout=60) for _ in range(300)]
        for line in lines:
            kept.enter_context(closing(line)).request("POST", FIRST, b"answer=8", FORM)
        assert {"learner=" in line.getresponse().headers["Set-Cookie"] for line in lines} == {True}
        process.terminate()
        assert process.stderr.read() == ""


def test_a_coach_that_the_cpu_cannot_run_costs_only_the_advice(tmp_path):
    (tmp_path / "bgsage.py").write_text("import signal; signal.raise_signal(signal.SIGILL)")
    env = environment(tmp_path / "data") | {"PYTHONPATH": str(tmp_path)}
    with serving(None, env=env, stderr=subprocess.DEVNULL) as site:

        def page(address):
            return browser().open(f"{site}/en/{address}").read().decode()

        assert "full strength" in page("play/")
        assert "advice is not available" in page("referee/?roll=3-1&show=expert")
        wait_until(lambda: "full strength" not in page("play/"))
        assert "expert" not in page("referee/?roll=3-1")


def test_all_workers_share_one_painter_which_ends_with_the_server(tmp_path):
    with running(tmp_path, [*TAVOLA, "--workers", "2"]) as (process, site):
        for width in range(100, 120):
            assert browser().open(f"{site}/diagram.png?width={width}").read()[1:4] == b"PNG"
        (painter,) = helpers(process, "painter")

    def is_running():
        state = subprocess.run(["ps", "-o", "stat=", "-p", str(painter.pid)], capture_output=True)
        return state.stdout.strip()[:1] not in (b"", b"Z")

    wait_until(lambda: not is_running())


@contextmanager
def a_line_to_the_database_that_can_hang(url):
    """Gives the database's address by way of a relay, and an event that lets bytes through."""
    target, flowing = urlsplit(url), threading.Event()
    flowing.set()

    def relay(source, sink):
        with closing(sink):
            while data := source.recv(65536):
                flowing.wait()
                sink.sendall(data)

    def quietly(action, *arguments):
        def run():
            with suppress(OSError):
                action(*arguments)

        threading.Thread(target=run, daemon=True).start()

    def accept(listener):
        while True:
            client = listener.accept()[0]
            server = socket.create_connection((target.hostname, target.port))
            quietly(relay, client, server)
            quietly(relay, server, client)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        quietly(accept, listener)
        user = target.netloc.partition("@")[0]
        yield target._replace(netloc=f"{user}@127.0.0.1:{listener.getsockname()[1]}"), flowing
        flowing.set()


@pytest.mark.skipif(not SERVER, reason="TAVOLA_DATABASE_URL is not set")
def test_lessons_go_on_while_postgresql_hangs_and_are_saved_again_afterwards(env):
    with (
        a_line_to_the_database_that_can_hang(env["TAVOLA_DATABASE_URL"]) as (url, flowing),
        serving(None, ONE_WORKER, env=env | {"TAVOLA_DATABASE_URL": url.geturl()}) as site,
    ):
        learner = browser()

        def is_saved():
            page = learner.open(site + FIRST, b"answer=8", timeout=60).read().decode()
            assert 'data-verdict="right"' in page
            return "Your progress could not be saved." not in page

        assert is_saved()
        flowing.clear()
        assert [is_saved() for _ in range(2 * LANES)] == [False] * 2 * LANES
        with pytest.raises(HTTPError, match="503"):
            learner.open(f"{site}/healthz", timeout=60)
        flowing.set()
        wait_until(is_saved)
        assert len(json.load(learner.open(f"{site}/en/progress/export/"))["answers"]) == 2


@pytest.mark.skipif(not 2 <= len(cores.USABLE) <= 8, reason="It needs Linux, and 2 to 8 cores.")
def test_each_worker_keeps_to_a_core_and_a_helper_may_use_any(env):
    with running(None, TAVOLA, env=env) as (process, site):

        def cores_of_the_workers():
            return sorted(sorted(os.sched_getaffinity(each.pid)) for each in children(process.pid))

        wait_until(lambda: cores_of_the_workers() == [[core] for core in sorted(cores.USABLE)])
        assert browser().open(f"{site}/diagram.png?position=8+%7C+19").status == 200
        (painter,) = helpers(process, "painter")
        assert os.sched_getaffinity(painter.pid) == os.sched_getaffinity(0)
