"""The worked plays of Turns and Zones, underground."""

import pytest

from tests.support.games.zones import site, sketch
from wending.engine.rules.command import Denied


@pytest.mark.parametrize(("mode", "turns"), [("cautious", 4), ("normal", 2), ("reckless", 1)])
def test_corridor_takes_so_many_turns(new_game, mode, turns):
    game = site(new_game)
    game.do("travel", to="E", pace=mode)
    assert (game.at, game.seconds) == ("E", turns * 600)


def test_corridor_carries_noise_and_leaves_the_reckless_no_time(new_game):
    game = site(new_game)
    game.do("travel", to="C")
    assert game.highlights(None) == {"B": "heard", "C": "heard", "D": "heard"}
    game.do("mode", mode="reckless")
    assert "lever" in game.do("work", task="lever", by="Ash")
    with pytest.raises(Denied, match=r"Reckless.*no time"):
        game.do("work", task="pick", by="Ash")


def test_known_trap(new_game):
    game = site(new_game)
    game.do("stock", what="trap", name="Pit", at="C")
    game.do("travel", to="E", pace="reckless")
    assert game.at == "C"
    assert [each.state for each in game.world.features.values()] == ["sprung"]
    assert list(sketch(game)) == ["A - B", "B - C", "C - Way 1 from C"]
    assert '"E"' not in game.sent("Ash") + game.sent("Birch")

    game.undo()
    game.do("reveal", feature="Pit", who="Birch")
    assert "Pit" in game.sent("Birch")
    game.do("travel", to="E", pace="reckless")
    assert game.at == "E"
    assert [each.state for each in game.world.features.values()] == [""]


def test_a_thing_revealed_ahead_does_not_name_its_zone(new_game):
    game = site(new_game)
    for name, at in (("Pit", "B"), ("Net", "D")):
        game.do("stock", what="trap", name=name, at=at)
        game.do("reveal", feature=name)
    known = game.campaign.state.knows(game.id("Ash")).features.values()
    assert {each.name: each.place.label for each in known} == {"Pit": "Way 1 from A", "Net": "parts unknown"}


@pytest.mark.parametrize(
    ("mode", "light", "end"), [("normal", "lit", "B"), ("normal", "dark", "E"), ("reckless", "lit", "E")]
)
def test_they_stop_to_look_unless_blind_or_running(new_game, mode, light, end):
    game = site(new_game)
    game.do("edit-zone", at="B", light=light)
    game.do("stock", what="treasure", name="Idol", at="B", text="It grins.")
    game.do("travel", to="E", pace=mode)
    assert game.at == end
