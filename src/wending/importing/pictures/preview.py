"""What the GM sees of a picture before it comes in: a copy to align a grid on, and what a newer one would change."""

from msgspec import Struct

from wending.app.pictures import data_uri, shrunk, upright
from wending.content.maps.draft import HexMapDraft
from wending.content.maps.picture_marks import ALIGNMENT
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.formats.source import Source
from wending.importing.pictures.plan import PictureImport
from wending.importing.pictures.ruled_grid import Ruled, ruled_on
from wending.maps.alignment import Alignment
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import HexMap
from wending.views.maps.patches import PAPER

LONGEST_STUDY = 3200
"""The most pixels along either side of the copy that the GM aligns a grid on."""


class PictureStudy(Struct, frozen=True):
    """What the GM needs in order to align a grid on a picture.

    - `uri`: a copy of the picture, as a data URI.
    - `ruled`: the grid that seems to be drawn on it, if any.
    - `alignments`: how each existing map's picture was aligned.
    """

    uri: str
    width: int
    height: int
    ruled: Ruled | None
    alignments: dict[str, Alignment]


def study(scene: Scene, source: Source) -> PictureStudy:
    alignments = {
        land.id: alignment for land in scene.world.maps.values() if (alignment := scene.mark(ALIGNMENT, land))
    }
    with upright(source.content, source.name) as picture:
        small = shrunk(picture, LONGEST_STUDY, PAPER)
    return PictureStudy(data_uri(small), *small.size, ruled_on(small), alignments)


def changed_hexes(world: World, plan: PictureImport) -> list[str]:
    """The labels of the hexes that would look different under a newer picture."""
    land, draft = world.map_as(HexMap, plan.replaces or ""), plan.cut.draft
    if land is None or not isinstance(draft, HexMapDraft):
        raise Denied("Only a hex map’s pictures can be compared.")
    return [
        label_of(cell) for cell, new in draft.hexes if (old := land.hexes.get(cell)) is None or old.patch != new.patch
    ]
