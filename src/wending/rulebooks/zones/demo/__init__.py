"""The demo."""

from wending.engine.draft import FeatureDraft, HexMapDraft
from wending.engine.rulebook import Script
from wending.maps.grid import HexGrid
from wending.maps.hexes import Hex, lay_way

TITLE = "The valley"


def script() -> Script:
    kinds = ["plains", "farmland", "forest", "hills", "plains", "deep forest", "swamp", "mountains", "water"]
    hexes = {(x, y): Hex(kinds[(x // 3 + y // 3 * 2) % 9]) for x in range(1, 16) for y in range(1, 11)}
    lay_way(hexes, HexGrid(), "road", HexGrid().line((1, 1), (9, 4)))
    lay_way(hexes, HexGrid(), "river", HexGrid().line((2, 6), (7, 1)))
    town = FeatureDraft("0202", "Ford", "town", text="A town.", gm_text="A secret.", settlement=True)
    yield "add-map", {"draft": HexMapDraft(TITLE, HexGrid(), tuple(hexes.items()), (town,)), "start": "0202"}
    yield "set", {"name": "meals_a_day", "value": 1}
    yield "table", {"name": "Wilds", "text": "1-3 2d4 wolves | hungry\n4-6 a pedlar", "anywhere": True}
    for name in ("Ash", "Birch", "Cedar", "Dock"):
        yield "add-character", {"name": name}
