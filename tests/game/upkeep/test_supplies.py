from fractions import Fraction

import pytest

from tests.support.games.upkeep import EXHAUSTION, EXHAUSTS, give_everyone, levels, pass_days, quiet_game, stores
from tests.support.panels import status
from wending.engine.rules.command import Denied
from wending.game.presets import presets
from wending.game.upkeep.refills import source_here

WATERSIDE = """
0101 plains
0102 plains
0103 plains
0104 plains
0105 plains town "Weir"
0106 plains
0107 plains
0108 plains
0109 water
0203 plains
0303 plains
0103-0203-0303 river
"""


def dry_game(new_game, preset="5e", parts=None, **options):
    return quiet_game(new_game, preset, parts, **{"start": "0106"} | options)


def test_a_day_takes_a_ration_and_a_gallon_from_each(new_game):
    game = dry_game(new_game)
    game.do("add-time", days=1)
    assert (stores(game, "Rations"), stores(game)) == ([6, 6], [3, 3])
    assert status(game).items() >= {"Food": "6 days", "Water": "3 days"}.items()
    assert status(game, by="Ash")["Water"] == "3 days"


def test_a_supply_is_a_value_on_the_sheet(new_game):
    game = dry_game(new_game)
    game.do("add-character", name="Cedar", water="2")
    assert game.do("edit-character", by="Ash", water=2.5) == "Ash: water 2.5."
    assert stores(game) == [Fraction(5, 2), 4, 2]
    with pytest.raises(Denied, match="Water must be a number from 0"):
        game.do("edit-character", who="Ash", water=-1)


def test_whoever_has_none_drinks_from_the_fullest_skin(new_game):
    game = dry_game(new_game, party=("Ash", "Birch", "Cedar"))
    game.do("edit-character", who="Ash", water=0)
    game.do("edit-character", who="Cedar", water=9)
    game.do("add-time", days=1)
    assert (stores(game), levels(game)) == ([0, 3, 7], [0, 0, 0])


def test_the_last_spare_gallon_is_shared_evenly(new_game):
    game = dry_game(new_game, party=("Ash", "Birch", "Cedar"))
    give_everyone(game, water=0)
    game.do("edit-character", who="Cedar", water=2)
    assert "Ash and Birch had too little water." in game.do("add-time", days=1)
    assert levels(game) == [0, 0, 0]


def test_an_animal_carries_and_uses_its_own_share_and_is_served_last(new_game):
    game = dry_game(new_game)
    game.do("add-follower", name="Mule", kind="animal")
    game.do("add-time", days=1)
    assert (stores(game), sum(stores(game, "Rations"))) == ([3, 3, 12], 8)
    give_everyone(game, water=0)
    game.do("edit-character", who="Mule", water=2)
    game.do("add-time", days=1)
    assert levels(game) == [0, 0, 1]


def test_half_a_ration_a_day_lasts_twice_as_long(new_game):
    game = dry_game(new_game, "own", {"supplies": [{"name": "Rations", "kind": "food", "per_day": "1/2"}]})
    pass_days(game, 3)
    assert (stores(game, "Rations"), status(game)["Food"]) == ([5, 5], "11 days")


def test_a_usage_die_shrinks_on_a_one_or_a_two_and_is_lent_when_one_is_gone(new_game):
    oil = {"name": "Oil", "kind": "usage_die", "full": 6, "short": [{"effects": EXHAUSTS}]}
    game = dry_game(new_game, "own", {"supplies": [oil]} | EXHAUSTION)
    assert status(game)["Oil"] == "about 5 days"
    game.do("add-time", days=1, faces=[2, 3])
    assert stores(game, "Oil") == [4, 6]
    game.do("edit-character", who="Ash", oil="none")
    game.do("add-time", days=1, faces=[1, 1])
    assert (stores(game, "Oil"), levels(game)) == ([0, 0], [0, 0])
    game.do("add-time", days=1)
    assert levels(game) == [1, 1]


@pytest.mark.parametrize(("place", "water"), [("0101", 0), ("0103", 4), ("0105", 4), ("0107", 0), ("0108", 4)])
def test_water_is_free_at_a_river_in_a_town_and_beside_a_lake(new_game, place, water):
    game = dry_game(new_game, land=WATERSIDE, start=place)
    give_everyone(game, water=0)
    game.do("add-time", days=1)
    assert stores(game) == [water, water]


@pytest.mark.parametrize(("shore", "water"), [("water", 1), ("plains", 4)])
def test_water_that_runs_off_the_map_is_salt_and_a_player_learns_nothing_of_its_far_side(new_game, shore, water):
    rows = ["plains", "plains", "water", "water", shore]
    hexes = ((column, row, terrain) for row, terrain in enumerate(rows, 1) for column in range(1, 8))
    land = "\n".join(f"0{x}0{y} {terrain if 1 < x < 7 else 'plains'}" for x, y, terrain in hexes)
    game = dry_game(new_game, land=land, start="0401")
    give_everyone(game, water=1)
    game.do("travel", to="0402")
    assert stores(game) == [water, water]
    assert source_here(game.viewpoint("Ash").scene, presets()["5e"].supplies[1]) is None


def test_passing_a_river_fills_the_skins(new_game):
    game = dry_game(new_game, land=WATERSIDE, start="0102")
    give_everyone(game, water=1)
    game.do("travel", to="0104")
    assert stores(game) == [4, 4]


@pytest.mark.parametrize(("sight", "water"), [(1, 4), (0, 1)])
def test_a_lost_group_refills_only_at_a_lake_that_it_sees_and_stays_lost(new_game, sight, water):
    astray = {"name": "Astray", "when": ["hex"], "then": [{"do": "veer", "way": "left"}]}
    parts = {"rolls": [astray], "supplies": [{"name": "Water", "full": 4, "refills": ["lake"]}]}
    land = "\n".join(f"0{column}0{row} plains" for column in range(1, 8) for row in range(1, 8))
    land = land.replace("0505 plains", "0505 water")
    game = dry_game(new_game, "own", parts, land=land, start="0403", hex_sight=sight)
    give_everyone(game, water=1)
    game.do("travel", to="0404")
    assert (game.at, game.scene.where, stores(game)) == ("0504", "0404", [water, water])
    assert "0504" not in " ".join(game.last_sums(by="Ash"))


def test_heat_doubles_the_water_of_the_day_that_was_hot(new_game):
    game = dry_game(new_game, "5e2014")
    game.do("weather", name="heatwave")
    game.do("add-time", days=1)
    assert stores(game) == [2, 2]


def test_an_inn_spares_the_packs_and_its_stable_feeds_the_animals(new_game):
    game = dry_game(new_game, land=WATERSIDE, start="0105")
    game.do("add-follower", name="Mule", kind="animal")
    game.do("stay", days=2)
    assert (stores(game, "Rations"), stores(game), levels(game)) == ([7, 7, 0], [4, 4, 16], [0, 0, 0])
    assert any(line.startswith("Meal: 2 ×") for line in game.sums())


def test_a_preview_counts_the_water_and_warns_that_it_runs_out(new_game):
    game = dry_game(new_game)
    preview = game.preview("add-time", days=5)
    assert {each.label: each.text for each in preview.readouts}["Water needed"] == "10 gallons"
    assert "The group runs out of water." in preview.warnings


def test_a_renamed_or_removed_supply_loses_nothing(new_game):
    game = dry_game(new_game)
    game.do("edit-character", who="Ash", water=9)
    game.do("set-procedure", procedure={"name": "Bare"})
    game.do("add-time", days=1)
    game.undo()
    game.undo()
    assert stores(game) == [9, 4]


def test_a_usage_die_is_rolled_at_most_ten_times_a_day_for_each_and_says_so(new_game):
    oil = {"name": "Oil", "kind": "usage_die", "full": 20}
    gale = {"name": "Gale", "usual": "on", "changes": [{"what": "use", "times": 100}]}
    game = dry_game(new_game, "own", {"supplies": [oil], "switches": [gale]})
    game.do("add-time", days=1)
    assert len(game.rolled("usage")) == 20
    assert any("at most 10 times" in line for line in game.told("game.supplies"))
