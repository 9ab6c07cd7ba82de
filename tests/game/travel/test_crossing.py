from functools import partial

import pytest
from msgspec.structs import replace

from tests.support.games.overland import change, procedure_of, rolls, strip
from tests.support.panels import offered, status
from wending.analysis.forecast import ForecastRun
from wending.content.maps.draft import FeatureDraft
from wending.engine.rules.command import Denied
from wending.views.previews.forecast import ComparisonRun

FORESTS = "[travel]\nunit = 'points'\nallowance = 3\nhours = 6\ncost = { plains = 1, forest = 2, other = 4 }\n"


@pytest.fixture
def play(new_game):
    return partial(strip, new_game)


def test_one_act_runs_a_journey_of_days(play):
    game = play("bx")
    game.do("travel", to="0211")
    assert (game.at, game.hours, game.interrupted) == ("0211", 46 + 4, False)
    assert rolls(game) == ["Getting lost", "Encounter"] * 3


def test_the_slowest_member_sets_the_days_miles(play):
    game = play("bx", party=("Ash", "Birch"))
    game.do("edit-character", who="Birch", speed=60)
    game.do("travel", to="0202")
    assert (game.hours, status(game)["Left today"]) == (4, "6 of 12 miles")


def test_a_daily_roll_waits_for_the_first_move_on_which_it_is_not_skipped(play):
    game = play("bx", road="0201 0202")
    game.do("travel", to="0202")
    assert rolls(game) == ["Encounter"]
    game.do("travel", to="0204")
    assert rolls(game) == ["Getting lost"]


def test_added_time_rolls_no_encounter(play):
    game = play("own")
    game.do("add-time", days=3)
    assert game.rolled() == []


def test_a_pace_above_the_cap_goes_at_the_cap_and_the_sum_says_so(play):
    game = play("5e", ".ss", road="0202 0203")
    game.do("travel", to="0202", pace="fast", faces=[1, 15])
    assert (game.seconds, game.rolled("Navigation")) == (9600, [[1, 15]])
    assert "So fast counts as slow" in game.sums()
    assert game.preview("travel", to="0203", pace="fast").seconds == 7200


def test_a_journeys_pace_is_its_own_and_the_control_keeps_one(play):
    game = play("5e", road="0201 0202 0203 0204")
    game.do("travel", to="0202", pace="Fast")
    assert (game.seconds, game.preview("travel", to="0203").seconds) == (5760, 7200)
    game.do("pace", pace="slow")
    assert game.preview("travel", to="0203").seconds == 9600
    assert {each.name: each.value for each in offered(game, "place", "0203")["Go"].fields}["pace"] == "slow"


def test_the_control_changes_the_pace_of_a_journey_that_is_under_way(play):
    game = play("5e", road="0201 0202 0203 0204")
    game.do("travel", to="0204", pace="normal", faces=[18])
    game.do("pace", pace="fast")
    game.do("end-encounter")
    assert (game.at, game.seconds) == ("0204", 2 * 7200 + 5760)


def test_anyone_at_half_speed_forces_the_slow_pace(play):
    game = play("5e", road="0201 0202")
    game.do("edit-character", who="Ash", exhaustion=3)
    assert game.preview("travel", to="0202", pace="fast").seconds == 9600


@pytest.mark.parametrize(("rules", "words"), [("5e", "slow, normal, fast"), ("bx", "has no paces")])
def test_a_pace_that_the_game_lacks_is_refused(play, rules, words):
    with pytest.raises(Denied, match=words):
        play(rules).do("travel", to="0205", pace="breakneck")


def test_progress_is_kept_overnight_and_lost_on_turning_aside(play):
    game = play(FORESTS, ".ff")
    game.do("travel", to="0203", nights="stop")
    assert (game.at, game.hours, status(game)["On the way"]) == ("0202", 6, "50% to 0203")
    game.do("camp")
    assert [game.preview("travel", to=label).seconds / 3600 for label in ("0203", "0303")] == [2, 4]


def test_barred_progress_waits_for_a_fresh_day_unless_no_day_is_long_enough(play):
    game = play(FORESTS + "carry_over = false", ".ffm")
    assert game.look("reach").reach.costs["0203"] == "2 days"
    game.do("travel", to="0203")
    assert game.time == "10:00"
    game.do("travel", to="0204")
    assert (game.hours, game.time) == (52, "12:00")


def test_a_journey_that_stops_short_of_a_hex_leaves_the_day_for_cheaper_ones(play):
    game = play(FORESTS + "carry_over = false", [".", ".f.", ".f."])
    game.do("travel", to="0203", nights="stop")
    assert (game.at, game.look("status").cards[-1].title) == ("0202", "Time to camp")
    game.do("travel", to="0301")
    assert (game.at, game.time) == ("0301", "08:00")


def test_a_group_that_cannot_move_is_told_why(play):
    game = play("5e2014")
    game.do("edit-character", who="Ash", exhaustion=5)
    with pytest.raises(Denied, match="Exhaustion 5"):
        game.do("travel", to="0203")


def test_a_day_that_does_not_divide_evenly_still_holds_all_its_hexes(play):
    game = play("[travel]\nallowance = 7")
    game.do("travel", to="0208")
    assert (game.at, round(game.hours, 2), status(game)["Left today"]) == ("0208", 8, "0 of 7 hexes")


def test_a_forced_march_takes_a_harder_save_each_hour(play):
    game = play("5e", road=" ".join(f"02{row:02}" for row in range(1, 8)))
    game.do("travel", to="0206", nights="press_on", faces=[1, 1, 11, 11])
    assert rolls(game) == ["Encounter"] * 2 + ["Forced march"] * 2
    assert (game.hours, game.conditions("Ash")) == (10, ("Exhaustion",))


def test_a_forced_march_is_safe_for_as_many_days_as_constitution(play):
    game, fatigued = play("pf2e"), []
    game.do("edit-character", who="Ash", constitution=2)
    game.do("set", name="sleep_hours", value=4)
    for label in ("0203", "0205", "0207"):
        game.do("travel", to=label, nights="press_on", faces=[1])
        fatigued.append(game.conditions("Ash"))
        game.do("camp")
    assert fatigued == [(), (), ("Fatigued",)]


def test_only_the_gm_can_send_a_group_past_its_day(play):
    game = play("own")
    game.do("travel", to="0204")
    with pytest.raises(Denied, match="travel is done"):
        game.do("travel", to="0206", nights="press_on")
    game.do("travel", to="0206", nights="press_on", waive=["game.travel"])
    assert (game.at, game.time) == ("0206", "21:20")


def test_a_journey_that_camps_takes_its_day_of_rest_and_heals_by_it(play):
    game = play("bx", "." * 27)
    game.do("edit-character", who="Ash", hp=2)
    game.do("travel", to="0226")
    assert (game.hours, game.conditions("Ash"), game.hp("Ash")) == (7 * 24, (), 5)


def test_a_day_of_rest_is_owed_after_a_forced_march_and_missing_it_has_its_price(play):
    game = play("bx")
    game.do("travel", to="0206", nights="press_on")
    game.do("camp")
    assert status(game)["Day of rest"] == "owed"
    game.do("travel", to="0207", nights="stop")
    assert game.conditions("Ash") == ("Weary",)
    game.do("rest-day")
    assert (game.conditions("Ash"), game.time, "Day of rest" in status(game)) == ((), "06:00", False)


def test_an_encounter_stops_a_journey_and_travel_on_takes_it_up(play):
    game = play("own")
    game.do("travel", to="0206", faces=[6, 1, 4])
    assert (game.at, game.time, game.encounter is not None) == ("0204", "23:30", True)
    game.do("travel-on")
    assert (game.at, game.time) == ("0206", "11:20")


def test_a_journey_that_stops_for_the_night_does_not_give_up_a_broken_one(play):
    game = play("own")
    game.do("travel", to="0206", nights="stop")
    game.do("camp", faces=[1, 9])
    game.do("end-encounter")
    game.do("travel-on")
    assert (game.at, game.time) == ("0204", "06:00")


def test_a_boat_goes_as_plains_by_path_unless_the_procedure_prices_it(play):
    boat = FeatureDraft("0201", "A skiff", "boat")
    game = play(FORESTS, ".ww", features=(boat,))
    game.do("board", name="A skiff")
    assert game.preview("travel", to="0202").seconds == 2 * 3600
    change(game, travel=replace(procedure_of(FORESTS).travel, cost={"water": 0.5, "other": 1}))
    assert game.preview("travel", to="0202").seconds == 3600


def test_the_map_is_shaded_by_the_days_that_each_hex_takes(play):
    game = play("bx")
    game.do("travel", to="0202")
    costs = game.look("reach").reach.costs
    assert [costs[label] for label in ("0205", "0206", "0209", "0210")] == ["Today", "2 days", "2 days", "3 days"]


def test_a_forecast_compares_the_other_paces(play):
    game = play("5e", "...", road="0201 0202 0203")
    run = ComparisonRun(game.scene, "travel", {"to": "0203"})
    compared = run.advance(500)
    assert sorted(each.forecast.seconds.p50 for each in compared.ways) == [11520, 14400, 19200]


def test_a_forecast_counts_getting_lost_as_a_hex_of_time(play):
    forecast = ForecastRun(play("bx", ".jj").scene, "travel", {"to": "0202"}).advance()
    assert (forecast.seconds.p10, forecast.seconds.p90) == (4 * 3600, 8 * 3600)
    assert forecast.chances["lost"] == pytest.approx(1 / 2, abs=0.03)


def test_a_journey_goes_on_under_a_procedure_that_has_lost_its_pace_its_jobs_and_its_rolls(play):
    game = play("5e")
    game.do("job", who="Ash", job="Navigator")
    game.do("travel", to="0206", pace="slow", faces=[20, 20, 20])
    game.do("set-procedure", procedure=procedure_of(FORESTS))
    game.do("end-encounter")
    assert game.at == "0206"


def test_each_part_of_a_split_group_keeps_the_day_that_it_has_spent(play):
    game = play("bx", party=("Ash", "Birch"))
    game.do("travel", to="0203")
    game.do("split-group", who=["Birch"], name="Scouts")
    game.turn_to("Scouts").do("travel", to="0204")
    assert (rolls(game), status(game)["Left today"]) == ([], "6 of 24 miles")
