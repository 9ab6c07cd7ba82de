"""The GM edits a square: its ground, a pit's depth, ice that breaks and footprints."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from wending.engine.model.events import SquaresSet
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.happenings import GroundChanged
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Offer
from wending.mapping.atlas import MapName, map_named, place_named
from wending.mapping.square.floor import Floor, square_cell
from wending.maps.square.map import Ground, Square
from wending.procedures.checks.called_rolls import dice_named


class EditSquare(Struct, frozen=True):
    """Changes to one square. What is left out stays as it was."""

    at: Annotated[str, line("Square")]
    map: MapName = ""
    ground: Ground | None = None
    bridge: bool | None = None
    footprints: bool | None = None
    under: Annotated[Literal["shallow water", "deep water"], about("Under the ice", minor=True)] | None = None
    depth: Annotated[int, about("A pit's depth, in feet", ge=0, le=1000, minor=True)] | None = None
    damage: Annotated[str, line("A pit's own damage", "dice, in place of those for its depth", minor=True)] | None = (
        None
    )


@action("edit-square", "Edit the square", "edit", EditSquare)
def edit_square(table: Table, args: EditSquare) -> None:
    place = place_named(map_named(table, args.map), args.at)
    cell = square_cell(place.label)
    changes = {name: given for name, given in asdict(args).items() if given is not None and name not in ("at", "map")}
    old = Floor(table.world, place.map).land.squares.get(cell) or Square()
    if args.damage:
        dice_named(args.damage)
    new = replace(old, **changes)
    table.record(SquaresSet(place.map, ((cell, new),)))
    table.tell_gm(f"{place.label} is now {table.world.ground_at(place)}.")
    if (new.ground, new.bridge) != (old.ground, old.bridge):
        table.announce(GroundChanged(place.map, (place.label,)))


def square_offers(scene: Scene, place: Place, square: Square) -> Iterator[Offer]:
    """The GM's offers to change a square."""
    where = {"at": place.label, "map": place.map}
    if square.ground == "ice":
        yield offer(scene, edit_square, where | {"ground": square.under}, ask=[], title="Break the ice", icon="weather")
    if square.footprints:
        yield offer(
            scene, edit_square, {**where, "footprints": False}, ask=[], title="Clear the footprints", icon="tracks"
        )
    values = asdict(square) | {"bridge": str(square.bridge).lower()}
    yield offer(
        scene,
        edit_square,
        where,
        ask=["ground", "bridge", "under", "depth", "damage"],
        values=values,
        importance="editing",
    )
