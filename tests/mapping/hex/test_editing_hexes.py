"""Drawing on a hex map, and growing it."""

import pytest

from wending.content.maps.draft import HexMapDraft
from wending.engine.model.feature import Place
from wending.engine.rules.command import Denied
from wending.maps.hex.grid import SIDES, HexGrid, cell_of, label_of
from wending.maps.hex.map import Hex
from wending.maps.square.map import covered

GRIDS = [HexGrid(pointy, shoved) for pointy in (False, True) for shoved in ("odd", "even")]


def plains(new_game, grid=GRIDS[1], start="0101"):
    game = new_game(None)
    hexes = tuple((cell, Hex("plains")) for cell in covered((1, 1), 5, 5))
    game.do("add-map", draft=HexMapDraft("Plains", grid, hexes), start=start)
    return game


def step(game, at, to):
    land = game.scene.land
    return land.step(cell_of(at), land.grid.side_towards(cell_of(at), cell_of(to)))


@pytest.mark.parametrize("grid", GRIDS, ids=str)
def test_columns_added_to_the_west_move_no_label_note_or_discovery(new_game, grid):
    game = plains(new_game, grid, "0303")
    game.do("new-place", name="Mill")
    game.do("note", text="Smugglers", at="0102")
    game.do("draw-way", at=["0102", "0403"])
    before, seen = game.world, game.sent("Ash")
    for _ in range(3):
        game.do("grow", towards="west")
    land = game.scene.land
    assert game.sent("Ash") == seen
    assert (game.at, game.world.features) == ("0303", before.features)
    assert all(land.hexes.get(cell) == old for cell, old in before.maps[land.id].hexes.items())
    assert {cell for cell, _ in land.hexes.items()} == set(covered((-2, 1), 8, 5))
    for cell, _ in land.hexes.items():
        assert cell_of(label_of(cell)) == cell
        assert {grid.distance(cell, grid.neighbour(cell, side)) for side in SIDES} == {1}
    game.do("travel", to="-0203")
    game.restart()
    assert (game.at, game.found("Ash")) == ("-0203", ["Mill"])


def test_the_map_grows_with_the_land_at_its_edge_and_new_land_in_sight_is_seen(new_game):
    game = plains(new_game)
    game.do("paint-land", at=["0101", "0909"], terrain="forest")
    game.do("grow", towards="north", lines=2)
    assert [game.scene.land.ground(label) for label in ("01-01", "0200", "0909")] == ["forest", "plains", "forest"]
    assert "0100" in game.known("Ash")
    assert "01-01" not in game.known("Ash")


def test_a_river_bars_the_way_until_it_is_bridged_and_erasing_it_leaves_no_trace(new_game):
    game = plains(new_game)
    bare = game.scene.land.hexes
    game.do("draw-way", at=["0301", "0305"], kind="river")
    assert (step(game, "0302", "0303").stream, step(game, "0203", "0303").obstacle) == ("down", "river")
    game.do("crossing", at="0303", side="north")
    assert step(game, "0203", "0303").obstacle is None
    game.do("erase-ways", at=["0302", "0304"], kind="river")
    assert game.scene.land.hexes == bare


def test_a_cliff_is_crossed_and_erased_from_either_side(new_game):
    game = plains(new_game)
    game.do("draw-edge", at="0303", side="north")
    assert step(game, "0302", "0303").obstacle == "cliff"
    game.do("crossing", at="0302", side="south")
    assert step(game, "0303", "0302").obstacle is None
    game.do("erase-ways", at=["0302"])
    assert game.world.hex_at(Place(game.scene.land.id, "0303")).edges == ()


def test_players_learn_of_a_road_only_where_they_see_it(new_game):
    game = plains(new_game)
    game.do("brush", at=["0505"], fog="seen")
    game.do("draw-way", at=["0101", "0105", "0505"])
    sketch = game.viewpoint("Ash").scene.land.hexes
    assert [label_of(cell) for cell, each in sketch.items() if each.ways] == ["0101", "0102"]


@pytest.mark.parametrize(
    ("action", "args", "words"),
    [
        ("draw-way", {"at": ["0101"]}, "from one hex to another"),
        ("draw-way", {"at": ["0101", "9999.9999"]}, "5,000 places"),
        ("erase-ways", {"at": ["0101"], "kind": "road"}, "no roads there"),
        ("crossing", {"at": "0101"}, "nothing to cross"),
        ("draw-edge", {"at": "0101", "side": "east"}, "has these sides"),
        ("paint-land", {"at": ["0101"], "terrain": "custard"}, "no terrain"),
        ("dig-room", {"at": "1,1"}, "square map"),
    ],
)
def test_a_stroke_that_does_nothing_says_why(game, action, args, words):
    game.do("erase-ways", at=["0101"])
    with pytest.raises(Denied, match=words):
        game.do(action, **args)
