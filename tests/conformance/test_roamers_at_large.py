"""The promises that roamers could break, on the moor with two of them about, under a book and a preset."""

from dataclasses import replace

import pytest

from tests.support.specs import moor, procedure
from wending.conformance import SECRET, Twin
from wending.conformance.promises import amending, previews, twins

SPECS = {"zones": moor.SPEC, "bx": procedure.on_hexes("bx")}


def roamers(name):
    """One that goes through the village, and one that ranges from the cairn."""
    return {
        "pack": ("roamer", {"name": f"2d4 {name}", "route": ["0302", "0102", "0203"], "speed": 3, "notes": name}),
        "beast": ("roamer", {"name": f"the {name}", "lair": "0303", "range": 1, "sign": "bent grass"}),
    }


def with_roamers(spec):
    """The spec with roamers, and with a twin in which they are others, who leave the same signs."""
    twin = Twin("who roams", roamers(SECRET))
    return replace(spec, script=spec.script | roamers("wolves"), twins=(twin,), moves=20)


@pytest.mark.parametrize("book", SPECS)
def test_players_cannot_tell_who_roams(book):
    assert "the end of play" in [*twins.twins_look_alike(with_roamers(SPECS[book]), 0)]


@pytest.mark.parametrize("promise", [previews.previews_come_true, amending.play_runs_again_alike])
def test_previews_and_reruns_hold_among_roamers(promise):
    assert [*promise(with_roamers(moor.SPEC), 0)]
