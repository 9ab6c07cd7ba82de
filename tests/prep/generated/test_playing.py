"""A generated region in play: its signs, its rumours, where its creatures are met, and stocking behind a group."""

import pytest

from tests.support.game import Game
from tests.support.generated import hex_maps, in_a_region, keyed, stock
from tests.support.panels import card_readouts, offered
from wending.content.maps.hex_text import Drawing, Sketch
from wending.content.roll_tables.text import read_rows, write_rows
from wending.engine.model.feature import Place
from wending.generation.bestiary import bestiary
from wending.generation.dungeons import DungeonRequest, make_dungeon
from wending.procedures.encounters.draws import table_here


@pytest.fixture
def region(tmp_path):
    game = in_a_region(tmp_path / "region.wending")
    yield game
    game.close()


def first(game, sort):
    return next(each for each in stock(game).places if each.sort == sort)


def meetings(game, feature):
    return [title for title in offered(game, "place", feature.place.label) if title.startswith("Meet")]


def test_a_lairs_tracks_are_run_as_signs(region):
    lair = first(region, "lair")
    region.do("place", to=lair.at)
    rows = table_here(region.scene, "encounters").rows
    sign = next(each.sign for each in bestiary() if each.name == lair.creature)
    assert ([row.signs for row in rows[:2]], rows[1].text.lower()) == ([False, True], sign.lower())
    assert region.do("encounter", row=2) == f"Signs at {lair.at}: {rows[1].text}."
    [card] = [each for each in region.look("status").cards if each.id == "encounter"]
    assert (region.encounter.details, card_readouts(region, "encounter")) == ({}, {})
    assert [each.title for each in card.offers if each.importance != "folded"] == ["Done"]
    assert read_rows(write_rows(rows)) == rows


def test_a_towns_rumours_give_directions_from_that_town(region):
    chief = keyed(region, stock(region).chief).name
    others = [each.name for each in stock(region).places if each.sort == "settlement" and each.name != chief]
    told = [row.text for table in region.world.tables.values() for row in table.rows if row.truth]
    bearings = [f"{point} of {name}" for name in others for point in ("north", "south", "east", "west")]
    assert f" of {chief}" in told[0]
    assert [text for text in told if any(each in text for each in bearings)] == []


def test_a_place_that_speaks_of_a_lairs_creature_offers_no_meeting(region):
    lair, site = first(region, "lair"), keyed(region, first(region, "site").at)
    if lair.roamer:
        region.do("remove-roamer", roamer=lair.roamer.name)
    region.do("edit-feature", feature=site.id, gm_text=f"They fear the {lair.creature}.")
    region.do("place", to=site.place.label)
    assert meetings(region, site) == []
    region.do("place", to=lair.at)
    assert meetings(region, keyed(region, lair.at)) == [f"Meet: {lair.creature}"]


@pytest.mark.parametrize("kind", ["square", "zone"])
def test_a_dungeons_occupant_is_met_only_in_its_own_room(tmp_path, kind):
    mimic = next(each for each in bestiary() if each.name == "luggage mimic")
    game = Game(tmp_path / "dungeon.wending", land=None, rules=("bx",))
    game.do("add-creatures", creatures=[mimic])
    game.do("add-dungeon", draft=make_dungeon(3, DungeonRequest(kind, occupants=mimic)).draft, start=True)
    rooms = [each for each in game.world.features.values() if each.gm_name.startswith("Room ")]
    home = next(each for each in rooms if "**Luggage mimic,**" in each.gm_text)
    other = next(each for each in rooms if each is not home)
    game.do("edit-feature", feature=other.id, gm_text="The luggage mimic never comes here.")
    for room, expected in ((other, []), (home, ["Meet: luggage mimic"])):
        if kind == "zone":
            game.do("place", to=room.place.label)
        titles = [each.title for each in game.scene.widgets("feature", room.id) if hasattr(each, "action")]
        assert [each for each in titles if each.startswith("Meet")] == expected


def test_stocking_leaves_empty_the_hexes_where_a_group_has_been(tmp_path):
    vale = Sketch("Vale", Drawing("......\n" * 6, {".": "plains"}))
    game = Game(tmp_path / "blank.wending", land=None, rules=("bx",))
    game.do("add-map", draft=vale.draft())
    land, walked = hex_maps(game)[0], [f"{x:02}{y:02}" for x in (2, 3, 4, 5) for y in (2, 3, 4, 5)]
    for label in walked:
        game.do("place", to=label, map=land.id)
    game.do("stock-map", seed="1")
    assert len(stock(game).places) >= 3
    assert [label for label in walked if game.world.features_at(Place(land.id, label))] == []
