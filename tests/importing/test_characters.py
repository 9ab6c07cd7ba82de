"""A character from Pathbuilder or Foundry, on the sheets of each game."""

import pytest

from tests.support.files.foundry import exported, tamsin
from tests.support.files.other_tools import hero
from wending.engine.rules.command import Denied
from wending.formats.source import Source
from wending.game.sheet.stats import DARKVISION, SPEED, STATS
from wending.importing.any_file import look_into
from wending.importing.characters import character_preview, plan_character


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


@pytest.mark.parametrize("preset", ["5e", "5e2014"])
def test_foundry_fills_the_whole_of_a_fifth_edition_sheet(new_game, preset):
    game = new_game(None, party=[], rules=(preset,))
    preview = character_preview(plan_character(game.scene, look_into(Source(exported(tamsin()), "tamsin.json"))))
    assert {each.label: each.value for each in preview.sheet}["Stealth"] == "9"
    report = bring(game, exported(tamsin()))
    assert [report[key] for key in ("name", "level", "speed", "max_hp")] == ["Tamsin", 5, 25, 38]
    stats = game.mark(STATS, "Tamsin")
    assert len(stats) == 6 + 1 + 6 + 18
    assert [stats[name] for name in ("dexterity", "strength score", "dexterity save", "stealth")] == [3, 8, 6, 9]
    assert (game.mark(SPEED, "Tamsin"), game.mark(DARKVISION, "Tamsin")) == (25, 60)
    assert game.pack("Tamsin") == {"ration": 5, "torch": 4, "Crowbar": 1, "coins": 1553}


def test_pathbuilder_fills_the_whole_of_a_pathfinder_sheet(new_game):
    game = new_game(None, party=[], rules=("pf2e",))
    bring(game, hero())
    stats = game.mark(STATS, "Wren")
    assert len(stats) == 6 + 3 + 17
    assert [stats[name] for name in ("charisma", "reflex", "perception", "thievery", "arcana")] == [-1, 9, 8, 9, 0]
    assert game.mark(SPEED, "Wren") == 20


@pytest.mark.parametrize(
    ("preset", "content", "name", "dexterity", "speed"),
    [
        ("bx", exported(tamsin()), "Tamsin", 17, 100),
        ("pf2e", exported(tamsin()), "Tamsin", 3, 20),
        ("5e", hero(), "Wren", 4, 25),
    ],
    ids=["Foundry in B/X", "Foundry in Pathfinder", "Pathbuilder in fifth edition"],
)
def test_another_games_preset_takes_abilities_and_speed_but_no_skills(
    new_game, preset, content, name, dexterity, speed
):
    game = new_game(None, party=[], rules=(preset,))
    skipped = " ".join(bring(game, content)["skipped"])
    assert (game.mark(STATS, name)["dexterity"], game.mark(SPEED, name)) == (dexterity, speed)
    assert "survival" not in game.mark(STATS, name)
    assert "Skills and saves" in skipped or "no place for: acrobatics" in skipped


def test_d20_grid_takes_foundrys_totals_and_sythian_none(game):
    bring(game, exported(tamsin()))
    marks = game.world.marks[game.id("Tamsin")]
    assert [marks[f"grid.{name}"] for name in ("survival", "dex_save", "trained", "speed")] == [4, 6, True, 25]
    assert "sythian.survival" not in marks
