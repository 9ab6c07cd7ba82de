"""Where a row of a table of rumours points."""

import re

from wending.engine.model.feature import Place
from wending.engine.model.world import World
from wending.maps.hex.map import HexMap

_NUMBER = r"(-?\d{2,3}[-.]?\d{2,3})\b"
_NOTED = re.compile(rf"\b(?:points to|hex|place|location|where): *{_NUMBER}", re.IGNORECASE)
_SPOKEN = re.compile(rf"(?:\bhex #?|\((?=[-.\d]+\))|\b(?=0\d{{3}}\b)){_NUMBER}", re.IGNORECASE)


def pointing_to(label: str) -> str:
    """The words by which a row's notes say where it points."""
    return f"Points to: {label}"


def without_pointing(notes: str) -> str:
    """A row's notes without the words that say where it points, which a lead keeps apart."""
    return " ".join(_NOTED.sub("", notes, count=1).split()).strip(" ;")


def hex_pointed_to(world: World, map: str, words: str, notes: str) -> Place | None:
    """The hex that a rumour points to: the one in a note such as "Hex: 0304", or else the first in its own words.

    Any other hex in the notes is left alone, since it may be where the thing really is. The map need not have the hex.
    """
    land = world.map_as(HexMap, map)
    found = _NOTED.search(notes) or _SPOKEN.search(words)
    label = land.label(found[1]) if land and found else None
    return Place(map, label) if label else None
