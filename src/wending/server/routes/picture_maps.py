"""A picture brought in as a map, and maps sent out as pictures. The work is done off the event loop."""

from asyncio import to_thread

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct
from msgspec.structs import replace

from wending.app import prints
from wending.app.importing.picture_maps import cut
from wending.app.importing.ruled_grid import Ruled, ruled_on
from wending.app.pictures import data_uri, flattened, upright
from wending.content.maps.draft import HexMapDraft
from wending.content.maps.picture_marks import ALIGNMENT, Horizon
from wending.engine.rules.command import Denied
from wending.maps.alignment import Alignment
from wending.maps.hex.grid import label_of
from wending.maps.hex.map import HexMap
from wending.server.guard import Call, guest_of, route
from wending.server.messages import Seen
from wending.server.uploads import LARGEST_MAP_UPLOAD, act_once, scene_of
from wending.views.drawing.sheet import FOR_A_SCREEN, FOR_PRINT
from wending.views.maps.patches import PAPER
from wending.views.parts import Reply

LONGEST_STUDY = 3200
"""Pixels along the copy that the grid is aligned on."""


class PictureFile(Struct, frozen=True, kw_only=True):
    """`content` is in base64."""

    filename: str
    content: bytes


class PictureStudy(Struct, frozen=True):
    """A copy to align a grid on, the grid that it seems to have, and how each map's present picture was aligned."""

    uri: str
    width: int
    height: int
    ruled: Ruled | None
    alignments: dict[str, Alignment]


class AlignedPicture(PictureFile, frozen=True, kw_only=True):
    """It `replaces` the picture of the map with that id. Otherwise it is a new map, as for a `FileUpload`."""

    alignment: Alignment
    replaces: str | None = None
    name: str = ""
    horizon: Horizon | None = None
    start: str | None = None
    entrance: str | None = None
    group: str | None = None
    key: str = ""


class MapPrint(Seen, frozen=True, kw_only=True):
    """The map on show: whole, or as the group knows it. If it is `fine`, its picture is good enough to print."""

    players: bool
    fine: bool = False


@route("import/picture/study", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def study_picture(request: Call, data: JSONBody[PictureFile]) -> PictureStudy:
    scene = scene_of(request)
    alignments = {id: alignment for id, land in scene.world.maps.items() if (alignment := scene.mark(ALIGNMENT, land))}
    return await to_thread(_study, data, alignments)


def _study(file: PictureFile, alignments: dict[str, Alignment]) -> PictureStudy:
    picture = upright(file.content, file.filename)
    uri = data_uri(picture, LONGEST_STUDY, PAPER)
    return PictureStudy(uri, *picture.size, ruled_on(flattened(picture, PAPER)), alignments)


@route("import/picture/changes", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def picture_changes(request: Call, data: JSONBody[AlignedPicture]) -> list[str]:
    """The hexes that would look different."""
    land = guest_of(request).room.campaign.state.world.map_as(HexMap, data.replaces or "")
    draft = (await to_thread(cut, data.content, data.filename, data.alignment)).draft
    if land is None or not isinstance(draft, HexMapDraft):
        raise Denied("Only a hex map’s pictures can be compared.")
    return [
        label_of(cell) for cell, new in draft.hexes if (old := land.hexes.get(cell)) is None or old.patch != new.patch
    ]


@route("import/picture", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def bring_picture(request: Call, data: JSONBody[AlignedPicture]) -> Reply:
    pictured = await to_thread(cut, data.content, data.filename, data.alignment)
    if data.replaces:
        command = pictured.replacing(data.replaces)
    else:
        command = pictured.adding(data.name, data.horizon, data.start or "", data.entrance or "")
    return act_once(request, replace(command, group=data.group), data.key, pictured.pieces)


@route("map/print", ("gm",))
async def print_map(request: Call, data: JSONBody[MapPrint]) -> Response[bytes]:
    guest, longest = guest_of(request), FOR_PRINT if data.fine else FOR_A_SCREEN
    campaign, viewpoint = guest.room.campaign, guest.viewpoint(data)
    if (land := viewpoint.land) is None:
        raise Denied("The campaign has no map yet.")
    if data.players:
        drawn = await to_thread(prints.players_map, campaign, viewpoint.scene.group.id, land.id, longest=longest)
    else:
        drawn = await to_thread(prints.gms_map, campaign, land.id, longest)
    return Response(drawn.encode(), media_type="image/svg+xml")


ROUTES = (study_picture, picture_changes, bring_picture, print_map)
