"""A character from Pathbuilder."""

import pytest

from tests.support.files.other_tools import hero
from wending.engine.rules.command import Denied
from wending.formats.source import Source
from wending.importing.any_file import look_into
from wending.importing.characters import plan_character


@pytest.fixture
def game(new_game):
    return new_game(party=["Ash"], rules=("sythian", "grid"))


def bring(game, content, name=""):
    plan = plan_character(game.scene, look_into(Source(content, "wren.json"), name=name))
    report = plan.report
    game.campaign.act(plan.command)
    return report


def test_the_sums_are_made_and_every_listed_book_s_sheet_is_filled_in(game):
    report = bring(game, hero())
    assert [report[key] for key in ("name", "level", "speed", "max_hp")] == ["Wren", 3, 20, 48]
    wanted = {
        "sythian.speed": 20, "grid.speed": 20, "sythian.perception": 8, "sythian.perception_rank": "expert",
        "sythian.stealth": 4, "sythian.small": True, "grid.athletics": -1, "grid.dex_save": 4, "grid.trained": True,
        "grid.darkvision": 60,
    }  # fmt: skip
    assert wanted.items() <= game.world.marks[game.id("Wren")].items()
    assert game.pack("Wren") == {"ration": 14, "torch": 3, "Rope": 1, "coins": 340}


@pytest.mark.parametrize("book", ["grid", "zones", "mastery", "kleptonomicon"])
def test_no_other_game_gets_pathfinders_totals(new_game, book):
    """Only what a level adds in the book's own rules tells a hero of level 20 from one of level 1."""
    game = new_game(None, party=[], rules=(book,))
    bring(game, hero(level=1), "Low")
    bring(game, hero(level=20), "High")
    low, high = (game.world.marks.get(game.id(name), {}) for name in ("Low", "High"))
    grown = {name: (low[name], value) for name, value in high.items() if value != low[name]}
    assert grown == ({"grid.perception": (3, 7), "grid.survival": (3, 7)} if book == "grid" else {})


def test_what_is_not_taken_is_reported(game):
    attributes = {"ancestryhp": 8, "classhp": 10, "speed": 300}
    skipped = " ".join(bring(game, hero(attributes=attributes))["skipped"])
    assert all(part in skipped for part in ("Feats: 1", "from 0 to 200, not “300”", "no use for: size class"))


def test_a_second_import_updates_the_sheet_and_leaves_wounds_and_pack(game):
    bring(game, hero())
    game.do("edit-character", who="Wren", hp=40, rations=1)
    id = game.id("Wren")
    bring(game, hero(level=4))
    wren = game.character("Wren")
    assert (wren.id, wren.level, wren.hp, wren.max_hp, game.pack("Wren")["ration"]) == (id, 4, 53, 61, 1)
    assert game.world.marks[id]["sythian.perception"] == 9


def test_under_another_name_it_is_another_character(game):
    bring(game, hero())
    bring(game, hero(), "Wren's twin")
    assert [each.name for each in game.scene.members] == ["Ash", "Wren", "Wren's twin"]


def test_spaces_left_in_keys_by_pasting_lose_nothing(game):
    report = bring(game, hero().replace(b"speedBonus", b"speedBonus ").replace(b'bonushp"', b'bonush p"'))
    assert (report["speed"], report["max_hp"]) == (20, 48)


def test_a_missing_number_is_named(game):
    with pytest.raises(Denied, match="classhp"):
        bring(game, hero(attributes={"ancestryhp": 8, "speed": 25}))
