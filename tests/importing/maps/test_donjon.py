"""A donjon dungeon, in play."""

import pytest

from tests.support.files.maps import read_map
from tests.support.files.other_tools import SHEET, vault
from tests.support.importing import feature_at


def test_the_lock_has_the_file_s_dc_and_its_trap_fires_on_opening(delve):
    door = feature_at(delve, "6,2", "door").id
    assert "It is locked" in delve.do("open", by="Ash", feature=door)
    assert "fails to force" in delve.do("force", by="Ash", feature=door, faces=[16])
    said = delve.do("force", by="Ash", feature=door, faces=[17, 13, 3, 4])
    assert "Wasp Needle" in said
    assert delve.character("Ash").hp == 3


@pytest.mark.parametrize("side", ["5,2", "7,2"])
def test_a_door_s_trap_is_found_and_disarmed_from_either_side(delve, side):
    delve.do("put", who="Ash", to=side)
    assert "Wasp Needle" in delve.do("seek", by="Ash", faces=[12])
    assert "disarms" in delve.do("disarm", by="Ash", feature="Wasp Needle", faces=[9])


def test_a_secret_door_and_a_trap_in_the_corridor_behind_it(delve):
    delve.do("put", who="Ash", to="4,3")
    assert "a secret door" in delve.do("seek", by="Ash", faces=[11])
    delve.do("open", by="Ash", feature=feature_at(delve, "4,4", "door").id)
    delve.do("move", by="Ash", to="4,5")
    assert "Loose Flag" in delve.do("move", by="Ash", to="5,5", faces=[12, 5])
    assert delve.character("Ash").hp == 5


def test_a_hoard_is_found_unlocked_and_taken(delve):
    delve.do("put", who="Ash", to="8,1")
    assert "Chest" in delve.do("seek", by="Ash", faces=[8])
    delve.do("force", by="Ash", feature="Chest", faces=[6])
    delve.do("search", by="Ash", feature="Chest", faces=[8])
    assert (delve.pack("Ash")["coins"], delve.pack("Ash")["opal (10 gp)"]) == (3000, 2)


def test_its_monsters_wander(delve):
    delve.do("next-turn", faces=[1, 2])
    assert any("3 x Moth" in card.title + card.text + card.secret for card in delve.look("status").cards)


def test_its_words_are_the_gm_s(delve):
    assert feature_at(delve, "7,1", "room").gm_text == "Room features: It smells of wax\nMonster: Moth"
    delve.do("put", who="Ash", to="8,2")
    assert not [word for word in ("wax", "Moth", "Oak", "Needle", "loom", "tallow") if word in delve.sent("Ash")]


def test_one_comes_in_by_the_stairs_up_and_the_report_says_what_was_simplified():
    imported = read_map(vault(), "vault.json")
    assert (imported.draft.name, imported.draft.arrival, imported.counts["floor"]) == (
        "The Chandler's Vault",
        "1,2",
        24,
    )
    assert "Traps that roll to hit, taken for a save at 8 more: 1." in imported.skipped


def test_a_sheet_of_letters():
    draft = read_map(SHEET.encode(), "sheet.txt").draft
    assert [(each.at, each.gm_name or each.name, len(each.lines), each.locked) for each in draft.features] == [
        ("4,1", "Door", 1, False),
        ("3,2", "Secret door", 2, False),
        ("5,2", "Portcullis", 1, True),
        ("1,1", "Stairs up", 0, False),
    ]
    assert [each.lines[0].x1 == each.lines[0].x2 for each in draft.features[:3]] == [True, False, False]


@pytest.mark.parametrize(
    "saved",
    [
        SHEET.replace("\t", ";").replace("\n", "\r\n").encode("utf-16"),
        f"My vault\t\t\n\t\t\n{SHEET.lower()}".replace("b\n", "b\n \n").encode(),
    ],
    ids=["by a spreadsheet", "with a title"],
)
def test_a_sheet_as_people_save_it(saved):
    assert read_map(saved, "a").draft == read_map(SHEET.encode(), "a").draft
