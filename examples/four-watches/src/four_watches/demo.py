"""A campaign that is ready to play."""

from wending.sdk import Demo, Drawing, FeatureDraft, Script, Sketch

DOWNS = Sketch(
    "The Downs",
    Drawing(
        """
        . . f f h h
        . . . f f h
        s . . . f f
        s s . . . f
        """,
        {".": "plains", "f": "forest", "h": "hills", "s": "swamp"},
    ),
    ways={"road": ("0102 0202 0303 0403",)},
    features=(
        FeatureDraft("0102", "Stile End", "village", text="Six roofs and a pond.", settlement=True),
        FeatureDraft("0602", "The cold beacon", "tower", gm_text="Its keeper left a note: gone to see who answered."),
    ),
)


def script() -> Script:
    yield "add-map", {"draft": DOWNS.draft(), "start": "0102"}
    yield "add-character", {"name": "Wren", "rations": 2, "woodcraft": 2}
    yield "add-character", {"name": "Tam", "rations": 2, "woodcraft": 0}
    yield "table", {"name": "The Downs", "text": "1-3 2d6 strayed sheep\n4-5 a drover\n6 1d4 wolves", "anywhere": True}


DEMO = Demo("The Cold Beacon", script, scene="The beacon in the eastern hills has not been lit for three nights.")
