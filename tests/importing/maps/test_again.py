"""A newer copy of a map."""

import pytest

from tests.support.files.dungeons import cellar, noise, png
from tests.support.files.other_tools import PLAN, packed, vault, world_xml
from tests.support.game import LANE
from tests.support.importing import feature_at, import_map_again
from wending.engine.rules.command import Denied
from wending.maps.square.walking import Passage

SITES = LANE + '0101 village "Otterby"\n0105 cave\n0107 tower "Crow"\n'


def keyed(game):
    return sorted((each.place.label, each.gm_name or each.name) for each in game.world.features.values())


def test_only_what_the_file_changed_is_changed(game):
    game.do("brush", at=["0105", "0106"], terrain="desert")
    game.do("brush", at=["0107"], region="The Waste")
    newer = LANE.replace("0106 plains", "0106 snow").replace("0107 plains", "0107 swamp").replace("0108", "0202")
    assert import_map_again(game, newer + "0102-0103 road") == [
        "Updated land from its file.",
        "Roads, rivers or cliffs change: 0102; 0103.",
        "Changed both here and in the file, which is followed: 0106.",
        "From desert to snow: 0106.",
        "From plains to swamp: 0107.",
        "New hexes: 0202.",
        "Hexes gone: 0108.",
    ]
    (land,) = game.world.maps.values()
    assert [land.ground(label) for label in ("0105", "0106", "0107", "0108")] == ["desert", "snow", "swamp", None]
    assert land.hexes.get((1, 7)).region == "The Waste"


def test_players_learn_of_a_change_only_by_seeing_it(game):
    game.do("travel", to="0104")
    before = game.sent("Ash")
    import_map_again(game, LANE.replace("0101 plains", "0101 swamp tower").replace("0201 water", ""))
    assert game.sent("Ash") == before
    game.do("travel", to="0102")
    assert game.viewpoint("Ash").land.ground("0101") == "swamp"


def test_discoveries_notes_and_entrances_stay_through_copy_after_copy(new_game):
    game = new_game(SITES)
    game.do("note", text="Mine", at="0108")
    game.do("zone-map", name="Deep", text="Mouth - Pool", entrance="0105")
    (village,) = game.campaign.state.knows(game.id("Ash")).features
    second = (
        SITES.replace("village", "town").replace("0108 plains", "").replace("0105 cave", "").replace("0107 t", "0106 t")
    )
    import_map_again(game, second)
    game.restart()
    import_map_again(game, second.replace("Otterby", "Otterton").replace('0106 tower "Crow"', "0102 mill"))
    assert keyed(game) == [
        ("0101", "Otterton"),
        ("0102", "Mill"),
        ("0105", "Cave"),
        ("0108", "Note"),
        ("Mouth", "Way out"),
    ]
    assert (game.world.features[village].name, game.scene.land.ground("0108")) == ("Town", "plains")


def test_a_secret_does_not_take_the_place_of_what_was_found(new_game):
    game = new_game(LANE + "0101 tower")
    import_map_again(game, LANE + "0101 secret-lair")
    assert game.found("Ash") == []


def test_undoing_an_update_goes_back_to_the_older_copy(game):
    before, newer = game.world, LANE.replace("hills", "swamp")
    import_map_again(game, newer)
    assert import_map_again(game, newer) == ["land is already up to date."]
    game.undo()
    game.undo()
    assert game.world == before
    assert "From hills to swamp: 0105." in import_map_again(game, newer)


def test_the_words_that_were_remapped_are_remembered(new_game):
    game = new_game(None)
    import_map_again(game, "0101 forest\n0102 quag", words={"quag": "swamp"})
    assert import_map_again(game, "0101 forest\n0102 quag\n0103 quag", "Land (1).txt")[1:] == ["New hexes: 0103."]
    assert [*game.world.maps.values()][-1].ground("0103") == "swamp"


def test_another_map_in_a_file_of_the_same_name_is_added_unless_the_gm_says_otherwise(new_game):
    def country(terrain):
        return "\n".join(f"01{row:02} {terrain}" for row in range(1, 30))

    game = new_game(country("forest"))
    assert import_map_again(game, country("desert")) == ["Added the map land 2: 29 hexes."]
    assert import_map_again(game, country("swamp"), "other.txt", "land")[0] == "Updated land from its file."
    with pytest.raises(Denied, match="land is a hex map"):
        import_map_again(game, vault(), "vault.json", "land")


def test_hexes_that_are_laid_out_differently_are_another_map(game):
    pointy = packed(world_xml(orientation="ROWS"))
    with pytest.raises(Denied, match="laid out differently"):
        import_map_again(game, pointy, "land.wxx", "land")
    assert import_map_again(game, pointy, "land.wxx") == ["Added the map land 2: 9 hexes."]


def test_a_dungeon_keeps_what_has_happened_in_it(delve):
    door, room, chest = (
        feature_at(delve, "6,2", "door"),
        feature_at(delve, "7,1", "room"),
        feature_at(delve, "7,1", "object"),
    )
    delve.do("pick", by="Ash", feature=door.id, faces=[2])
    delve.do("force", by="Ash", feature=door.id, faces=[20, 20])
    delve.do("edit-feature", feature=room.id, gm_text=f"{room.gm_text}\nThe key is here.")
    trap = feature_at(delve, "6,2", "trap")
    fired = delve.world.marks[trap.id]
    import_map_again(
        delve, vault(lock=25, smell="It reeks", hoard="1 gp", wandering_monsters={"1": "Bat"}), "vault.json"
    )
    door, lock = delve.world.features[door.id], delve.world.marks[door.id]["grid.lock"]
    assert (door.state, door.locked, lock["dc"], lock["failures"], lock["ruined"]) == ("open", False, 25, 1, True)
    assert delve.world.marks[trap.id] == fired
    assert delve.world.features[room.id].gm_text == "Room features: It reeks\nMonster: Moth\n\nThe key is here."
    assert [item.count for item in delve.world.pack(chest.id)] == [100]
    assert [(each.dice, each.rows[0].text) for each in delve.world.tables.values()] == [("1d1", "Bat")]


def test_the_file_and_the_gm_can_each_open_the_same_wall(delve):
    delve.do("dig-passage", at=["7,3", "7,4"])
    before = delve.sent("Ash")
    import_map_again(delve, vault((*PLAN[:4], "    S    . ", PLAN[5])), "vault.json")
    passage = Passage(delve.scene.land, ())
    assert [passage.allows((x, 3), (x, 4)) for x in (7, 8, 9)] == [True, False, True]
    assert delve.sent("Ash") == before


def test_a_battle_map_takes_its_new_picture(new_game):
    game = new_game(None)
    import_map_again(game, cellar(picture=png(noise(128, 96))), "cellar.uvtt")
    (old,) = game.world.maps.values()
    said = import_map_again(game, cellar(picture=png(noise(128, 96, seed=2)), lights=[]), "cellar.uvtt")
    (new,) = game.world.maps.values()
    assert (new.picture != old.picture, new.walls == old.walls) == (True, True)
    assert [line.partition(":")[0] for line in said[1:]] == ["The picture", "Gone"]


def test_zones_stay_where_they_are_drawn_and_links_as_play_left_them(new_game):
    game = new_game(None)
    import_map_again(game, "Gate - Hall -locked- Crypt - Well\nHall -door- Vestry", "crypt.txt")
    game.do("place", to="Hall")
    game.do("edit-zone", at="Hall", x=7, y=7)
    game.do("edit-link", at="Hall", to="Crypt", kind="door")
    game.do("note", text="Mine", at="Vestry")
    game.do("place", to="Gate")
    before = game.sent("Ash")
    assert import_map_again(
        game, "Gate - HALL (dark)\nCrypt -locked soundproof- Hall\nCrypt - Ossuary", "crypt.txt", kind="zone"
    )[1:] == [
        "New zones: Ossuary.",
        "Now dark: Hall.",
        "Links change: Hall to Crypt.",
        "New links: Crypt to Ossuary.",
        "Zones gone: Well.",
        "Gone from the file, and kept since something is there: Vestry.",
        "Links gone: Crypt to Well.",
    ]
    land = game.scene.land
    assert (land.zone("Hall").x, [(link.kind, link.soundproof) for link in land.links_of("Crypt")]) == (
        7,
        [("door", True), ("open", False)],
    )
    assert game.sent("Ash") == before


def test_a_zone_that_players_knew_can_go(new_game):
    game = new_game(None)
    import_map_again(game, "Gate - Hall - Crypt - Well", "crypt.txt")
    for zone in ("Crypt", "Hall", "Gate"):
        game.do("place", to=zone)
    import_map_again(game, "Gate - Hall - Well", "crypt.txt")
    assert game.viewpoint("Ash").land.zone("Crypt")
    game.do("place", to="Hall")
    assert "Crypt" not in {link.beyond("Hall") for link in game.viewpoint("Ash").land.links_of("Hall")}


def test_words_added_both_here_and_in_the_file_are_kept_once(delve):
    room = feature_at(delve, "7,1", "room")
    notes = f"{room.gm_text} and a bat"
    delve.do("edit-feature", feature=room.id, gm_text=notes)
    import_map_again(delve, vault().replace(b"Moth", b"Moth and a bat"), "vault.json")
    assert delve.world.features[room.id].gm_text == notes
