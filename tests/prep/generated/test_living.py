"""A generated region comes with factions, roamers and leads, and rerolling keeps them true."""

import re

import pytest
from msgspec import json

from tests.support.game import Game
from tests.support.generated import hex_maps, in_a_region, keyed, stock
from tests.support.leads import leads
from wending.content.living.factions.faction import MOST_FACTIONS, factions_of
from wending.content.living.factions.steps import ChangePlace, ChangePrices
from wending.content.living.leads.lead import leads_of
from wending.content.living.roamers.roamer import ROAMERS
from wending.engine.rules.command import Denied
from wending.generation.word_tables import shipped_words
from wending.importing.map_keys.printed_region import printed_region
from wending.play.living.factions.checking import check_faction


@pytest.fixture
def region(tmp_path):
    game = in_a_region(tmp_path / "region.wending", columns=16, rows=12)
    yield game
    game.close()


def roamers(game):
    return [each.roamer for each in game.scene.mark(ROAMERS, hex_maps(game)[0])]


def all_that_moves(game):
    return json.encode([factions_of(game.world), roamers(game), leads_of(game.world)]).decode()


def unheard_of(game, sort):
    """The places of a sort of which the players have heard nothing."""
    heard = leads(game, "Ash", "at")
    return [each for each in stock(game).places if each.sort == sort and each.at not in heard]


def test_the_gm_is_told_what_moves_in_a_new_region(region):
    told = [each for entry in region.campaign.history.acts for it in entry.entries for each in it.notices]
    (line,) = (each for each in told if "listed on World" in each.text)
    assert line.text.startswith(f"It has 3 factions, {len(roamers(region))} roamer")
    assert not line.audience


def test_a_region_has_three_factions_at_odds_whose_steps_touch_its_own_places(region):
    factions = factions_of(region.world)
    assert [each.seat.label for each in factions] == [each.seat for each in stock(region).powers]
    assert len(factions) == 3
    held = [place for each in factions for place in each.territory]
    assert len(held) == len(set(held))
    for faction in factions:
        check_faction(region.world, faction, faction)
        assert faction.rival in {each.id for each in factions} - {faction.id}
        assert faction.seat in faction.territory
        assert len(faction.steps) == 5
        assert all(step.effects for step in faction.steps)
        aimed = [
            each for step in faction.steps for each in step.effects if isinstance(each, ChangePlace | ChangePrices)
        ]
        assert {each.feature for each in aimed} <= set(region.world.features)
    assert not re.search(r"\{[-\d]|\[[A-Za-z]", all_that_moves(region))


def test_roamers_come_from_lairs_and_each_has_a_lead_that_players_have_yet_to_hear(region):
    lairs = {each.lair for each in roamers(region)}
    assert lairs
    assert lairs <= {each.at for each in stock(region).places if each.sort == "lair"}
    assert lairs <= set(leads(region, field="at"))
    first = stock(region).rumours[0].about
    assert (leads(region, "Ash", "at"), keyed(region, first).is_way) == ([first], True)


def test_one_undo_takes_it_all_back(region):
    region.undo()
    assert factions_of(region.world) == leads(region) == leads(region, "Ash") == []


def test_stocking_a_map_brings_them_too(new_game):
    game = new_game("\n".join(f"{x:02}{y:02} forest" for x in range(1, 15) for y in range(1, 11)), rules=("bx",))
    game.do("stock-map", seed="3")
    assert (len(factions_of(game.world)), bool(roamers(game))) == (3, True)


def test_rerolling_a_place_renames_it_in_every_step(region):
    towns = [each for each in unheard_of(region, "settlement") if each.at != region.at]
    town = next(each for each in towns if each.name in all_that_moves(region))
    region.do("reroll", feature=town.at, seed="9")
    assert town.name not in all_that_moves(region)
    assert keyed(region, town.at).name in all_that_moves(region)


def test_rerolling_a_seat_gives_a_new_faction_and_keeps_what_the_gm_edited(region):
    seat, old = unheard_of(region, "seat")[0], factions_of(region.world)[0]
    region.do("edit-faction", faction=old.id, resources=3)
    region.do("reroll", feature=seat.at, seed="9")
    new = factions_of(region.world)[0]
    assert (new.id, new.resources, new.name.casefold()) == (old.id, 3, stock(region).powers[0].name.casefold())
    assert not set(new.steps) & set(old.steps)
    assert old.name[4:] not in all_that_moves(region)


def test_a_seat_whose_faction_has_acted_is_not_rerolled(region):
    faction = factions_of(region.world)[0]
    for _ in range(3):
        region.do("mark-faction", faction=faction.id, marks=1)
    with pytest.raises(Denied, match="begun to act"):
        region.do("reroll", feature=faction.seat.label)


def test_rerolling_a_lair_replaces_its_roamer(region):
    old = roamers(region)[0]
    region.do("reroll", feature=old.lair, seed="9")
    now = next(each for each in stock(region).places if each.at == old.lair)
    assert [each for each in roamers(region) if each.lair == old.lair] == ([now.roamer] if now.roamer else [])
    assert old not in roamers(region)


def test_a_power_of_the_gms_own_is_given_steps_for_its_goal(tmp_path):
    game = Game(tmp_path / "own.wending", land=None, rules=("bx",))
    game.do("words", name="Region powers", text="the [Spot] Salters | carters | to corner the trade in salt")
    game.do("generate-region", seed="1", columns=12, rows=9)
    assert [len(each.steps) for each in factions_of(game.world)] == [4, 4, 4]
    game.close()


def test_every_shipped_power_has_a_plot():
    words = shipped_words()
    plots = [row.notes.rpartition("|")[2].strip() for row in words.get("Region powers").rows]
    assert [len(words.get(f"Region plot, {each}").rows) for each in plots] == [4] * len(plots)


def test_the_gazetteer_prints_them(region):
    chapter = printed_region(region.viewpoint(), hex_maps(region)[0]).maps[0]
    rows = {table.name: [row.text for row in table.rows] for table in chapter.tables}
    for faction in factions_of(region.world):
        assert rows[faction.name][-5:] == [step.text for step in faction.steps]
    assert rows["Roamers"] == [each.name for each in roamers(region)]
    assert rows["Leads"] == leads(region)


def test_a_second_region_repeats_no_factions_name(game):
    for _ in range(2):
        game.do("generate-region", seed="7", columns=8, rows=8)
    names = [each.name for each in factions_of(game.world)]
    assert len(set(names)) == len(names) == 6


def test_a_region_whose_factions_would_not_fit_is_refused_whole(game):
    for number in range(MOST_FACTIONS - 2):
        game.do("faction", name=f"Gang {number}", goal="Rule", steps="Arm\nMarch")
    with pytest.raises(Denied, match="It has 48, and this would add 3"):
        game.do("generate-region", seed="7", columns=8, rows=8)
    assert len(game.world.maps) == 1
