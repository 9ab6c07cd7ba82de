"""A ten-day forecast against a simulation written for that one journey, and a move while a forecast runs."""

import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import random
from tempfile import TemporaryDirectory
from threading import Event

from benchmarks.move import ROUNDS, phones_at
from benchmarks.support.measure import best_of, within
from wending.analysis.forecast import ENOUGH_TRIALS, ForecastRun
from wending.app import files
from wending.app.books import installed_books
from wending.app.forecast_worker import SLICE
from wending.engine.model.calendar import DAY, HOUR
from wending.engine.rules.scene import Scene
from wending.formats.source import Source
from wending.importing.maps.plan import MapImport
from wending.importing.maps.reading import read_map

HEXES, HEXES_A_DAY, MOUTHS = 40, 4, 4
GOAL = {"to": f"01{HEXES + 1:02}"}


def plain_simulation() -> tuple[float, int]:
    """The chance of an encounter and the median time, for this one journey under Turns and Zones."""
    met, arrivals = 0, []
    for _ in range(ENOUGH_TRIALS):
        clock, food, encounter = 0, 10 * MOUTHS, False
        for step in range(HEXES):
            if step and step % HEXES_A_DAY == 0:
                clock, food = clock // DAY * DAY + DAY, food - MOUTHS
            clock += 2 * HOUR
            encounter |= (random() < 1 / 6) | (random() < 1 / 6)
        met += encounter
        arrivals.append(clock)
    return met / ENOUGH_TRIALS, sorted(arrivals)[ENOUGH_TRIALS // 2]


def on_the_plains(path: Path) -> Scene:
    books, land = installed_books(), "\n".join(f"01{row:02} plains" for row in range(1, HEXES + 2))
    files.create(path, books, "Benchmark", ["zones"], {"zones.meals_a_day": 1})
    with files.opened(path, books, writing=True) as campaign:
        campaign.act(MapImport(read_map(Source(land.encode(), "plains.txt")), "0101").command)
        campaign.act(*(files.command("add-character", {"name": name, "rations": 10}) for name in "ABCD"))
        return Scene(books, campaign.state)


def ten_days(folder: Path) -> bool:
    scene = on_the_plains(folder / "plains")
    found = ForecastRun(scene, "travel", GOAL).advance()
    if found.margin > 0.02 or found.seconds is None or abs(found.seconds.p50 - plain_simulation()[1]) > DAY / 2:
        raise RuntimeError(f"The two are not of one journey: {found}")
    ours, first, baseline = best_of(
        5,
        lambda: ForecastRun(scene, "travel", GOAL).advance(),
        lambda: ForecastRun(scene, "travel", GOAL).advance(SLICE),
        plain_simulation,
    )
    return all([within("Ten days, to 2 points", ours, baseline, 25), within("First figures, to 0.5 s", first, 0.5, 1)])


def beside_a_move(folder: Path) -> bool:
    with phones_at(folder / "party") as phones, ThreadPoolExecutor(1) as thread:
        ended, gm = Event(), phones.served.key("gm")

        def ask() -> None:
            """Each move changes the world, so the forecast starts afresh."""
            phones.served.post("forecast", gm, action="travel", args={"to": "9999"})

        def keep_asking() -> None:
            for _ in range(10_000):
                if not ended.is_set():
                    ask()

        ask()
        idle = sorted(phones.move() for _ in range(ROUNDS))[ROUNDS // 2]
        asking = thread.submit(keep_asking)
        try:
            busy = sorted(phones.move() for _ in range(ROUNDS))[ROUNDS // 2]
        finally:
            ended.set()
        asking.result()
    return within("A move while a forecast runs", busy, idle, 2)


def main() -> int:
    with TemporaryDirectory() as name:
        return int(not all([ten_days(Path(name)), beside_a_move(Path(name))]))


if __name__ == "__main__":
    sys.exit(main())
