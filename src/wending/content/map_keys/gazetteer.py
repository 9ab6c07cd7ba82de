"""The places of one map, by the names that a written key gives them."""

import re

from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import AnyMap, World

PLACE_WORD = r"(?:hex|room|area|zone|square)"
NUMBERED = re.compile(r"(?:Room|Note) (\w+)")
"""How the name of a numbered room begins."""

_LEAD = re.compile(rf"^(?:{PLACE_WORD}\b|the\b|#)\s*")
_ZONE_NUMBER = re.compile(r"[a-z]?[0-9]+[a-z]?\b")


class Gazetteer:
    """Finds a map's places by the words of a key.

    A hex or square goes by its label, a zone by its name, and a numbered room or zone also by its number.
    """

    def __init__(self, world: World, land: AnyMap) -> None:
        self.land = land
        self._rooms: dict[str, Feature] = {}
        if not land.overland:
            for feature in world.features_on(land.id):
                if feature.kind in ("room", "keyed") and (found := room_number(feature)):
                    self._rooms.setdefault(_bare(found[1]), feature)
        zones = [] if land.gridded else list(land.labels())
        numbers = {_bare(found[0]): name for name in zones if (found := _ZONE_NUMBER.match(_bare(name)))}
        self._loosely = numbers | {_bare(name): name for name in zones}
        self._zones = {name.casefold(): name for name in zones}

    def place(self, words: str) -> Place | None:
        if self.land.gridded:
            label = self.land.label(_LEAD.sub("", words.strip().casefold()))
        else:
            label = self._zones.get(words.strip().casefold()) or self._loosely.get(_bare(words))
        if label and self.land.ground(label):
            return Place(self.land.id, label)
        room = self.room(words)
        return room.place if room else None

    def room(self, words: str) -> Feature | None:
        return self._rooms.get(_bare(words))

    def names(self) -> list[str]:
        """The places that have names, for the GM to choose from: its zones, or else its numbered rooms."""
        if not self.land.gridded:
            return list(self._zones.values())
        return [found[0] for room in self._rooms.values() if (found := room_number(room))]


def room_number(feature: Feature) -> re.Match[str] | None:
    """The start of a feature's name, if that is such as "Room 12". Its first group is the number."""
    return NUMBERED.match(feature.gm_name) or NUMBERED.match(feature.name)


def _bare(words: str) -> str:
    return _LEAD.sub("", " ".join(words.casefold().split())).removeprefix("note ").lstrip("0").rstrip(".")
