"""The search of a large map's graph, against the search from both ends, which is itself held to brute force."""

from itertools import pairwise, product
from random import Random

import pytest

from tests.support.maps.hexes import GRIDS, land_of, plains, price
from wending.maps.hex import network, routes
from wending.maps.hex.grid import SIDES
from wending.maps.hex.map import Edge, Hex, lay_edge, lay_way
from wending.maps.hex.routes import quickest


def by_boat(step):
    return 2 if step.entering == "water" else {"down": 1, "up": 9}.get(step.stream)


def ragged_land(random):
    """It lies over the corners of four chunks, and has holes."""
    grid, corner = random.choice(GRIDS), random.choice([0, -16, 32])
    cells = [cell for cell in product(range(corner - 6, corner + 6), repeat=2) if random.random() < 0.85]
    hexes = {cell: Hex(random.choice(["plains", "plains", "plains", "forest", "swamp", "water"])) for cell in cells}
    for kind in ("road", "river", "river"):
        lay_way(hexes, grid, kind, grid.line(*random.sample(cells, 2)))
    for cell in random.sample(cells, 30):
        lay_edge(hexes, grid, cell, Edge(random.choice(["cliff", "river"]), random.choice(SIDES)))
    return land_of(hexes, grid), cells


def worth(land, route, boats, unknown):
    """Its ends, then its price, length and drift."""
    if route is None:
        return None
    total, aboard = 0, route[0] in boats
    for cell, after in pairwise(route):
        assert unknown or land.hexes.get(after)
        step = land.step(cell, land.grid.side_towards(cell, after))
        sailed = aboard and by_boat(step)
        total, aboard = total + (sailed or price(step)), sailed or after in boats
    return route[0], route[-1], total, len(route), sum(map(routes._drift(land.grid, route[0], route[-1]), route))


def by_graph(*args, **options):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(routes, "LARGE", 0)
        patch.setattr(routes, "FAR", 0)
        return quickest(*args, **options)


@pytest.mark.parametrize("seed", range(24))
def test_both_searches_agree_on_price_length_and_drift(seed):
    random, unknown = Random(seed), seed % 3 == 0
    land, cells = ragged_land(random)
    for _ in range(12):
        start, goal, *moored = random.sample(cells, 6)
        boats = random.choice([[], [start], moored, [goal, (999, 999)]])
        found, expected = (
            search(land, start, goal, price, unknown=unknown, boats=boats, by_boat=by_boat)
            for search in (by_graph, quickest)
        )
        assert worth(land, found, boats, unknown) == worth(land, expected, boats, unknown)


def test_a_route_follows_a_change_of_map_or_of_prices_and_a_change_back():
    land = land_of(plains(5, 1))
    flooded = land_of(plains(5, 1) | {(2, 0): Hex("water")})
    for _ in range(2):
        assert len(by_graph(land, (0, 0), (4, 0), price)) == 5
        assert by_graph(flooded, (0, 0), (4, 0), price) is None
        assert len(by_graph(flooded, (0, 0), (4, 0), lambda _: 1)) == 5
        assert by_graph(land, (0, 0), (4, 0), lambda _: None) is None


@pytest.mark.parametrize("search", [quickest, by_graph])
def test_a_route_goes_round_a_cell_to_avoid(search):
    route = search(land_of({(0, 0): Hex("plains")}), (0, 0), (0, 2), price, unknown=True, avoid={(0, 1)})
    assert (len(route), (0, 1) in route) == (4, False)


@pytest.mark.parametrize("seed", range(12))
def test_a_route_follows_a_change_in_the_price_of_any_one_terrain(seed):
    random = Random(seed)
    land, cells = ragged_land(random)
    for _ in range(12):
        terrain, cost = random.choice(["forest", "swamp", "water"]), random.choice([1, 50, None])

        def changed(step, terrain=terrain, cost=cost):
            return cost if step.entering == terrain else price(step)

        def total(route, changed=changed):
            return sum(changed(land.step(a, land.grid.side_towards(a, b))) for a, b in pairwise(route or ()))

        start, goal = random.sample(cells, 2)
        by_graph(land, start, goal, price)
        assert total(by_graph(land, start, goal, changed)) == total(quickest(land, start, goal, changed))


def test_a_second_search_asks_for_no_price_of_land_that_is_further_off_than_its_goal():
    land, asked = land_of(plains(40, 1) | {(39, 0): Hex("swamp")}), set()
    by_graph(land, (0, 0), (4, 0), price)
    by_graph(land, (0, 0), (4, 0), lambda step: asked.add(step.entering) or price(step))
    assert asked == {"plains"}


def test_islands_have_no_route_between_them():
    assert by_graph(land_of({(0, 0): Hex("plains"), (90, 90): Hex("plains")}), (0, 0), (90, 90), price) is None


def test_a_far_goal_on_a_large_map_is_found_on_a_graph_that_equal_maps_share():
    network.network_of.cache_clear()
    for _ in range(2):
        land = land_of(plains(96, 96))
        assert quickest(land, (0, 0), (95, 20), price) == land.grid.line((0, 0), (95, 20))
    assert network.network_of.cache_info()[:2] == (1, 1)
