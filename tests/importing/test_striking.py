"""Amending away one import of a map or a key, among several."""

import pytest

from tests.support.amending import Amending, last_entry
from tests.support.game import LANE
from tests.support.importing import import_map_again, import_with, keyed_features
from wending.importing.map_keys.plan import plan_key

SECOND = LANE.replace("0106 plains", "0106 swamp cave")
THIRD = SECOND.replace("0107 plains", "0107 forest")


def grounds(game):
    return [game.scene.land.ground(label) for label in ("0106", "0107")]


def test_the_newest_copy_of_a_map_outlasts_a_struck_update(game):
    import_map_again(game, SECOND)
    entry = last_entry(game)
    import_map_again(game, THIRD)
    game.do("reveal", feature="Cave")
    Amending(game, entry, strike=True).recalculate()
    assert (grounds(game), game.found("Ash")) == (["swamp", "forest"], ["Cave"])
    game.restart()
    import_map_again(game, LANE)
    assert grounds(game) == ["plains", "plains"]


def test_a_struck_copy_can_be_imported_again(game):
    import_map_again(game, SECOND)
    import_map_again(game, THIRD)
    Amending(game, last_entry(game), strike=True).recalculate()
    assert grounds(game) == ["swamp", "plains"]
    import_map_again(game, THIRD)
    assert grounds(game) == ["swamp", "forest"]


def test_the_newest_copy_of_a_key_and_what_was_revealed_outlast_the_first(game):
    import_with(game, plan_key, "0103 Ford: deep\n0104 Oak: an owl")
    entry = last_entry(game)
    import_with(game, plan_key, "0102 Mill: rats\n0104 Oak: a crow")
    game.do("reveal", feature="Oak")
    Amending(game, entry, strike=True).recalculate()
    assert (keyed_features(game), game.found("Ash")) == ([("0102", "Mill", "rats"), ("0104", "Oak", "a crow")], ["Oak"])


def test_a_copy_that_was_adjusted_away_can_be_imported_again(game):
    import_map_again(game, LANE + "0106 cave")
    Amending(game, last_entry(game), strike=True).adjust()
    assert keyed_features(game) == []
    import_map_again(game, LANE + "0106 cave")
    assert keyed_features(game) == [("0106", "Cave", "")]


@pytest.mark.parametrize("struck", [0, 1])
def test_the_newest_of_three_copies_of_a_key_is_whole_whichever_earlier_one_is_struck(game, struck):
    first = "0102 Mill: rats\n0103 Ford: deep"
    second = first + "\n0105 Fen: leeches"
    third = second.replace("deep", "shallow") + "\n0106 Oak: an owl"
    entries = []
    for copy in (first, second, third):
        import_with(game, plan_key, copy)
        entries.append(last_entry(game))
    whole = keyed_features(game)
    Amending(game, entries[struck], strike=True).recalculate()
    assert (keyed_features(game), len(whole)) == (whole, 4)
    game.restart()
    import_with(game, plan_key, third.replace("rats", "bats"))
    assert keyed_features(game) == [("0102", "Mill", "bats"), *whole[1:]]
