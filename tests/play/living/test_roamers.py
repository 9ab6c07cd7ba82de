"""Making roamers, meeting them and finding their signs."""

import pytest

from tests.support.amending import Amending, last_entry
from tests.support.games.roaming import on_plains, remembered, tokens, track
from tests.support.games.sythian import fail_to_navigate, lost
from tests.support.panels import card_readouts, offered
from tests.support.recaps import recap_text
from wending.analysis.forecast import ForecastRun
from wending.engine.model.calendar import DAY, HOUR
from wending.engine.rules.command import Denied
from wending.game.presets import presets
from wending.rulebooks.mastery.encounters.meeting import meeting_now as mastery_meeting
from wending.rulebooks.sythian.encounters.meeting import meeting_now as sythian_meeting
from wending.views.search.results import search

ROUND = ["0103", "0203", "0303", "0302", "0301", "0201", "0202"]
"""A loop that leaves 0103 for the south-east."""


@pytest.fixture
def game(new_game):
    return on_plains(new_game)


@pytest.mark.parametrize("rules", ["zones", "sythian", "mastery", *presets()])
def test_entering_its_hex_meets_it_under_every_game_and_only_the_gm_is_told(new_game, rules):
    game = on_plains(new_game, rules=(rules,))
    game.do("roamer", name="the Grey Wyrm", route="0102")
    game.do("travel", to="0102", nights="press_on")
    assert (game.at, game.encounter.what) == ("0102", "the Grey Wyrm")
    assert "Wyrm" not in game.sent("Ash")


def test_it_stops_a_journey_and_takes_the_place_of_what_the_dice_bring(game):
    game.do("table", name="Wilds", text="a pedlar", anywhere=True)
    game.do("write-creature", name="wolf", plural="wolves", stats="HD 2")
    game.do("roamer", name="2d4 wolves", route="0102")
    game.do("travel", to="0103", faces=[1, 1, 2, 3])
    assert (game.at, game.encounter.what, game.encounter.how_many) == ("0102", "5 wolves", "5 (2d4)")
    assert any("HD 2" in text for text in card_readouts(game, "encounter").values())
    game.do("end-encounter")
    assert (game.at, game.encounter) == ("0103", None)


def test_two_in_one_hex_are_met_together(game):
    for name in ("Grendel", "his mother"):
        game.do("roamer", name=name, route="0102")
    game.do("travel", to="0102")
    assert game.encounter.what == "Grendel and his mother"
    game.do("slay-roamer", **offered(game, "status")["Dead for good: Grendel"].args)
    assert tokens(game) == {"His mother": "0102"}


def test_each_group_sees_it_where_it_is_at_its_own_date(game):
    game.do("roamer", name="Wyrm", route=ROUND, speed=1)
    game.do("split-group", who=["Birch"], name="Late")
    game.turn_to("Ash").do("add-time", days=9)
    assert tokens(game) == {"Wyrm": "0303"}
    assert tokens(game.turn_to("Late")) == {"Wyrm": "0103"}
    [hit] = next(each.hits for each in search(game.viewpoint(), "wyrm") if each.title == "Roamers")
    assert hit.to.place.label == "0103"
    assert search(game.viewpoint("Ash"), "wyrm") == []


@pytest.mark.parametrize("rules", ["zones", "sythian", "mastery", "bx"])
def test_it_breaks_the_night_of_a_camp_in_its_way(new_game, rules):
    game = on_plains(new_game, rules=(rules,), **({"encounter_dc": 21} if rules == "sythian" else {}))
    game.do("add-time", hours=12)
    game.do("roamer", name="Wyrm", route=["0102", "0101"], speed=4)
    game.do("camp")
    assert (game.time, game.encounter.what) == ("02:00", "Wyrm")
    game.do("end-encounter")
    game.do("sleep-on")
    assert game.encounter is None


def test_one_that_stays_is_met_once_and_one_that_returns_is_met_again(game):
    game.do("roamer", name="Troll", route="0102")
    game.do("travel", to="0102")
    game.do("end-encounter")
    game.do("add-time", days=3)
    assert (game.encounter, game.interrupted) == (None, False)
    game.do("roamer", name="Wyrm", route=["0103", "0102"], speed=1)
    began = game.hours
    for hours in (24, 72):
        game.do("add-time", days=10)
        assert (game.hours - began, game.encounter.what) == (hours, "Wyrm")
        game.do("end-encounter")


def test_it_leaves_a_group_in_a_settlement_alone(game):
    game.do("new-place", name="Marl", settlement=True)
    game.do("roamer", name="Wyrm", route=["0102", "0101"])
    game.do("add-time", days=3)
    assert (game.hours, game.encounter) == (72, None)


@pytest.mark.parametrize(("days", "age"), [(1, "fresh"), (3, "two days old"), (4, "three days old"), (5, None)])
def test_signs_are_dated_and_last_three_days(game, days, age):
    game.do("roamer", name="the Grey Wyrm", route=ROUND, speed=1, sign="scorched bracken")
    game.do("add-time", days=days)
    game.do("place", to="0103")
    assert game.told("common.roamers", "Ash") == ([f"Signs: scorched bracken, {age}, leading south-east."] * bool(age))
    assert "Wyrm" not in game.sent("Ash") + repr(game.look("place", "0103", "Ash"))


@pytest.mark.parametrize(("sign", "told"), [("slime on the stones", "slime on the stones"), ("wyrm dung", "tracks")])
def test_the_bestiarys_sign_is_used_unless_it_names_the_creature(game, sign, told):
    game.do("write-creature", name="wyrm", sign=sign)
    game.do("roamer", name="the Grey Wyrm", route=ROUND, speed=1)
    game.do("add-time", days=1)
    game.do("place", to="0103")
    assert game.told("common.roamers", "Ash") == [f"Signs: {told}, fresh, leading south-east."]


def test_a_lost_group_files_signs_where_it_believes_it_is_until_it_finds_its_way(new_game):
    game = lost(new_game)
    game.do("roamer", name="Wyrm", route=["0703", "0803", "0804", "0704"], speed=1)
    game.do("add-time", days=1)
    fail_to_navigate(game, "0504", "0703", by="Ash")
    assert (game.at, game.scene.where) == ("0703", "0504")
    signs = remembered(game, "0703")
    assert (len(signs), remembered(game, "0504", "Ash"), remembered(game, "0703", "Ash")) == (1, signs, [])
    game.do("place", to="0502")
    assert (remembered(game, "0504", "Ash"), remembered(game, "0703", "Ash")) == ([], signs)


def test_only_the_gms_preview_and_forecast_use_it(new_game):
    game = on_plains(new_game, **{"zones.encounter_dice": 0})
    game.do("lead", who="Ash")

    def foreseen(by):
        forecast = ForecastRun(game.viewpoint(by).scene, "travel", {"to": "0102"}).advance()
        return game.preview("travel", to="0102", by=by), forecast

    players = foreseen("Ash")
    game.do("roamer", name="Wyrm", route="0102")
    preview, forecast = foreseen(None)
    assert foreseen("Ash") == players
    assert forecast.chances["encounter"] == 1
    assert preview.warnings == ["They will meet Wyrm at 0102."]


def test_it_goes_round_water_that_is_painted_across_its_route(game):
    game.do("roamer", name="Wyrm", route="0301 0303")
    assert "0302" in track(game).loop
    game.do("brush", at=["0302"], terrain="water")
    assert "0302" not in track(game).loop
    assert "0303" in track(game).loop


@pytest.mark.parametrize(
    ("args", "reason"),
    [
        ({}, "a lair, or a route"),
        ({"lair": "0909"}, "no hex 0909"),
        ({"lair": "0201"}, "0201 is water"),
        ({"route": "0101,0301"}, "can get from 0101 to 0301"),
        ({"route": ["0101"] * 51}, "at most 50"),
    ],
)
def test_a_round_that_cannot_be_made_is_refused(new_game, args, reason):
    game = on_plains(new_game, ". w .\n. w .")
    with pytest.raises(Denied, match=reason):
        game.do("roamer", name="Wyrm", **args)


def test_editing_removing_undoing_and_reopening(game):
    game.do("roamer", name="Wyrm", lair="0505", range=2)
    game.do("add-time", days=1)
    there = tokens(game)["Wyrm"]
    game.do("edit-roamer", roamer="wyrm", name="Old Wyrm")
    assert there != "0505"
    assert tokens(game) == {"Old Wyrm": there}
    game.do("edit-roamer", roamer="Old Wyrm", lair="0202")
    game.do("remove-roamer", roamer="Old Wyrm")
    assert tokens(game) == {}
    game.undo()
    game.restart()
    assert tokens(game) == {"Old Wyrm": "0202"}


def test_amending_its_route_changes_what_was_met(game):
    game.do("roamer", name="Wyrm", route="0707")
    made = last_entry(game)
    game.do("add-time", hours=1)
    game.do("travel", to="0102")
    assert game.encounter is None
    Amending(game, made, args={"route": "0102"}).recalculate()
    assert game.encounter.what == "Wyrm"


def test_signs_are_in_the_players_recap_and_whose_they_were_is_not(game):
    game.do("roamer", name="Wyrm", route=ROUND, speed=1)
    game.do("add-time", days=1)
    game.do("travel", to="0103")
    told = recap_text(game, "Ash")
    assert "tracks, fresh, leading south-east" in told
    assert "Wyrm" not in told


def test_removing_its_map_leaves_nothing_of_it(game):
    game.do("roamer", name="Wyrm", lair="0102")
    game.do("travel", to="0102")
    game.do("slay-roamer", roamer="Wyrm")
    game.do("end-encounter")
    game.do("camp")
    old = game.scene.place.map
    game.add_plan("...", start="0,0")
    game.do("place", to="0,0", map="Plan")
    game.do("remove-map", map="Plains")
    state = game.campaign.state
    worlds = (state.world, *state.minds.values())
    assert [holder for world in worlds for holder, marks in world.marks.items() if old in holder and marks] == []
    assert (game.look("roamers").cards, game.look("restock").cards) == ([], [])


@pytest.mark.parametrize("change", [{"route": "0606 0707"}, {"speed": 6}])
def test_changing_its_round_leaves_its_past_as_it_was(game, change):
    game.do("roamer", name="Wyrm", route=ROUND, speed=1)
    game.do("add-time", days=2, hours=3)
    past = range(game.scene.clock - 9 * DAY, game.scene.clock, 3 * HOUR)
    before = [track(game).at(each) for each in past]
    game.do("edit-roamer", roamer="Wyrm", **change)
    assert [track(game).at(each) for each in past] == before
    assert tokens(game) == {"Wyrm": "0606" if "route" in change else "0303"}
    game.do("place", to="0103")
    assert game.told("common.roamers", "Ash") == ["Signs: tracks, a day old, leading south-east."]


def test_a_change_made_at_an_earlier_date_takes_the_place_of_a_later_one(game):
    game.do("roamer", name="Wyrm", route="0707")
    game.do("split-group", who=["Birch"], name="Late")
    game.turn_to("Ash").do("add-time", days=9)
    game.do("edit-roamer", roamer="Wyrm", route="0505")
    game.turn_to("Late").do("add-time", days=2)
    assert tokens(game) == {"Wyrm": "0707"}
    game.do("edit-roamer", roamer="Wyrm", route="0303")
    assert [track(game).at(game.scene.clock + days * DAY) for days in (-1, 0, 20)] == ["0707", "0303", "0303"]


def test_one_that_stays_through_a_change_is_not_met_again(game):
    game.do("roamer", name="Troll", route="0102")
    game.do("travel", to="0102")
    game.do("end-encounter")
    game.do("add-time", days=3)
    game.do("edit-roamer", roamer="Troll", speed=5)
    game.do("add-time", days=1)
    assert game.encounter is None


def send_at_nightfall(game, speed):
    """Wait until 20:00, and have a roamer set out for the group’s hex, which is one step away."""
    game.do("add-time", hours=12)
    game.do("roamer", name="Wyrm", route=["0102", "0101"], speed=speed)


@pytest.mark.parametrize(("speed", "watcher"), [(8, "Ash"), (2, "Birch")])
def test_under_sythian_it_meets_whoever_has_the_watch(new_game, speed, watcher):
    game = on_plains(new_game, rules=("sythian",), encounter_dc=21)
    send_at_nightfall(game, speed)
    game.do("camp")
    meeting = sythian_meeting(game.scene)
    assert (meeting.camp, meeting.watcher) == (True, game.id(watcher))


@pytest.mark.parametrize(("speed", "watchers"), [(3, ["Ash"]), (4, [])])
def test_under_mastery_it_meets_whoever_has_the_shift(new_game, speed, watchers):
    game = on_plains(new_game, rules=("mastery",))
    send_at_nightfall(game, speed)
    game.do("camp", rows={game.id("Ash"): {"shift": "fourth"}})
    meeting = mastery_meeting(game.scene)
    assert (meeting.watchers, meeting.side) == (tuple(map(game.id, watchers)), "west")


def test_one_that_comes_before_a_rolled_intruder_is_met_at_its_own_hour(new_game):
    game = on_plains(new_game, rules=("sythian",), encounter_dc=1)
    game.do("table", name="Wilds", text="1-6 a pedlar", anywhere=True)
    send_at_nightfall(game, 24)
    game.do("camp")
    assert (game.time, game.encounter.what) == ("21:00", "Wyrm")
