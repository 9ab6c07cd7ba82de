"""A drawing tool changes what it says that it does, and leaves the rest of the GM's work."""

import pytest

from wending.engine.rules.command import Denied
from wending.mapping.square.floor import Floor
from wending.maps.square.map import Wall
from wending.maps.square.walling import cut_out
from wending.rulebooks.grid.marks import LOCK, THING


def doors(game):
    return Floor(game.world, game.scene.land.id).each("door")


def known_walls(game, box):
    return cut_out({wall for _, square in game.viewpoint("Ash").land.squares.items() for wall in square.walls}, box)


@pytest.mark.parametrize("down", [0, 1], ids=["at the wall's end", "in its middle"])
def test_a_room_enlarged_over_a_secret_door_leaves_no_piece_of_wall(cell, down):
    cell.do("door", at=f"2,{down}", side="east", secret=True)
    assert "secret door" in cell.do("dig-room", at="0,0", width=6, height=3)
    assert (known_walls(cell, Wall(3, 0, 3, 3)), dict(cell.world.features)) == ((), {})
    cell.undo()
    assert len(doors(cell)) == 1


def test_what_was_written_of_a_secret_door_outlasts_its_wall(cell):
    cell.do("door", at="2,1", side="east", secret=True)
    cell.do("edit-feature", feature="Door", name="Bookcase", text="It creaks.", gm_text="Pull the atlas.")
    cell.do("erase-walls", at="3,0", to="3,3")
    [note] = cell.world.features.values()
    assert (note.is_note, note.visibility, note.lines) == (True, "secret", ())
    assert (note.name, note.text, note.gm_text) == ("Bookcase", "It creaks.", "Pull the atlas.")
    assert (known_walls(cell, Wall(3, 0, 3, 3)), cell.found("Ash")) == ((), [])


def test_a_plain_door_goes_with_the_wall_that_a_room_takes_down(cell):
    cell.do("door", at="2,1", side="east")
    cell.do("edit-feature", feature="Door", gm_text="Oak, and swollen.")
    cell.do("door", at="1,2", side="south")
    assert "door at 2,1 goes" in cell.do("dig-room", at="0,0", width=6, height=3)
    assert ([each.place.label for each in doors(cell)], cell.found("Ash")) == (["1,2"], ["Door"])
    assert [each.gm_text for each in cell.world.features.values() if each.is_note] == ["Oak, and swollen."]


def test_a_plain_door_is_said_to_stay_when_its_walls_are_erased(cell):
    cell.do("door", at="2,1", side="east")
    assert "door at 2,1" in cell.do("erase-walls", at="3,0", to="3,3")
    assert len(doors(cell)) == 1


def test_a_passage_dug_through_a_secret_door_lies_behind_it(cell):
    cell.do("door", at="2,1", side="east", secret=True)
    cell.do("dig-passage", at=["2,1", "6,1"])
    assert (len(doors(cell)), "3,1" in cell.squares("Ash")) == (1, False)


def test_the_last_wall_beside_a_secret_door_is_not_erased_from_it(cell):
    cell.do("door", at="2,1", side="east", secret=True)
    cell.do("erase-walls", at="3,0", to="3,1")
    with pytest.raises(Denied, match="secret door at 2,1"):
        cell.do("erase-walls", at="3,2", to="3,3")


def test_a_wall_is_not_said_to_be_drawn_where_none_is(cell):
    cell.do("door", at="2,1", side="east")
    with pytest.raises(Denied, match="door"):
        cell.do("draw-wall", at="3,1", to="3,2")
    with pytest.raises(Denied, match="already"):
        cell.do("draw-wall", at="3,0", to="3,1")
    assert "door at 2,1" in cell.do("draw-wall", at="3,0", to="3,5")


def test_a_slanted_wall_drawn_again_leaves_its_door_clear(cell):
    cell.do("dig-room", at="0,0", width=8, height=3)
    cell.do("draw-wall", at="4,0", to="5,3")
    cell.do("door", at="3,0", side="east")
    cell.do("draw-wall", at="4,0", to="5,3", see_through=True)
    cell.do("swing", feature="Door", open=True)
    assert Floor(cell.world, cell.scene.land.id).passage.allows((3, 0), (4, 0))


def test_a_room_traced_round_a_window_leaves_it_a_window(cell):
    cell.do("draw-wall", at="3,1", to="3,2", see_through=True)
    cell.do("dig-room", at="0,0", width=3, height=3)
    assert cut_out(cell.scene.land.walls, Wall(3, 1, 3, 2)) == (Wall(3, 1, 3, 2, see_through=True),)


def test_a_door_that_is_tapped_again_keeps_its_name_notes_and_numbers(cell):
    cell.do("door", at="2,1", side="east")
    cell.do("edit-feature", feature="Door", name="Oak door", gm_text="It sticks.")
    cell.do("edit-thing", feature="Oak door", hp=40)
    cell.do("lock", feature="Oak door", key="Brass key", locked=False)
    cell.do("door", at="2,1", side="east", locked=True, secret=True)
    [door] = doors(cell)
    assert (door.name, door.gm_text, door.locked, door.visibility) == ("Oak door", "It sticks.", True, "hidden")
    assert (cell.scene.mark(THING, door.id).hp, cell.scene.mark(LOCK, door.id).key) == (40, "Brass key")
    assert cell.found("Ash") == []


def test_the_lock_tool_keeps_a_locks_key_and_its_own_numbers(cell):
    cell.do("object", at="0,0")
    cell.do("lock", feature="Chest", dc=17, key="Tin key", one_try=True)
    [chest] = cell.world.features
    before = cell.scene.mark(LOCK, chest)
    cell.do("change-lock", feature="Chest", locked=False)
    assert (cell.scene.mark(LOCK, chest), cell.world.features[chest].locked) == (before, False)
    cell.do("change-lock", feature="Chest", lock="difficult")
    lock = cell.scene.mark(LOCK, chest)
    assert (lock.grade, lock.key, lock.one_try) == ("difficult", "Tin key", True)


def test_cutting_hexes_away_names_what_goes_with_them(game):
    game.do("new-place", name="Mill", at="0107")
    assert "Mill" in game.do("remove-hexes", at=["0107", "0108"])


def test_a_run_typed_through_a_link_leaves_what_the_link_was(new_game):
    game = new_game(None)
    game.do("zone-map", name="Crypt", text="Hall -secret soundproof- Vault -> Well", start=True)
    game.do("add-zones", text="Hall - Vault -locked- Well - Cave")
    links = [(each.kind, each.soundproof, each.one_way) for each in game.scene.land.links]
    assert links == [("secret", True, False), ("locked", False, True), ("open", False, False)]
