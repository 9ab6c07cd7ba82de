"""Timing that survives a busy machine, a process's peak memory, and the line that reports a ratio."""

from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event
from time import process_time

import psutil


def best_of(rounds: int, *works: Callable[[], object]) -> list[float]:
    """The least CPU time that each of the `works` took, in seconds."""
    return least_of(rounds, *(partial(timed, work) for work in works))


def least_of(rounds: int, *timers: Callable[[], float]) -> list[float]:
    """The least time that each of the `timers` gave. They take turns, so that a busy moment slows all alike."""
    by_round = [[timer() for timer in timers] for _ in range(rounds)]
    return [min(times) for times in zip(*by_round, strict=True)]


def timed(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return process_time() - began


def within(what: str, ours: float, baseline: float, most: float) -> bool:
    """Print how many times as long as its baseline some work took, and say whether that meets the target."""
    held = ours <= most * baseline
    print(
        f"{what}: {ours / baseline:.3g} times as long (at most {most:.3g}{'' if held else ': MISSED'}), "
        f"{ours * 1e3:,.2f} ms to {baseline * 1e3:,.2f} ms",
        flush=True,
    )
    return held


def under(what: str, megabytes: float, most: float) -> bool:
    """Print how many megabytes something took, and say whether that meets the target."""
    held = megabytes <= most
    print(f"{what}: {megabytes:.3g} MB (at most {most:g}{'' if held else ': MISSED'})", flush=True)
    return held


@contextmanager
def peak_megabytes(pid: int) -> Iterator[Future[float]]:
    """The most resident memory of a process and its children, sampled while the block runs and ready after it."""
    process, ended = psutil.Process(pid), Event()

    def watch() -> float:
        most = 0
        while not ended.wait(0.05):
            with suppress(psutil.NoSuchProcess):
                most = max(most, sum(each.memory_info().rss for each in (process, *process.children(recursive=True))))
        return most / 1e6

    with ThreadPoolExecutor() as pool:
        try:
            yield pool.submit(watch)
        finally:
            ended.set()
