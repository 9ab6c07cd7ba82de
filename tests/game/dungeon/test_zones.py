"""Searching, listening, locks and traps on a zone map, under a procedure."""

import pytest

from tests.support.games.underground import minutes, on_zones
from tests.support.panels import offered
from wending.engine.rules.command import Denied

VAULT = """
    Hall -door- Chapel - Apse
    Hall -locked- Store
    Hall -secret- Cell
    Hall -soundproof- Well
"""


@pytest.fixture
def game(new_game):
    return on_zones(new_game, "bx", VAULT)


def at_the_lock(game):
    game.do("travel", to="Store")
    assert game.at == "Hall"


def test_a_search_in_cairn_always_finds_and_takes_no_die(new_game):
    game = on_zones(new_game, "cairn", VAULT)
    game.do("stock", what="treasure", name="Urn", at="Hall", visibility="hidden", holds="12 gp")
    game.do("search", by="Birch")
    assert (game.rolled(), game.found("Ash"), minutes(game)) == ([], ["Urn"], 10)
    game.do("travel", to="Cell")
    assert game.at == "Cell"


def test_each_searches_a_zone_once_even_if_it_is_renamed(game):
    game.do("search", by="Ash", faces=[2])
    game.do("rename-zone", at="Hall", name="Nave")
    with pytest.raises(Denied, match="Ash has had the one try"):
        game.do("search", by="Ash")
    game.do("search", faces=[1])
    game.do("travel", to="Cell")
    assert game.at == "Cell"


def test_listening_hears_through_known_exits_that_carry_sound(game):
    for zone in ("Chapel", "Cell", "Well", "Apse"):
        game.do("stock", what="occupant", name=f"{zone} ghoul", at=zone)
    said = game.do("listen", by="Ash", faces=[1])
    assert said == "Ash listens, and hears something from Door 1 from Hall."


def test_a_lock_must_be_found_and_is_then_offered_on_a_phone(game):
    with pytest.raises(Denied, match="must be tried first"):
        game.do("force", by="Ash")
    at_the_lock(game)
    forcing = offered(game, "status", by="Ash")["Force it"]
    game.do(forcing.action, by="Ash", faces=[2], **forcing.args)
    game.do("travel", to="Store")
    assert game.at == "Store"


def test_the_gm_is_first_offered_whoever_has_not_tried_the_lock(game):
    at_the_lock(game)
    game.do("pick", who="Ash", faces=[4])
    assert offered(game, "status")["Pick the lock"].fields[0].value == game.id("Birch")


@pytest.mark.parametrize(("face", "kind"), [(7, "locked"), (8, "door")])
def test_a_lock_may_have_its_own_dc(new_game, face, kind):
    game = on_zones(new_game, "5e", VAULT)
    game.do("link-numbers", at="Hall", to="Store", open=8)
    at_the_lock(game)
    game.do("pick", by="Ash", faces=[face])
    assert [link.kind for link in game.scene.land.links_of("Store")] == [kind]


@pytest.fixture
def trapped(game):
    game.do("stock", what="trap", name="Blades", at="Chapel")
    game.do("numbers", feature="Blades", damage="2")
    return game


def test_a_trap_that_does_not_go_off_lets_the_move_go_on(trapped):
    trapped.do("travel", to="Apse", faces=[3])
    assert (trapped.at, trapped.found("Ash")) == ("Apse", [])


def test_a_trap_that_goes_off_stops_the_move_and_hurts_everyone(trapped):
    hp = trapped.hp("Ash")
    trapped.do("travel", to="Apse", faces=[2])
    assert (trapped.at, trapped.hp("Ash"), trapped.hp("Birch")) == ("Chapel", hp - 2, hp - 2)


def test_a_trap_that_is_noticed_by_its_sign_can_be_disarmed(trapped):
    trapped.do("numbers", feature="Blades", sign="Slots line the walls.")
    trapped.do("travel", to="Apse", faces=[1])
    assert (trapped.at, trapped.feature("Blades").state) == ("Chapel", "")
    trapped.do("disarm", by="Birch", feature="Blades", faces=[1])
    assert trapped.feature("Blades").state == "disarmed"


@pytest.mark.parametrize("text", ["A nave.", "A nave. Slots line the walls."])
def test_a_noticed_traps_sign_is_told_once(trapped, text):
    trapped.do("numbers", feature="Blades", sign="Slots line the walls.")
    trapped.do("new-place", name="Nave", at="Chapel", text=text, visibility="obvious")
    assert trapped.do("travel", to="Apse", faces=[1]).count("Slots line the walls.") == 1


def test_a_trap_that_the_gm_sets_off_still_allows_the_save(new_game):
    game = on_zones(new_game, "5e", VAULT)
    game.do("stock", what="trap", name="Blades", at="Hall")
    game.do("numbers", feature="Blades", damage="2")
    hp = game.hp("Ash")
    game.do("spring-trap", feature="Blades", faces=[13, 12])
    assert (game.hp("Ash"), game.hp("Birch")) == (hp, hp - 2)
