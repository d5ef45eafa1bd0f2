"""Real helper processes, given the standard library's functions as their jobs."""

import json
import os
import signal
import time
from concurrent.futures import ThreadPoolExecutor
from multiprocessing import AuthenticationError
from multiprocessing.connection import Listener
from uuid import uuid4

import pytest

from tutorial import helpers
from tutorial.helpers import Helper, HelperError


def new_helper(name=None, longest_job=30, patience=30, seats=2):
    return Helper(name or uuid4().hex, longest_job, patience, seats)


def test_two_workers_share_one_other_process():
    name = uuid4().hex
    with ThreadPoolExecutor() as pool:
        found = set(pool.map(lambda _: new_helper(name).call(os.getpid), range(4)))
    assert len(found) == 1
    assert os.getpid() not in found


def test_a_job_that_repeats_is_answered_from_memory():
    helper = new_helper()
    first, again, other = (helper.call(os.urandom, size) for size in (16, 16, 17))
    assert (again, len(other)) == (first, 17)


@pytest.mark.parametrize("job", [(os._exit, 3), (time.sleep, 600), (int, "no number")])
def test_a_job_that_crashes_hangs_or_fails_costs_only_its_own_answer(job):
    helper = new_helper(longest_job=0.5)
    with pytest.raises(HelperError):
        helper.call(*job)
    assert (helper.call(int, "7"), helper.cannot_run_here) == (7, False)


def test_another_program_at_an_old_address_is_sent_no_job(settings):
    helper = new_helper()
    helper.call(int, "7")
    with Listener(authkey=b"another key") as stranger, ThreadPoolExecutor() as pool:
        met = pool.submit(stranger.accept)
        address = settings.DATA_DIR / "helpers" / f"{helper.name}.address"
        address.write_text(json.dumps([stranger.address, "the old key"]))
        assert helper.call(int, "8") == 8
        assert isinstance(met.exception(), AuthenticationError)


def test_a_caller_with_no_seat_is_refused():
    with pytest.raises(HelperError):
        new_helper(seats=0).call(int, "7")


def test_a_helper_that_the_cpu_cannot_run_is_given_up_until_the_next_start():
    helper = new_helper()
    with pytest.raises(HelperError):
        helper.call(signal.raise_signal, signal.SIGILL)
    while not helper.cannot_run_here:
        time.sleep(0.01)
    with pytest.raises(HelperError):
        helper.call(int, "7")
    helpers.give_each_another_chance()
    assert helper.call(int, "7") == 7
