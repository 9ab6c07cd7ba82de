"""A generated hex map, and a campaign on it that is as well explored and as long as a benchmark needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, product
from math import isqrt
from pathlib import Path
from random import Random

from msgspec.structs import replace

from wending.app import files
from wending.app.books import installed_books
from wending.app.campaign import Campaign
from wending.app.dice_roller import DiceRoller
from wending.content.maps.draft import HexMapDraft
from wending.dice.notation import Sides, faces_of
from wending.journal.records import Entry
from wending.maps.hex.grid import Cell, HexGrid, label_of
from wending.maps.hex.map import Hex, lay_way

NAMES = ("Ash", "Birch", "Cedar", "Damson", "Elder", "Fir", "Gorse", "Hazel")
HOME, NEXT_DOOR = (5, 5), (5, 6)
_GROUND = ("plains", "plains", "plains", "farmland", "hills", "forest", "forest", "swamp", "mountains", "water")


def side_of(hexes: int) -> int:
    return isqrt(hexes - 1) + 1


def country(hexes: int) -> HexMapDraft:
    """A square of at least so many hexes, each of a random terrain, with a road or river for every 2,000."""
    random, grid, side = Random(1), HexGrid(), side_of(hexes)
    land: dict[Cell, Hex] = {(x, y): Hex(random.choice(_GROUND)) for x, y in product(range(side), repeat=2)}
    for x, y in ((0, 0), HOME, (side - 1, side - 1)):
        land |= {cell: Hex("plains") for cell in grid.within((x, y), 2) if cell in land}
    for number in range(hexes // 2000):
        x, y = random.randrange(side), random.randrange(side)
        line = grid.line((x, y), (x + random.randint(-30, 30), y + random.randint(-30, 30)))
        lay_way(land, grid, "river" if number % 2 else "road", line)
    return HexMapDraft("Country", grid, tuple(land.items()))


@contextmanager
def campaign_at(path: Path, book: str, *, hexes: int, known: int = 0, players: int = 4) -> Iterator[Campaign]:
    """A campaign on a generated map. The group stands at `HOME`, and knows a square of hexes from the corner."""
    books = installed_books()
    files.create(path, books, "Benchmark", [book], {"zones.encounter_dice": 0} if book == "zones" else {})
    with files.opened(path, books, writing=True) as campaign:
        campaign.act(files.command("add-map", {"draft": country(hexes), "start": label_of(HOME)}))
        campaign.act(*(files.command("add-character", {"name": name}) for name in NAMES[:players]))
        if known:
            labels = [label_of((x, y)) for x, y in product(range(side_of(known)), repeat=2)]
            strokes = (labels[first : first + 10_000] for first in range(0, len(labels), 10_000))
            campaign.act(*(files.command("brush", {"at": stroke, "fog": "mapped"}) for stroke in strokes))
        yield campaign


def _uneventful(_: str, sides: Sides) -> int:
    """A face that is high enough to keep to the way, and too low for an encounter."""
    return sorted(faces_of(sides))[len(faces_of(sides)) * 2 // 3]


def there_and_back(campaign: Campaign) -> list[Entry]:
    """Walk next door and back, and give the last two entries."""
    walks = (files.command("travel", {"to": label_of(cell)}) for cell in (NEXT_DOOR, HOME))
    return campaign.act(*walks, roller=DiceRoller(_uneventful, unattended=True))[-2:]


def lengthen(campaign: Campaign, entries: int) -> None:
    """Walk next door and back, and file copies of those two entries until there are so many. Reopen it afterwards."""
    there_and_back(campaign)
    walked = there_and_back(campaign)
    numbers = range(campaign.history.entries + 1, entries + 1)
    copies = [
        replace(entry, number=number, act=f"copy{number}", command=replace(entry.command, key=f"copy{number}"))
        for number, entry in zip(numbers, cycle(walked[::-1] if len(numbers) % 2 else walked))
    ]
    campaign.store.commit(copies, {})
