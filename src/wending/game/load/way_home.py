"""The way from where a group is to its home, and how long that takes."""

from dataclasses import dataclass
from itertools import pairwise

from wending.engine.model.events import Moved
from wending.engine.rules.scene import Scene
from wending.game.text import TEXT
from wending.game.travel.crossing import OVERLAND
from wending.game.travel.journey import Journey
from wending.mapping.atlas import hex_cell
from wending.maps.hex.map import HexMap, Step
from wending.procedures.supplies.settlements import home_of

_ON_FOOT = Journey(to="", boat=False)


@dataclass(frozen=True)
class WayHome:
    """The steps of the quickest way on foot to the settlement called `name`."""

    name: str
    steps: tuple[Step, ...]

    def seconds(self, scene: Scene) -> int:
        """The travel that it takes the group as it is in this scene."""
        price, _, _ = OVERLAND.prices(_outside(scene), _ON_FOOT)
        return sum(price(step) or 0 for step in self.steps)


def way_home(scene: Scene) -> WayHome | None:
    """The way to the campaign's home, or else to the nearest settlement that the group knows, if there is a way."""
    scene = _outside(scene)
    if not scene.runs_here(TEXT.id, "hex"):
        return None
    land, start = scene.land_as(HexMap), hex_cell(scene.place.label)
    known = (scene.world.features.get(each.id) for each in scene.known.features.values() if each.settlement)
    home = home_of(scene)
    towns = [each for each in ([home] if home else known) if each and each.place.map == land.id]
    town = min(towns, key=lambda each: (land.grid.distance(start, hex_cell(each.place.label)), each.id), default=None)
    if town is None or town.place == scene.place:
        return None
    route = OVERLAND.route(scene, hex_cell(town.place.label), _ON_FOOT)
    if route is None:
        return None
    sides = ((cell, land.grid.side_towards(cell, after)) for cell, after in pairwise(route))
    return WayHome(town.true_name, tuple(land.step(cell, side) for cell, side in sides if side is not None))


def _outside(scene: Scene) -> Scene:
    """The scene with a group that is in a site back at the hex where it went in."""
    group = scene.group
    if scene.land.overland or group.outside is None or group.outside.map not in scene.world.maps:
        return scene
    return Scene(scene.books, scene.state.after(Moved((group.id, *group.members), group.outside)), scene.by, group.id)
