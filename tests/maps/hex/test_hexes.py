import pytest

from wending.maps.hex.grid import HexGrid
from wending.maps.hex.map import Edge, Hex, HexMap, Step, lay_edge, lay_way
from wending.maps.layer import Layer

GRID = HexGrid()
MIDDLE = (2, 2)
NORTH, NORTH_EAST, SOUTH_EAST, SOUTH, SOUTH_WEST, NORTH_WEST = (GRID.neighbour(MIDDLE, side) for side in range(6))


@pytest.fixture
def hexes():
    return {cell: Hex("forest" if cell == MIDDLE else "plains") for cell in GRID.within(MIDDLE, 1)}


def step(hexes, start, end):
    land = HexMap("m", "Test", "test", GRID, Layer().put(hexes.items()))
    return land.step(start, GRID.side_towards(start, end))


def test_a_step_names_both_terrains_and_none_for_the_unknown(hexes):
    assert step(hexes, NORTH, MIDDLE) == Step("plains", "forest")
    assert step(hexes, NORTH, (2, 0)) == Step("plains", None)
    assert step(hexes, (2, 0), NORTH) == Step(None, "plains")


@pytest.mark.parametrize("kind", ["road", "path"])
def test_a_way_helps_only_along_it(hexes, kind):
    lay_way(hexes, GRID, kind, [NORTH, MIDDLE, NORTH_EAST])
    assert step(hexes, NORTH, MIDDLE).way == step(hexes, MIDDLE, NORTH).way == kind
    assert step(hexes, SOUTH, MIDDLE).way is None
    assert step(hexes, MIDDLE, SOUTH).way is None
    assert step(hexes, NORTH, NORTH_EAST).way is None


def test_a_road_outranks_a_path_beside_it(hexes):
    lay_way(hexes, GRID, "road", [NORTH, MIDDLE])
    lay_way(hexes, GRID, "path", [NORTH, MIDDLE])
    assert step(hexes, NORTH, MIDDLE).way == "road"


@pytest.mark.parametrize("kind", ["river", "canyon"])
def test_a_river_or_canyon_through_a_hex_hinders_entering_other_than_along_it(hexes, kind):
    lay_way(hexes, GRID, kind, [NORTH, MIDDLE, SOUTH])
    assert step(hexes, NORTH_WEST, MIDDLE).obstacle == kind
    assert step(hexes, NORTH, MIDDLE).obstacle is None
    assert step(hexes, MIDDLE, SOUTH_EAST).obstacle is None


def test_a_river_flows_from_its_first_cell(hexes):
    lay_way(hexes, GRID, "river", [NORTH, MIDDLE, SOUTH])
    assert [step(hexes, MIDDLE, end).stream for end in (SOUTH, NORTH, SOUTH_WEST)] == ["down", "up", None]


@pytest.mark.parametrize("kind", ["river", "canyon", "cliff"])
def test_an_edge_hinders_crossing_it_either_way_and_nothing_else(hexes, kind):
    lay_edge(hexes, GRID, MIDDLE, Edge(kind, 0))
    assert step(hexes, MIDDLE, NORTH).obstacle == step(hexes, NORTH, MIDDLE).obstacle == kind
    assert step(hexes, NORTH_EAST, MIDDLE).obstacle is None


@pytest.mark.parametrize(("kind", "obstacle"), [("road", None), ("path", "river")])
def test_a_road_cancels_both_forms_of_river_and_a_path_neither(hexes, kind, obstacle):
    lay_way(hexes, GRID, "river", [NORTH, MIDDLE, SOUTH])
    lay_edge(hexes, GRID, MIDDLE, Edge("river", 2))
    lay_way(hexes, GRID, kind, [NORTH_WEST, MIDDLE, SOUTH_EAST])
    assert step(hexes, NORTH_WEST, MIDDLE).obstacle == step(hexes, MIDDLE, SOUTH_EAST).obstacle == obstacle
    assert step(hexes, SOUTH_WEST, MIDDLE).obstacle == "river"


@pytest.mark.parametrize("crossing", ["bridge", "ford"])
def test_a_crossing_cancels_its_own_river(hexes, crossing):
    hexes[MIDDLE] = Hex("forest", crossing=crossing)
    lay_way(hexes, GRID, "river", [NORTH, MIDDLE, SOUTH])
    lay_edge(hexes, GRID, MIDDLE, Edge("river", 1, crossing))
    lay_edge(hexes, GRID, MIDDLE, Edge("river", 2))
    assert step(hexes, NORTH_WEST, MIDDLE).obstacle is None
    assert step(hexes, NORTH_EAST, MIDDLE).obstacle is step(hexes, MIDDLE, NORTH_EAST).obstacle is None
    assert step(hexes, SOUTH_EAST, MIDDLE).obstacle == "river"


def test_a_way_may_leave_the_map_but_not_jump(hexes):
    lay_way(hexes, GRID, "road", [NORTH, (2, 0)])
    assert (2, 0) not in hexes
    assert step(hexes, NORTH, (2, 0)).way == "road"
    with pytest.raises(ValueError, match="not neighbours"):
        lay_way(hexes, GRID, "road", [NORTH, SOUTH])
