"""How long the next puzzle takes, redirect and page together, beside two trivial requests."""

import http.client
import platform
import statistics
import tempfile
import time
from urllib.parse import urlsplit

from tests.servers import serving
from tutorial.practice.shelf import BANKED_THEMES

ROUNDS = 300
ANSWERS_STORED = 500


class Visitor:
    def __init__(self, site):
        self.connection = http.client.HTTPConnection(urlsplit(site).netloc, timeout=30)
        self.headers = {"Accept-Encoding": "gzip"}

    def ask(self, address, body=None):
        form = {"Content-Type": "application/x-www-form-urlencoded"} if body else {}
        self.connection.request("POST" if body else "GET", address, body, self.headers | form)
        response = self.connection.getresponse()
        response.read()
        assert response.status < 400, address
        if cookie := response.headers["Set-Cookie"]:
            self.headers["Cookie"] = cookie.partition(";")[0]
        return response.headers["Location"]


def report(name, action):
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        action()
        times.append((time.perf_counter() - start) * 1000)
    p95 = statistics.quantiles(times, n=20)[-1]
    print(f"{name:<26} median {statistics.median(times):5.1f} ms   95th percentile {p95:5.1f} ms")


def main():
    print(f"Python {platform.python_version()}, {ROUNDS} rounds, {ANSWERS_STORED} answers stored")
    with tempfile.TemporaryDirectory() as folder, serving(folder) as site:
        visitor = Visitor(site)
        for _ in range(ANSWERS_STORED):
            visitor.ask(visitor.ask("/pt/practice/entry/"), "play=pass")
        report("baseline: robots.txt twice", lambda: [visitor.ask("/robots.txt") for _ in range(2)])
        for theme in (*BANKED_THEMES, "mixed"):
            report(theme, lambda theme=theme: visitor.ask(visitor.ask(f"/pt/practice/{theme}/")))


if __name__ == "__main__":
    main()
