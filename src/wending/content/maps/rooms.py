"""Which room of a square map a square is in."""

from wending.engine.model.feature import Feature, Place
from wending.engine.model.world import World
from wending.maps.square.map import covered, square_of


def room_at(world: World, place: Place) -> Feature | None:
    """The smallest room that covers a square, if any does."""
    rooms = (each for each in world.features_on(place.map) if each.kind == "room")
    for room in sorted(rooms, key=lambda each: (each.extent[0] * each.extent[1], each.name)):
        corner = square_of(room.place.label)
        if corner and square_of(place.label) in covered(corner, *room.extent):
            return room
    return None
