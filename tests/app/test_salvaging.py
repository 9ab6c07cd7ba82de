"""A campaign that will not open, and has no backup of its damaged record."""

from tests.support.damage import state_in, tamper
from wending.app.safekeeping.salvaging import salvage


def salvaged(game, lost):
    game.close()
    tamper(game.path, f"UPDATE journal SET record = x'00' WHERE position = {lost}")
    out = game.path.with_name("out.wending")
    assert salvage(game.path, "no backups", out).acts
    return state_in(out).world


def test_the_acts_after_a_lost_one_are_kept(game):
    for text in ("Before", "Lost"):
        game.do("note", at="0102", text=text)
    lost = game.campaign.store.length
    game.do("note", at="0102", text="After")
    game.do("travel", to="0102")
    world = salvaged(game, lost)
    assert sorted(each.gm_text for each in world.features.values()) == ["After", "Before"]
    assert world.groups == game.world.groups


def test_acts_that_rest_on_a_lost_one_are_left_out(game):
    before = game.world
    game.add_plan("....", start="0,0")
    lost = game.campaign.history.timeline.acts[-1].refs[0].position
    game.do("place", to="2,0")
    assert salvaged(game, lost) == before
