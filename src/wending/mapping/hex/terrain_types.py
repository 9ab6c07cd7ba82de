"""The GM's own terrain types, and changes to the usual ones."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.engine.model.events import TerrainSet
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Offer, Widget
from wending.maps.terrain import Difficulty, Look, Terrain


class SetTerrain(Struct, frozen=True):
    """A terrain type, or changes to one. What is left out stays as it was.

    - `new`: refuse if a terrain already has this name.
    """

    name: Annotated[str, line("Name", blank=False)]
    look: Annotated[Look, about("Drawn as")] | None = None
    going: Difficulty | None = None
    dense: Annotated[bool, about("Dense foliage")] | None = None
    height: Annotated[int, about("Height", ge=-9, le=9)] | None = None
    new: bool = False


@action("terrain", "Edit", "edit", SetTerrain)
def set_terrain(table: Table, args: SetTerrain) -> None:
    name = " ".join(args.name.lower().split())
    if args.new and name in table.world.terrain_types():
        raise Denied(f"There is already a terrain called {name}. Give this one another name, or edit that one.")
    old = table.world.terrain_types().get(name, Terrain(name, "plains"))
    changes = {key: given for key, given in asdict(args).items() if given is not None and key not in ("name", "new")}
    terrain = replace(old, **changes)
    table.record(TerrainSet(terrain))
    table.tell_gm(f"Terrain {name}: {_facts(terrain)}.")


def _facts(terrain: Terrain) -> str:
    going = "not on foot" if terrain.going == "water" else terrain.going
    return f"{going}{', dense' if terrain.dense else ''}, height {terrain.height}"


def editing_terrain(scene: Scene, terrain: Terrain, title: str = "") -> Offer:
    return offer(scene, set_terrain, {"name": terrain.name, "new": False}, values=asdict(terrain), title=title)


def adding_terrain(scene: Scene) -> Offer:
    return offer(
        scene, set_terrain, {"new": True}, values=asdict(Terrain("", "plains")), title="Add a terrain", icon="add"
    )


@display("prep")
def terrain_cards(scene: Scene, _: str) -> Iterator[Widget]:
    for name, terrain in scene.world.terrain_types().items():
        edit = editing_terrain(scene, terrain)
        yield Card(f"terrain/{name}", name.capitalize(), "tree", _facts(terrain), offers=(edit,), section="Terrain")
    yield Card("terrain", "Your own", "add", offers=(adding_terrain(scene),), section="Terrain")


PARTS = (set_terrain, terrain_cards)
