"""There is one living world, whichever group reaches a date first, and it outlasts a backup and an amendment."""

from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.amending import Amending, last_entry
from tests.support.game import Game
from tests.support.games.factions import add_faction, hex_at, progress
from tests.support.games.roaming import tokens
from tests.support.leads import ROAD, leads
from wending.app.safekeeping.backups import BackupSource
from wending.content.living.factions.faction import factions_of, progress_of
from wending.content.living.factions.steps import SendRoamer, StartRumour
from wending.content.living.leads.lead import leads_of
from wending.play.living.leads.spreading import abroad_here

GROUPS = ("Ash", "Birch")


def bring_to_life(game):
    """Add a roamer, a lead and a faction, whose first step brings another of each and needs only one more mark."""
    game.do("roamer", name="Wyrm", route=["0104", "0109"], speed=1)
    game.do("add-lead", text="Gold at the foot", truth="false", source="0107")
    riders = SendRoamer("Riders", (hex_at(game, "0107"), hex_at(game, "0103")))
    add_faction(game, riders, StartRumour("Riders are out", at=hex_at(game, "0107")), resources=3)
    game.do("mark-faction", faction="The Red Hand", marks=2)


def wait(game, who, days):
    """Have a group wait, and apply whatever steps that brings. Gives the roamers and leads that are then abroad."""
    game.turn_to(who).do("add-time", days=days)
    if any(each.ruling == "proposed" for each in progress(game).done):
        game.do("apply-steps")
    return tokens(game), sorted(each.text for each in abroad_here(game.scene).values())


@pytest.fixture(scope="module")
def split():
    with TemporaryDirectory() as folder:
        game = Game(Path(folder) / "split.wending", ROAD)
        bring_to_life(game)
        game.do("split-group", who="Birch", name="Late")
        yield game
        game.close()


def play_out(game, waits):
    """What each group sees on each date that it stops at, and the faction's progress. It is all taken back."""
    start, seen = game.world, {}
    for who, days in waits:
        sights = wait(game, who, days)
        seen[who, game.scene.clock] = sights
    sums = (why for entry in game.viewpoint().log for notice in entry.notices for why in notice.why)
    made = progress(game), sum("for resources" in why.text for why in sums)
    while game.world != start:
        game.undo()
    return seen, made


@settings(max_examples=8, deadline=None, derandomize=True)
@given(strides=st.lists(st.integers(1, 9), min_size=2, max_size=4), data=st.data())
def test_two_groups_in_any_order_cause_the_same_turns_once_and_see_the_same(split, strides, data):
    order = data.draw(st.permutations(GROUPS * len(strides)))
    to_come = {who: iter(strides) for who in GROUPS}
    seen, (made, rolls) = play_out(split, [(who, next(to_come[who])) for who in order])
    assert (seen, (made, rolls)) == play_out(split, [(who, days) for who in GROUPS for days in strides])
    assert all(sights == seen["Ash", clock] for (_, clock), sights in seen.items())
    assert [each.day for each in made.turns] == [*range(8, 2 + sum(strides), 7)][: len(made.turns)]
    assert rolls == len(made.turns) >= min(sum(strides) // 7, 2)


def all_that_moves(game):
    factions = [(each, progress_of(game.world, each)) for each in factions_of(game.world)]
    return factions, tokens(game), leads_of(game.world), leads(game, "Ash")


@pytest.fixture
def lived_in(new_game):
    game = new_game(ROAD)
    game.do("note", text="Buy chalk")
    first = last_entry(game)
    bring_to_life(game)
    wait(game, "Ash", 10)
    game.do("edit-roamer", roamer="Wyrm", speed=3)
    game.do("tell-lead", lead="Riders")
    wait(game, "Ash", 1)
    factions, roamers, all_leads, heard = all_that_moves(game)
    assert (len(factions[0][1].turns), len(roamers), len(all_leads), heard) == (1, 2, 2, ["Riders are out"])
    return game, first


def test_a_backup_has_all_of_it(lived_in, tmp_path):
    game, _ = lived_in
    before, campaign = all_that_moves(game), game.campaign
    BackupSource.of(campaign).copy(tmp_path / "copy.wending")
    game.do("remove-faction", faction="The Red Hand")
    game.path = tmp_path / "copy.wending"
    game.restart()
    assert all_that_moves(game) == before


def test_amending_what_came_before_keeps_all_of_it(lived_in):
    game, first = lived_in
    before = all_that_moves(game)
    Amending(game, first, args={"text": "Buy cheese"}).recalculate()
    assert "cheese" in game.sent()
    assert all_that_moves(game) == before
