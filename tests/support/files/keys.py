"""Reading map keys from text."""

from tests.support.files.sources import source
from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.model.world import World
from wending.formats import map_keys
from wending.maps.hex.grid import HexGrid
from wending.maps.hex.map import Hex, HexMap
from wending.maps.layer import Layer
from wending.maps.square.map import SquareMap
from wending.maps.zone.map import Zone, ZoneMap

SQUARES = Gazetteer(World(), SquareMap("", "", ""))
ZONES = Gazetteer(World(), ZoneMap("", "", "", (Zone("Hall"), Zone("Well - lower"), Zone("Room 7"))))
CELLS = [((column, row), Hex("hills")) for column in range(14) for row in range(14)]
HEXES = Gazetteer(World(), HexMap("", "", "", HexGrid(), Layer().put(CELLS)))


def key_of(content, name="key.md", places=HEXES, **chosen):
    return map_keys.read(source(content, name), places, chosen)


def key_entries(*given, **chosen):
    """The place, name and GM's text of each entry that is read."""
    return [(each.at, each.name, each.gm_text) for each in key_of(*given, **chosen).entries]
