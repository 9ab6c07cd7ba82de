"""Forecasts: of two demos against the old commit, of ten days against a plain loop, and a move while one runs."""

import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Event
from time import process_time

from benchmarks.move import ROUNDS, phones_at
from benchmarks.support.measure import best_of, least_of, timed, within
from benchmarks.support.old_commit import COMMIT, at_old_commit
from benchmarks.support.plain_journey import NAVIGATION, Step, plain_forecast
from wending.analysis.forecast import MARGIN, MOST_RUNS, Forecast
from wending.app import files
from wending.app.books import installed_books
from wending.engine.model.calendar import DAY
from wending.engine.model.feature import Place
from wending.engine.rules.scene import Scene
from wending.game.kept import rules_of
from wending.mapping.atlas import hex_cell
from wending.mapping.hex.water import has_river, is_by_a_lake
from wending.maps.hex.map import HexMap
from wending.procedures.travel.going import on_foot
from wending.views.previews.forecast import ComparisonRun

DEMOS = {"mastery": "0704", "sythian": "1203"}
REGION, FAR_AWAY = {"seed": "1", "columns": 60, "rows": 40}, "0239"


def forecast(scene: Scene, goal: str) -> Forecast:
    """A whole forecast, as `wending forecast` makes it."""
    return ComparisonRun(scene, "travel", {"to": goal}, alone=True).advance(MOST_RUNS).ways[0].forecast


def demo(folder: Path, book: str, goal: str) -> bool:
    books = installed_books()
    files.create(folder / book, books, "Benchmark", [book], demo=True)
    with files.opened(folder / book, books, writing=False) as campaign, at_old_commit("forecast", book, goal) as old:
        work = partial(forecast, Scene(books, campaign.state), goal)
        if (found := work()).margin > MARGIN:
            raise RuntimeError(f"The forecast stopped short of 2 points: {found}")
        ours, baseline = least_of(3, partial(timed, work), old)
    return within(f"The {book} demo to {goal}, against {COMMIT}", ours, baseline, 1 / 5)


def in_a_region(path: Path) -> Scene:
    books = installed_books()
    files.create(path, books, "Benchmark", ["5e"])
    with files.opened(path, books, writing=True) as campaign:
        campaign.act(files.command("generate-region", REGION))
        campaign.act(*(files.command("add-character", {"name": name}) for name in ("Ash", "Birch", "Cedar", "Damson")))
        campaign.act(files.command("job", {"who": "Birch", "job": "Forager"}))
        return Scene(books, campaign.state)


def steps_of(scene: Scene, route: list[str]) -> list[Step]:
    """A route as the plain loop takes it. Reading it from the map is not timed."""
    land, steps = scene.land_as(HexMap), []
    for here, there in pairwise(route):
        going = on_foot(scene, land.step(hex_cell(here), land.grid.side_towards(hex_cell(here), hex_cell(there)) or 0))
        terrain, place = rules_of(scene).key_for(NAVIGATION, going.terrain), Place(land.id, there)
        assert terrain
        is_slow = terrain in ("swamp", "mountains") and going.way != "road"
        has_water = has_river(scene, place) or is_by_a_lake(scene, place)
        steps.append(Step(terrain, is_slow, bool(going.way) or going.by_river, has_water))
    return steps


def require_the_same_journey(found: Forecast, route: list[Step]) -> None:
    nights, chances = plain_forecast(route, trials=40_000)
    print(f"{len(route)} hexes in {nights + 1} days, to {100 * found.margin:.1f} points. The loop's are in brackets:")
    print(", ".join(f"{name} {found.chances[name]:.1%} ({chance:.1%})" for name, chance in sorted(chances.items())))
    # One forecast in 20 is outside its margin, and the loop has an error of its own.
    differs = any(abs(chance - chances.get(name, 0)) > 1.5 * found.margin for name, chance in found.chances.items())
    if differs or found.seconds is None or found.seconds.p50 // DAY != nights or nights < 9:
        raise RuntimeError(f"The two are not of one ten-day journey: {found}")


def ten_days(folder: Path) -> bool:
    """The forecast is slow enough to time once. The loop is run to the margin that the forecast reached."""
    scene, began = in_a_region(folder / "region"), process_time()
    found = forecast(scene, FAR_AWAY)
    ours, route = process_time() - began, steps_of(scene, found.route)
    require_the_same_journey(found, route)
    [baseline] = best_of(5, partial(plain_forecast, route, trials=round((0.98 / found.margin) ** 2)))
    return within("Ten days under 5e, against a plain loop", ours, baseline, 25)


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
        held = [demo(Path(name), book, goal) for book, goal in DEMOS.items()]
        return int(not all([*held, ten_days(Path(name)), beside_a_move(Path(name))]))


if __name__ == "__main__":
    sys.exit(main())
