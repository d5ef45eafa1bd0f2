"""Decides when each request of a worker runs, and on which thread.

Python runs one thread at a time, so requests that run together all finish later than they would in
a queue. They therefore go one by one, and another thread is used only to overtake a slow request.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from django.db import connections

#: More than all the waiting rooms for costly work can fill, so that some are always free.
LANES = 60
#: The others are rarely used, and would only take up the database's connections.
_LANES_THAT_STAY_CONNECTED = 4
#: In seconds. A request that has run for this long is overtaken.
_PATIENCE = 0.05

T = TypeVar("T")
#: A job is given a function to call if it is about to wait, so that it is overtaken at once.
Job = Callable[[Callable[[], None]], T]


class Lanes:
    def __init__(self) -> None:
        self._threads = [ThreadPoolExecutor(1, f"lane-{number}") for number in range(LANES)]
        #: The lowest first, so that a quiet worker uses a single thread.
        self._free: asyncio.PriorityQueue[int] = asyncio.PriorityQueue()
        for number in range(LANES):
            self._free.put_nowait(number)
        self._turn = asyncio.Lock()

    async def run(self, job: Job[T]) -> T:
        loop, may_be_overtaken = asyncio.get_running_loop(), asyncio.Event()

        def in_its_thread() -> T:
            try:
                return job(make_room)
            finally:
                if lane >= _LANES_THAT_STAY_CONNECTED:
                    connections.close_all()

        def make_room() -> None:
            loop.call_soon_threadsafe(may_be_overtaken.set)

        def free_the_lane(_: object) -> None:
            self._free.put_nowait(lane)
            may_be_overtaken.set()

        async with self._turn:
            lane = await self._free.get()
            result = loop.run_in_executor(self._threads[lane], in_its_thread)
            result.add_done_callback(free_the_lane)
            timer = loop.call_later(_PATIENCE, may_be_overtaken.set)
            await may_be_overtaken.wait()
            timer.cancel()
        return await asyncio.shield(result)
