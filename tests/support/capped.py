"""A cap on another process's memory and processor time, which works on any system."""

from contextlib import contextmanager
from threading import Event, Thread

import psutil

MOST_MEMORY = 400 * 2**20
MOST_SECONDS = 5
"""Seconds of processor time, so that a busy machine changes nothing. Both caps are on top of what has been used."""


@contextmanager
def capped(pid, memory=MOST_MEMORY, seconds=MOST_SECONDS):
    """Kill the process, and fail, if it passes either cap within the block."""
    # On Windows, a virtual environment's Python runs the real one as its child.
    processes = [parent := psutil.Process(pid), *parent.children()]
    over, passed = Event(), []

    def used():
        return (
            sum(each.memory_info().rss for each in processes),
            sum(sum(each.cpu_times()[:2]) for each in processes),
        )

    def watch(memory_before, seconds_before):
        while not (passed or over.wait(0.005)):
            memory_now, seconds_now = used()
            if memory_now - memory_before > memory or seconds_now - seconds_before > seconds:
                passed.append(f"{(memory_now - memory_before) >> 20} MB, {seconds_now - seconds_before:.1f} s")
                for each in processes:
                    each.kill()

    watcher = Thread(target=watch, args=used())
    watcher.start()
    try:
        yield
    finally:
        over.set()
        watcher.join()
        assert not passed, f"It went past the cap, at {passed[0]}."
