"""Stocking a map that was not generated, keying one hex, and rerolling a place."""

import pytest
from msgspec.structs import replace

from tests.support.game import Game
from wending.analysis.prep_checks import findings
from wending.content.maps.draft import FeatureDraft
from wending.content.maps.hex_text import Drawing, Sketch
from wending.engine.rules.command import Denied
from wending.generation.materials import Materials
from wending.generation.regions import RegionRequest, make_region
from wending.generation.stocking import reroll, something_here, starter_tables, stock_map
from wending.maps.hex.grid import HexGrid
from wending.maps.terrain import TERRAINS, Terrain

MATERIALS = Materials()
LEGEND = {".": "plains", "F": "forest", "H": "hills", "~": "water", ":": "desert", "a": "ash"}
VALE = "\n".join(["....FFFF~~HH", "..HHFFFF~~HH"] * 5)
MILL = FeatureDraft("0404", "The [Old] Mill", "mill", gm_text="Mine")
HOME = FeatureDraft("0206", "Homeby", "village", settlement=True)


def drawn(rows=VALE, *features, **more):
    return Sketch("Vale", Drawing(rows, LEGEND), features=features, **more).draft()


def with_changes(land, stocking):
    changed = {each.before: each.after for each in stocking.reworded}
    return replace(land, features=(*(changed.get(each, each) for each in land.features), *stocking.features))


def all_words(land, tables):
    rows = [f"{table.name} {row.text} {row.notes}" for table in tables for row in table.rows]
    return " ".join([*rows, *(f"{each.name} {each.gm_text}" for each in land.features)]).lower()


@pytest.fixture(scope="module")
def region():
    return make_region(3, RegionRequest(14, 12), MATERIALS)


@pytest.mark.parametrize("grid", [HexGrid(), HexGrid(pointy=True, shoved="odd")])
def test_a_map_is_stocked_round_its_own_key(grid):
    stocking = stock_map(drawn(VALE, MILL, HOME, grid=grid), 3, MATERIALS)
    places = [each for each in stocking.features if each.text]
    assert {"0404", "0206"}.isdisjoint(each.at for each in places)
    assert 15 <= len(places) + 2 <= 25
    assert (stocking.reworded, stocking.stock.chief) == ((), "0206")
    assert any("Homeby (0206)" in each.gm_text for each in places)
    assert [len(place.leads) for place in stocking.stock.places if place.sort == "dungeon"] == [2]
    assert stocking.stock.rumours[0].truth == "true"


def test_a_secret_settlement_is_not_named_in_rumours():
    hideout = replace(HOME, visibility="secret")
    stocking = stock_map(drawn(VALE, hideout), 3, MATERIALS)
    assert stocking.stock.chief != hideout.at
    assert not any("Homeby" in row.text for table in stocking.tables for row in table.rows)


@pytest.mark.parametrize("rows", [".", "..", "~.~\n~~~\n.~.", "aaaa\naaaa"])
def test_a_map_of_a_few_hexes_is_stocked_with_whole_sentences(rows):
    stocking = stock_map(drawn(rows), 1, MATERIALS)
    assert stocking.features
    assert not any(set("[{") & set(each.gm_text) for each in stocking.features)


def test_a_map_with_no_land_or_no_room_is_refused(region):
    with pytest.raises(Denied, match="no room"):
        stock_map(drawn("~~\n~~"), 1, MATERIALS)
    with pytest.raises(Denied, match="no room"):
        stock_map(region.map, 1, MATERIALS, region.stocking.stock)


def test_starter_tables_suit_a_terrain_of_the_gms_own_and_the_climate():
    materials = Materials(terrains=TERRAINS | {"ash": Terrain("ash", "desert")})
    starters = starter_tables(drawn("aa\na."), 1, materials)
    tables, creatures = starters.tables, starters.creatures
    met = {row.text for row in tables[0].rows}
    assert [table.name for table in tables[:3]] == ["Ash encounters", "Plains encounters", "Spring weather"]
    assert {each.lives_in("desert", "arid") for each in creatures if each.appearing in met} == {True}
    assert "sandstorm" in {row.text for row in tables[2].rows}


@pytest.mark.parametrize("sort", ["site", "lair", "dungeon", "settlement", "seat"])
@pytest.mark.parametrize("at", ["0101", "0901"])
def test_one_hex_of_a_blank_map_can_be_keyed(sort, at):
    (feature,) = something_here(drawn(), at, 1, MATERIALS, sort=sort).features
    assert (feature.at, bool(feature.text), bool(feature.gm_text)) == (at, True, True)
    assert not set("[{") & set(feature.gm_text)


def test_a_dungeon_that_is_added_gains_leads_at_two_places(region):
    keyed = {each.at for each in region.map.features}
    at = next(label for label in ("0707", "0708", "0807") if label not in keyed)
    stocking = something_here(region.map, at, 1, MATERIALS, region.stocking.stock, "dungeon")
    assert list(stocking.dungeons) == [each.at for each in stocking.features] == [at]
    added = [each.after.gm_text.removeprefix(each.before.gm_text) for each in stocking.reworded]
    assert [f"({at})" in lead for lead in added] == [True, True]


def test_only_an_empty_hex_of_the_map_can_be_keyed():
    with pytest.raises(Denied, match="already"):
        something_here(drawn(VALE, MILL), "0404", 1, MATERIALS)
    with pytest.raises(Denied, match="no hex 4040"):
        something_here(drawn(), "4040", 1, MATERIALS)


@pytest.mark.parametrize("sort", ["site", "lair", "dungeon", "settlement", "seat"])
def test_a_reroll_leaves_no_trace_of_the_old_place_and_changes_only_what_mentions_it(region, sort):
    stock = region.stocking.stock
    old = next(place for place in stock.places if place.sort == sort)
    stocking = reroll(region.map, old.at, 9, MATERIALS, stock)
    tables = {table.name: table for table in (*region.stocking.tables, *stocking.tables)}
    kept = [table for name, table in tables.items() if name not in stocking.outdated_tables]
    words = all_words(with_changes(region.map, stocking), kept)
    assert [name for name in old.names if name.lower() in words] == []
    assert stocking.features == ()
    for before, after in ((each.before, each.after) for each in stocking.reworded if each.before.at != old.at):
        assert (before.name, before.text) == (after.name, after.text)
        assert any(name.lower() in before.gm_text.lower() for name in old.names)
    assert [place.at for place in stocking.stock.places if place not in stock.places] == [old.at]


def test_a_reroll_does_not_bring_back_what_the_gm_deleted(region):
    stock = region.stocking.stock
    land = replace(region.map, features=tuple(each for each in region.map.features if each.settlement))
    stocking = reroll(land, stock.chief, 9, MATERIALS, stock)
    assert stocking.features == ()
    assert all(each.before.settlement for each in stocking.reworded)


def test_a_place_of_the_gms_own_is_not_rerolled():
    land = drawn(VALE, MILL)
    stocking = stock_map(land, 3, MATERIALS)
    with pytest.raises(Denied, match="nothing to reroll"):
        reroll(with_changes(land, stocking), "0404", 1, MATERIALS, stocking.stock)


@pytest.mark.parametrize("climate", ["temperate", "cold", "arid", "tropical"])
def test_a_campaign_takes_a_region_and_its_tables_with_no_gap(tmp_path, climate):
    region = make_region(1, RegionRequest(10, 8, climate), MATERIALS)
    game = Game(tmp_path / "test.wending", land=None)
    game.do("add-map", draft=region.map, start=region.start)
    game.do("add-tables", tables=region.stocking.tables)
    assert findings(game.world) == []
    game.close()
