"""Planning to add a picture as a map, or to give a map a newer picture."""

from dataclasses import dataclass

from msgspec.structs import replace

from wending.app.files import command
from wending.app.pictures import upright
from wending.content.maps.picture_marks import ALIGNMENT
from wending.engine.model.world import AnyMap
from wending.engine.rules.command import Command
from wending.engine.rules.scene import Scene, named
from wending.formats.source import Source
from wending.generation.progress import Progress, unwatched
from wending.importing.pictures import hexes, squares
from wending.importing.pictures.cutting import CutPicture
from wending.importing.pictures.grid import pixels_under
from wending.importing.plan import LONGEST_NAME, Plan, Report
from wending.journal.storage.store import Pictures
from wending.maps.alignment import Alignment


@dataclass(frozen=True)
class PictureImport(Plan):
    """The plan to add a picture as a map, or to give a map a newer picture.

    - `replaces`: the map whose picture is replaced, with "" for the group's own. With None, a map is added.
    - `horizon`: how many hexes or squares anyone can see on a new map.
    - `start`, `entrance`, `group`: as in `MapImport`.
    """

    cut: CutPicture
    name: str
    replaces: str | None
    horizon: int | None
    start: str
    entrance: str
    group: str | None

    @property
    def command(self) -> Command:
        if self.replaces is not None:
            return command("repicture", {"draft": self.cut.draft, "map": self.replaces}, group=self.group)
        draft = replace(self.cut.draft, name=self.name.strip()[:LONGEST_NAME] or "Map", horizon=self.horizon)
        return command("add-map", {"draft": draft, "start": self.start, "entrance": self.entrance}, group=self.group)

    @property
    def report(self) -> Report:
        about = {"kind": self.cut.draft.kind, "name": self.name}
        return {**about, **self.cut.counts, "skipped": [], "updated": self.replaces is not None}

    @property
    def pictures(self) -> Pictures:
        return self.cut.pieces


def plan_picture(
    source: Source,
    alignment: Alignment,
    name: str = "",
    *,
    replaces: str | None = None,
    horizon: int | None = None,
    start: str = "",
    entrance: str = "",
    group: str | None = None,
    progress: Progress = unwatched,
) -> PictureImport:
    """Plan to bring in a picture with this grid over it. Raises `Denied` if the grid cannot be this picture's."""
    return PictureImport(cut(source, alignment, progress), name, replaces, horizon, start, entrance, group)


def cut(source: Source, alignment: Alignment, progress: Progress = unwatched) -> CutPicture:
    """Cut a picture up along a grid. Raises `Denied` if the grid cannot be this picture's."""
    with upright(source.content, source.name) as picture:
        pixels = pixels_under(alignment, picture.size)
        if alignment.shape == "square":
            return squares.cut(picture, alignment, pixels, source.content, progress)
        return hexes.cut(picture, alignment, pixels, progress)


def map_to_repicture(scene: Scene, name: str, wanted: str | None) -> AnyMap | None:
    """The map whose picture is to be replaced, if any.

    - `name`: the name of the new picture.
    - `wanted`: the name of the map, or "" for none. With None, the map called `name` is taken, if it came as a picture.
    """
    maps = scene.world.maps.values()
    if wanted is None:
        namesakes = (land for land in maps if land.name.casefold() == name.casefold())
        return next((land for land in namesakes if scene.mark(ALIGNMENT, land)), None)
    return named(maps, wanted, "map") if wanted else None
