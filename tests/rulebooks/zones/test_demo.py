"""The demo holds together, and can be played to its end."""

import re

import pytest

from tests.support.game import Game
from wending.app import files
from wending.content.maps.hex_text import Drawing, Sketch
from wending.content.roll_tables.row_text import NESTED
from wending.maps.hex.grid import cell_of
from wending.maps.hex.map import Edge, Way
from wending.procedures.encounters.draws import table_here
from wending.rulebooks.zones import demo


@pytest.fixture
def game(new_game) -> Game:
    game = new_game(land=None, party=())
    game.campaign.act(*(files.command(*step) for step in demo.script()))
    return game


def test_every_hex_and_table_that_the_text_names_exists(game):
    features, tables = game.world.features.values(), game.world.tables.values()
    rows = [row for table in tables for row in table.rows]
    text = " ".join([*(each.gm_text for each in features), *(f"{row.text} {row.notes}" for row in rows)])
    assert set(re.findall(r"\b\d{4}\b", text)) <= {each.place.label for each in features}
    assert set(NESTED.findall(text)) | set(re.findall(r"rolls? on (\w+)", text)) <= {each.name for each in tables}
    assert not [row.notes for row in rows if NESTED.search(row.notes)]


def test_every_roll_has_a_row_by_day_and_by_night(game):
    for table in game.world.tables.values():
        count, sides = map(int, table.dice.split("d"))
        for hour in ("day", "night"):
            rows = [row for row in table.rows if row.when in ("always", hour)]
            totals = sorted(total for row in rows for total in range(row.low, row.high + 1))
            assert totals == list(range(count, count * sides + 1)), (table.name, hour)


def test_each_part_of_the_valley_has_its_own_encounters(game):
    expected = {
        "0406": "The Leys",
        "0702": "Owlwood",
        "1202": "The heights",
        "1206": "Fen and mere",
        "1109": "The dead",
    }
    for label, name in expected.items():
        game.do("place", to=label)
        assert table_here(game.scene, "encounters").name == name


def test_players_start_with_the_hook_and_none_of_the_answer(game):
    assert game.found("Ilse") == ["Aldersedge", "The Heron"]
    assert "Reeve Maud" in game.sent("Ilse")
    assert "Sefa" in game.sent()
    assert "Sefa" not in game.sent("Ilse")


def test_the_mere_is_a_days_boating_downstream(game):
    game.do("board")
    for label in ("0505", "0605", "0606", "0707", "0807", "0907", "1007", "1107"):
        game.do("travel", to=label)
    assert (game.at, game.hours) == ("1107", 8)


def test_the_trail_can_be_walked_before_the_dead_come_in(game):
    for label in ("0706", "1202", "1008", "1006"):
        while game.at != label:
            assert game.hours < 6 * 24
            game.do("travel", to=label)
    assert "A Stilt House" not in game.found("Pell")
    assert "Found: A Stilt House" in game.do("search")
    assert game.scene.land.grid.distance(cell_of(demo.START), cell_of("0706")) == 3


def test_a_sketch_lays_ways_edges_and_crossings_on_its_drawing():
    sketch = Sketch(
        "Two rows",
        Drawing(". ^\n. _", {".": "plains", "^": "hills"}),
        regions=Drawing("_ n", {"n": "North"}),
        ways={"river": ("0101 0102",)},
        edges={"cliff": ("0101|0201",)},
        crossings={"0102": "ford", "0101|0201": "bridge"},
    )
    hexes = dict(sketch.draft().hexes)
    assert {cell: (each.terrain, each.region, each.crossing) for cell, each in hexes.items()} == {
        (1, 1): ("plains", "", None),
        (2, 1): ("hills", "North", None),
        (1, 2): ("plains", "", "ford"),
    }
    assert (hexes[1, 1].ways, hexes[1, 1].edges) == ((Way("river", 3, outflow=True),), (Edge("cliff", 2, "bridge"),))


@pytest.mark.parametrize(
    ("slip", "cause"),
    [
        ({"ways": {"road": ("0101 0102",)}}, "0102 is not on the map"),
        ({"ways": {"road": ("0101 0301",)}}, "not neighbours"),
        ({"edges": {"cliff": ("0101|0301",)}}, "not neighbours"),
    ],
)
def test_a_slip_in_a_sketch_is_named(slip, cause):
    with pytest.raises(ValueError, match=cause):
        Sketch("One row", Drawing("...", {".": "plains"}), **slip).draft()
