"""The resident size of a running server's processes, as `ps` gives it."""

import subprocess
from typing import NamedTuple


class Process(NamedTuple):
    pid: int
    parent: int
    megabytes: float
    command: str


def children(*parents):
    listed = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,ppid=,rss=,args="], text=True)
    rows = (line.split(maxsplit=3) for line in listed.splitlines())
    every = (Process(int(pid), int(up), int(size) / 1024, args) for pid, up, size, args in rows)
    return [each for each in every if each.parent in parents and "_tracker" not in each.command]


def helpers(server, name):
    workers = (each.pid for each in children(server.pid))
    return [each for each in children(*workers) if f"tutorial.helpers {name}" in each.command]


def workers_megabytes(server):
    """Of the largest worker. The release has none, and serves from its one process."""
    if workers := children(server.pid):
        return max(each.megabytes for each in workers)
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.pid)])) / 1024
