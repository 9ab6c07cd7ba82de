"""Turns, noise, traps and work in a site."""

import pytest

from tests.support.games.zones import site, sketch
from tests.support.panels import offered
from wending.rulebooks.zones.sites import FOREWARNED


def test_work_is_free_only_in_a_zone_that_this_turn_was_spent_on(new_game):
    game = site(new_game)
    game.do("travel", to="B", pace="cautious")
    game.do("work", task="other")
    assert game.seconds == 600
    game.do("mode", mode="normal")
    game.do("work", task="other")
    game.do("travel", to="D")
    assert game.seconds == 1200
    game.do("travel", to="E")
    game.do("next-turn")
    assert game.seconds == 2400


def test_noise_stops_only_at_soundproofing_and_light_shows_through_an_open_link(new_game):
    game = site(new_game, "A -secret- B -locked- C - D - E\nA -soundproof- F (dark)\nA -door- G (dark)")
    game.do("stock", name="Ogre", at="D")
    game.do("mode", mode="reckless")
    assert sorted(game.highlights(None)) == ["A", "B", "C", "D", "G"]
    assert "Ogre" in [each.text for each in game.look("status").readouts]
    game.do("mode", mode="cautious")
    game.do("light", who="Ash")
    assert game.highlights(None) == {"A": "heard", "F": "light seen"}
    assert game.look("status", by="Ash").reach is None


def test_a_reckless_route_into_the_unknown_is_warned_of(new_game):
    game = site(new_game)
    game.do("travel", to="B")
    assert game.preview("travel", by="Ash", to="A", pace="reckless").warnings == []
    assert "have not been" in game.preview("travel", by="Ash", to="Way 1 from B", pace="reckless").warnings[0]


def test_the_cautious_stop_short_of_a_trap_and_can_then_disarm_it(new_game):
    game = site(new_game)
    game.do("stock", what="trap", name="Pit", at="C")
    game.do("travel", to="E", pace="cautious")
    assert game.mark(FOREWARNED) == (game.feature("Pit").id,)
    assert "Way 1 from B" in game.told("zones.traps", "Ash")[0]
    assert (game.at, game.found("Ash")) == ("B", [])
    game.do("travel", to="C")
    game.do("work", by="Ash", **offered(game, "place", "C", by="Ash")["Disarm"].args)
    assert game.feature("Pit").state == "disarmed"


def test_stopping_short_beyond_a_secret_link_does_not_name_the_zone(new_game):
    game = site(new_game, "A -secret- Vault")
    game.do("stock", what="trap", name="Pit", at="Vault")
    game.do("travel", to="Vault", pace="cautious", waive=["common.zone-maps"])
    assert game.told("zones.traps", "Ash")
    assert "Vault" not in game.sent("Ash")


@pytest.mark.parametrize(("ruling", "ends"), [("noticed", "B"), ("sprung", "C")])
def test_for_a_normal_group_the_gm_is_asked(new_game, ruling, ends):
    game = site(new_game)
    game.do("stock", what="trap", name="Pit", at="C")
    game.send("travel", to="E")
    game.answer(choice=ruling)
    assert (game.at, game.questions()) == (ends, [])


@pytest.mark.parametrize(("mode", "ends"), [("normal", "E"), ("reckless", "C")])
def test_only_the_reckless_run_into_a_hazard_in_plain_sight(new_game, mode, ends):
    game = site(new_game)
    game.do("stock", what="trap", name="Chasm", at="C", visibility="obvious")
    game.do("travel", to="E", pace=mode)
    assert game.at == ends


def test_a_traps_damage_is_offered_to_the_gm(new_game):
    game = site(new_game)
    game.do("stock", what="trap", name="Pit", at="B")
    game.do("arm", feature="Pit", damage="1d4")
    game.send("travel", to="C", pace="reckless")
    assert [(each.kind, each.amount) for each in game.questions()] == [("proposal", 4)]


def test_a_site_with_a_table_rolls_one_die_a_turn(new_game):
    game = site(new_game)
    game.do("table", name="Wanderers", text="a ghoul\na rat", sites=["Site"])
    game.do("travel", to="E", pace="cautious", faces=[2, 1, 1])
    assert (game.at, game.encounter.what) == ("C", "a ghoul")
    assert "ghoul" not in game.sent("Ash")


def test_a_players_search_waits_for_the_gm_whether_or_not_there_is_anything(new_game):
    bare, stocked = site(new_game, "A - B"), site(new_game, "A - B\nA -secret- C")
    stocked.do("stock", what="treasure", name="Urn", at="A", visibility="hidden")
    assert bare.send("work", by="Ash") == stocked.send("work", by="Ash")
    assert bare.sent_without_ids("Ash") == stocked.sent_without_ids("Ash")
    stocked.answer(choice="all")
    assert (stocked.found("Birch"), sketch(stocked)["A - Door 1 from A"]) == (["Urn"], "secret")


def test_a_lock_that_has_been_tried_can_be_picked(new_game):
    game = site(new_game, "A -locked- B")
    game.do("travel", to="B")
    picking = offered(game, "place", "A", by="Ash")["Pick the lock: Door 1 from A"]
    game.do("work", by="Ash", **picking.args)
    game.do("travel", to="Door 1 from A", by="Ash")
    assert game.at == "B"
