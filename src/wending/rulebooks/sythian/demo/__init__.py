"""The demo: a march whose milestones have walked off. The GM's text at Marlgate tells the whole story."""

from wending.sdk import Demo, Script, read_script, read_sketch

START = "0205"


def script() -> Script:
    yield "add-map", {"draft": read_sketch(__name__, "march.toml"), "start": START}
    yield from read_script(__name__, "tables.toml")
    yield from read_script(__name__, "party.toml")


DEMO = Demo(
    "The Walking Milestones",
    script,
    scene="Morning in Marlgate. You have a horse, an empty cart and an advance from the Surveyor, who pays for maps.",
    brief="Read out the text of Marlgate (0205), then outfit the expedition there. Your notes tell the whole story.",
)
