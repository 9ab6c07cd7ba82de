"""What a faction's steps do to the world, and who learns of it."""

import re

import pytest

from tests.support.games.factions import (
    add_faction,
    complete_a_step,
    digests,
    faction,
    hex_at,
    leave_behind,
    progress,
    strike,
)
from tests.support.recaps import recap_text
from wending.analysis.prep_checks import findings
from wending.content.living.factions.steps import (
    AddPlace,
    ChangeEncounters,
    ChangePlace,
    ChangePrices,
    SendRoamer,
    StartRumour,
    TakeHexes,
)
from wending.content.living.leads.lead import leads_of
from wending.engine.rules.command import Denied
from wending.play.inventory.shops import prices_in
from wending.views.factions.outlook import outlooks


@pytest.fixture
def village(game):
    """The id of Oxley, at 0102, which the group has been to and come back from."""
    game.do("new-place", name="Oxley", at="0102", icon="village", settlement=True, text="Geese.")
    game.do("place", to="0102")
    game.do("place", to="0101")
    return game.feature("Oxley").id


def burning(village):
    return ChangePlace(village, "Black rafters.", ruined=True)


def as_known(game, id, by="Ash"):
    known = game.campaign.state.knows(game.id(by)).features[id]
    return known.text, known.settlement


def rope_costs(game, village, by=None):
    scene = game.viewpoint(by).scene
    return prices_in(scene, scene.world.features[village])["rope"].value


def met(game, *faces):
    game.do("encounter", faces=faces)
    return game.encounter.what


def test_a_step_does_nothing_until_it_is_applied(game, village):
    add_faction(game, burning(village))
    complete_a_step(game)
    assert game.feature("Oxley").settlement
    game.do("ignore-steps")
    assert (game.feature("Oxley").settlement, progress(game).done[0].ruling, digests(game)) == (True, "ignored", [])


def test_a_burnt_village_is_news_only_to_those_who_come_and_has_no_inn(game, village):
    strike(game, burning(village))
    assert as_known(game, village) == ("Geese.", True)
    told = game.do("travel", to="0103")
    assert (game.at, as_known(game, village)) == ("0102", ("Black rafters.", False))
    assert "Not as it was: Oxley (0102). Black rafters." in told
    recap = recap_text(game, "Ash")
    assert re.search(r"the ruins of Oxley\.\W+Black rafters\.", recap), recap
    assert re.search("Oxley (was not as they had known it|much changed)", recap)
    assert "the Oxley" not in recap
    for action, args in (("stay", {"days": 1}), ("buy", {"name": "rope"})):
        with pytest.raises(Denied, match="no settlement"):
            game.do(action, **args)


def test_undo_puts_the_village_back_and_the_step_waits_again(game, village):
    strike(game, burning(village))
    game.undo()
    assert (game.feature("Oxley").text, len(digests(game))) == ("Geese.", 1)


def test_the_gm_is_asked_about_a_waiting_step_before_the_group_sees_its_place(game, village):
    add_faction(game, burning(village))
    complete_a_step(game)
    game.send("travel", to="0102")
    assert (len(game.questions()), game.questions("Ash")) == (1, [])
    game.answer(choice="apply")
    assert (as_known(game, village), digests(game)) == (("Black rafters.", False), [])


def test_the_gm_changes_a_step_as_it_is_applied(game, village):
    add_faction(game, burning(village), StartRumour("Smoke at Oxley"))
    complete_a_step(game)
    step, place, rumour = (row.id for row in digests(game)[0].offers[1].rows)
    rows = {step: {"ruling": "apply"}, place: {"text": "Shuttered.", "ruined": False}, rumour: {"acts": False}}
    game.do("change-steps", rows=rows)
    assert (game.feature("Oxley").text, game.feature("Oxley").settlement) == ("Shuttered.", True)
    assert leads_of(game.world) == {}


def test_apply_all_takes_only_the_steps_that_were_shown(game):
    add_faction(game)
    complete_a_step(game)
    shown = digests(game)[0].offers[0].args
    complete_a_step(game)
    game.do("apply-steps", **shown)
    assert [each.ruling for each in progress(game).done] == ["applied", "proposed"]


def test_a_group_that_is_behind_finds_the_change_and_the_gm_is_warned(game, village):
    leave_behind(game)
    strike(game, burning(village))
    told = game.turn_to("Late").do("travel", to="0102")
    assert "The Red Hand changes 0102 on day 11" in told
    assert as_known(game, village, "Birch") == ("Black rafters.", False)


def test_an_effect_whose_place_is_gone_is_left_out(game, village):
    add_faction(game, burning(village), AddPlace(hex_at(game, "0104"), "A toll house"))
    complete_a_step(game)
    game.do("remove-feature", feature="Oxley")
    game.do("apply-steps")
    assert [each.name for each in game.world.features.values()] == ["A toll house"]
    assert "A toll house" not in game.found("Ash")


def test_the_gm_is_told_once_in_each_place_that_a_steps_place_is_gone(game, village):
    add_faction(game, burning(village), ChangePrices(village), AddPlace(hex_at(game, "0104"), "A toll house"))
    game.do("remove-feature", feature="Oxley")
    flaw = "changes a place that is not on the map."
    effects = ["A new place at 0104: A toll house.", f"Part of it will be left out, since it {flaw}"]
    gaps = [each.text for each in findings(game.world) if each.topic == "Factions"]
    assert gaps == [f"“Strike”, a step of the Red Hand, {flaw}"]
    assert outlooks(game.world)[0].steps[0].effects == effects
    complete_a_step(game)
    assert digests(game)[0].secret.splitlines()[1:] == [f"- {each}" for each in effects]
    game.do("apply-steps")
    assert [each.text.count(flaw) for each in game.entries[-1].notices if flaw in each.text] == [1]


def test_prices_are_read_as_of_each_groups_own_date(game, village):
    game.do("place", to="0102")
    usual = rope_costs(game, village)
    leave_behind(game)
    strike(game, ChangePrices(village, 300))
    assert [rope_costs(game, village, by) for by in (None, "Ash", "Birch")] == [3 * usual, 3 * usual, usual]
    game.turn_to("Late").do("add-time", days=10)
    assert rope_costs(game, village, "Birch") == 3 * usual
    game.do("price-level", feature="Oxley", percent=100)
    assert rope_costs(game, village, "Birch") == usual


def test_newcomers_are_half_of_what_is_met_from_the_steps_date(game):
    game.do("table", name="Wilds", text="1-6 a pedlar", anywhere=True)
    leave_behind(game)
    strike(game, ChangeEncounters(met="red riders"), territory=(hex_at(game, "0101"),))
    assert [met(game, 3), met(game, 4)] == ["a pedlar", "red riders"]
    assert met(game.turn_to("Late")) == "a pedlar"
    game.turn_to("Ash").do("place", to="0102")
    assert met(game) == "a pedlar"


def test_newcomers_are_met_where_there_was_no_table_until_the_gm_ends_it(game):
    strike(game, ChangeEncounters(met="red riders"), seat=hex_at(game, "0101"))
    assert met(game) == "red riders"
    [card] = [each for each in game.look("place", "0101").cards if each.title == "The Red Hand"]
    game.do(card.offers[0].action, **card.offers[0].args)
    assert met(game) == ""


def test_a_change_that_outlasts_its_faction_can_still_be_ended(game):
    game.do("brush", at=["0101"], region="The Vale")
    strike(game, ChangeEncounters(met="red riders", region="The Vale"))
    game.do("remove-faction", faction="The Red Hand")
    assert met(game) == "red riders"
    [ending] = next(each.offers for each in game.look("place", "0101").cards if each.badge == "encounters")
    game.do(ending.action, **ending.args)
    assert met(game) == ""


def test_another_table_is_rolled_in_a_region(game):
    game.do("table", name="Wilds", text="1-6 a pedlar", anywhere=True)
    game.do("table", name="War", text="1-6 deserters")
    game.do("brush", at=["0101"], region="The Vale")
    war = next(each.id for each in game.world.tables.values() if each.name == "War")
    strike(game, ChangeEncounters(table=war, region="The Vale"))
    assert met(game) == "deserters"
    game.do("place", to="0102")
    assert met(game) == "a pedlar"


def test_hexes_are_taken_from_their_holder_as_of_the_steps_date(game):
    here, next_door = hex_at(game, "0101"), hex_at(game, "0102")
    strike(game, ChangeEncounters(met="monks"), name="The Abbey", territory=(here, next_door), resources=0)
    leave_behind(game, days=2)
    strike(game, TakeHexes((here,)), ChangeEncounters(met="red riders"))
    assert (faction(game).territory, faction(game, "The Abbey").territory) == ((here,), (next_door,))
    assert [met(game), met(game.turn_to("Late"))] == ["red riders", "monks"]


def test_a_rumour_starts_from_the_seat_on_the_steps_date(game):
    game.do("add-time", days=2)
    strike(game, StartRumour("Riders on the road", "half"), seat=hex_at(game, "0105"))
    [lead] = leads_of(game.world).values()
    assert (lead.truth, lead.source.label, lead.since) == ("half", "0105", game.scene.clock)
    assert "Riders" not in game.sent("Ash")


def test_a_roamer_that_is_sent_out_is_met(game):
    strike(game, SendRoamer("the tax collector", (hex_at(game, "0102"),)))
    game.do("travel", to="0102")
    assert game.encounter.what == "the tax collector"
