"""Which group the TV shows, once the chosen one has ended."""

import pytest

from wending.app.viewpoints import tv_viewpoint
from wending.views.feed import Feed
from wending.views.shapes import GmSwitches, Screen


@pytest.fixture
def game(new_game):
    """The TV shows Cedar, who has split off from Birch. Ash is in a third group, which is the first."""
    game = new_game(party=("Ash", "Birch", "Cedar"))
    game.do("split-group", who=["Birch", "Cedar"], name="Rooks")
    game.turn_to("Rooks").do("split-group", who="Cedar")
    game.campaign.set_switches(GmSwitches(screen=Screen(game.world.group_of(game.id("Cedar")).id)))
    return game


def test_it_follows_a_part_that_rejoins(game):
    game.do("rejoin", who="Cedar")
    tv = tv_viewpoint(game.campaign)
    assert (tv.scene.group.name, tv.screen.blank) == ("Rooks", False)


def test_it_follows_its_members_back_when_their_split_is_undone(game):
    game.undo()
    game.do("note", text="This ends redo")
    game.restart()
    tv = tv_viewpoint(game.campaign)
    assert (tv.scene.group.name, tv.screen.blank, game.now().behind.on_tv) == ("Rooks", False, tv.scene.group_id)


@pytest.fixture
def two_at_home(new_game):
    """The party is Ash, at home at 08:00. Birch is in Rooks, who are at 0103 and hours ahead."""
    game = new_game(encounter_dice=0)
    game.do("new-place", at="0101", name="Inn", settlement=True)
    game.do("home", feature="Inn")
    game.do("split-group", who="Birch", name="Rooks")
    game.turn_to("Rooks").do("travel", to="0103")
    return game.turn_to("The party")


@pytest.mark.parametrize("chosen", [True, False])
def test_it_is_sent_nothing_of_the_other_group_when_its_own_disbands(two_at_home, chosen):
    game = two_at_home
    game.campaign.set_switches(GmSwitches(screen=Screen(game.scene.group_id if chosen else None)))
    game.do("disband")
    sent = Feed().update(tv_viewpoint(game.campaign))
    assert (sent.now.screen.blank, sent.now.group, sent.map, sent.log) == (True, None, None, [])
    assert game.now().behind.on_tv is None
    game.undo()
    assert tv_viewpoint(game.campaign).scene.group.name == "The party"


def test_disbanding_is_logged_by_the_groups_own_clock(two_at_home):
    clock = two_at_home.scene.clock
    two_at_home.do("disband")
    line = two_at_home.viewpoint().log[-1]
    assert (line.clock, line.group) == (clock, "")
    assert two_at_home.scene.clock > clock
