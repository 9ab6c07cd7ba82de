"""How two sides stand on a square map, where distance and light can be measured."""

from collections.abc import Iterator

from wending.engine.rules.scene import Scene
from wending.mapping.square.token import Token
from wending.maps.square.map import Light, steps_between
from wending.naming import listing
from wending.procedures.dungeon.squares.seeing.light import Lighting
from wending.procedures.dungeon.squares.tokens import feet, floor_of, tokens
from wending.procedures.encounters.outset import Distance, Illumination


def measured_distance(scene: Scene) -> Iterator[Distance]:
    """How far away each enemy in sight is, if there are any."""
    members, enemies = _sides(scene)
    if members and enemies:
        yield Distance(", ".join(f"{each.name} {_feet_away(scene, each, members)} ft" for each in enemies))


def measured_light(scene: Scene) -> Illumination:
    """The light in which the members, and the enemies in sight, are standing."""
    members, enemies = _sides(scene)
    lighting = Lighting(scene, floor_of(scene))
    standing: dict[Light, list[str]] = {"bright": [], "dim": [], "dark": []}
    for token in (*members, *enemies):
        standing[lighting.at(token.corner)].append(token.name)
    lights = (f"{light} for {listing(names)}" for light, names in standing.items() if names)
    return Illumination("; ".join(lights), dark=bool(standing["dark"]))


def _sides(scene: Scene) -> tuple[list[Token], list[Token]]:
    """The group's members, and the enemies that are in sight."""
    everyone = tokens(scene, floor_of(scene))
    members = [each for each in everyone if each.member]
    return members, [each for each in everyone if each.hostile and each.id in scene.known.features]


def _feet_away(scene: Scene, enemy: Token, members: list[Token]) -> int:
    """The distance to an enemy from the member nearest to it, as the crow flies."""
    ours = [cell for member in members for cell in member.squares()]
    return feet(scene, min(steps_between(one, other) for one in ours for other in enemy.squares()))
