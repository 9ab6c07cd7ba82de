"""What the form shows of a procedure in play."""

from tests.support.games.procedures import typed
from wending.app.books import installed_books
from wending.game.presets import presets
from wending.views.procedure.tryout import try_out


def days(procedure):
    tried = try_out(installed_books(), procedure, "", 0)
    return {day.ground: (day.hexes, day.encounter, day.lost) for day in tried.days}


def test_a_day_by_terrain_and_by_road():
    found = days(presets()["bx"])
    assert found["desert"] == ("2.67", "33%", "50%")
    assert found["by road"] == ("6", "17%", "0%")


def test_the_chance_of_an_encounter_is_of_all_the_rolls_of_a_day_and_its_night():
    assert days(presets()["5e"])["plains"][1] == f"{1 - 0.85**3:.0%}"


def test_a_hex_that_cannot_be_finished_is_not_counted():
    found = days(typed("travel = { carry_over = false, cost = { hills = 2, snow = 4, other = 1 } }"))
    assert (found["plains"][0], found["hills"][0], found["snow"][0]) == ("3", "1", "0.5")


def test_a_roll_that_leads_to_one_for_the_way_counts_with_it():
    lost = '{ name = "Lost", when = "day", dice = "1d6", at_most = 3, then = { do = "roll", roll = "Drift" } }'
    drift = '{ name = "Drift", dice = "1d4", at_most = 1, then = { do = "veer" } }'
    assert days(typed(f"rolls = [{lost}, {drift}]"))["hills"][2] == "12%"


def weather(when):
    """A gale half the time, in which an ambush at night is certain and otherwise comes 1 time in 10."""
    gale = f'name = "Wind", when = "{when}", dice = "1d2", at_most = 1, then = {{ do = "switch", switch = "Gale" }}'
    ambush = 'name = "Ambush", when = "night", dice = "1d10", at_most = 1, then = { do = "encounter" }'
    switch = 'name = "Gale", changes = { what = "target", of = "Ambush", to = 10 }'
    return typed(f"rolls = [{{ {gale} }}, {{ {ambush} }}]\nswitches = [{{ {switch} }}]")


def test_a_roll_that_sets_a_switch_counts_each_way_it_can_fall():
    assert days(weather("day"))["hills"][1] == "55%"


def test_a_day_that_can_go_too_many_ways_gives_bounds_that_hold_the_truth():
    low, high = map(int, days(weather("hours"))["hills"][1].removesuffix("%").split("–"))
    assert low < 100 * (1 - 0.9 / 2**8) <= high


def test_a_sample_day_goes_on_past_encounters_to_the_nights_end_and_repeats_by_its_seed():
    often = '{ name = "Ambush", when = ["hex", "night"], dice = "1d100", at_most = 99, then = { do = "encounter" } }'
    ours = typed(f'rolls = [{often}]\nsupplies = [{{ name = "Water", full = 3 }}]')
    first, again, other = (try_out(installed_books(), ours, "hills", seed).sample for seed in (1, 1, 2))
    assert [line.text.split()[0] for line in first if line.is_roll] == ["Ambush"] * 4
    assert "water" in first[-1].text
    assert first == again != other
