"""Removing a whole map."""

import pytest

from wending.engine.command import Denied


def test_a_removed_map_leaves_nothing_that_leads_to_it_and_undo_brings_it_back(game):
    overland = game.scene.land.id
    game.do("new-place", name="Mill")
    game.do("zone-map", name="Barrow", text="Gate - Hall", entrance="0101")
    with pytest.raises(Denied, match="The party is in"):
        game.do("remove-map", map=overland)
    game.do("enter", feature="Entrance")
    before = game.campaign.state
    game.do("remove-map", map=overland)
    game.restart()
    assert game.found("Ash") == ["Way out"]
    assert all(overland not in game.sent(by) for by in (None, "Ash"))
    with pytest.raises(Denied, match="leads nowhere"):
        game.do("enter", feature="Way out")
    game.undo()
    assert game.campaign.state == before
