"""A picture brought in as a map, and maps sent out as pictures. The work is done off the event loop."""

from asyncio import to_thread

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.app import prints
from wending.content.maps.picture_marks import Horizon
from wending.engine.rules.command import Denied
from wending.formats.source import Source
from wending.importing.pictures.plan import PictureImport, plan_picture
from wending.importing.pictures.preview import PictureStudy, changed_hexes, study
from wending.maps.alignment import Alignment
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.server.served_campaign import Drafting
from wending.server.uploads import LARGEST_MAP_UPLOAD, act_once, scene_of
from wending.views.drawing.sheet import FOR_A_SCREEN, FOR_PRINT
from wending.views.shapes import Reply


class PictureFile(Struct, frozen=True, kw_only=True):
    """A picture, with its `content` in base64."""

    filename: str
    content: bytes


class AlignedPicture(PictureFile, frozen=True, kw_only=True):
    """A picture and its grid: a new map, as for a `FileUpload`, unless it `replaces` that of the map with this id."""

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
async def study_picture(request: ApiRequest, data: JSONBody[PictureFile]) -> PictureStudy:
    return await to_thread(study, scene_of(request), Source(data.content, data.filename))


async def _plan(request: ApiRequest, data: AlignedPicture) -> PictureImport:
    with caller_of(request).served.showing(data.key, Drafting("picture")) as progress:
        return await to_thread(
            plan_picture,
            Source(data.content, data.filename),
            data.alignment,
            data.name,
            replaces=data.replaces or None,
            horizon=data.horizon,
            start=data.start or "",
            entrance=data.entrance or "",
            group=data.group,
            progress=progress,
        )


@route("import/picture/changes", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def picture_changes(request: ApiRequest, data: JSONBody[AlignedPicture]) -> list[str]:
    return changed_hexes(scene_of(request).world, await _plan(request, data))


@route("import/picture", ("gm",), request_max_body_size=LARGEST_MAP_UPLOAD)
async def bring_picture(request: ApiRequest, data: JSONBody[AlignedPicture]) -> Reply:
    plan = await _plan(request, data)
    return act_once(request, plan.command, data.key, plan.pictures)


@route("map/print", ("gm",))
async def print_map(request: ApiRequest, data: JSONBody[MapPrint]) -> Response[bytes]:
    caller, longest = caller_of(request), FOR_PRINT if data.fine else FOR_A_SCREEN
    campaign, viewpoint = caller.served.campaign, caller.viewpoint(data)
    if (land := viewpoint.land) is None:
        raise Denied("The campaign has no map yet.")
    if data.players:
        drawn = await to_thread(prints.players_map, campaign, viewpoint.scene.group.id, land.id, longest=longest)
    else:
        drawn = await to_thread(prints.gms_map, campaign, land.id, longest)
    return Response(drawn.encode(), media_type="image/svg+xml")


ROUTES = (study_picture, picture_changes, bring_picture, print_map)
