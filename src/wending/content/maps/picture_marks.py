"""What a campaign keeps about a map that came as a picture. Each mark is on the map."""

from typing import Annotated

from wending.engine.model.world import AnyMap
from wending.engine.rules.arguments import about
from wending.engine.rules.mark import Mark
from wending.maps.alignment import Alignment

Horizon = Annotated[int, about("Seen in each direction", "with 0, you reveal the map by hand", ge=0, le=120)]

HORIZON: Mark[int | None, AnyMap] = Mark("common.horizon", int | None, None, on=AnyMap)
"""How many hexes or squares anyone sees on this map, where the rules would let them see further."""

ALIGNMENT: Mark[Alignment | None, AnyMap] = Mark("common.alignment", Alignment | None, None, on=AnyMap)
"""How the map's grid lies on its picture, kept as a starting point for aligning a newer picture."""
