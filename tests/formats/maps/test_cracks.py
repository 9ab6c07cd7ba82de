"""A battle map's cracks are closed, and its real openings are not."""

import pytest

from tests.support.files.dungeons import battle_map, spots
from tests.support.files.maps import read_map
from tests.support.importing import import_map_again
from wending.formats.maps import universal_vtt
from wending.maps.layer import Layer
from wending.maps.square.map import SquareMap, covered
from wending.maps.square.sight import in_sight
from wending.maps.square.walking import Passage, paths

WEST, EAST = covered((0, 0), 3, 4), covered((3, 0), 3, 4)


def divided(*walls, doors=(), windows=()):
    """A map of 6 by 4 squares, and its doors' lines."""
    portals = [{"bounds": spots(*each), "closed": each in doors} for each in (*doors, *windows)]
    content = battle_map((6, 4), line_of_sight=[spots(*each) for each in walls], portals=portals)
    draft = read_map(content, "Hall.dd2vtt").draft
    land = SquareMap("m", "Hall", "grid", squares=Layer().put(draft.squares), walls=draft.walls)
    return land, [line for door in draft.features for line in door.lines]


def sees_across(land, shut):
    return any(in_sight(land, shut, eye, 9).intersection(EAST) for eye in WEST)


def steps_across(land, shut):
    return (5, 0) in paths(Passage(land, shut), (0, 0), lambda *_: 1).costs


@pytest.mark.parametrize(
    ("walls", "doors"),
    [
        ([[(3, 0), (3, 0.98)], [(3, 2), (3, 4)]], [[(3, 1.02), (3, 2)]]),
        ([[(3, 0), (3, 1)], [(3, 2), (3, 4)]], [[(3, 1.2), (3, 1.8)]]),
        ([[(3, 0), (3, 1)], [(3, 2), (3, 4)]], [[(3.1, 1.1), (3.1, 2.1)]]),
        ([[(3, 0), (3, 1)], [(3, 2), (3, 4)]], [[(3, 1), (3, 1.47)], [(3, 1.53), (3, 2)]]),
        ([[(3, 0), (3, 0.4), (2.9, 0.95), (3.2, 0.87)], [(3, 2), (3, 4)]], [[(3, 1.03), (3, 2)]]),
    ],
    ids=["at one jamb", "at both", "set off the wall", "between two leaves", "against a slanted wall"],
)
def test_nothing_passes_a_shut_door_and_all_can_pass_an_open_one(walls, doors):
    land, shut = divided(*walls, doors=doors)
    assert (sees_across(land, shut), steps_across(land, shut)) == (False, False)
    assert (sees_across(land, ()), steps_across(land, ())) == (True, True)


@pytest.mark.parametrize(
    "walls",
    [
        [[(3, 0), (3, 1.46)], [(3, 1.54), (3, 4)]],
        [[(3, 0), (3, 1.96)], [(2.8, 2.05), (3.3, 2.01), (3, 4)]],
        [[(2.9, 0), (3, 1.97), (3.1, 0)], [(2.9, 4), (3, 2.03), (3.1, 4)]],
    ],
    ids=["end to end", "end to side", "corner to corner"],
)
def test_nothing_passes_between_walls_that_nearly_meet(walls):
    land, shut = divided(*walls)
    assert (sees_across(land, shut), steps_across(land, shut)) == (False, False)


def test_nobody_steps_past_a_window_that_is_too_short():
    land, shut = divided([(3, 0), (3, 0.95)], [(3, 2), (3, 4)], windows=[[(3, 1.1), (3, 2)]])
    assert (sees_across(land, shut), steps_across(land, shut)) == (True, False)


def test_an_arrow_slit_stays_open():
    land, shut = divided([(3, 0), (3, 1.4)], [(3, 1.6), (3, 4)])
    assert (len(land.walls), sees_across(land, shut)) == (2, True)


def test_importing_the_same_file_again_closes_the_cracks_of_a_map_that_came_in_with_them(new_game, monkeypatch):
    walls = [spots((3, 0), (3, 0.98)), spots((3, 2), (3, 4))]
    content = battle_map((6, 4), line_of_sight=walls, portals=[{"bounds": spots((3, 1.02), (3, 2))}])
    game = new_game(None, party=["Ash"], rules=["grid"])
    with monkeypatch.context() as unsealed:
        unsealed.setattr(universal_vtt, "fitted", lambda portals, _: portals)
        unsealed.setattr(universal_vtt, "fillers", lambda *_: [])
        import_map_again(game, content, "hall.uvtt")
    game.do("place", map="hall", to="2,1")
    game.do("edit-feature", feature="Door", name="Gate")
    assert "3,0" in game.in_sight("Ash")
    import_map_again(game, content, "hall.uvtt")
    assert ("3,0" in game.in_sight("Ash"), game.found("Ash")) == (False, ["Gate"])
