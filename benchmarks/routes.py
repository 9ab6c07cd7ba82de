"""Routes on 100,000 hexes at the zones book's prices, against networkx's A* on a graph that is already built."""

import sys
from collections.abc import Callable
from functools import cache, partial
from itertools import pairwise
from pathlib import Path
from tempfile import TemporaryDirectory

import networkx

from benchmarks.support.country import campaign_at, side_of
from benchmarks.support.measure import best_of, timed, within
from wending.engine.rules.scene import Scene
from wending.maps.hex.grid import SIDES, Cell
from wending.maps.hex.map import HexMap
from wending.maps.hex.routes import Price, quickest
from wending.rulebooks.zones.overland import OVERLAND, March

HEXES = 100_000


def graph_of(land: HexMap, price: Price) -> networkx.DiGraph:
    graph = networkx.DiGraph()
    graph.add_weighted_edges_from(
        (cell, near, cost)
        for cell, _ in land.hexes.items()
        for side in SIDES
        if land.hexes.get(near := land.grid.neighbour(cell, side)) and (cost := price(land.step(cell, side)))
    )
    return graph


def main() -> int:
    with TemporaryDirectory() as folder, campaign_at(Path(folder, "routes"), "zones", hexes=HEXES) as campaign:
        scene = Scene(campaign.books, campaign.state)
    land, march = scene.land_as(HexMap), March(to="")

    def asking(start: Cell, goal: Cell, march: March = march) -> list[Cell] | None:
        """The route as it is found in play, where nothing is remembered of the scene."""
        return quickest(land, start, goal, OVERLAND.prices(Scene(scene.books, scene.state), march)[0])

    priced, corner = cache(OVERLAND.prices(scene, march)[0]), (side_of(HEXES) - 1,) * 2
    first = timed(lambda: asking((0, 0), corner))
    print(f"The first long route, which loads SciPy and builds the graph: {first * 1e3:,.0f} ms")
    graph = graph_of(land, priced)
    cheapest = min(cost for *_, cost in graph.edges(data="weight"))

    def a_star(start: Cell, goal: Cell) -> list[Cell]:
        return list(networkx.astar_path(graph, start, goal, lambda a, b: cheapest * land.grid.distance(a, b)))

    def cost(route: list[Cell] | None) -> int:
        return sum(graph.edges[edge]["weight"] for edge in pairwise(route or ()))

    nearby = [((x, x), (x, x + 20)) for x in range(50, 250, 20) if (x, x) in graph and graph.in_degree((x, x + 20))]
    held = []
    for name, trips, most in (("Corner to corner", [((0, 0), corner)], 1 / 12), ("20 hexes", nearby, 3)):
        searches: list[Callable[[Cell, Cell], list[Cell] | None]] = [
            a_star,
            partial(quickest, land, price=priced),
            asking,
        ]
        if any(len({cost(search(*trip)) for search in searches}) > 1 for trip in trips):
            raise RuntimeError(f"{name}: the routes differ in cost")
        times = [best_of(5, *(partial(search, *trip) for search in searches)) for trip in trips]
        baseline, ready, whole = (sum(each) / len(trips) for each in zip(*times, strict=True))
        held.append(within(f"{name}, prices at hand", ready, baseline, most))
        held.append(within(f"{name}, asking the book", whole, baseline, most))
    changed = timed(lambda: asking(*nearby[0], March(to="", pace="cautious")))
    print(f"The first 20 hexes after the prices change, which weighs the graph again: {changed * 1e3:,.0f} ms")
    return int(not all(held))


if __name__ == "__main__":
    sys.exit(main())
