"""What a place is called at the table."""

from wending.content.maps.rooms import room_at
from wending.engine.model.feature import Place
from wending.engine.model.world import World

_PASSING = ("note", "cache", "boat")
"""The roles of features that are at a place without giving it its name."""


def place_name(world: World, place: Place) -> str:
    """The name of a zone, of the room that a square is in, or of what stands in a hex.

    Failing that, a square goes by its map's name and a hex by its terrain.
    """
    land = world.maps.get(place.map)
    if land is None or not land.gridded:
        return place.label
    if not land.overland:
        room = room_at(world, place)
        return room.name if room else land.name
    landmarks = [each for each in world.features_at(place) if each.kind == "keyed" and each.role not in _PASSING]
    if landmarks:
        return max(landmarks, key=lambda each: each.settlement).name
    return (world.ground_at(place) or "unknown land").capitalize()
