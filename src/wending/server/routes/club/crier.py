"""The town crier, as a file for the GM to pass on."""

from asyncio import to_thread
from time import time
from typing import Annotated
from zoneinfo import ZoneInfo

from litestar import Response
from litestar.params import JSONBody
from msgspec import Meta, Struct

from wending.app.club.crier import Crier
from wending.server.guard import ApiRequest, caller_of, route


class WhichCrier(Struct, frozen=True):
    """A request for the crier, with its dates in the time zone of this name, or else in the server's."""

    zone: Annotated[str, Meta(max_length=64)] = ""


def _zone(name: str) -> ZoneInfo | None:
    try:
        return ZoneInfo(name)
    except (LookupError, OSError, ValueError):
        return None


@route("crier", ("gm",))
async def crier_file(request: ApiRequest, data: JSONBody[WhichCrier]) -> Response[bytes]:
    page = await to_thread(Crier(caller_of(request).served.campaign, time()).page, _zone(data.zone))
    return Response(page.encode(), media_type="application/octet-stream")


ROUTES = (crier_file,)
