"""The rolls for a new area, which in Cairn are its dungeon event."""

from tests.support.games.underground import door_at, on_squares, on_zones
from tests.support.panels import offered

HALLS = """
    ###################
    #....#....#####...#
    #....+....+...+...#
    #....#....#####...#
    ###################
"""


def rolls_on(game, action, **args):
    """How many events an act rolls. Each is made to be quiet."""
    game.do(action, **args)
    return len(game.rolled("area"))


def halls(new_game):
    game = on_squares(new_game, "cairn", HALLS)
    for label in ("5,2", "10,2", "14,2"):
        game.do("swing", feature=door_at(game, label).id)
    return game


def test_a_room_with_no_note_is_rolled_for_once_and_a_passage_never(new_game):
    game = halls(new_game)
    stops = ("1,1", "8,2", "1,1", "8,2", "13,2", "17,2")
    assert [rolls_on(game, "travel", to=each) for each in stops] == [0, 1, 0, 0, 0, 1]


def test_a_room_with_a_note_is_not_rolled_for_twice(new_game):
    game = halls(new_game)
    game.do("room", at="7,1", width=3, height=3)
    assert rolls_on(game, "travel", to="8,2") == 1


def test_arriving_by_stairs_is_rolled_for_the_first_time_and_being_put_there_is_not(new_game):
    game = on_zones(new_game, "cairn", "Hall - Cell")
    game.add_plan(HALLS, name="Below")
    game.do("room", map="Below", at="15,1", width=3, height=3)
    game.do("link", at="Hall", to_map="Below", to="2,2")
    game.do("link", map="Below", at="3,2", to_map="The deep", to="Cell")
    game.do("link", at="Cell", to_map="Below", to="16,2")

    def by_stairs(at, to):
        ways = (each for each in game.world.features.values() if each.leads_to)
        way = next(each for each in ways if (each.place.label, each.leads_to.label) == (at, to))
        return rolls_on(game, "enter", feature=way.id)

    assert rolls_on(game, "zone-map", name="Attic", text="Loft - Eaves", start=True) == 0
    assert rolls_on(game, "place", map="The deep", to="Hall") == 0
    tour = [("Hall", "2,2"), ("2,2", "Hall"), ("Hall", "2,2"), ("3,2", "Cell"), ("Cell", "16,2")]
    assert [by_stairs(*each) for each in tour] == [1, 0, 0, 1, 1]


def test_the_gm_is_told_what_players_call_a_room_and_is_offered_only_a_name_that_they_lack(new_game):
    game = on_squares(new_game, "bx", HALLS)
    game.do("room", at="6,1", width=4, height=3)
    [room] = [each.id for each in game.world.features.values() if each.kind == "room"]
    game.do("edit-feature", feature=room, name="Cell", gm_name="Room 2: Cell", text="Straw.", visibility="obvious")
    game.do("open", feature=door_at(game, "5,2").id, by="Ash")
    assert "Ash enters Room 2: Cell. The players know it as “Cell”." in game.do("move", who="Ash", to="7,2")
    assert "Tell its name" not in offered(game, "place", "7,2")

    game.do("edit-feature", feature=room, gm_name="Room 2: Ghoul's larder")
    assert ("Tell its name" in offered(game, "place", "7,2"), "larder" in game.sent("Ash")) == (True, False)
