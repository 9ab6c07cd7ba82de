"""The demo's mine."""

import pytest

from tests.support.game import Game
from wending.app import files
from wending.procedures.encounters.draws import table_here
from wending.rulebooks.zones import demo
from wending.rulebooks.zones.sites import DAMAGE


@pytest.fixture
def game(new_game) -> Game:
    """Just inside, having come from the valley."""
    game = new_game(land=None, party=())
    game.campaign.act(*(files.command(*step) for step in demo.script()))
    game.do("place", map="Withy Vale", to="1202")
    game.do("enter", feature="Cinder Delve")
    return game


def test_it_has_every_kind_of_link_light_and_stock(game):
    land = game.scene.land
    features = list(game.world.features_on(land.id))
    assert (land.name, game.at, table_here(game.scene, "encounters").name) == ("Cinder Delve", "Adit", "In the Delve")
    assert {link.kind for link in land.links} == {"open", "door", "locked", "secret"}
    assert any(link.one_way for link in land.links)
    assert any(link.soundproof for link in land.links)
    assert {zone.light for zone in land.zones} == {"lit", "dim", "dark"}
    assert {game.scene.mark(DAMAGE, each.id) for each in features if each.kind == "trap"} == {"1d4", "1d6", "1d8"}
    assert sum(each.kind == "creature" for each in features) == 5
    assert sum(bool(game.world.pack(each.id)) for each in features) == 4
    assert {each.place.label for each in features if each.text and each.gm_text} == {zone.name for zone in land.zones}


def test_no_zone_is_a_place_with_no_way_out(game):
    land = game.scene.land
    for zone in land.zones:
        assert len(list(land.spread(zone.name, lambda link, here: link.leaves(here)))) == len(land.zones)


def test_a_careful_group_fetches_the_whistle_finds_the_crew_and_comes_out_unhurt(game):
    game.do("light", who="Ilse")
    game.do("mode", mode="cautious")
    assert "whistle" not in game.sent("Pell")
    for zone in ("The Sump", "Number Five Face", "Adit"):
        for _ in range(10):
            if game.at != zone:
                game.do("travel", to=zone)
        assert game.at == zone
    assert {"The deputy’s coat", "The last shift"} <= set(game.found("Pell"))
    assert all(each.hp == each.max_hp for each in game.scene.members)
    game.do("enter", feature="Way out")
    assert game.at == "1202"


def test_a_reckless_group_meets_the_tub(game):
    game.do("travel", to="Winding House", pace="reckless")
    game.do("travel", to="Pony Stable", faces=[4])
    assert game.feature("A runaway tub").state == "sprung"
    assert (game.at, game.character("Brannoch").hp) == ("The Incline", 14)
