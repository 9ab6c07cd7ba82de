"""The demo holds together, and keeps its secrets."""

import re

import pytest

from tests.support.game import Game
from wending.app import files
from wending.procedures.encounters.draws import table_here
from wending.rulebooks.mastery import demo


@pytest.fixture
def game(new_game) -> Game:
    game = new_game(land=None, party=(), rules=("mastery",))
    game.campaign.act(*(files.command(*step) for step in demo.script()))
    return game


def test_every_hex_that_the_text_names_is_keyed(game):
    features, tables = game.world.features.values(), game.world.tables.values()
    text = " ".join([*(each.gm_text for each in features), *(row.notes for each in tables for row in each.rows)])
    assert set(re.findall(r"\b\d{4}\b", text)) == {"0504", "0704"} <= {each.place.label for each in features}


def test_the_road_has_encounters(game):
    assert table_here(game.scene, "encounters").name == "On the Wolds"


def test_players_know_the_way_and_none_of_the_answer(game):
    assert game.found("Fitch") == ["Queen’s Howe", "Tansy Cross", "The Drovers’ Oak"]
    assert "rusted" in game.sent()
    assert "rusted" not in game.sent("Fitch")


def test_the_first_camp_gives_the_healer_and_the_smith_work_and_the_elf_a_better_rest(game):
    game.do("travel", to="0304")
    assert game.scene.group.believes == ""
    game.do("travel", to="0504")
    told = game.do("camp")
    for words in ("Osric heals Dagna", "Dagna repairs", "Sorrel, Good Night's Rest", "Dagna, Wilderness Rest"):
        assert words in told


def test_only_those_with_night_sight_make_out_the_sergeant(game):
    game.do("place", to="Guardroom", map="The Barrow")
    assert ["Sergeant Ulf" in game.sent(who) for who in ("Sorrel", "Dagna", "Fitch")] == [True, True, False]
    assert "A shape" in game.found("Fitch")
