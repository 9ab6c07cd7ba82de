"""Renaming and removing zones that have been played in."""

import pytest

from tests.support.games.zones import heist, site
from wending.engine.model.feature import Place
from wending.engine.rules.command import Denied
from wending.rulebooks.kleptonomicon.investigate import INVESTIGATED
from wending.rulebooks.mastery.delving.numbers import AREA
from wending.views.feed import Feed


def drawn(game, by=None):
    (chunk,) = Feed().update(game.viewpoint(by)).chunks
    return {zone.label: zone.light for zone in chunk.zones}


def barrow(new_game, hall="Hall", rules=("zones",)):
    """They have come from the Gate to the hall, found its altar and pinned its door."""
    game = new_game(rules=rules)
    game.do("zone-map", name="Barrow", text=f"Gate - {hall} -door- Crypt (dark)\n{hall} -secret- Vault", start=True)
    game.do("new-place", name="Altar", at=hall)
    game.do("link", at="0102", map="land", to_map="Barrow", to=hall)
    game.do("travel", to=hall)
    game.do("pin", by="Ash", at=f"Door 1 from {hall}", text="Scratching")
    return game


def test_a_renamed_zone_is_followed_by_all_that_refers_to_it(new_game):
    game = barrow(new_game)
    game.do("rename-zone", at="hall", name="Nave")
    game.restart()
    assert (game.at, game.where("Ash", "Birch")) == ("Nave", "Nave Nave")
    assert list(drawn(game, "Ash")) == ["Gate", "Nave", "Door 1 from Nave"]
    assert "Nave" in [each.leads_to.label for each in game.world.features.values() if each.leads_to]
    assert {each.name: each.place.label for each in game.viewpoint("Ash").scene.world.features.values()}[
        "Altar"
    ] == "Nave"
    game.do("travel", to="Crypt")
    assert [each.name for each in game.world.features_at(game.scene.place)] == ["Scratching"]


def test_a_books_marks_follow_a_renamed_zone(new_game):
    game = barrow(new_game, rules=("mastery",))
    game.do("area", at="Hall", haze=20)
    game.do("rename-zone", at="Hall", name="Nave")
    assert game.scene.mark(AREA, str(game.scene.place)).haze == 20
    game.do("add-zone", name="Hall", x=3, y=3)
    assert game.scene.mark(AREA, str(Place(game.scene.land.id, "Hall"))).haze == 0


def test_edits_to_what_they_have_not_seen_tell_players_nothing(new_game):
    game = barrow(new_game)
    seen = game.sent("Ash")
    game.do("rename-zone", at="Crypt", name="Ossuary")
    game.do("remove-zone", at="Vault")
    game.do("add-zone", name="Well", x=4, y=4)
    game.do("join-zones", at="Ossuary", to="Well", kind="locked")
    assert game.sent("Ash") == seen


def test_a_removed_zone_takes_its_links_and_things_with_it_until_that_is_undone(new_game):
    game = barrow(new_game)
    with pytest.raises(Denied, match="The party is in Hall"):
        game.do("remove-zone", at="Hall")
    game.do("travel", to="Gate")
    before = game.campaign.state
    assert "with Altar" in game.do("remove-zone", at="Hall")
    assert (list(drawn(game, "Ash")), game.found("Ash"), game.scene.land.links) == (["Gate"], [], ())
    assert Place(game.scene.land.id, "Hall") not in [each.leads_to for each in game.world.features.values()]
    game.undo()
    assert game.campaign.state == before


@pytest.mark.parametrize(("name", "words"), [("gate", "already"), ("Way 1 from Gate", "an exit"), ("x" * 61, "60")])
def test_a_name_that_would_confuse_is_refused(new_game, name, words):
    with pytest.raises(Denied, match=words):
        barrow(new_game).do("rename-zone", at="Hall", name=name)


def test_a_dark_zone_is_drawn_lit_only_while_a_light_is_in_it(new_game):
    game = barrow(new_game)
    game.do("light", by="Ash")
    game.do("travel", to="Crypt")
    assert drawn(game, "Ash")["Crypt"] == drawn(game)["Crypt"] == "lit"
    game.do("travel", to="Hall")
    assert drawn(game, "Ash")["Crypt"] == drawn(game)["Crypt"] == "dark"


def test_work_stays_free_in_a_zone_that_is_renamed_within_the_turn(new_game):
    game = site(new_game)
    game.do("mode", mode="cautious")
    game.do("work")
    seconds = game.seconds
    game.do("rename-zone", at="A", name="Porch")
    game.do("work")
    assert game.seconds == seconds


def test_a_new_zone_inherits_nothing_from_a_removed_one_of_its_name(new_game):
    game = heist(new_game)
    game.do("investigate", by="Ash")
    game.do("place", to="B")
    game.do("remove-zone", at="A")
    assert game.scene.mark(INVESTIGATED, game.id("Ash")) == ()
