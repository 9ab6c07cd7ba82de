"""The demo holds together, and keeps its secrets."""

import re

import pytest

from tests.support.game import Game
from tests.support.games.sythian import ha_left
from tests.support.party import rations
from wending.app import files
from wending.procedures.encounters.draws import table_here
from wending.rulebooks.sythian import demo
from wending.rulebooks.sythian.goods import GEAR, kit_lacking
from wending.rulebooks.sythian.travel.transport import transport_of


@pytest.fixture
def game(new_game) -> Game:
    game = new_game(land=None, party=(), rules=("sythian",))
    game.campaign.act(*(files.command(*step) for step in demo.script()))
    return game


def test_every_hex_and_table_that_the_text_names_exists(game):
    features, tables = game.world.features.values(), game.world.tables.values()
    text = " ".join([*(each.gm_text for each in features), *(row.notes for each in tables for row in each.rows)])
    assert set(re.findall(r"\b\d{4}\b", text)) <= {each.place.label for each in features}
    assert set(re.findall(r"roll on (\w+)", text)) == {each.name for each in tables if each.purpose == "other"}


@pytest.mark.parametrize(
    ("label", "region", "weather"),
    [
        ("0305", "The Home Acres", "Lowland weather"),
        ("0705", "The Long Downs", "Lowland weather"),
        ("1007", "Mizzlewood", "Lowland weather"),
        ("1203", "The Teeth", "Mountain weather"),
    ],
)
def test_each_region_has_its_encounters_and_weather(game, label, region, weather):
    game.do("place", to=label)
    assert [table_here(game.scene, purpose).name for purpose in ("encounters", "weather")] == [region, weather]


def test_the_advance_buys_everything(game):
    game.do("outfit", kit=True, gear=[*GEAR])
    assert (rations(game), kit_lacking(game.scene), game.pack()["coins"]) == ([7] * 4, {}, 547)
    assert (transport_of(game.scene), ha_left(game)) == ("cart", "4 of 4")


def test_players_know_the_roads_and_none_of_the_answer(game):
    assert sorted(game.found("Maren")) == ["Halfpenny Bridge", "Hobb’s Quarry", "Marlgate", "Thistlefold"]
    assert "oiled" in game.sent()
    assert "oiled" not in game.sent("Maren")
