"""What holds of every generated dungeon, over many seeds and sizes."""

import hashlib
import os
import re
import subprocess
import sys
from collections import Counter
from functools import cache
from statistics import median

import pytest
from msgspec import json

from wending.content.creature import Creature
from wending.engine.rules.command import Denied
from wending.generation.chance import Chance
from wending.generation.dungeons import PURPOSES, DungeonRequest, Prize, deal_dungeon, make_dungeon
from wending.generation.roller import Roller
from wending.generation.word_tables import read_word_tables, shipped_words
from wending.maps.square.map import covered, square_of
from wending.maps.square.outline import SIDES

SIZES = [(4, 1), (6, 1), (7, 1), (9, 1), *[(12, 1)] * 12, (17, 1), (31, 1), (60, 1), (8, 2), (25, 3), (60, 5)]


@cache
def dungeons(kind):
    return [
        make_dungeon(seed, DungeonRequest(kind, rooms, levels, PURPOSES[seed % len(PURPOSES)]))
        for seed, (rooms, levels) in enumerate(SIZES)
    ]


def levels(kind):
    return [level for dungeon in dungeons(kind) for level in dungeon.draft.levels]


def rooms_of(level):
    return [each for each in level.features if each.gm_name.startswith("Room ")]


def spread(start, onward):
    reached = [start]
    seen = {start}
    for place in reached:
        new = set(onward(place)) - seen
        seen |= new
        reached += new
    return seen


def zones_reached(level, *kinds):
    links = [link for link in level.links if link.kind in kinds]
    return spread(level.arrival, lambda zone: [link.beyond(zone) for link in links if link.leaves(zone)])


def squares_reached(level, barred):
    """The squares that can be walked to, round pits and furniture, and not through the doors that are `barred`."""
    shut = {square_of(each.at) for each in level.features if each.kind == "object" or each in barred}
    floor = {cell for cell, square in level.squares if square.ground != "pit"} - shut
    return spread(square_of(level.arrival), lambda at: floor & {(at[0] + x, at[1] + y) for x, y in SIDES})


def is_beside(feature, squares):
    x, y = square_of(feature.at)
    return not squares.isdisjoint(covered((x - 1, y - 1), 3, 3))


def test_one_seed_gives_one_dungeon_under_any_hash_seed():
    script = (
        "import hashlib, msgspec; from wending.generation.dungeons import *;"
        "print(hashlib.sha256(msgspec.json.encode(make_dungeon(7, DungeonRequest(levels=3)))).hexdigest())"
    )
    here = hashlib.sha256(json.encode(make_dungeon(7, DungeonRequest(levels=3)))).hexdigest()
    for hash_seed in "12":
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        assert subprocess.check_output([sys.executable, "-c", script], env=environment, text=True).strip() == here
    assert make_dungeon(7).draft != make_dungeon(8).draft


def test_squares_and_zones_are_the_same_dungeon_with_as_many_rooms_as_were_asked_for():
    for squares, zones, (rooms, count) in zip(dungeons("square"), dungeons("zone"), SIZES, strict=True):
        keys = [
            [(room.gm_name, room.text, room.gm_text) for level in each.draft.levels for room in rooms_of(level)]
            for each in (squares, zones)
        ]
        assert keys[0] == keys[1]
        assert (len({text for _, text, _ in keys[0]}), len(zones.draft.levels)) == (rooms, count)


def test_every_zone_is_reached_and_no_key_or_goal_is_behind_a_secret_door():
    for level in levels("zone"):
        assert zones_reached(level, "open", "door", "locked", "secret") == {zone.name for zone in level.zones}
        assert rooms_of(level)[-1].at in zones_reached(level, "open", "door", "locked")
        at_once = zones_reached(level, "open", "door")
        keys = {each.holds.partition(" |")[0] for each in level.features if each.at in at_once}
        locks = {link.opened_by for link in level.links if link.kind == "locked"}
        assert locks
        assert locks <= keys


def test_everything_on_squares_is_reached_and_no_key_or_goal_is_behind_a_secret_door():
    for level in levels("square"):
        secret = [each for each in level.features if each.kind == "door" and each.visibility == "hidden"]
        locked = [each for each in level.features if each.locked]
        things = [each for each in level.features if each.kind != "room"]
        everywhere, at_once = squares_reached(level, []), squares_reached(level, secret + locked)
        assert [each.name for each in things if not is_beside(each, everywhere)] == []
        assert len({each.at for each in things}) == len(things)
        keys = {each.holds.partition(" |")[0] for each in things if square_of(each.at) in at_once}
        assert {door.opened_by for door in locked} <= keys
        goal = rooms_of(level)[-1]
        inside = covered(square_of(goal.at), *goal.extent)
        assert at_once.isdisjoint(inside)
        assert not squares_reached(level, secret).isdisjoint(inside)


def test_there_are_loops_and_few_dead_ends():
    for level in levels("zone"):
        rooms, exits = len(level.zones), Counter(end for link in level.links for end in (link.a, link.b))
        assert len({frozenset((link.a, link.b)) for link in level.links}) - rooms + 1 >= max(1, rooms / 8)
        assert sum(count == 1 for count in exits.values()) <= 0.4 * rooms


def test_of_twelve_rooms_four_are_occupied_two_trapped_and_two_strange():
    for level in (each for each in levels("zone") if len(each.zones) == 12):
        if any(each.icon == "stairs" for each in level.features):
            continue
        rooms = {(each.icon, each.at) for each in level.features if each.icon in ("creature", "trap", "magic")}
        assert Counter(icon for icon, _ in rooms) == {"creature": 4, "trap": 2, "magic": 2}
        assert len({at for _, at in rooms}) == 8


def test_every_trap_has_damage_and_a_sign_that_its_room_shows():
    for level in levels("zone"):
        texts = {room.at: room.text for room in rooms_of(level)}
        for trap in (each for each in level.features if each.kind == "trap"):
            assert trap.sign
            assert trap.sign in texts[trap.at]
            assert trap.numbers.damage


def test_text_to_read_aloud_is_short_and_gives_nothing_away():
    for dungeon in dungeons("zone"):
        features = [each for level in dungeon.draft.levels for each in level.features]
        rooms = [room for level in dungeon.draft.levels for room in rooms_of(level)]
        told = " ".join([dungeon.text, *(each.text for each in features if each.visibility == "obvious")]).lower()
        secrets = [each.name.lower() for each in features if each.visibility == "hidden"]
        assert [each for each in (*secrets, dungeon.builder.lower()) if each in told] == []
        assert re.findall(r"\b(?:traps?|secret door|hidden|room \d|\d+ gp|\d+d\d+)\b", told) == []
        assert all(room.text and room.gm_text for room in rooms)
        assert median(len(room.text.split()) for room in rooms) <= 30


def test_every_shipped_row_fills_in_and_every_room_has_all_its_parts():
    roller = Roller(shipped_words().in_climate("arid"), Chance(1))
    facts = dict.fromkeys(("builder", "occupants", "heart", "dungeon"), "them")
    for table in (each for each in shipped_words() if each.name.startswith("Dungeon")):
        for _ in table.rows:
            parts = roller.entry(table.name, **facts).parts
            assert not re.search(r"[\[\]]", " ".join(parts)), parts
            if table.name.endswith(("rooms", "goals", "entrances", "heads", "feet")):
                assert len(parts) == 4, parts


def test_it_takes_the_builder_occupants_and_prize_that_it_is_given():
    newts = Creature("cave newt", "cave newts", stats="HD 1 (3 hp)", number="2d4")
    request = DungeonRequest("zone", builder="the Moth Lords", occupants=newts, prize=Prize("relic", "the Tin Crown"))
    dungeon = make_dungeon(1, request)
    at_the_goal = [each for each in dungeon.draft.levels[0].features if each.at == dungeon.prize_room]
    assert "Moth Lords" in dungeon.gm_text
    assert [each.numbers.hp for each in at_the_goal if each.name.endswith("cave newts")] == [3]
    assert [each.icon for each in at_the_goal if "the Tin Crown" in each.holds.splitlines()] == ["chest"]


def test_only_the_gm_has_a_captives_name():
    [level] = make_dungeon(1, DungeonRequest(prize=Prize("captive", "Abel Tench"))).draft.levels
    assert [(each.name, each.kind) for each in level.features if each.gm_name == "Abel Tench"] == [
        ("A captive", "creature")
    ]


def test_a_gms_table_of_bare_names_will_do():
    own = "# Dungeon mine rooms\nPit\n# Dungeon mine goals\nThe End (small, cave)\n# Dungeon traps\nSnare"
    roller = Roller(shipped_words().overlaid(read_word_tables(own)), Chance(1))
    [level] = deal_dungeon(roller, DungeonRequest(purpose="mine")).draft.levels
    assert {"Pit", "The End", "Snare"} <= {each.name for each in level.features}


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        ({"rooms": 61}, "at most 60"),
        ({"rooms": 7, "levels": 2}, "at least 4"),
        ({"levels": 6}, "1 to 5 levels"),
        ({"purpose": "zoo"}, "tomb, mine"),
    ],
)
def test_what_is_past_a_limit_is_refused(wanted, reason):
    with pytest.raises(Denied, match=reason):
        make_dungeon(1, DungeonRequest(**wanted))
