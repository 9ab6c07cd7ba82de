"""Digging a dungeon, in prep and under the players' feet."""

import pytest

from wending.content.maps.draft import SquareMapDraft
from wending.engine.rules.command import Denied
from wending.mapping.square.floor import Floor
from wending.maps.square.map import Square, Wall, covered
from wending.maps.square.outline import SIDES, edge, outline
from wending.maps.square.walling import cut_away
from wending.rulebooks.grid.marks import FIRED_AT


def inner_walls(game):
    """The floor must be walled all round. These are the other walls."""
    land = game.scene.land
    round_it = list(outline({cell for cell, _ in land.squares.items()}))
    assert cut_away(round_it, land.walls) == ()
    return list(cut_away(land.walls, round_it))


def test_rooms_that_overlap_join_and_those_that_touch_keep_their_wall(cell):
    cell.do("dig-room", at="2,2", width=3, height=2)
    assert inner_walls(cell) == []
    cell.do("dig-room", at="-2,0", width=2, height=2)
    assert inner_walls(cell) == [Wall(0, 0, 0, 2)]
    assert "-1,0" not in cell.squares("Ash")


def test_a_passage_breaks_through_only_where_it_goes(cell):
    cell.do("dig-passage", at=["2,0", "3,0", "3,4"])
    assert inner_walls(cell) == [Wall(3, 1, 3, 3)]
    cell.do("move", by="Ash", to="3,0")
    assert "3,4" in cell.squares("Ash")


def test_a_room_dragged_over_open_floor_is_walled_in(cell):
    cell.do("dig-room", at="1,1")
    assert set(inner_walls(cell)) == {edge((1, 1), side) for side in SIDES}


def test_filling_in_walls_off_the_rest_and_buries_nothing(cell):
    cell.do("object", at="0,0")
    for at, name in (("0,0", "Chest at 0,0"), ("1,1", "Ash")):
        with pytest.raises(Denied, match=f"{name} is in the way"):
            cell.do("fill-in", at=at)
    cell.do("fill-in", at="2,-1", width=4, height=3)
    assert (cell.scene.land.ground("2,1"), cell.scene.land.ground("2,2"), inner_walls(cell)) == (None, "floor", [])


def test_nothing_drawn_behind_a_wall_reaches_a_player_until_it_is_opened(cell):
    seen = cell.sent("Ash")
    cell.do("dig-room", at="3,0", width=3, height=3)
    cell.do("door", at="3,1", side="west", secret=True, locked=True)
    cell.do("draw-wall", at="4,0", to="6,2")
    cell.do("object", at="3,2")
    assert cell.sent("Ash") == seen
    cell.do("erase-walls", at="3,2", to="3,3")
    assert cell.found("Ash") == ["Chest"]


def test_a_remembered_room_stays_as_it_was_last_seen(cell):
    cell.do("dig-room", at="10,0", width=2, height=2)
    cell.do("place", to="10,0")
    seen = cell.sent("Ash")
    cell.do("draw-wall", at="1,0", to="1,3")
    cell.do("fill-in", at="2,2")
    assert cell.sent("Ash") == seen


def test_a_door_may_be_hung_from_the_rock_and_replaces_another(cell):
    cell.do("door", at="2,1", side="east")
    cell.do("door", at="3,1", side="west", locked=True)
    (door,) = Floor(cell.world, cell.scene.land.id).each("door")
    assert (door.place.label, door.lines, door.locked) == ("2,1", (Wall(3, 1, 3, 2),), True)


def test_arriving_on_a_trap_springs_it(cell):
    cell.do("trap", at="0,0")
    [trap] = cell.world.features.values()
    cell.do("place", to="0,0", faces=[20])
    assert cell.mark(FIRED_AT, trap.id) == (cell.id("Ash"),)
    assert cell.scene.land.ground("0,0") == "pit"
    assert cell.where("Ash") != "0,0"


def test_a_room_traced_past_a_pictures_edge_is_walled_in_and_digs_nothing(new_game):
    game = new_game(None, party=["Ash"], rules=["grid"])
    squares = tuple((cell, Square()) for cell in covered((0, 0), 4, 2))
    game.do("add-map", draft=SquareMapDraft("Inn", squares, dark=False, picture="0" * 64), start="0,0")
    game.do("dig-room", at="2,-1", width=5, height=5)
    game.do("dig-passage", at=["0,0", "-3,0"])
    assert dict(game.scene.land.squares.items()) == dict(squares)
    assert set(game.in_sight("Ash")) == {"0,0", "0,1", "1,0", "1,1"}
