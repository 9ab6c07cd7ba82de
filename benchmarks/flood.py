"""A move, while another player's phone asks for as much as it can."""

import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from threading import Event
from time import sleep
from typing import Any

from benchmarks.move import Phones, phones_at
from benchmarks.support.measure import within

ROUNDS = 60
CONNECTIONS = 4
MOST_ASKED = 5000
"""The most requests that a flood sends on each connection."""

FLOODS: dict[str, tuple[str, dict[str, Any]]] = {
    "looks": ("look", {"slot": "reach"}),
    "far previews": ("preview", {"action": "travel", "args": {"to": "999.999"}}),
    "forecasts": ("forecast", {"action": "travel", "args": {"to": "2020"}}),
}


def usual_move(phones: Phones) -> float:
    """The median time of a move. The moves are spread over some seconds, as a flood's pauses are."""
    times = []
    for _ in range(ROUNDS):
        times.append(phones.move())
        sleep(0.2)
    return median(times)


def flooded(phones: Phones, key: str, route: str, body: dict[str, Any]) -> float:
    ended = Event()

    def flood() -> None:
        for _ in range(MOST_ASKED):
            if ended.is_set():
                return
            with suppress(RuntimeError):
                phones.served.post(route, key, **body)

    with ThreadPoolExecutor(CONNECTIONS) as threads:
        floods = [threads.submit(flood) for _ in range(CONNECTIONS)]
        try:
            sleep(15)  # By now it has used up what it was allowed at first.
            seconds = usual_move(phones)
        finally:
            ended.set()
    for each in floods:
        each.result()
    return seconds


def main() -> int:
    with TemporaryDirectory() as name, phones_at(Path(name) / "party", entries=100) as phones:
        served, gm = phones.served, phones.served.key("gm")
        seat = served.post("invitation", gm)["seats"][-1]
        key = served.post("rejoin", served.key("join"), code=seat["code"])["key"]
        phones.connections.pop().close()  # Its own screen is meant to fall behind.
        idle = usual_move(phones)
        held = [within(f"Amid {what}", flooded(phones, key, *asked), idle, 2) for what, asked in FLOODS.items()]
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
