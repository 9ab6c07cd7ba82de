"""The demo: a barrow whose alarm has gone off. The GM's text at Tansy Cross tells the whole story."""

from wending.sdk import Demo, Script, read_script, read_sketch

START = "0204"


def script() -> Script:
    yield "add-map", {"draft": read_sketch(__name__, "wolds.toml"), "start": START}
    yield from read_script(__name__, "party.toml")
    yield from read_script(__name__, "barrow.toml")
    yield from read_script(__name__, "tables.toml")


DEMO = Demo(
    "The Brass Cockerel",
    script,
    scene="Morning in Tansy Cross, where nobody has slept. Something under the hills has been crowing for nine nights.",
    brief="Read out the text of Tansy Cross (0204), and let the players pick roles. Your notes tell the whole story.",
)
