import pytest

from tests.support.games.upkeep import member_status, quiet_game, stores
from tests.support.panels import offered
from wending.engine.rules.command import Denied
from wending.game.sheet.stats import stat_of, unburdened_speed


def cells(game, name, by=None):
    (grid,) = game.look("character", game.id(name), by).grids
    return {cell.title: cell for _, row in grid.rows for cell in row}


def test_a_new_character_takes_any_of_the_games_values(new_game):
    game = quiet_game(new_game)
    game.do("add-character", name="Cedar", survival="3", speed="25", wisdom=1, sleight_of_hand=-1)
    cedar = game.character("Cedar")
    stats = [stat_of(game.scene, cedar, name) for name in ("Survival", "Perception", "Sleight of Hand", "Stealth")]
    assert (stats, unburdened_speed(game.scene, cedar)) == ([3, 1, -1, 0], 25)


def test_a_value_that_the_game_lacks_is_refused_with_those_that_it_has(new_game):
    with pytest.raises(Denied, match=r"no “survival”.*torches, hungry, speed"):
        quiet_game(new_game, "own").do("edit-character", who="Ash", survival=3)


def test_a_form_on_the_sheet_sets_its_values(new_game):
    game = quiet_game(new_game)
    form = offered(game, "character", game.id("Ash"), by="Ash")["Edit saves"]
    game.do(form.action, by="Ash", **form.args, **{field.name: 2 for field in form.fields})
    assert cells(game, "Ash")["Wisdom save"].value == "+2"


def test_the_sheet_shows_stats_as_they_now_stand_and_only_their_player_rolls_them(new_game):
    game = quiet_game(new_game, "5e2014")
    game.do("edit-character", who="Ash", exhaustion=1, survival=4)
    own, other = cells(game, "Ash", by="Ash")["Survival"], cells(game, "Ash", by="Birch")["Survival"]
    assert (own.value, own.note, own.offer.action, other.offer) == ("+4", "disadvantage", "roll-stat", None)


def test_renaming_carries_over_what_characters_have(new_game):
    def named(stat, supply, condition):
        conditions = [{"name": condition, "most": 3}]
        return {"sheet": {"stats": [{"name": stat}]}, "supplies": [{"name": supply}], "conditions": conditions}

    game = quiet_game(new_game, "own", named("Lore", "Oil", "Dread"))
    game.do("edit-character", who="Ash", lore=2, oil=5, dread=3)
    changes = (("stat", "Lore", "Wits"), ("supply", "Oil", "Wax"), ("condition", "Dread", "Fear"))
    renamed = {"names": [{"sort": sort, "old": old, "new": new} for sort, old, new in changes]}
    game.do("set-procedure", procedure={"name": "Ours"} | named("Wits", "Wax", "Fear"), renamed=renamed)
    assert (cells(game, "Ash")["Wits"].value, stores(game, "Wax")) == ("+2", [5, 0])
    assert member_status(game, "Ash", by="Ash") == ["Fear 3"]
