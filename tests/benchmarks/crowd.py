"""Many learners at once on kept-alive connections, over loopback, for a fixed time."""

import asyncio
import re
import time
from dataclasses import dataclass, field
from urllib.parse import urlsplit
from uuid import uuid4

from tests.benchmarks.turns import every_two_step_turn

_PATIENCE = 20


@dataclass
class Tally:
    milliseconds: list[float] = field(default_factory=list)
    #: The attempt ids of the answers that the server said it had saved.
    acknowledged: set[str] = field(default_factory=set)
    errors: int = 0
    #: From the first request to the last answer.
    seconds: float = 0


def crowd(site, tokens, seconds, pace=2.0, tally=None, turns=None):
    """Each learner sends two steps and Done every `pace` seconds. An empty token is a newcomer."""
    tally, turns = tally or Tally(), turns or every_two_step_turn()

    async def everyone():
        start = time.monotonic()
        learners = (
            _learner(site, token, turns[n % len(turns) :] + turns, start + pace * n / len(tokens))
            for n, token in enumerate(tokens)
        )
        await asyncio.gather(*learners)
        tally.seconds = time.monotonic() - start

    async def _learner(site, token, turns, start):
        try:
            await asyncio.sleep(start - time.monotonic())
            line = Line(*await asyncio.open_connection(*urlsplit(site).netloc.split(":")), token)
            for number in range(round(seconds / pace)):
                await asyncio.sleep(start + number * pace - time.monotonic())
                async with asyncio.timeout(_PATIENCE):
                    await _turn(line, turns[number % len(turns)], tally)
            line.writer.close()
        except (OSError, EOFError, AssertionError):
            tally.errors += 1

    asyncio.run(everyone())
    return tally


async def _turn(line, turn, tally):
    attempt = uuid4().hex
    for address, body in (
        *((step, "") for step in turn.steps),
        (turn.page, f"{turn.done}&attempt={attempt}"),
    ):
        start = time.perf_counter()
        is_saved = await line.ask(address, body)
        tally.milliseconds.append(1000 * (time.perf_counter() - start))
    assert is_saved
    tally.acknowledged.add(attempt)


@dataclass
class Line:
    reader: asyncio.StreamReader
    writer: asyncio.StreamWriter
    token: str

    async def ask(self, address, body):
        """Whether the learner's cookie came back, which it does only with a saved answer."""
        self.writer.write(
            f"{'POST' if body else 'GET'} {address} HTTP/1.1\r\nHost: localhost\r\n"
            f"HX-Request: true\r\nAccept-Encoding: gzip\r\nCookie: learner={self.token}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n"
            f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
        )
        head = (await self.reader.readuntil(b"\r\n\r\n")).decode()
        await self.reader.readexactly(int(re.search(r"(?i)content-length: (\d+)", head)[1]))
        assert head.startswith("HTTP/1.1 200")
        if cookie := re.search(r"learner=([\w-]+)", head):
            self.token = cookie[1]
        return bool(cookie)
