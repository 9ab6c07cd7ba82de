"""Adjusting from now, where the present has moved on from the world in which the difference was found."""

from types import SimpleNamespace

import pytest

from tests.support.amending import Amending, last_entry
from tests.support.games.mastery_site import delve
from tests.support.games.sythian import lost
from tests.support.saves import unpacked
from wending.app import files
from wending.app.amending import replay as replaying
from wending.app.amending.amendment import Amendment
from wending.app.books import installed_books
from wending.engine.rules.command import Denied


def done(game, action, **args):
    game.do(action, **args)
    return last_entry(game)


@pytest.fixture
def barred(monkeypatch):
    """Later acts are not run again, as across a change of version."""
    monkeypatch.setattr(replaying, "FURTHEST_BACK", 0)


def refused(game, entry, cause, **changes):
    before, amending = game.campaign.state, Amending(game, entry, **(changes or {"strike": True}))
    assert cause in amending.preview.adjust.refusal
    with pytest.raises(Denied, match=cause):
        amending.adjust()
    assert game.campaign.state == before


@pytest.mark.parametrize(("way", "limit"), [(Amending.recalculate, 99), (Amending.adjust, 99), (Amending.adjust, 0)])
def test_amending_an_entry_again_takes_the_place_of_its_adjustments(game, monkeypatch, way, limit):
    monkeypatch.setattr(replaying, "FURTHEST_BACK", limit)
    wait = done(game, "add-time", hours=1)
    game.do("add-time", hours=1)
    for hours in (3, 2):
        Amending(game, wait, args={"hours": hours}).adjust()
        assert game.hours == hours + 1
    game.restart()
    way(Amending(game, wait, args={"hours": 4}))
    assert game.hours == 5
    game.undo()
    assert game.hours == 3


def test_an_adjustment_that_was_adjusted_away_is_not_taken_back_twice(game):
    wait = done(game, "add-time", hours=1)
    Amending(game, wait, args={"hours": 3}).adjust()
    Amending(game, last_entry(game), strike=True).adjust()
    Amending(game, wait, args={"hours": 4}).recalculate()
    assert game.hours == 4


@pytest.mark.usefixtures("barred")
def test_nobody_is_put_in_two_groups(new_game):
    game = new_game(party=("Ash", "Birch", "Cedar"))
    game.do("split-group", who="Cedar")
    left = done(game, "part", who="Birch")
    game.turn_to("Cedar").do("rejoin", who="Birch")
    refused(game, left, "Birch would be in two places")


@pytest.mark.usefixtures("barred")
def test_one_who_did_not_die_after_all_is_where_the_group_now_is(game):
    death = done(game, "part", who="Birch", fate="dead")
    game.do("travel", to="0103")
    Amending(game, death, strike=True).adjust()
    assert (game.where("Ash", "Birch"), game.character("Birch").hp) == ("0103 0103", 10)


@pytest.mark.usefixtures("barred")
def test_the_dead_get_no_health_back(game):
    hurt = done(game, "edit-character", who="Birch", hp=4)
    game.do("part", who="Birch", fate="dead")
    Amending(game, hurt, strike=True).adjust()
    assert (game.character("Birch").fate, game.character("Birch").hp) == ("dead", 0)


@pytest.mark.usefixtures("barred")
def test_nothing_is_put_on_a_map_that_has_been_removed(game):
    game.do("blank-map", kind="hex", name="Fen")
    game.do("place", to="0202", map="Fen")
    back = done(game, "place", to="0101", map=next(iter(game.world.maps)))
    game.do("remove-map", map="Fen")
    refused(game, back, "0202, which is no longer on the map")


def test_a_renaming_is_not_half_taken_back(new_game):
    game = delve(new_game)
    refused(game, done(game, "rename-zone", at=game.at, name="Porch"), "redraws a map")


@pytest.mark.usefixtures("barred")
def test_what_has_been_passed_on_is_not_doubled(new_game):
    game = new_game(party=("Ash", "Birch", "Cedar"))
    game.do("loot", text="idol")
    gift = done(game, "give", item="idol", to="Birch")
    game.do("give", item="idol", to="Cedar")
    refused(game, gift, "idol is no longer where it would be taken from")


def test_a_group_that_was_not_lost_after_all_has_its_map_mended(new_game):
    game = lost(new_game)
    Amending(game, last_entry(game), strike=True).adjust()
    known, truth = game.campaign.state.knows(game.id("Ash")), game.scene.land
    assert not game.scene.group.believes
    assert "0602" in [label for label, fog in game.known("Ash").items() if fog == "visited"]
    assert all(each.terrain == truth.hexes.get(cell).terrain for cell, each in known.maps[truth.id].hexes.items())


def test_what_the_first_release_played_is_not_run_again_under_later_rules(tmp_path):
    with files.opened(unpacked(tmp_path, "format-1/sythian"), installed_books(), writing=False) as campaign:
        wish = Amendment("amendment", campaign.history.acts[1].entries[0].number, strike=True)
        assert "another version" in replaying.Replay(campaign.books, campaign.history, wish, campaign.die).barred


def test_a_group_that_has_since_gone_and_come_back_is_not_moved(tmp_path):
    with files.opened(unpacked(tmp_path, "format-2/zones"), installed_books(), writing=True) as campaign:
        before = campaign.state.world
        legs = [act.entries[0] for act in campaign.history.acts if act.entries[0].command.action == "travel"]
        Amending(SimpleNamespace(campaign=campaign), legs[0].number, strike=True).adjust()
        for part in ("groups", "characters"):
            was, now = (
                [each.place for each in getattr(world, part).values()] for world in (before, campaign.state.world)
            )
            assert now == was


@pytest.mark.usefixtures("barred")
@pytest.mark.parametrize(("later", "end"), [([], "0101"), (["0103", "0102"], "0102")])
def test_a_move_is_taken_back_only_if_it_was_the_last(game, later, end):
    first = done(game, "place", to="0102")
    for label in later:
        game.do("place", to=label)
    Amending(game, first, strike=True).adjust()
    assert (game.at, game.where("Ash")) == (end, end)


@pytest.mark.usefixtures("barred")
def test_an_earlier_adjustment_is_no_change_since_but_a_later_walk_is(game):
    first = done(game, "place", to="0102")
    for label in ("0103", "0104"):
        Amending(game, first, args={"to": label}).adjust()
        assert game.at == label
    game.do("place", to="0105")
    game.do("place", to="0104")
    Amending(game, first, args={"to": "0106"}).adjust()
    assert game.at == "0104"


@pytest.mark.usefixtures("barred")
def test_a_condition_that_was_lost_and_got_again_stays(game):
    first = done(game, "condition", who="Ash", name="Sick")
    for has in (False, True):
        game.do("condition", who="Ash", name="Sick", has=has)
    Amending(game, first, strike=True).adjust()
    assert game.character("Ash").conditions == ("Sick",)


@pytest.mark.usefixtures("barred")
def test_what_is_left_alone_is_named_as_on_the_sheet_or_else_by_whose_it_is(game):
    first = done(game, "edit-character", who="Ash", exhaustion=1)
    for level in (2, 1):
        game.do("edit-character", who="Ash", exhaustion=level)
    assert Amending(game, first, strike=True).preview.adjust.note.endswith("left alone: Ash’s Exhaustion.")
    leg = done(game, "travel", to="0102")
    game.do("travel", to="0103")
    note = Amending(game, leg, strike=True).preview.adjust.note
    assert ("marched" in note, "for The party" in note) == (False, True)
