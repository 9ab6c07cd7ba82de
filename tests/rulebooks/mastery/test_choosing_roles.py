"""Picking roles, Helpers, and the warning of a clash."""

import pytest

from tests.support.games.mastery_site import delve
from tests.support.panels import offered
from wending.engine.rules.command import Denied

THREE = ("Ash", "Birch", "Cole")


@pytest.fixture
def road(new_game):
    return new_game(rules=("mastery",), party=THREE)


def choices(game, title, by="Ash"):
    return {option.value: option.label for option in offered(game, "status", by=by)[title].fields[0].options}


def test_a_phone_offers_the_roles_of_where_the_group_is(new_game, road):
    assert {"teamster", "scout"} <= choices(road, "Travelling role").keys()
    assert "scout" not in choices(road, "Camping role")
    underground = delve(new_game)
    assert choices(underground, "Exploring role")["investigator"] == "Investigator (Active)"
    with pytest.raises(Denied, match="While exploring, the roles are"):
        underground.do("role", by="Ash", role="teamster")


def test_a_clash_is_marked_before_it_is_chosen_and_warned_of_after(road):
    assert "Exhausted" not in road.do("role", by="Ash", role="healer")
    assert "clashes" in choices(road, "Camping role")["healer"]
    assert "clashes" not in choices(road, "Camping role")["sage"]
    assert "Exhausted" in road.do("role", by="Ash", role="healer", phase="camping")
    assert "Same work in camp" in road.sent("Ash")
    road.do("role", by="Ash", role="sage")
    assert "Same work in camp" not in road.sent("Ash")


@pytest.mark.parametrize(("role", "clashes"), [("watchman", False), ("helper", True)])
def test_only_an_active_traveller_clashes(road, role, clashes):
    road.do("role", by="Birch", role="scout")
    road.do("role", by="Birch", role="smith", phase="camping")
    road.do("role", by="Ash", role=role)
    assert ("Exhausted" in road.do("role", by="Ash", role=role, phase="camping")) == clashes


@pytest.mark.parametrize("others", [{"Birch": "watchman"}, {"Birch": "sage", "Cole": "helper"}, {}])
def test_a_helper_needs_someone_whom_they_can_help(new_game, others):
    game = delve(new_game, party=THREE, **others)
    with pytest.raises(Denied, match="A Helper needs someone"):
        game.do("role", by="Ash", role="helper", helps="Birch")


def test_a_role_is_only_for_ones_own_people(road):
    road.do("add-follower", name="Mule", kind="animal")
    with pytest.raises(Denied, match="Mule cannot take a role"):
        road.do("role", who="Mule", role="scout")
    with pytest.raises(Denied, match="not yours to play"):
        road.do("role", by="Ash", who="Birch", role="scout")
