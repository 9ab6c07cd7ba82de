"""The demo dungeon holds something for each rule, and can be walked to its end."""

import re
from contextlib import closing
from typing import get_args

import pytest

from tests.support.game import Game, top_face
from wending.app import files
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.content.roll_tables.row_text import NESTED
from wending.engine.rules.mark import Mark
from wending.journal.storage.store import Store
from wending.mapping.square.floor import Floor
from wending.maps.square.map import Ground, SquareMap
from wending.procedures.encounters.draws import table_here
from wending.rulebooks.grid import sheet
from wending.rulebooks.grid.editor.dropping import READY_MADE
from wending.rulebooks.grid.marks import CREATURE, LOCK, THING, TRIGGER


class Barrow(Game):
    def __init__(self, path, book):
        self.path, self.books = path, installed_books()
        files.create(path, self.books, "Demo", [book], demo=True)
        self.campaign = Campaign(Store(path), self.books, top_face)

    def each(self, kind):
        return [
            each
            for each in self.world.features.values()
            if each.kind == kind and self.world.map_as(SquareMap, each.place.map)
        ]

    def marks(self, mark, *kinds):
        return [self.scene.mark(mark, feature.id) for kind in kinds for feature in self.each(kind)]

    def walk(self, *stops):
        """Pell leads, to squares that he has seen. A move stops at what comes into view, so it may take a few."""
        for stop in stops:
            for _ in range(4):
                if self.character("Pell").place.label != stop:
                    self.do("travel", by="Pell", to=stop)
            assert self.character("Pell").place.label == stop

    def pell(self, *deeds):
        for deed in deeds:
            action, _, feature = deed.partition(" ")
            self.do(action, by="Pell", **({"feature": feature} if feature else {}))


@pytest.fixture
def game(tmp_path):
    with closing(Barrow(tmp_path / "barrow.wending", "grid")) as game:
        yield game


def test_it_starts_just_inside_by_torchlight_with_nothing_given_away(game):
    assert (game.scene.land.name, game.scene.group.outside.label) == ("The Ferryman’s Barrow", "0706")
    assert [item.name for item in game.world.pack(game.id("Ilse")) if item.until] == ["torch"]
    assert {"Stone hand", "Oak door", "The Hall of the Hand"} <= set(game.found("Pell"))
    assert not re.search("Undermere|Pit Trap|Goody|Sefa|Room 1", game.sent("Pell"))


def test_it_has_every_ground_with_bridges_and_slanted_walls(game):
    levels = [land for land in game.world.maps.values() if isinstance(land, SquareMap)]
    assert {square.ground for land in levels for _, square in land.squares.items()} == set(get_args(Ground))
    assert len(levels) == 2
    for land in levels:
        assert any(square.bridge for _, square in land.squares.items())
        assert any(wall.x1 != wall.x2 and wall.y1 != wall.y2 for wall in land.walls)


def test_it_has_every_sort_of_door_and_a_key_for_each_lock(game):
    doors = game.each("door")
    assert [door.name for door in doors if door.lines[0].see_through] == ["Portcullis"]
    assert [door.place.label for door in doors if door.visibility == "hidden"] == ["16,2"]
    keys = {game.scene.mark(LOCK, each.id).key for each in game.world.features.values() if each.locked}
    assert len(keys) == 4
    assert keys <= {item.name for each in game.each("object") for item in game.world.pack(each.id)}


def test_it_has_all_eight_traps_each_where_it_can_fire(game):
    assert sorted(trap.name for trap in game.each("trap")) == sorted(READY_MADE)
    lids = {each.place: each for each in game.each("object") if each.state == "closed"}
    guards = dict(zip(game.marks(TRIGGER, "trap"), game.each("trap"), strict=True))
    assert lids[guards["failed_pick"].place].locked
    assert guards["opening"].place in lids


def test_it_has_finds_furniture_lights_and_creatures(game):
    things, creatures = game.marks(THING, "object"), game.marks(CREATURE, "creature")
    for trait in ("private", "search_dc", "repeatable", "mimic", "hardness"):
        assert any(getattr(thing, trait) for thing in things), trait
    assert "chair" in {each.icon for each in game.each("object")}
    assert {each.name for each in game.each("light")} == {"Candle", "Torch", "Lantern", "Campfire"}
    assert any(each.swim for each in creatures)
    assert any(each.fly for each in creatures)
    assert any(each.extent == (2, 2) for each in game.each("creature"))
    assert any(each.visibility == "secret" for each in game.each("creature"))


def test_its_rooms_are_numbered_and_its_text_names_only_what_exists(game):
    rooms, table = game.each("room"), table_here(game.scene, "encounters")
    assert sorted(int(re.match(r"Room (\d+)", room.gm_name)[1]) for room in rooms) == list(range(1, 12))
    assert all(room.text and room.gm_text for room in rooms)
    text = " ".join([*(room.gm_text for room in rooms), *(f"{row.text} {row.notes}" for row in table.rows)])
    assert set(re.findall(r"\b\d{4}\b", text)) <= {each.place.label for each in game.world.features.values()}
    assert set(NESTED.findall(text)) <= {each.name for each in game.world.tables.values()}
    assert (table.name, table.dice) == ("Under the barrow", "1d6")


def test_everything_stands_on_the_map(game):
    for feature in (*game.each("object"), *game.each("creature")):
        floor = Floor(game.world, feature.place.map)
        grounds = {floor.land.ground(floor.place(cell).label) for cell in floor.squares_of(feature)}
        assert not grounds & {None, "pit", "lava"}, feature.name


def test_no_sheet_has_a_blank_and_the_party_is_equipped(game):
    blanks = {part.name for part in sheet.PARTS if isinstance(part, Mark)} - {sheet.SLOTS_USED.name}
    for member in game.scene.members:
        assert blanks <= game.world.marks[member.id].keys()
    assert "thieves’ tools" in game.pack("Pell")
    assert "tinderbox" in game.pack("Yarrow")
    assert "rope" in game.pack("Brannoch")


def test_the_way_through_can_be_walked_from_the_valley_and_back(tmp_path):
    with closing(Barrow(tmp_path / "valley.wending", "zones")) as game:
        game.do("lead", who="Pell")
        game.do("place", map="Withy Vale", to="0706")
        game.pell("enter The Ferryman’s Barrow", "light")
        game.do("marching-order", rows={game.id("Pell"): {"position": 1}, game.id("Brannoch"): {"position": 3}})
        game.walk("4,7", "8,7")
        game.pell("open Oak door")
        game.walk("12,8", "12,9")
        game.pell("open Painted door")
        game.walk("12,11")
        game.pell("search Tollman’s coat")
        game.walk("12,5")
        game.pell("open Tollhouse door")
        game.walk("12,2")
        game.pell("search High desk", "open Toll box", "search Toll box")
        game.walk("14,2")
        game.pell("seek")
        assert "Door" in game.found("Pell")
        game.walk("12,8", "17,8", "21,8", "22,7")
        game.pell("open Portcullis")
        game.walk("27,7", "28,8", "32,7")
        game.pell("enter Stairs down")
        game.walk("5,5", "9,5", "9,8", "11,10", "11,13", "8,14")
        game.pell("open Tool chest", "search Tool chest")
        game.walk("9,5", "16,5", "23,5", "25,5")
        game.pell("open Black door")
        game.walk("28,5", "31,5")
        game.pell("open Sea chest", "search Sea chest")
        assert "the Ferryman’s spare wick" in game.pack("Pell")
        game.walk("3,5")
        game.pell("enter Stairs up")
        game.walk("22,7", "2,7")
        game.pell("enter Way out")
        assert game.at == "0706"
