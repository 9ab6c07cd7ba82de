"""Renaming a map, and removing it or some of its hexes."""

import pytest

from wending.engine.rules.command import Denied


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


def test_a_renamed_map_has_its_new_name_on_every_screen(game):
    game.do("zone-map", name="Barrow", text="Gate - Hall")
    game.add_plan("..")
    for old, new in ((game.scene.land.id, "The Fens"), ("Barrow", "The Tomb"), ("Plan", "The Cellar")):
        game.do("rename-map", map=old, name=new)
    with pytest.raises(Denied, match="already a map called The Tomb"):
        game.do("rename-map", map="The Fens", name="the tomb")
    game.restart()
    assert [each.name for each in game.world.maps.values()] == ["The Fens", "The Tomb", "The Cellar"]
    assert [name in game.sent("Ash") for name in ("The Fens", "The Tomb")] == [True, False]


def test_hexes_are_removed_with_what_is_in_them_from_every_map(game):
    game.do("new-place", name="Mill", at="0102")
    game.do("reveal", feature="Mill")
    before = game.campaign.state
    game.do("remove-hexes", at=["0102", "0108", "0909"])
    assert [game.scene.land.ground(label) for label in ("0102", "0103", "0108")] == [None, "plains", None]
    assert (sorted(game.known("Ash")), game.found("Ash"), len(game.world.features)) == (["0101", "0201"], [], 0)
    game.undo()
    assert game.campaign.state == before


def test_no_hex_is_removed_from_under_a_group_or_its_way_out(game):
    with pytest.raises(Denied, match="The party is in 0101"):
        game.do("remove-hexes", at=["0101", "0102"])
    with pytest.raises(Denied, match="There is no hex 0909"):
        game.do("remove-hexes", at=["0909"])
    overland = game.scene.land.id
    game.do("zone-map", name="Barrow", text="Gate - Hall", entrance="0101")
    game.do("enter", feature="Entrance")
    with pytest.raises(Denied, match="The party is in 0101"):
        game.do("remove-hexes", at=["0101"], map=overland)
