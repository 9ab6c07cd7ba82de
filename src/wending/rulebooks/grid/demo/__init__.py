"""The demo: a barrow of two levels, in the valley of the hex crawl's demo."""

from wending.sdk import Demo, Script, read_level, read_script


def script() -> Script:
    for level in ("barrow.toml", "undermere.toml"):
        yield from read_level(__name__, level).script()
    yield from read_script(__name__, "prep.toml")


DEMO = Demo(
    "The Ferryman’s Barrow",
    script,
    scene="The dead of Withy Vale are coming home, and the reeve will pay to know why. The trail has led you down "
    "into the Ferryman’s barrow. Ilse lifts her torch. Somewhere below, water is lapping.",
    brief="Read out Room 1. Each room’s note opens as they walk in, and Aldersedge (0405) tells the whole story.",
    adds_to="zones",
    start=(
        ("place", {"map": "Withy Vale", "to": "0706"}),
        ("light", {"who": "Ilse"}),
        ("place", {"map": "The Ferryman’s Barrow", "to": "5,7"}),
    ),
)
