from itertools import pairwise, product
from random import Random

import pytest

from tests.support.maps.hexes import GRIDS, land_of, plains, price
from wending.maps.hex.grid import SIDES
from wending.maps.hex.map import Edge, Hex, lay_edge, lay_way
from wending.maps.hex.routes import quickest
from wending.maps.layer import Layer


def random_land(random):
    grid = random.choice(GRIDS)
    cells = [cell for cell in product(range(-2, 4), repeat=2) if random.random() < 0.85]
    hexes = {cell: Hex(random.choice(["plains", "plains", "forest", "swamp", "water"])) for cell in cells}
    for kind in ("road", "river"):
        lay_way(hexes, grid, kind, grid.line(*random.sample(cells, 2)))
    for cell in random.sample(cells, 8):
        lay_edge(hexes, grid, cell, Edge(random.choice(["cliff", "river"]), random.choice(SIDES)))
    return land_of(hexes, grid), cells


def brute_force(land, start, allowed):
    """The least price to each cell and the fewest steps at that price, by improving until nothing changes."""
    best, fresh = {start: (0, 0)}, [start]
    for cell in fresh:
        for side in SIDES:
            near, cost = land.grid.neighbour(cell, side), price(land.step(cell, side))
            if near in allowed and cost is not None:
                total = best[cell][0] + cost, best[cell][1] + 1
                if near not in best or total < best[near]:
                    best[near] = total
                    fresh.append(near)
    return best


@pytest.mark.parametrize("unknown", [False, True])
@pytest.mark.parametrize("seed", range(25))
def test_routes_equal_brute_force(seed, unknown):
    random = Random(seed)
    land, cells = random_land(random)
    allowed = set(product(range(-8, 10), repeat=2) if unknown else cells)
    start = random.choice(cells)
    best = brute_force(land, start, allowed)
    for goal in random.sample(list(product(range(-3, 5), repeat=2)), 20):
        route = quickest(land, start, goal, price, unknown=unknown)
        if goal not in best:
            assert route is None
            continue
        costs = [price(land.step(cell, land.grid.side_towards(cell, near))) for cell, near in pairwise(route)]
        assert (route[0], route[-1], (sum(costs), len(costs))) == (start, goal, best[goal])
        assert allowed.issuperset(route)


def test_staying_put_is_a_route_of_one_cell():
    assert quickest(land_of(plains(1, 1)), (0, 0), (0, 0), price) == [(0, 0)]


@pytest.mark.parametrize("grid", GRIDS)
def test_of_equal_routes_the_straightest_wins(grid):
    land = land_of(plains(12, 12), grid)
    for goal in grid.within((5, 6), 5):
        if grid.distance((5, 6), goal) % 2:  # An even line can run exactly between two hexes.
            assert quickest(land, (5, 6), goal, price) == grid.line((5, 6), goal)


def test_each_kind_of_step_is_priced_once():
    asked = []
    quickest(land_of(plains(9, 9) | {(4, 4): Hex("forest")}), (0, 0), (8, 8), lambda s: asked.append(s) or price(s))
    assert len(asked) == len(set(asked)) > 1


def test_a_near_goal_touches_little_of_a_large_map_even_when_it_is_cut_off(monkeypatch):
    moat = {cell: Hex("water") for cell in GRIDS[1].within((150, 150), 1) if cell != (150, 150)}
    land, touched, get = land_of(plains(320, 320) | moat), set(), Layer.get
    monkeypatch.setattr(Layer, "get", lambda layer, cell: touched.add(cell) or get(layer, cell))
    for unknown in (False, True):
        assert len(quickest(land, (150, 145), (150, 140), price, unknown=unknown)) == 6
        assert quickest(land, (150, 145), (150, 150), price, unknown=unknown) is None
        assert quickest(land, (150, 145), (150, 149), price, unknown=unknown) is None
    assert len(touched) < 300


def test_only_a_search_of_the_unknown_goes_round_the_end_of_the_known_land():
    land = land_of(plains(16, 3) | {(column, 1): Hex("water") for column in range(16)})
    assert quickest(land, (1, 0), (1, 2), price) is None
    assert (-1, 1) in quickest(land, (1, 0), (1, 2), price, unknown=True)


def test_the_unknown_can_be_crossed_a_long_way_but_a_search_of_it_ends():
    land = land_of(plains(1, 1))
    assert len(quickest(land, (0, 0), (0, 150), price, unknown=True)) == 151
    assert quickest(land, (0, 0), (299, 299), price, unknown=True) == land.grid.line((0, 0), (299, 299))
    assert quickest(land, (0, 0), (9999, 9999), price, unknown=True) is None
