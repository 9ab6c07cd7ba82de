"""The bestiary is whole: every creature can be run and placed, and every land has some."""

from itertools import product
from typing import get_args

from wending.content.creature import RegionClimate
from wending.content.roster import creatures_in
from wending.generation.bestiary import bestiary
from wending.maps.terrain import Look


def test_every_creature_is_written_out_in_words_of_its_own():
    assert len(bestiary()) >= 120
    for field in ("name", "plural", "description", "wants", "sign"):
        assert len({getattr(each, field) for each in bestiary()} - {""}) == len(bestiary()), field
    assert [each.name for each in bestiary() if not (each.hit_points and each.morale and len(each.doing) >= 3)] == []


def test_every_habitat_in_every_climate_has_wanderers_and_lairs():
    for habitat, climate in product([*get_args(Look), "underground"], get_args(RegionClimate)):
        living = [each for each in bestiary() if each.lives_in(habitat, climate)]
        assert len(living) >= 12, (habitat, climate)
        assert sum(bool(each.lair) for each in living) >= 6, (habitat, climate)


def test_each_row_names_its_own_creature_and_no_other(game):
    game.do("add-creatures", creatures=bestiary())
    assert [each.name for each in bestiary() if creatures_in(game.world, each.appearing) != [each]] == []
