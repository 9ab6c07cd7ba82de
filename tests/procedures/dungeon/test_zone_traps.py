"""A zone's trap is described as going off only when it does, and has no other book's numbers."""

import pytest

from tests.support.games.zones import heist, site
from tests.support.panels import offered

SNAP = "The wire snaps, and the roof comes in."


def trapped(game, at):
    game.do("stock", name="A tripwire", at=at, what="trap", text=SNAP)
    return game


def test_a_trap_that_was_avoided_did_not_go_off(new_game):
    game = trapped(site(new_game), "B")
    game.do("mode", mode="cautious")
    game.do("travel", to="B")
    game.do("travel", to="B")
    assert game.found("Ash") == ["A tripwire"]
    assert SNAP not in game.sent("Ash") + repr(game.look("place", "B", by="Ash"))
    assert "Tell the changes" not in offered(game, "place", "B")


@pytest.mark.parametrize("who", ["", "Ash"])
def test_a_trap_that_is_revealed_did_not_go_off(new_game, who):
    game = trapped(site(new_game), "A")
    game.do("reveal", feature="A tripwire", who=who)
    assert SNAP not in game.sent("Ash")


def test_a_trap_that_is_found_did_not_go_off(new_game):
    game = trapped(site(new_game, book="mastery"), "A")
    game.do("role", who="Ash", phase="exploring", role="investigator")
    game.do("thing", feature="A tripwire", dc=0)
    game.do("explore")
    assert game.found("Ash") == ["A tripwire"]
    assert SNAP not in game.sent("Ash")


def test_the_gm_sets_off_a_trap_that_no_rule_would(new_game):
    game = trapped(heist(new_game), "A")
    game.do(offered(game, "place", "A")["It goes off"].action, feature="A tripwire")
    assert [each.text for each in game.look("place", "A", by="Ash").cards] == [SNAP]
    assert "It goes off" not in offered(game, "place", "A")


def test_a_zones_trap_has_no_d20_numbers(new_game):
    game = new_game(None, rules=("zones", "grid"))
    game.do("zone-map", name="Site", text="A - B", start=True)
    trapped(game, "A").do("reveal", feature="A tripwire")
    for by in (None, "Ash"):
        [card] = [each for each in game.look("place", "A", by=by).cards if each.icon == "trap"]
        assert card.readouts == ()
