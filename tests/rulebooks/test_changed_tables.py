"""A changed cell reaches its rule, shows in the sum, and is told only to those who may know."""

import pytest

from tests.support.games.squares import dungeon
from wending.analysis.calculator import calculate
from wending.app.books import installed_books
from wending.engine.model.world import World
from wending.rulebooks.grid.marks import TRAP

CELLAR = """
#####
#...#
#####
"""


def house_rules(game, by=None):
    return [why.text for notice in game.viewpoint(by).log[-1].notices for why in notice.why if why.origin == "house"]


@pytest.mark.parametrize(
    ("key", "value", "question", "args", "result"),
    [
        ("mastery.ladder.3.die", "1d20", "trial", {"dc": 7, "tier": 3}, {"dice": "1d20+1d20"}),
        ("mastery.falls.10_ft.dc", 9, "fall", {"height_ft": 10}, {"dc": 9}),
        ("mastery.falls.10_ft.damage", "3d6", "fall", {"height_ft": 20, "ground": "soft"}, {"damage": "3d6"}),
        ("mastery.paces.fast.percent", 300, "distance", {"speed": 2, "pace": "fast"}, {"day_miles": 60}),
        ("mastery.day_hours", 10, "push", {"normal_hours": 10}, {"dc": None}),
        ("mastery.pushing.fast.dc", 3, "push", {"fast_hours": 2}, {"dc": 8}),
        ("mastery.rests.wilderness.floor", 0, "rest", {"exhausted": 1}, {"exhausted": 0}),
        ("mastery.light.ambient.tier", 2, "concealed", {"distance_ft": 30, "light": "ambient"}, {"tier": 2}),
        ("sythian.subsist.master.dc", 25, "subsist", {"rank": "master"}, {"dc": 25}),
        ("sythian.weather.2.ha", 0, "cost", {"weather": 2}, {"cost": 1}),
        ("sythian.kit.tent.count", 4, "campsite", {"people": 4}, {"kit_cp": 1833}),
        ("sythian.sleep_hours", 6, "watches", {"people": 3}, {"night_minutes": 540}),
        ("grid.locks.simple.dc", 12, "pick", {"failures": 1}, {"dc": 14}),
        ("grid.pit_die", 8, "pit", {"depth_ft": 20}, {"damage": "2d8"}),
        ("kleptonomicon.sizes.tiny.cm", 32, "size", {}, {"feet": 1}),
        ("kleptonomicon.lift_ratio", 3, "lift", {"weight": 10, "load_weight": 30}, {"lift": "test"}),
    ],
)
def test_a_calculator_follows_it_and_says_so(key, value, question, args, result):
    usual, changed = (
        calculate(installed_books(), key.partition(".")[0], question, args, None, World(settings=settings))
        for settings in ({}, {key: value})
    )
    assert result.items() <= changed.result.items()
    assert ["house" in {why.origin for why in each.why} for each in (usual, changed)] == [False, True]


def test_a_players_preview_uses_it(new_game):
    game = new_game(rules=("mastery",))
    game.do("set", name="falls.10_ft.dc", value=11)
    assert "DC 11" in game.preview("fall", by="Ash", height_ft=10).headline


def test_changed_damage_explodes_but_for_a_d2(new_game):
    game = new_game(rules=("mastery",))
    game.do("set", name="falls.10_ft.damage", value="1D4 + 1d2+1")
    game.do("fall", who="Ash", height_ft=10, faces=[1, 1, 4, 2, 1])
    assert game.hp("Ash") == 10 - 8
    assert "1d4!+1d2+1" in " ".join(game.last_sums())


def test_a_trap_keeps_the_numbers_that_it_was_dropped_with(new_game):
    game = dungeon(new_game, CELLAR, Ash="1,1")
    game.do("trap", name="Dart Trap", at="3,1")
    game.do("set", name="traps.dart_trap.save_dc", value=19)
    game.do("trap", name="Dart Trap", at="2,1")
    traps = [each for each in game.world.features.values() if each.kind == "trap"]
    assert {each.place.label: game.scene.mark(TRAP, each.id).save_dc for each in traps} == {"3,1": 13, "2,1": 19}
    game.do("move", who="Ash", to="2,1")
    assert house_rules(game) == ["DC 19"]


@pytest.mark.parametrize("key", ["grid.traps.dart_trap.detect", "grid.locks.simple.dc"])
def test_players_are_not_told_of_a_secret_table(new_game, key):
    game = dungeon(new_game, CELLAR, Ash="1,1")
    before = game.sent("Ash")
    game.do("set", name=key, value=29)
    game.do("house-rules", values={key: 28})
    assert (game.sent("Ash"), dict(game.viewpoint("Ash").scene.world.settings)) == (before, {})


def test_the_usual_prices_are_a_settlements_until_it_has_its_own(game):
    game.do("new-place", name="Ford", at="0101", settlement=True)
    game.do("loot", text="10 gp")
    game.do("set", name="prices.rope.cp", value=7)
    game.do("buy", name="rope")
    assert (house_rules(game), game.pack()["coins"]) == (["1 × 7 cp"], 993)
    game.do("prices", feature="Ford", text="rope 3 cp")
    game.do("buy", name="rope")
    assert game.pack()["coins"] == 990


@pytest.mark.parametrize(("faces", "reaction"), [((1, 1), "attacks"), ((2, 2), "flees"), ((6, 6), "friendly")])
def test_reactions_can_be_reworded_and_rebanded(game, faces, reaction):
    game.do("house-rules", values={"common.reactions.bad.reaction": "flees", "common.reactions.worst.least": 3})
    game.do("set", name="reactions.bad.least", value=4)
    game.do("encounter")
    game.do("encounter-detail", detail="reaction", faces=faces)
    assert game.encounter.details["reaction"] == reaction
    assert house_rules(game)


def test_weather_is_what_its_row_says(game):
    game.do("set", name="weather.drizzle.severity", value=1)
    game.do("weather", name="drizzle")
    assert house_rules(game, "Ash") == ["Drizzle: severity 1, normal climate"]
    assert game.world.weather_for(game.scene.group).severity == 1
