import pytest

from wending.engine.rules.command import Denied

RIVER = """
0101 swamp
0102 swamp
0103 swamp
0104 water
0105 forest
0106 plains
0101-0104 river
"""


@pytest.fixture
def game(new_game):
    game = new_game(RIVER)
    game.do("board", name="Otter")
    return game


def boats(game):
    return [(each.name, each.place.label) for each in game.world.features.values()]


@pytest.mark.parametrize(
    ("start", "to", "hours"), [("0101", "0102", 1), ("0102", "0101", 2), ("0103", "0104", 1), ("0104", "0105", 3)]
)
def test_downstream_and_open_water_are_plains_upstream_is_forest_and_landing_is_a_walk(game, start, to, hours):
    game.do("place", to=start)
    game.do("travel", to=to)
    assert game.hours == hours


def test_the_gm_can_set_another_time(game):
    game.do("set", name="downstream_hours", value=0.5)
    game.do("travel", to="0102")
    assert game.hours == 0.5


def test_a_boat_stays_where_it_is_left_and_the_route_home_takes_it_up(game):
    game.do("travel", to="0106", nights="press_on")
    assert (boats(game), game.found("Ash")) == ([("Otter", "0105")], ["Otter"])
    assert game.preview("travel", by="Ash", to="0101").route == ["0106", "0105", "0104", "0103", "0102", "0101"]
    game.do("travel", to="0101")
    assert (game.at, boats(game), game.found("Ash")) == ("0101", [], [])


def test_a_group_can_walk_beside_the_river_instead(game):
    game.do("travel", to="0102", boat=False)
    assert (game.hours, boats(game)) == (3, [("Otter", "0101")])
    with pytest.raises(Denied, match="cannot be reached"):
        game.do("travel", to="0106", boat=False)


def test_only_the_gm_can_conjure_a_boat(new_game):
    game = new_game(RIVER)
    game.do("new-place", name="Smugglers' skiff", icon="boat", visibility="secret")
    with pytest.raises(Denied, match="There is no boat here"):
        game.do("board", by="Ash")


def test_a_boat_is_not_left_in_open_water(game):
    game.do("place", to="0104")
    with pytest.raises(Denied, match="Land first"):
        game.do("leave-boat")
