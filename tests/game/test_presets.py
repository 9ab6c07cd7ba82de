"""Each preset's sums say truly which numbers are its book's and which are rulings."""

import pytest

from wending.analysis.calculator import calculate
from wending.app.books import installed_books
from wending.game.kept import Rules
from wending.game.presets import presets


@pytest.mark.parametrize(
    ("preset", "question", "args", "origins"),
    [
        ("5e", "hex", {"terrain": "swamp"}, {"at most slow": "rules", "counts as": "ruling", "18 instead": "rules"}),
        ("5e", "hex", {"terrain": "jungle", "pace": "fast"}, {"at most normal": "ruling"}),
        ("5e", "hex", {"terrain": "forest", "pace": "fast"}, {"at most normal": "rules"}),
        ("5e", "lost", {"terrain": "forest"}, {"DC 15": "rules", "Survival": "ruling"}),
        ("5e", "lost", {"terrain": "jungle"}, {"DC 15": "ruling"}),
        ("5e2014", "lost", {"pace": "fast"}, {"−5": "ruling", "DC 5": "rules"}),
        ("5e2014", "hex", {"pace": "fast"}, {"30 instead": "rules"}),
        ("bx", "encounter", {"terrain": "water"}, {"1 or less": "ruling"}),
        ("pf2e", "encounter", {"terrain": "jungle", "way": "road"}, {"DC 14": "ruling", "−2": "rules"}),
    ],
)
def test_the_origins_in_a_sum(preset, question, args, origins):
    lines = calculate(installed_books(), preset, question, args, None).why
    assert {words: next(why.origin for why in lines if words in why.text) for words in origins} == origins


@pytest.mark.parametrize("preset", ["5e", "5e2014"])
@pytest.mark.parametrize(("terrain", "origin"), [("forest", "rules"), ("jungle", "ruling")])
def test_an_encounters_distance_is_cited_by_its_terrain(new_game, preset, terrain, origin):
    game = new_game(land=f"0101 {terrain}\n", rules=(preset,))
    game.do("encounter")
    lines = [why for entry in game.entries for notice in entry.notices for why in notice.why]
    assert {why.origin for why in lines if why.text.startswith("Distance in")} == {origin}


def test_what_a_forager_finds_is_a_ruling(new_game):
    game = new_game(rules=("5e",))
    game.do("job", who="Ash", job="Forager")
    game.do("travel", to="0102")
    lines = [why for entry in game.entries for notice in entry.notices for why in notice.why]
    assert {why.origin for why in lines if why.text.startswith("Wisdom")} == {"ruling"}


@pytest.mark.parametrize("path", ["load.gear", "load.experience_per_gp", "travel.without_rest", "conditions.Weary"])
def test_what_travel_points_borrows_from_bx_is_a_ruling(path):
    assert [Rules(presets()[id]).why("", *path.split(".")).origin for id in ("bx", "points")] == ["rules", "ruling"]


def test_those_who_choose_in_cairn_are_told_what_happened(new_game):
    game = new_game(rules=("cairn",))
    game.do("camp", faces=[5])
    assert "The wilds are wearing the group down." in game.sent("Ash")
    assert "Wilderness event" not in game.sent("Ash")


def test_a_choice_in_cairn_says_why_while_it_waits(new_game):
    game = new_game(rules=("cairn",))
    game.campaign.die = lambda _key, _sides: 5
    game.send("camp")
    assert [question.prompt for question in game.questions()] == ["The wilds are wearing the group down. Choose one."]


def test_a_preview_counts_the_nights_spent_in_one_hex(new_game):
    game = new_game(land="0101 plains\n0102 mountains\n", rules=("cairn",))
    camps = [each.text for each in game.preview("travel", to="0102").readouts if each.label == "Camps at"]
    assert camps == ["0101 (2 nights)"]
