"""What each worker process does before it takes requests."""

import gc
import multiprocessing
import os
import signal
import sys
import threading

from django.conf import settings
from django.core.wsgi import get_wsgi_application
from django.urls import resolve

from tutorial import cores
from tutorial.course import course

from .front import Front


def application(has_own_core: bool = False) -> Front:
    if has_own_core:
        cores.settle_on_a_free_one()
    signal.signal(signal.SIGTERM, signal.SIG_DFL)  # Until it serves, it has nothing to finish.
    threading.Thread(target=_end_with_the_main_process, daemon=True).start()
    # A quick request gets the interpreter from a costly one after 0.3 ms, not after 5.
    sys.setswitchinterval(0.0003)
    gc.set_threshold(10_000)  # With the usual 700, every tap would set off a collection.
    django = get_wsgi_application()
    load_the_site()
    return Front(django)


def load_the_site() -> None:
    """Otherwise a class that arrives together would load the lessons many times at once."""
    resolve("/")
    for language, _ in settings.LANGUAGES:
        course(language)
    gc.freeze()  # All of that is kept for good, so the collector need never look at it again.


def _end_with_the_main_process() -> None:
    """If that is killed, a worker left behind would keep the port."""
    if main := multiprocessing.parent_process():
        main.join()
        os._exit(1)
