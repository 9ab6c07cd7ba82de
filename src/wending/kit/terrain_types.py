"""The GM's own terrain types, and changes to the usual ones."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.engine.arguments import about, line
from wending.engine.events import TerrainSet
from wending.engine.offers import offer
from wending.engine.rulebook import action, display
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.engine.widgets import Card, Offer, Widget
from wending.maps.terrain import Going, Look, Terrain


class SetTerrain(Struct, frozen=True):
    """What is left out stays as it was."""

    name: Annotated[str, line("Name", blank=False)]
    look: Annotated[Look, about("Drawn as")] | None = None
    going: Going | None = None
    dense: Annotated[bool, about("Dense foliage")] | None = None
    height: Annotated[int, about("Height", ge=-9, le=9)] | None = None


@action("terrain", "Edit", "edit", SetTerrain)
def set_terrain(table: Table, args: SetTerrain) -> None:
    name = args.name.lower()
    old = table.world.terrain_types().get(name, Terrain(name, "plains"))
    terrain = replace(old, **{key: given for key, given in asdict(args).items() if given is not None} | {"name": name})
    table.record(TerrainSet(terrain))
    table.tell_gm(f"Terrain {name}: {_facts(terrain)}.")


def _facts(terrain: Terrain) -> str:
    going = "not on foot" if terrain.going == "water" else terrain.going
    return f"{going}{', dense' if terrain.dense else ''}, height {terrain.height}"


def editing_terrain(scene: Scene, terrain: Terrain, title: str = "") -> Offer:
    return offer(scene, set_terrain, {"name": terrain.name}, values=asdict(terrain), title=title)


def adding_terrain(scene: Scene) -> Offer:
    return offer(scene, set_terrain, values=asdict(Terrain("", "plains")), title="Add a terrain", icon="add")


@display("prep")
def terrain_cards(scene: Scene, _: str) -> Iterator[Widget]:
    for name, terrain in scene.world.terrain_types().items():
        edit = editing_terrain(scene, terrain)
        yield Card(f"terrain/{name}", name.capitalize(), "tree", _facts(terrain), offers=(edit,), section="Terrain")
    yield Card("terrain", "Your own", "add", offers=(adding_terrain(scene),), section="Terrain")


PARTS = (set_terrain, terrain_cards)
