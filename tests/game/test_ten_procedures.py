"""Ten procedures of the sorts that real tables use, each played for its time, its getting lost, encounters and food."""

from functools import partial

import pytest

from tests.support.games.overland import chance, hours, rations, rolls, strip
from wending.content.maps.draft import FeatureDraft
from wending.procedures.characters.levels import level_of


@pytest.fixture
def play(new_game):
    return partial(strip, new_game)


class TestJungleTrek:
    def test_a_hex_takes_a_day_with_a_check_in_the_morning_the_afternoon_and_the_night(self, play):
        game = play("jungle_trek", "jjjj")
        game.do("travel", to="0203", faces=[15, 1, 1, 15, 15, 1, 1])
        assert rolls(game) == ["Navigation", *["Encounter"] * 3, "Navigation", *["Encounter"] * 2]
        assert (game.at, game.time, game.encounter) == ("0203", "14:00", None)
        assert chance(game, "encounter", "jungle") == "1/4"

    def test_a_fast_pace_may_add_a_hex_and_a_slow_one_may_lose_it(self, play):
        game = play("jungle_trek", "jjjj")
        game.do("travel", to="0203", pace="fast", faces=[3, 20, 1, 1, 1, 1])
        assert (game.at, game.hours) == ("0203", 16)
        game = play("jungle_trek", "jjjj")
        game.do("travel", to="0202", pace="slow", nights="stop", faces=[2, 10, 1, 1])
        assert (game.at, game.hours) == ("0201", 8)

    def test_a_canoe_makes_two_hexes_a_day_but_one_in_swamp(self, play):
        canoe = FeatureDraft("0201", "A canoe", "boat")
        game = play("jungle_trek", "jjs", river="0201 0202 0203", features=(canoe,))
        game.do("board", name="A canoe")
        game.do("travel", to="0202", faces=[20, 1])
        assert game.hours == 4
        assert game.preview("travel", to="0203").nights == ["0202"]

    def test_a_failed_navigator_leads_them_into_any_neighbour(self, play):
        game = play("jungle_trek", "jjjjj")
        assert [chance(game, "lost", "jungle", pace=pace, modifier=3) for pace in ("slow", "normal", "fast")] == [
            "3/10", "11/20", "4/5",
        ]  # fmt: skip
        game.do("place", to="0203")
        game.do("travel", to="0204", faces=[14, 4, 1, 1])
        assert (game.at, game.scene.group.believes) == ("0202", "0204")

    def test_a_forager_finds_food_and_thirst_calls_for_a_save(self, play):
        game = play("jungle_trek", "jjj", party=("Ash", "Birch"))
        game.do("edit-character", who="Birch", wisdom=2, water=0)
        game.do("edit-character", who="Ash", water=2)
        game.do("job", who="Birch", job="forager")
        game.do("travel", to="0202", faces=[15, 1, 1, 10, 3])
        assert rations(game) == 14 + 5
        game.do("camp", faces=[1, 14])
        assert (game.conditions("Ash"), game.conditions("Birch")) == ((), ("Exhaustion",))


class TestSixWatches:
    def test_three_hexes_take_three_watches_each_with_its_die(self, play):
        game = play("six_watches")
        game.do("travel", to="0204", faces=[6, 4, 6])
        assert (game.hours, rolls(game)) == (12, ["Hazard"] * 3)
        assert (hours(game, "forest"), chance(game, "encounter", "plains")) == (8, "1/6")

    def test_riding_doubles_the_speed(self, play):
        game = play("six_watches")
        game.do("add-follower", name="Dapple", kind="animal")
        assert game.preview("travel", to="0203").seconds == 4 * 3600
        game.do("ridden", who="Dapple", ridden=False)
        assert game.preview("travel", to="0203").seconds == 8 * 3600

    def test_a_fourth_watch_takes_a_check_or_a_point_of_damage(self, play):
        game = play("six_watches")
        game.do("travel", to="0204")
        game.do("set", name="dusk", value="23:00")
        game.do("travel", to="0205", nights="press_on", faces=[6, 15])
        assert (game.at, game.hp("Ash")) == ("0205", 9)

    def test_the_way_is_lost_only_when_the_gm_calls_it_confusing(self, play):
        game = play("six_watches")
        assert game.preview("travel", to="0202").chances[0].label == "An encounter"
        game.do("switch", switch="Confusing")
        assert next((each.label, each.exact) for each in game.preview("travel", to="0202").chances) == (
            "Losing the way", "3/4",
        )  # fmt: skip

    def test_fatigue_costs_a_watch_on_the_way_and_nothing_in_camp(self, play):
        game = play("six_watches")
        game.do("travel", to="0202", faces=[2])
        assert game.hours == 8
        game.do("camp", faces=[2, 2, 2])
        assert (game.hp("Ash"), game.time, game.preview("travel", to="0205").nights) == (10, "06:00", [])

    def test_foraging_takes_a_watch(self, play):
        game = play("six_watches")
        game.do("make-roll", roll="Foraging", faces=[16, 4, 6])
        assert (game.hours, rations(game)) == (4, 11)


class TestSmallFolk:
    def test_every_day_holds_three_watches_though_they_outlast_the_light(self, play):
        game = play("small_folk")
        game.do("travel", to="0210")
        assert (game.hours, hours(game, "forest"), chance(game, "lost", "forest")) == (2 * 24 + 18, 12, "0")

    def test_one_die_gives_an_encounter_or_an_omen(self, play):
        game = play("small_folk")
        game.do("travel", to="0203", faces=[3, 4, 2])
        assert (game.at, game.encounter, game.interrupted) == ("0202", None, True)
        assert chance(game, "encounter", "plains") == "1/6"

    def test_foul_weather_takes_a_save_each_watch(self, play):
        game = play("small_folk")
        game.do("travel", to="0203", faces=[1, 1, 6, 9, 10])
        assert rolls(game) == ["Weather", "Encounter", "Weathering it", "Weathering it"]
        assert game.conditions("Ash") == ("Exhausted",)

    def test_foraging_needs_no_check_and_a_day_without_food_is_a_hungry_one(self, play):
        game = play("small_folk")
        game.do("make-roll", roll="Foraging", faces=[6, 6, 2, 6])
        assert (game.hours, rations(game)) == (6, 9)
        game.do("camp", rows={game.id("Ash"): {"meal": False}})
        assert game.conditions("Ash") == ("Hungry",)


class TestLongMarches:
    def test_miles_go_by_speed_terrain_and_road(self, play):
        game = play("long_marches")
        assert (hours(game, "plains"), hours(game, "hills", way="road"), hours(game, "swamp", speed=60)) == (2, 2, 8)

    def test_the_way_is_checked_each_morning_and_an_encounter_in_each_hex(self, play):
        game = play("long_marches", ".ffs")
        game.do("travel", to="0203", faces=[7, 4, 1, 4])
        assert rolls(game) == ["Navigation", "Encounter", "Foraging", "Encounter"]
        assert (chance(game, "lost", "swamp", modifier=4), chance(game, "encounter", "swamp")) == ("3/10", "1/2")

    def test_a_hunt_takes_the_day_at_any_speed_and_has_its_own_encounter_check(self, play):
        game = play("long_marches")
        game.do("edit-character", who="Ash", speed=60)
        game.do("make-roll", roll="Hunting", faces=[14, 3, 4, 1, 1])
        assert (game.hours, rations(game), rolls(game)[:2]) == (8, 14, ["Hunting", "Encounter"])

    def test_hunger_hurts_after_two_days(self, play):
        game = play("long_marches", party=())
        game.do("add-character", name="Ash", rations=0)
        for _ in range(4):
            game.do("camp")
        assert game.hp("Ash") == 8


class TestSixPoints:
    @pytest.mark.parametrize(("mounted", "points"), [(False, [2, 3, 5, 6]), (True, [1, 2, 4, 6])])
    def test_a_horse_makes_some_ground_cheaper(self, play, mounted, points):
        game, spent = play("six_points", "..fms", road="0201 0202"), []
        if mounted:
            game.do("add-follower", name="Dapple", kind="animal")
        for label in ("0202", "0203", "0204", "0205"):
            spent.append(game.preview("travel", to=label).seconds / 7200)
            game.do("place", to=label)
        assert spent == points

    def test_foul_weather_takes_two_points_and_each_past_the_day_takes_two_hours(self, play):
        game = play("six_points")
        game.do("switch", switch="Weather", to="foul")
        assert game.preview("travel", to="0204").nights == ["0203"]
        game.do("switch", switch="Weather", to="fair")
        game.do("travel", to="0205", nights="press_on")
        assert game.hours == 16

    def test_food_is_gathered_and_hunted_with_no_check(self, play):
        game = play("six_points")
        game.do("job", who="Ash", job="Gatherer")
        game.do("travel", to="0203", faces=[3])
        assert rations(game) == 10
        game.do("make-roll", roll="Hunting", faces=[1, 1, 2, 2])
        assert rations(game) == 10 - 1 + 1 + 5
        assert (chance(game, "lost", "swamp"), chance(game, "encounter", "swamp")) == ("0", "0")


class TestThreeSpeeds:
    def test_road_ground_and_weather_each_move_the_speed_a_step(self, play):
        game = play("three_speeds")
        assert [4 / hours(game, "forest", way="road"), 4 / hours(game, "plains"), 4 / hours(game, "forest")] == [
            1.5,
            1,
            0.5,
        ]
        game.do("weather", name="gale")
        assert game.preview("travel", to="0202").seconds == 8 * 3600
        game.do("weather", name="blizzard")
        assert "cannot travel" in game.preview("travel", to="0202").refusal.reason

    def test_the_way_is_checked_each_watch_and_a_failure_may_get_them_nowhere(self, play):
        game = play("three_speeds", "ff")
        game.do("travel", to="0202", faces=[12, 11, 5, 12, 6])
        assert rolls(game) == ["Navigation", "Navigation", "Straying", "Navigation", "Event"]
        assert (game.at, game.hours, chance(game, "lost", "forest")) == ("0202", 12, "11/20")

    def test_the_event_die_is_for_unexplored_hexes_and_for_the_night(self, play):
        game = play("three_speeds", road="0201 0202")
        game.do("travel", to="0202")
        assert rolls(game) == ["Event"]
        game.do("travel", to="0201")
        assert rolls(game) == []
        game.do("camp")
        assert rolls(game) == ["Event"]

    @pytest.mark.parametrize(("face", "found"), [(11, 0), (12, 4), (15, 8)])
    def test_a_good_forager_finds_a_second_die(self, play, face, found):
        game = play("three_speeds")
        game.do("make-roll", roll="Foraging", faces=[face])
        assert (game.hours, rations(game)) == (4, 7 + found)


class TestFoulWeather:
    def test_the_mornings_weather_halves_the_miles_and_raises_the_dc_until_dawn(self, play):
        game = play("foul_weather")
        game.do("travel", to="0202", faces=[1, 2, 7, 5, 6, 6])
        assert rolls(game) == ["Weather", "Navigation", "Drift", "Event", "Event"]
        assert (game.at, game.hours) == ("0202", 8)
        game.do("camp")
        assert game.preview("travel", to="0203").seconds == 4 * 3600

    def test_a_failed_navigator_is_on_course_one_time_in_five(self, play):
        game = play("foul_weather")
        assert (chance(game, "lost", "forest"), chance(game, "lost", "forest", way="road")) == ("9/25", "0")
        assert (hours(game, "forest"), hours(game, "plains", way="road")) == (8, 2)

    @pytest.mark.parametrize(("drift", "at"), [(4, "0302"), (7, "0102")])
    def test_a_southbound_group_drifts_east_to_its_left(self, play, drift, at):
        game = play("foul_weather")
        game.do("travel", to="0202", faces=[6, 6, 1, drift])
        assert game.at == at

    def test_a_night_with_a_meal_heals_everything_and_ignores_fatigue(self, play):
        game = play("foul_weather")
        game.do("travel", to="0202", faces=[6, 6, 20, 2])
        assert game.hp("Ash") == 9
        game.do("camp", faces=[2, 2, 2])
        assert (game.hp("Ash"), rations(game)) == (10, 6)


class TestDeepWoods:
    def test_every_hex_takes_an_hour_and_a_check(self, play):
        game = play("deep_woods", "fmsf")
        game.do("travel", to="0204", faces=[13, 13, 13])
        assert (game.hours, rolls(game), chance(game, "encounter", "forest")) == (3, ["Finding the path"] * 3, "0")

    def test_once_the_way_is_lost_every_dc_is_two_higher_until_they_take_their_bearings(self, play):
        game = play("deep_woods", "fffff", party=("Ash", "Birch"))
        game.do("job", who="Birch", job="Forager")
        game.do("travel", to="0202", faces=[12, 1, 18])
        assert rations(game) == 14
        game.do("make-roll", roll="Taking bearings", faces=[14])
        assert game.hours == 2
        game.do("make-roll", roll="Taking bearings", faces=[15])
        assert game.preview("travel", to="0203").chances[0].exact == "3/5"
        assert "Bewildered" not in game.sent("Birch")

    def test_a_ninth_hour_risks_exhaustion(self, play):
        game = play("deep_woods", "f" * 11)
        game.do("travel", to="0211", nights="press_on", faces=[*[20] * 9, 10, 20, 11])
        assert level_of(game.scene, game.id("Ash"), "Exhaustion") == 2


class TestCampsites:
    def test_a_day_may_end_a_third_of_the_way_across(self, play):
        game = play("campsites", ".mm")
        game.do("travel", to="0203", faces=[10, 1])
        assert (game.time, hours(game, "hills"), chance(game, "lost", "jungle")) == ("10:00", 4, "0")

    def test_a_terrain_of_the_gms_own_has_its_own_cost(self, play):
        game = play("campsites", "ff")
        game.do("terrain", name="light forest", look="forest")
        game.do("brush", at=["0202"], terrain="light forest")
        assert game.preview("travel", to="0202").seconds == 2 * 3600

    def test_a_search_takes_days_and_goes_on_after_a_broken_night(self, play):
        game = play("campsites", "h", features=(FeatureDraft("0201", "A barrow", "tomb", "hidden"),))
        game.do("search", faces=[10, 13])
        assert (game.encounter is not None, game.found("Ash")) == (True, [])
        game.do("end-encounter")
        game.do("travel-on", faces=[15])
        assert (game.hours, game.found("Ash")) == (22 + 8, ["A barrow"])

    @pytest.mark.parametrize(
        ("site", "night", "met"), [(9, 10, 1), (9, 17, 2), (10, 12, 0), (18, 19, 1), (18, 20, 2)]
    )  # fmt: skip
    def test_the_campsite_sets_the_odds_of_one_encounter_or_two(self, play, site, night, met):
        game, count = play("campsites"), 0
        game.do("camp", faces=[site, night, *[3, 7][:met]])
        while game.encounter:
            count += 1
            game.do("end-encounter")
            game.do("travel-on")
        assert (count, game.time) == (met, "06:00")


class TestWastedTurns:
    def test_a_turn_covers_a_quarter_of_the_days_miles(self, play):
        game = play("wasted_turns")
        game.do("travel", to="0205")
        assert (game.hours, rolls(game), hours(game, "jungle", speed=60)) == (8, ["Losing the way"] * 2, 8)

    def test_a_turn_that_loses_the_way_ends_where_it_began(self, play):
        game = play("wasted_turns")
        game.do("travel", to="0202", faces=[1, 2])
        assert (game.at, game.hours, game.scene.group.believes) == ("0202", 6, "")
        assert [chance(game, "lost", each) for each in ("plains", "hills", "swamp")] == ["1/6", "1/3", "1/2"]

    def test_people_and_animals_eat_in_camp_what_a_turns_foraging_finds(self, play):
        game = play("wasted_turns")
        game.do("add-follower", name="Mule", kind="animal")
        before = rations(game)
        game.do("make-roll", roll="Foraging", faces=[2, 5])
        game.do("camp")
        assert rations(game) == before + 5 - 2
