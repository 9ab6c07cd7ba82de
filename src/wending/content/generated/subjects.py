"""Finding the map, hex or place that a request to generate is about. The rules and the generators must agree on it."""

from wending.content.generated.marks import generated_at
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene, named
from wending.maps.hex.map import HexMap


def hex_map_named(scene: Scene, name: str) -> HexMap:
    """The hex map with this name or id. With no name, it is where the group last stood, or else the newest."""
    world = scene.world
    if name:
        land = named(world.maps.values(), name, "map")
        if not isinstance(land, HexMap):
            raise Denied(f"{land.name} is not a hex map.", argument="map")
        return land
    outside = scene.group.outside
    if outside and (own := world.map_as(HexMap, outside.map)):
        return own
    hex_maps = [land for land in world.maps.values() if isinstance(land, HexMap)]
    if not hex_maps:
        raise Denied("The campaign has no hex map yet. Make a region, or import or draw a map.")
    return hex_maps[-1]


def hex_named(scene: Scene, land: HexMap, text: str) -> Place:
    """The hex of a map that `text` names. With no text, it is the one where the group last stood."""
    outside = scene.group.outside
    if not text:
        if outside is None or outside.map != land.id:
            raise Denied("Say which hex.", argument="at")
        return outside
    label = land.label(text)
    if label is None or land.ground(label) is None:
        raise Denied(f"There is no hex {text} on {land.name}.")
    return Place(land.id, label)


def generated_named(scene: Scene, name: str) -> Feature:
    """The generated place with this id or name, or in this hex."""
    world = scene.world
    feature = world.features.get(name)
    if feature is None:
        land = hex_map_named(scene, "")
        if label := land.label(name):
            feature = generated_at(world, Place(land.id, label))
            if feature is None:
                raise Denied(f"Nothing in hex {label} was generated, so there is nothing to reroll.")
        else:
            keyed = (each for each in world.features.values() if world.is_overland(each.place.map))
            feature = named(keyed, name, "place")
    if feature != generated_at(world, feature.place):
        raise Denied(f"{feature.name} was not generated, so it cannot be rerolled.")
    return feature
