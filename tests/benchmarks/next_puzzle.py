"""How long the next puzzle takes, redirect and page together, beside two trivial requests."""

import tempfile

from tests.benchmarks.visitors import Visitor, milliseconds, report
from tests.servers import serving
from tutorial.practice.bank import BANKED_THEMES

ROUNDS = 200
ANSWERS_STORED = 500


def main():
    print(f"The next puzzle: {ROUNDS} a theme, with {ANSWERS_STORED} answers stored")
    with tempfile.TemporaryDirectory() as folder, serving(folder) as site:
        visitor = Visitor(site)

        def twice(address):
            visitor.ask(visitor.ask(address) or address)

        for _ in range(ANSWERS_STORED):
            visitor.ask(visitor.ask("/pt/practice/entry/"), "play=pass")
        addresses = {"baseline: robots.txt twice": "/robots.txt"}
        addresses |= {theme: f"/pt/practice/{theme}/" for theme in (*BANKED_THEMES, "mixed")}
        addresses |= {"a run": "/pt/run/", "a streak": "/pt/streak/"}
        for name, address in addresses.items():
            report(name, [milliseconds(twice, address) for _ in range(ROUNDS)])


if __name__ == "__main__":
    main()
