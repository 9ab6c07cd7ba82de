"""Dungeons from other tools, and generated ones, play under a preset."""

import pytest

from tests.support.files.dungeons import barrow, cellar
from tests.support.files.other_tools import vault
from tests.support.games.underground import door_at, minutes
from tests.support.importing import import_map_again
from tests.support.panels import offered
from wending.formats.source import Source
from wending.game.dungeon.numbers import NUMBERS
from wending.generation.dungeons import DungeonRequest, make_dungeon
from wending.importing.maps.plan import MapImport
from wending.importing.maps.reading import read_map


def imported(new_game, content, name, start, preset="5e"):
    game = new_game(None, party=("Ash",), rules=(preset,))
    plan = MapImport(read_map(Source(content, name)), start)
    game.campaign.act(plan.command, pictures=plan.pictures)
    game.do("light", who="Ash")
    return game


def test_a_donjon_door_keeps_its_dc_and_its_trap(new_game):
    game = imported(new_game, vault(), "vault.json", "5,2")
    door, hp = door_at(game, "6,2").id, game.hp("Ash")
    game.do("pick", by="Ash", feature=door, faces=[16])
    assert game.world.features[door].state == "closed"
    game.do("pick", by="Ash", feature=door, faces=[17, 6, 13, 1, 2])
    assert (game.world.features[door].state, hp - game.hp("Ash")) == ("open", 3)


def test_a_newer_copy_of_a_donjon_map_brings_its_new_dc(new_game):
    game = imported(new_game, vault(), "vault.json", "5,2")
    import_map_again(game, vault(lock=11), "vault.json")
    assert game.scene.mark(NUMBERS, door_at(game, "6,2")).open == 11


@pytest.mark.parametrize(
    ("content", "name", "start", "beyond"),
    [(barrow(), "barrow.json", "3,2", "6,2"), (cellar(), "cellar.uvtt", "3,2", "5,2")],
    ids=["One Page Dungeon", "Universal VTT"],
)
def test_the_group_goes_through_an_imported_door(new_game, content, name, start, beyond):
    game = imported(new_game, content, name, start, "bx")
    opening = offered(game, "place", start, by="Ash")["Open"]
    game.do(opening.action, by="Ash", **opening.args)
    game.do("move", by="Ash", to=beyond)
    assert (game.where("Ash"), game.world.books, 0 < minutes(game) < 10) == (beyond, ("game",), True)


@pytest.mark.parametrize("kind", ["square", "zone"])
def test_a_generated_dungeons_traps_have_their_signs_and_numbers(new_game, kind):
    game = new_game(None, party=("Ash",), rules=("5e",))
    game.do("add-dungeon", draft=make_dungeon("moss", DungeonRequest(kind=kind, rooms=12)).draft, start=True)
    traps = [each for each in game.world.features.values() if each.kind == "trap"]
    assert traps
    assert all(each.sign and game.scene.mark(NUMBERS, each).find for each in traps)
    assert (game.scene.land.kind, game.world.books) == (kind, ("game",))
