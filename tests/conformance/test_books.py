from dataclasses import replace

from tests import tides
from tests.conformance import moor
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
