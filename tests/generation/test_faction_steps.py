import re
from typing import get_args

import pytest
from msgspec import convert, json, to_builtins

from wending.content.living.factions.steps import AddPlace, ChangePlace, FactionStep, SendRoamer, StartRumour
from wending.content.roll_tables.row_text import split_at_bars
from wending.engine.model.icons import PlaceIcon
from wending.generation.chance import Chance
from wending.generation.factions.country import Country, Target
from wending.generation.factions.goals import kind_of_goal
from wending.generation.factions.steps import offered_steps
from wending.generation.roller import Roller
from wending.generation.survey import Survey
from wending.generation.word_tables import read_word_tables, shipped_words
from wending.maps.hex.grid import HexGrid, cell_of
from wending.maps.hex.map import Hex

WORDS = shipped_words().in_climate("temperate")
GOALS = [row.notes.split(",")[0].strip("* ") for row in WORDS.get("Faction goals").rows] + ["learn to knit"]
LAND = Survey(HexGrid(), {(x, y): Hex("water" if x == 1 else "hills") for x in range(1, 9) for y in range(1, 9)})
PLACES = (
    Target("Hythe", (3, 3), "hythe", settlement=True),
    Target("Far Stow", (8, 8), "stow", settlement=True),
    Target("The Barrow", (5, 2), "barrow"),
)
SETTLED, EMPTY = Country("vale", LAND, (4, 5), PLACES), Country("vale", LAND, (4, 5))
ISLET = Country("vale", Survey(HexGrid(), {(4, 5): Hex("hills")}), (4, 5))


def offered(goal, country=SETTLED, seed=1, own=""):
    return offered_steps(goal, country, Roller(WORDS.overlaid(read_word_tables(own)), Chance(seed)))


@pytest.mark.parametrize(
    ("goal", "kind"),
    [
        ("Rule the valley", "rule"),
        ("to corner the salt trade", "trade"),
        ("AVENGE the old king", "revenge"),
        ("dig up the dead god", "digging"),
        ("spread the plague", "plague"),
        ("win an award for warm scarves", "any"),
        ("", "any"),
    ],
)
def test_a_goals_kind_is_that_of_its_first_telling_word(goal, kind):
    assert kind_of_goal(goal, WORDS) == kind


@pytest.mark.parametrize("country", [SETTLED, EMPTY, ISLET], ids=["settled", "empty", "islet"])
def test_every_goal_gets_four_steps_that_act_on_dry_land_and_can_be_stored(country):
    for goal in GOALS:
        for seed in range(4):
            steps = offered(goal, country, seed)
            text = json.encode(steps).decode()
            assert len({step.text for step in steps}) == 4
            assert all(step.effects for step in steps)
            assert any(not isinstance(effect, StartRumour) for effect in steps[-1].effects)
            assert convert(to_builtins(steps), tuple[FactionStep, ...]) == steps
            assert not re.search(r"\[[A-Za-z]", text)
            assert {cell_of(label) for label in re.findall(r'"label":"(\d+)"', text)} <= set(country.survey.land)
            assert set(re.findall(r'"feature":"(\w*)"', text)) <= {each.feature for each in country.places}


def test_with_no_map_the_steps_only_start_rumours():
    effects = [effect for goal in GOALS for step in offered(goal, None) for effect in step.effects]
    assert {(type(each), each.at) for each in effects} == {(StartRumour, None)}


def test_the_last_step_falls_on_the_place_that_the_goal_names():
    for seed in range(10):
        *earlier, last = offered("burn far stow", seed=seed)
        assert [(each.feature, each.ruined) for each in last.effects if isinstance(each, ChangePlace)] == [
            ("stow", True)
        ]
        (roamer,) = (each for each in last.effects if isinstance(each, SendRoamer))
        assert [each.label for each in roamer.route] == ["0808", "0405"]
        assert "Far Stow" not in " ".join(each.text for each in earlier)


def test_a_name_that_only_the_gm_knows_is_in_the_step_and_not_in_its_rumour():
    village = Target("the village", (8, 8), "stow", settlement=True, gm_name="Cultists' Rest")
    last = offered("burn Cultists' Rest", Country("vale", LAND, (4, 5), (PLACES[0], village)))[-1]
    assert "Cultists' Rest" in last.text
    assert [("the village" in each.text, each.at.label) for each in last.effects if isinstance(each, StartRumour)] == [
        (True, "0808")
    ]
    assert b"Cultists" not in json.encode(last.effects)


def test_a_map_with_no_town_to_burn_is_given_its_ruin():
    assert [each.icon for each in offered("burn it all", EMPTY)[-1].effects if isinstance(each, AddPlace)] == ["ruin"]


def test_a_goal_of_no_known_kind_is_its_own_last_step():
    assert offered("to learn [Colour] knitting.")[-1].text.startswith("Learn [Colour] knitting")


def test_one_seed_gives_one_offer_and_another_seed_another():
    assert offered("rule") == offered("rule")
    assert len({offered("rule", seed=seed) for seed in range(10)}) == 10


def test_a_gm_can_add_a_kind_of_goal_with_only_some_of_its_tables():
    own = """
# More Faction goals
knitting | knit*
# Faction steps, knitting, last
Cover [town] in wool | town | change: It is very warm. | prices: lots | dance
"""
    steps = offered("knit a cosy for Hythe", own=own)
    assert (len(steps), steps[-1]) == (
        4,
        FactionStep("Cover Hythe in wool", (ChangePlace("hythe", "It is very warm."),)),
    )


def test_every_shipped_row_happens_where_its_words_say_and_has_known_effects():
    effect = re.compile(
        rf"take|(rumour|meet|roamer|change|ruin): .+|prices: \d+|builds ({'|'.join(get_args(PlaceIcon))}): .+: .+"
    )
    rows = [row for table in WORDS if table.name.startswith("Faction steps") for row in table.rows]
    assert len(rows) > 100
    for row in rows:
        where, *effects = map(str.strip, split_at_bars(row.notes))
        assert set(re.findall(r"\[(town|site|wilds|seat)\]", row.text + row.notes)) <= {where}, row.text
        assert all(map(effect.fullmatch, effects)), row.text
