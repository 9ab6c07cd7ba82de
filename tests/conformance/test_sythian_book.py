"""Sythian hexploration keeps the conformance suite's promises."""

from dataclasses import replace

from tests.support.specs import moor, sythian
from wending.conformance import Suite
from wending.conformance.promises import sums
from wending.conformance.suite import holds
from wending.content.maps.hex_text import Drawing, Sketch


class TestSythian(Suite):
    spec = sythian.SPEC


def test_a_group_that_stays_lost_keeps_its_old_map():
    """The moor is too varied to stay lost on, so this is played on plains with one wood."""
    rows = "\n".join([". . . . . . . . ."] * 3 + [". . . . . f . . ."] + [". . . . . . . . ."] * 3)
    plains = "add-map", {"draft": Sketch("Plains", Drawing(rows, moor.LEGEND)).draft(), "start": "0403"}
    script = sythian.SCRIPT | {"map": plains, "fog": ("set", {"name": "navigation_dc", "value": 60})}
    holds(sums.play_reaches, replace(TestSythian.spec, script=script, plays=1), "a lost group's step")
