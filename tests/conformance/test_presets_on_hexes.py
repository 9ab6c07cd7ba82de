"""The presets, which have no Python of their own, keep the conformance suite's promises on hexes."""

from dataclasses import replace

import pytest

from tests.support.specs import procedure
from wending.conformance import Suite
from wending.conformance.promises import previews, sums, twins
from wending.conformance.suite import holds
from wending.content.maps.hex_text import Drawing, Sketch


class TestFifthEdition(Suite):
    spec = procedure.FIFTH_EDITION


class TestCairn(Suite):
    spec = procedure.CAIRN


@pytest.mark.parametrize("preset", ["5e2014", "bx", "points", "pf2e", "own"])
def test_each_other_preset_cites_its_rules_previews_truly_and_keeps_secrets(preset):
    spec = procedure.on_hexes(preset, moves=10)
    holds(sums.numbers_cite_rules, spec, "priced time")
    holds(previews.previews_come_true, spec, "a preview held against play")
    holds(twins.twins_look_alike, spec, "a player's act")


def test_a_group_that_stays_lost_keeps_its_old_map():
    """The moor is too varied to stay lost on, so this is played in a jungle."""
    jungle = Sketch("Jungle", Drawing("\n".join(["j j j j j j j j j"] * 7), {"j": "jungle"})).draft()
    spec = procedure.on_hexes("bx")
    script = spec.script | {"map": ("add-map", {"draft": jungle, "start": "0403"})}
    holds(sums.play_reaches, replace(spec, script=script), "a lost group's step")
