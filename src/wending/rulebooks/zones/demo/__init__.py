"""The demo: a valley whose dead have begun to come home. The GM's text at Aldersedge tells the whole story."""

from wending.engine.rulebook import Script
from wending.kit.sketch import read_script, read_sketch

TITLE = "The Ferryman’s Lantern"
START = "0405"


def script() -> Script:
    yield "add-map", {"draft": read_sketch(__name__, "valley.toml"), "start": START}
    yield from read_script(__name__, "tables.toml")
    yield from read_script(__name__, "party.toml")
