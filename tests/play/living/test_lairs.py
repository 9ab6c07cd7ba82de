"""The dead stay dead, an emptied lair leaves the tables, and something else moves in."""

import pytest

from tests.support.games.roaming import on_plains, tokens, track
from tests.support.generated import in_a_region, keyed, stock
from tests.support.panels import offered
from wending.engine.rules.command import Denied
from wending.procedures.encounters.draws import table_here


@pytest.fixture
def game(new_game):
    game = on_plains(new_game)
    game.do("write-creature", name="wolf", plural="wolves")
    game.do("table", name="Wilds", text="1 2d4 wolves\n2 the Grey Wyrm, asleep\n3 1d6 bandits", anywhere=True)
    game.do("new-place", name="The den", at="0102", icon="lair", gm_text="Nine wolves live here.")
    return game


def drawn(game, at):
    """What each face of the table gives in a hex, without its number."""
    game.do("place", to=at)
    met = []
    for face in (1, 2, 3):
        game.do("encounter", faces=[face])
        met.append(game.encounter.what.split()[1])
    return met


def test_one_tap_on_the_encounter_card_and_it_is_never_met_or_drawn_again(game):
    game.do("roamer", name="the Grey Wyrm", route="0201")
    game.do("travel", to="0201")
    tap = offered(game, "status")["Dead for good"]
    assert tap.fields == ()
    game.do(tap.action, **tap.args)
    game.do("place", to="0201")
    assert (game.encounter, tokens(game)) == (None, {})
    assert drawn(game, "0707") == ["wolves", "wolves", "bandits"]


def test_the_form_that_ends_a_fight_asks_whether_it_is_dead(game):
    game.do("roamer", name="Troll", route="0201")
    game.do("travel", to="0201")
    game.do("fight")
    [slain] = (each for each in offered(game, "status")["End the fight"].fields if each.name == "slain")
    game.do("end-fight", slain=[slain.options[0].value])
    assert tokens(game) == {}
    game.undo()
    assert tokens(game) == {"Troll": "0201"}


def test_a_group_at_an_earlier_date_still_meets_it_and_the_gm_is_warned(game):
    game.do("roamer", name="Troll", route="0201")
    game.do("split-group", who=["Birch"], name="Late")
    game.turn_to("Ash").do("add-time", days=5)
    game.do("slay-roamer", roamer="Troll")
    game.do("clear-place", feature="The den")
    with pytest.raises(Denied, match="already dead"):
        game.do("slay-roamer", roamer="Troll")
    game.turn_to("Late").do("travel", to="0201")
    assert game.encounter.what == "Troll"
    assert "day 6" in game.encounter.notes
    game.do("slay-roamer", roamer="Troll")
    assert track(game).roaming.died == game.scene.clock
    assert drawn(game, "0101")[0] == "wolves"


def test_an_emptied_lair_leaves_the_tables_near_it_and_takes_its_roamers(game):
    game.do("roamer", name="2d4 wolves", lair="0102")
    game.do("clear-place", feature="The den")
    assert tokens(game) == {}
    assert drawn(game, "0102") == ["Grey", "Grey", "bandits"]
    game.do("end-encounter")
    assert "Meet: wolf" not in offered(game, "place", "0102")
    assert drawn(game, "0707") == ["wolves", "Grey", "bandits"]


def test_a_lair_is_empty_when_its_last_roamer_dies_but_a_castle_is_not(game):
    game.do("new-place", name="Keep", at="0303", icon="castle")
    for name, lair in (("1d6 bandits", "0303"), ("2d4 wolves", "0102"), ("the pack leader", "0102")):
        game.do("roamer", name=name, lair=lair, range=0)
    game.do("slay-roamer", roamer="1d6 bandits")
    game.do("slay-roamer", roamer="2d4 wolves")
    assert drawn(game, "0202") == ["wolves", "Grey", "bandits"]
    game.do("slay-roamer", roamer="the pack leader")
    assert drawn(game, "0202") == ["Grey", "Grey", "bandits"]


def test_a_generated_lairs_rows_and_signs_leave_its_table(tmp_path):
    game = in_a_region(tmp_path / "region.wending")
    lair = next(each for each in stock(game).places if each.sort == "lair")
    near = next(each for each in game.world.tables.values() if each.name == f"Near {lair.name}")
    game.do("place", to=near.scopes[0].name.partition("/")[2])
    assert any(lair.at in row.notes for row in table_here(game.scene, "encounters").rows)
    game.do("clear-place", feature=keyed(game, lair.at).id)
    left = table_here(game.scene, "encounters")
    assert not any(lair.at in row.notes for row in left.rows)
    assert all(left.row_for(face, hour) for face in range(1, 7) for hour in ("day", "night"))
    game.close()


def test_nothing_is_offered_until_a_lair_is_fought_over_or_cleared(game):
    assert offered(game, "restock") == {}
    game.do("travel", to="0102")
    game.do("fight")
    game.do("end-fight")
    assert [*offered(game, "restock")] == ["Cleared out"]
    game.do("clear-place", feature="The den")
    game.do("restock", at="0102", source="table")
    assert offered(game, "restock") == {}


@pytest.mark.parametrize(
    ("title", "keyed_as"),
    [
        ("Troll", "The lair of Troll"),
        ("2d6 agents of the League", "12 agents of the League"),
        ("1d6 bandits", "6 bandits"),
    ],
)
def test_what_has_moved_in_is_accepted_in_one_tap_and_stays_secret(game, title, keyed_as):
    game.do("roamer", name="the Grey Wyrm", route="0707")
    game.do("slay-roamer", roamer="the Grey Wyrm")
    game.do("roamer", name="Troll", lair="0404")
    game.do("faction", name="The League", goal="Rule", steps="Arm\nMarch", seat="0303")
    game.do("clear-place", feature="The den")
    offers = offered(game, "restock")
    assert [*offers] == ["Troll", "2d6 agents of the League", "1d6 bandits", "Leave it empty"]
    game.do("restock", **offers[title].args)
    lair = game.feature("A lair")
    assert (lair.gm_name, lair.place.label, lair.visibility) == (keyed_as, "0102", "secret")
    assert tokens(game) == {"Troll": "0102" if title == "Troll" else "0404"}
    assert offered(game, "restock") == {}
    with pytest.raises(Denied, match="waits to be restocked"):
        game.do("restock", at="0102")


def fight(game, **outcome):
    game.do("fight")
    game.do("end-fight", **outcome)


def test_a_zone_that_was_fought_in_is_restocked_from_the_land_outside_and_follows_its_renaming(game):
    game.do("faction", name="The League", goal="Rule", steps="Arm\nMarch", seat="0303")
    game.do("generate-dungeon", seed="1", entrance="0101", kind="zone")
    site = [*game.world.maps.values()][1]
    game.do("place", to=next(iter(site.labels())), map=site.id)
    fight(game)
    game.do("rename-zone", at=game.at, name="The sump")
    [card] = game.look("restock").cards
    assert card.title == f"{site.name}, The sump"
    game.do("restock", **offered(game, "restock")["2d6 agents of the League"].args)
    lair = game.feature("A lair")
    assert (lair.gm_name, lair.place, lair.visibility) == ("12 agents of the League", game.scene.place, "secret")
    assert (offered(game, "restock"), "League" in game.sent("Ash")) == ({}, False)


def test_a_room_of_squares_is_offered_once_and_only_when_no_foe_is_left(new_game):
    game = new_game(rules=("bx",))
    game.add_plan("....", start="0,0")
    game.do("place", to="0,0", map="Plan")
    game.do("room", at="0,0", width=4, height=1)
    game.do("table", name="Vermin", text="1d6 rats", sites=["Plan"])
    game.do("creature", at="3,0", name="Ghoul")
    fight(game)
    assert offered(game, "restock") == {}
    fight(game, defeated=["Ghoul"])
    game.do("place", to="2,0")
    fight(game)
    assert [each.title for each in game.look("restock").cards] == ["Plan, Room 1"]
    assert [*offered(game, "restock")] == ["1d6 rats", "Leave it as it is"]
    game.do("new-group", name="Later", day=16)
    game.turn_to("Later")
    assert offered(game, "restock") == {}
