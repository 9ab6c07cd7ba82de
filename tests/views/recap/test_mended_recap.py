"""A recap tells what truly happened once the group knows it, and leaves out no dealings."""

import pytest

from tests.support.games.sythian import lost
from tests.support.games.zones import site
from tests.support.recaps import recap
from wending.journal.evenings import Evenings
from wending.views.recap.diary import every_diary, own_diary
from wending.views.recap.witnessed import as_it_was, as_told_to


def ways(game, by=None, evening=0):
    return [way for day in recap(game, by, evening).tales[0].days for way in day.ways]


def lines(game, topic, by=None):
    stretch = Evenings(game.campaign.history.timeline, game.campaign.history.logs).whole()
    if by:
        diary = own_diary(game.id(by), as_told_to(game.id(by), stretch))
    else:
        [diary] = every_diary(as_it_was(stretch)).values()
    return [each.line.text for day in diary.days for each in day.lines if each.line.topic == topic]


@pytest.mark.parametrize("by", ["Ash", None])
def test_finding_the_way_mends_the_route_and_the_finds_and_is_told(new_game, by):
    game = lost(new_game)
    game.do("new-place", name="Well")
    game.do("encounter")
    game.do("tell-encounter", what="wolves")
    game.do("end-encounter")
    game.do("camp")
    game.do("travel", to="0504", by="Ash", faces=[1])
    game.do("travel", to="0505", by="Ash")
    assert ways(game, by) == ["0502 → Well (0602)", "Well (0602) → 0603 → 0604"]
    assert (lines(game, "find", by), lines(game, "encounter", by)[-1]) == (["Well (0602)"], "Met at 0602: wolves.")
    assert len(lines(game, "lost", by)) == 1
    game.undo()
    assert (ways(game, "Ash")[-1], lines(game, "lost", "Ash")) == ("Well (0503) → 0504", [])


def test_an_evening_that_begins_lost_is_mended_from_its_start(new_game):
    game = lost(new_game)
    game.do("end-evening")
    game.do("travel", to="0504", by="Ash", faces=[1])
    game.do("find-way")
    assert ways(game, "Ash", 2) == ["0602 → 0603"]


def test_each_part_of_a_lost_group_has_its_own_steps_mended(new_game):
    game = lost(new_game)
    game.do("split-group", who="Birch")
    game.do("travel", to="0504", by="Ash", faces=[1])
    game.do("travel", to="0503", by="Ash", faces=[1])
    game.turn_to("Ash").do("rejoin", who="Birch")
    game.do("find-way")
    assert (ways(game, "Ash"), ways(game, "Birch")) == (["0502 → 0602 → 0603 → 0602"], ["0502 → 0602"])


def test_a_sale_is_told(game):
    game.do("new-place", name="Ford", settlement=True)
    game.do("loot", text="silver idol")
    game.do("sell", item="silver idol", price="50 gp")
    assert lines(game, "earning", "Ash") == ["Sold silver idol for 50 gp."]


def test_the_way_in_is_a_find_and_the_way_out_is_not(game):
    game.do("zone-map", name="Cellars", text="Hall - Pantry")
    game.do("link", at="0101", to_map="Cellars", to="Hall")
    game.do("enter", feature="Entrance")
    assert ("Way out" in game.found("Ash"), lines(game, "find", "Ash")) == (True, ["Entrance (0101)"])


def test_the_gms_recap_of_a_group_that_is_still_lost_has_only_true_hexes(new_game):
    game = lost(new_game)
    game.do("fight")
    game.do("end-fight", against="wolves")
    assert (ways(game), lines(game, "encounter")) == (["0502 → 0602"], ["Fought at 0602: wolves."])
    assert lines(game, "encounter", "Ash") == ["Fought at 0503: wolves."]


def test_stairs_that_lead_nowhere_yet_are_no_find(new_game):
    game = site(new_game)
    game.do("new-place", name="Way out", at="B", icon="stairs", visibility="obvious")
    game.do("travel", to="B")
    assert (game.found("Ash"), lines(game, "find", "Ash")) == (["Way out"], [])


@pytest.mark.parametrize("by", ["Ash", None])
def test_a_zone_that_is_renamed_has_its_new_name_throughout(new_game, by):
    game = site(new_game)
    game.do("new-place", name="Well", at="B", visibility="obvious")
    game.do("travel", to="B")
    game.do("rename-zone", at="B", name="Cistern")
    assert ways(game, by) == ["A → Cistern"]
    game.do("travel", to="C")
    game.do("rename-zone", at="A", name="Porch")
    assert (ways(game, by), lines(game, "find", by)) == (["Porch → Cistern → C"], ["Well (Cistern)"])


def test_a_rename_before_the_first_step_of_an_evening_is_no_move(new_game):
    game = site(new_game)
    game.do("end-evening")
    game.do("rename-zone", at="A", name="Porch")
    game.do("travel", to="B")
    assert ways(game, "Ash", 2) == ["Porch → B"]
