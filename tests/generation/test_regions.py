"""What holds of every generated region, over several seeds, climates and sizes."""

import os
import re
import subprocess
import sys
from collections import Counter
from hashlib import sha256

import pytest
from msgspec import json

from wending.content.stock import Stock
from wending.engine.rules.command import Denied
from wending.generation.materials import Materials
from wending.generation.regions import RegionRequest, make_region
from wending.generation.survey import Survey
from wending.maps.hex.grid import cell_of, label_of
from wending.maps.terrain import TERRAINS

CLIMATES = ("temperate", "cold", "arid", "tropical")
SIZES = ((8, 8), (20, 15), (8, 30))
CASES = [(f"{climate}{size}", RegionRequest(*size, climate)) for climate in CLIMATES for size in SIZES]
CASES.append(("large", RegionRequest(60, 45)))


@pytest.fixture(scope="module", params=CASES, ids=lambda case: case[0])
def region(request):
    return make_region(*request.param, Materials())


@pytest.fixture(scope="module")
def survey(region):
    return Survey(region.map.grid, dict(region.map.hexes))


def places_of(region):
    return [each for each in region.map.features if each.text]


def hexes_named(text):
    return set(re.findall(r"\b\d{4}\b", text))


def repeated(words):
    return [each for each, count in Counter(words).items() if count > 1]


def test_terrain_lies_in_patches_of_several_kinds(survey):
    alike = [survey.looks[cell] == survey.looks[near] for cell in survey.hexes for near in survey.neighbours(cell)]
    counts = Counter(survey.looks[cell] for cell in survey.land)
    assert 0.5 <= sum(alike) / len(alike) <= 0.95
    assert len(counts) >= 4
    assert max(counts.values()) <= 0.6 * len(survey.land)
    assert all(each.region for each in survey.hexes.values())


def test_rivers_never_climb_and_end_in_water_or_at_the_edge(survey):
    wet = [cell for cell in survey.land if survey.ways(cell, "river")]
    assert wet
    for cell in wet:
        course = [cell]
        while survey.looks.get(course[-1], "water") != "water":
            (outflow,) = (way for way in survey.hexes[course[-1]].ways if way.outflow)
            course.append(survey.grid.neighbour(course[-1], outflow.side))
            assert course[-1] not in course[:-1]
        heights = [TERRAINS[survey.looks[each]].height for each in course[:-1]]
        assert heights == sorted(heights, reverse=True)


def test_roads_join_all_the_settlements_and_cross_rivers_by_bridges(region, survey):
    reached = [cell_of(region.start)]
    for cell in reached:
        ends = (survey.grid.neighbour(cell, way.side) for way in survey.hexes[cell].ways if way.kind == "road")
        reached += [end for end in ends if end in survey.hexes and end not in reached]
    assert {each.at for each in region.map.features if each.settlement} <= set(map(label_of, reached))
    assert all(survey.hexes[cell].crossing == "bridge" for cell in reached if survey.ways(cell, "river"))
    assert set(reached) <= set(survey.land) == set(survey.steps_from(reached[:1]))


def test_a_fifth_of_the_land_is_keyed_and_none_is_far_from_a_place(region, survey):
    keyed = [cell_of(each.at) for each in places_of(region)]
    near = {cell for place in keyed for cell in survey.grid.within(place, 2)}
    assert not repeated(keyed)
    assert set(keyed) <= set(survey.land)
    assert 0.15 <= len(keyed) / len(survey.land) <= 0.25
    assert len(near.intersection(survey.land)) >= 0.95 * len(survey.land)


def test_places_name_each_other_by_hex_and_no_reference_dangles(region):
    places = places_of(region)
    names = {each.at: each.name for each in places}
    notes = [each.gm_text for each in region.map.features]
    notes += [row.notes for table in region.stocking.tables for row in table.rows]
    assert sum(bool(hexes_named(each.gm_text) - {each.at}) for each in places) >= 0.9 * len(places)
    for note in notes:
        assert all(f"{names[at]} ({at})".lower() in note.lower() for at in hexes_named(note))


def test_no_bracket_or_mention_is_left_unfilled(region):
    words = [text for each in region.map.features for text in (each.name, each.text, each.gm_text)]
    words += [text for table in region.stocking.tables for row in table.rows for text in (row.text, row.notes)]
    assert [text for text in words if re.search(r"[\[\]{}]|\|(?! worth )", text)] == []


def test_each_dungeon_has_two_leads(region):
    notes = {each.at: each.gm_text for each in places_of(region)}
    dungeons = [place for place in region.stocking.stock.places if place.sort == "dungeon"]
    assert sorted(region.stocking.dungeons) == [place.at for place in dungeons] != []
    for dungeon in dungeons:
        assert len({lead.at for lead in dungeon.leads if dungeon.at in hexes_named(notes[lead.at])}) == 2


def test_rumours_run_three_to_two_to_one_and_the_first_is_of_a_near_dungeon(region, survey):
    tables = [table for table in region.stocking.tables if table.name.startswith("Rumours")]
    for table in tables:
        truths = Counter(row.truth for row in table.rows)
        assert (truths["true"], truths["half"]) == (3 * truths["false"], 2 * truths["false"])
    first = tables[0].rows[0]
    (at,) = hexes_named(first.notes)
    assert (first.truth, tables[0].use.attached[0].name) == ("true", region.start)
    assert region.stocking.dungeons[at].name.lower() in first.text.lower()
    assert survey.grid.distance(cell_of(region.start), cell_of(at)) <= 4


def test_no_name_or_description_repeats(region):
    names = [name.lower() for place in region.stocking.stock.places for name in place.names]
    districts = {each.region.lower() for _, each in region.map.hexes}
    assert repeated([*names, *districts, region.map.name.lower()]) == []
    assert repeated(each.name for each in region.map.features) == []
    assert repeated(each.text for each in places_of(region)) == []
    assert repeated(table.name for table in region.stocking.tables) == []


def test_what_is_read_aloud_gives_nothing_away(region):
    secrets = {name for place in region.stocking.stock.places for name in place.names}
    secrets |= {age.people for age in region.stocking.stock.history}
    for place in places_of(region):
        assert not re.search(r"\d|\bgp\b|\bsecret", place.text)
        assert [name for name in secrets if name in place.text] == []
        assert len(place.text.split()) <= 60
    rumours = [row for table in region.stocking.tables for row in table.rows if row.truth]
    assert not any(hexes_named(row.text) for row in rumours)


def test_every_terrain_has_encounters_for_every_roll_by_day_and_by_night(region, survey):
    tables = [table for table in region.stocking.tables if table.use.purpose == "encounters"]
    by_terrain = {each.name: table for table in tables for each in table.use.attached if each.kind == "terrain"}
    assert set(by_terrain) == set(survey.looks.values())
    for table in by_terrain.values():
        assert all(table.unattached().row_for(total, hour) for total in range(2, 13) for hour in ("day", "night"))


def test_each_power_has_a_goal_a_seat_and_a_rival(region):
    powers = region.stocking.stock.powers
    assert len(powers) >= 2
    for power in powers:
        assert power.goal
        assert power.rival in {other.name for other in powers} - {power.name}
        assert power.name in next(each.gm_text for each in places_of(region) if each.at == power.seat)


def test_the_stock_can_be_stored(region):
    assert json.decode(json.encode(region.stocking.stock), type=Stock) == region.stocking.stock


def test_ten_regions_differ():
    places = [each for seed in range(10) for each in places_of(make_region(seed, RegionRequest(), Materials()))]
    assert len({each.name for each in places}) >= 0.8 * len(places)
    assert len({each.text for each in places}) >= 0.8 * len(places)


def test_one_seed_gives_one_region_under_any_hash_seed():
    program = """
from hashlib import sha256
from msgspec import json
from wending.generation.regions import Materials, RegionRequest, make_region
print(sha256(json.encode(make_region(7, RegionRequest(), Materials()))).hexdigest())
"""
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    elsewhere = subprocess.check_output([sys.executable, "-c", program], env=os.environ | {"PYTHONHASHSEED": hash_seed})
    assert elsewhere.decode().strip() == sha256(json.encode(make_region(7, RegionRequest(), Materials()))).hexdigest()


@pytest.mark.parametrize("size", [(7, 20), (20, 100)])
def test_a_size_out_of_range_is_refused(size):
    with pytest.raises(Denied, match="8 to 99"):
        make_region(1, RegionRequest(*size), Materials())
