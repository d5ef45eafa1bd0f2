"""A helper process. It runs its jobs one at a time, in the order they came, at a low priority."""

import faulthandler
import json
import os
import pickle
import secrets
import signal
import sys
import threading
import traceback
from contextlib import suppress
from multiprocessing import AuthenticationError
from multiprocessing.connection import Connection, Listener
from queue import Empty, SimpleQueue

#: In seconds. An idle helper gives its memory back.
_LONGEST_IDLE = 600
#: In bytes, for the answers that are kept in case the same job comes again.
_MEMORY = 20_000_000
#: Goes before every answer, as soon as the job has begun.
_BEGUN = b"begun"

#: None says that the worker that started this process has ended.
_jobs: SimpleQueue[tuple[bytes, "Connection"] | None] = SimpleQueue()
_answers: dict[bytes, bytes] = {}


def main(longest_job: float) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server, which may need us yet.
    if hasattr(os, "nice"):  # Windows has none.
        os.nice(5)  # Any lower a priority, and a full machine would leave it no time at all.
    key = secrets.token_hex()
    listener = Listener(backlog=128, authkey=key.encode())
    print(json.dumps([listener.address, key]), flush=True)
    threading.Thread(target=_receive, args=[listener], daemon=True).start()
    threading.Thread(target=_wait_for_the_worker_to_end, daemon=True).start()
    with suppress(Empty), open(os.devnull, "w") as nowhere:  # noqa: PTH123
        while waiting := _jobs.get(timeout=_LONGEST_IDLE):
            # Unlike a timer, this also ends a job that is stuck in a library's own machine code.
            faulthandler.dump_traceback_later(longest_job, exit=True, file=nowhere)
            _do(*waiting)
            faulthandler.cancel_dump_traceback_later()


def _wait_for_the_worker_to_end() -> None:
    os.read(sys.stdin.fileno(), 1)
    _jobs.put(None)


def _receive(listener: Listener) -> None:
    while True:
        with suppress(EOFError, ConnectionError, AuthenticationError):
            line = listener.accept()
            job = line.recv_bytes()
            if answer := _answers.get(job):
                with line:
                    line.send_bytes(_BEGUN)
                    line.send_bytes(answer)
            else:
                _jobs.put((job, line))


def _do(job: bytes, line: Connection) -> None:
    with line, suppress(OSError):
        has_given_up = line.poll()  # All that a caller can do by now is to hang up.
        if not has_given_up:
            line.send_bytes(_BEGUN)
            line.send_bytes(_answers.get(job) or _answer(job))


def _answer(job: bytes) -> bytes:
    try:
        function, arguments = pickle.loads(job)
        answer = _answers[job] = pickle.dumps((True, function(*arguments)))
    except Exception:  # The caller logs it, and this process goes on to the next job.
        return pickle.dumps((False, traceback.format_exc()))
    while sum(map(len, (*_answers, *_answers.values()))) > _MEMORY:
        del _answers[next(iter(_answers))]
    return answer


if __name__ == "__main__":
    main(float(sys.argv[2]))  # The first argument only names the process, for `ps`.
