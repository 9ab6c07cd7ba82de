from dataclasses import replace

from tests.support.books import tides
from tests.support.specs import crypt, moor
from wending.conformance import SECRET, Suite, Twin


class TestZones(Suite):
    spec = moor.SPEC


class TestTidesBesideZones(Suite):
    spec = replace(
        moor.SPEC,
        books=tides.books(),
        rules=("zones", "tides"),
        twins=(*moor.TWINS, Twin("an omen", {"omen": ("omen", {"text": SECRET})}, [("omen", {"text": f"A {SECRET}"})])),
    )


class TestGrid(Suite):
    spec = crypt.SPEC


class TestGridBesideZones(Suite):
    spec = replace(crypt.SPEC, rules=("zones", "grid"), script=crypt.OUTSIDE | crypt.SCRIPT, plays=1)
