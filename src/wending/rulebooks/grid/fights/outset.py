"""How things stand as a fight begins on a square map, where distance and light can be measured."""

from collections.abc import Iterator

from wending.common.wording import listing
from wending.maps.square.map import Light, steps_between
from wending.procedures.dungeon.squares.seeing.light import Lighting
from wending.procedures.dungeon.squares.tokens import feet, floor_of, tokens
from wending.rulebooks.grid.fights.attack import DARKNESS_PENALTY
from wending.rulebooks.grid.fights.fight import in_view
from wending.sdk import (
    ON_SQUARES,
    Distance,
    Fact,
    Illumination,
    OutsetRule,
    Readout,
    Scene,
    Token,
    Widget,
    display,
    only,
)


def _facts(scene: Scene) -> Iterator[Fact]:
    members, enemies = _sides(scene)
    if members and enemies:
        yield Distance(", ".join(f"{each.name} {_feet_away(scene, each, members)} ft" for each in enemies))
    standing = _names_by_light(scene, [*members, *enemies])
    lights = (f"{light} for {listing(names)}" for light, names in standing.items() if names)
    yield Illumination("; ".join(lights), dark=bool(standing["dark"]))


@display("fight")
def darkness_penalty(scene: Scene, _: str) -> Iterator[Widget]:
    members, enemies = _sides(scene)
    if _names_by_light(scene, [*members, *enemies])["dark"]:
        yield Readout("dice", "Attacks into darkness", f"{scene.setting(DARKNESS_PENALTY).value:+}")


def _sides(scene: Scene) -> tuple[list[Token], list[Token]]:
    """The group's members, and the enemies that are in sight."""
    everyone = tokens(scene, floor_of(scene))
    members = [each for each in everyone if each.member]
    return members, [each for each in everyone if each.hostile and in_view(scene, each)]


def _feet_away(scene: Scene, enemy: Token, members: list[Token]) -> int:
    """The distance to an enemy from the member nearest to it, as the crow flies."""
    ours = [cell for member in members for cell in member.squares()]
    return feet(scene, min(steps_between(one, other) for one in ours for other in enemy.squares()))


def _names_by_light(scene: Scene, present: list[Token]) -> dict[Light, list[str]]:
    lighting = Lighting(scene, floor_of(scene))
    names: dict[Light, list[str]] = {"bright": [], "dim": [], "dark": []}
    for token in present:
        names[lighting.at(token.corner)].append(token.name)
    return names


PARTS = only(ON_SQUARES, OutsetRule(_facts), darkness_penalty)
