"""Setting how far anyone sees on a map that is a picture."""

from collections.abc import Iterator

from msgspec import Struct

from wending.common.wording import counted
from wending.content.maps.picture_marks import ALIGNMENT, HORIZON, Horizon
from wending.engine.rules.action import action
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Readout, Widget
from wending.mapping.atlas import MapName, map_named
from wending.maps.kind import MapFacts


class SetHorizon(Struct, frozen=True):
    """How many hexes or squares anyone can see on a map. With no `steps`, they see as far as the rules say."""

    steps: Horizon | None = None
    map: MapName = ""


@action("horizon", "Limit what they see", "reveal", SetHorizon)
def set_horizon(table: Table, args: SetHorizon) -> None:
    land = map_named(table, args.map)
    if not land.gridded:
        raise Denied(f"{land.name} is a {land.kind} map, where sight goes by links.")
    table.set_mark(HORIZON, land, args.steps)
    table.tell_gm(f"{land.name} is revealed {_in_words(args.steps, land)}.")


def _in_words(steps: int | None, land: MapFacts) -> str:
    if steps is None:
        return "as far as the rules let them see"
    return f"for {counted(steps, land.kind, land.plural)} around them" if steps else "by hand"


@display("prep")
def horizons(scene: Scene, _: str) -> Iterator[Widget]:
    for land in scene.world.maps.values():
        steps, where = scene.mark(HORIZON, land), {"map": land.id}
        if steps is not None or scene.mark(ALIGNMENT, land):
            limit = offer(scene, set_horizon, where, values={"steps": steps or 0})
            lift = offer(scene, set_horizon, where, ask=[], title="Lift the limit")
            yield Card(
                f"horizon {land.id}",
                land.name,
                "reveal",
                readouts=(Readout("reveal", "Revealed", _in_words(steps, land)),),
                offers=(limit,) if steps is None else (limit, lift),
                section="Campaign",
            )


PARTS = (HORIZON, ALIGNMENT, set_horizon, horizons)
