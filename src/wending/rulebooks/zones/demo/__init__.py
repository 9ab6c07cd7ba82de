"""The demo: a valley whose dead have begun to come home. The GM's text at Aldersedge tells the whole story."""

from wending.sdk import Demo, Script, read_script, read_sketch

START = "0405"


def script() -> Script:
    yield "add-map", {"draft": read_sketch(__name__, "valley.toml"), "start": START}
    yield from read_script(__name__, "tables.toml")
    yield from read_script(__name__, "creatures.toml")
    yield from read_script(__name__, "party.toml")
    yield from read_script(__name__, "delve.toml")
    yield from read_script(__name__, "living.toml")


DEMO = Demo(
    "The Ferryman’s Lantern",
    script,
    scene="Market day in Aldersedge, and the dead have begun to come home. The reeve is waiting on the bridge.",
    brief="Read out the text of Aldersedge (0405). Your notes there tell the whole story.",
)
