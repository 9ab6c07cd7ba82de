"""A key keeps the GM's notes from the players, and a later one takes nothing away unasked."""

import pytest

from tests.support.importing import import_with, keyed_features
from wending.formats.maps.donjon.descriptions import trap_at
from wending.importing.map_keys.plan import plan_key

FOUR = "0102 Mill: rats\nRead aloud: It creaks.\n0103 Ford: deep\n0104 Oak: an owl\n0105 Cairn: gold\n"


@pytest.mark.parametrize(
    "key",
    [
        "Hex,Notes\n0102,The reeve is a ghoul. His lair is below.",
        "Hex,Secret\n0102,Ghoul lair",
        "Hex,Who,Why\n0102,Ghoul lair,hunger",
        "0102,The reeve is a ghoul,hungry",
        "0102 The reeve is a ghoul. His lair is below.",
        "0102 A ghoul keeps its lair here",
        "## Hex 0102\nGhoul eats reeves",
        "## Hex 0102\nGhoul lair: under the floor",
    ],
)
@pytest.mark.parametrize("visibility", ["obvious", "secret"])
def test_a_name_taken_from_the_notes_stays_with_the_gm(game, key, visibility):
    import_with(game, plan_key, key, visibility=visibility)
    (feature,) = game.world.features.values()
    game.do("travel", to="0102")
    game.do("reveal", feature=feature.id)
    assert "houl" in feature.gm_name
    assert (game.found("Ash"), feature.icon) == (["Point of interest"], "landmark")
    assert "houl" not in game.sent("Ash")


def test_a_newer_copy_changes_only_the_private_name_until_it_gives_a_real_one(game):
    for notes in ("A ghoul", "A wight"):
        import_with(game, plan_key, f"Hex,Notes\n0102,{notes}")
    assert [(each.name, each.gm_name) for each in game.world.features.values()] == [("Point of interest", "A wight")]
    import_with(game, plan_key, "Hex,Name,Notes\n0102,Mill,A wight")
    assert [(each.name, each.gm_name) for each in game.world.features.values()] == [("Mill", "")]


def test_importing_again_takes_back_a_name_that_an_older_release_made_public(game):
    older = {"name": "notes", "entries": [{"at": "0104", "name": "A ghoul"}], "visibility": "obvious"}
    game.do("add-key", key=older)
    import_with(game, plan_key, "Hex,Notes\n0104,A ghoul")
    assert [(each.name, each.gm_name) for each in game.world.features.values()] == [("Point of interest", "A ghoul")]


def test_a_trap_with_no_name_is_not_named_by_its_numbers():
    assert trap_at("1,1", "DC 15 to find, DC 10 to disable; 2d10 fire damage").name == "Trap"


@pytest.mark.parametrize("name", ["", "vale.txt"])
def test_part_of_a_key_corrects_it_and_removes_nothing(game, name):
    import_with(game, plan_key, FOUR, name)
    report = import_with(game, plan_key, "0103 Ford: deep\n0104 Old oak: an owl\n0105 Cairn: silver", name)
    assert [each[1:] for each in keyed_features(game)] == [
        ("Mill", "rats"),
        ("Ford", "deep"),
        ("Old oak", "an owl"),
        ("Cairn", "silver"),
    ]
    assert (report["removed"], report["lacking"]) == (0, 1)


def test_a_paste_replaces_no_other_entry_and_blanks_no_text(game):
    import_with(game, plan_key, FOUR, "")
    import_with(game, plan_key, "0102 Mill\n0103 Ford: deep\n0104 Ghost: by night\n0106 Cairn: bones", "")
    assert len(keyed_features(game)) == 6
    assert [(each.gm_text, each.text) for each in game.world.features.values() if each.name == "Mill"] == [
        ("rats", "It creaks.")
    ]


def test_each_paste_is_a_key_of_its_own(game):
    import_with(game, plan_key, FOUR, "")
    import_with(game, plan_key, "0106 Hut: empty\n0107 Well: dry", "")
    import_with(game, plan_key, FOUR.replace("0105 Cairn: gold", ""), "", whole=True)
    assert [name for _, name, _ in keyed_features(game)] == ["Mill", "Ford", "Oak", "Hut", "Well"]
