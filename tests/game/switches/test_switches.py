import pytest
from msgspec.structs import replace

from tests.support.games.overland import procedure_of, rolls, strip
from tests.support.panels import chances, offered, status
from wending.content.procedure.renaming import NewName, Renamed, with_references_renamed
from wending.engine.rules.command import Denied

DANGER = """
[[switches]]
name = "Danger"
set_by = "region"
changes = [{ what = "target", of = ["Encounter"], add = 2 }, { what = "cost", times = 2 }]

[[switches]]
name = "Mud"
resets = true
changes = [{ what = "allowance", add = -1 }]

[[switches]]
name = "Sneaking"
set_by = "group"

[[rolls]]
name = "Encounter"
when = ["hex"]
unless = ["Sneaking"]
dice = "1d6"
at_most = 1
then = [{ do = "encounter" }]
"""


@pytest.fixture
def game(new_game):
    return strip(new_game, DANGER)


def test_a_regions_switch_holds_there_and_the_players_learn_only_the_time(game):
    game.do("brush", at=["0202"], region="Fen")
    game.do("region-switch", switch="danger", region="fen")
    assert (chances(game.preview("travel", to="0202")), chances(game.preview("travel", to="0202", by="Ash"))) == (
        {"An encounter": 50},
        {},
    )
    game.do("travel", to="0202")
    assert (game.time, status(game)["Danger"], "Danger" in game.sent("Ash")) == ("13:20", "Danger", False)


def test_the_gms_switch_is_shown_to_all_and_can_reset_at_dawn(game):
    game.do(offered(game, "status")["Mud"].action, switch="Mud", to=True)
    assert status(game, "Ash")["Left today"] == "2 of 2 hexes"
    game.do("camp")
    assert status(game, "Ash")["Left today"] == "3 of 3 hexes"


def test_a_leader_sets_the_groups_switch_and_not_the_gms(game):
    game.do("lead", who="Ash")
    game.do("switch", switch="Sneaking", by="Ash")
    game.do("travel", to="0202")
    assert rolls(game) == []
    with pytest.raises(Denied, match=r"There are: Sneaking\."):
        game.do("switch", switch="Mud", by="Ash")


def test_weather_and_the_night_set_their_switches(new_game):
    game = strip(new_game, "points")
    game.do("weather", name="dense fog")
    assert (status(game)["Left today"], chances(game.preview("travel", to="0202"))["Losing the way"]) == (
        "6 of 6 points",
        33,
    )
    game.do("add-time", hours=13)
    assert chances(game.preview("travel", to="0202"))["Losing the way"] == 67


def test_what_is_set_held_and_rolled_follows_a_new_name(new_game):
    game, procedure = strip(new_game, "5e"), procedure_of("5e")
    game.do("pace", pace="fast")
    game.do("job", who="Ash", job="Forager")
    game.do("travel", to="0202", faces=[20, 20, 1, 1])
    names = (
        NewName("job", "Forager", "Hunter"),
        NewName("roll", "Foraging", "Hunting"),
        NewName("switch", "Pace", "Gait"),
    )
    for name in names:
        key = {"job": "jobs", "roll": "rolls", "switch": "switches"}[name.sort]
        renamed = tuple(
            replace(each, name=name.new) if each.name == name.old else each for each in getattr(procedure, key)
        )
        procedure = with_references_renamed(replace(procedure, **{key: renamed}), name)
    game.do("set-procedure", procedure=procedure, renamed=Renamed(names))
    game.do("travel", to="0203")
    assert (game.seconds, rolls(game), game.look("status", by="Ash").cards[0].title) == (11520, [], "Your job: Hunter")
