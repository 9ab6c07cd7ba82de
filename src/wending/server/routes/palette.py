"""The GM's drawing tools. What is drawn with them is sent as acts."""

from litestar.params import JSONBody

from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.views.maps.palette import Palette, Purpose, palette


class PaletteFor(Seen, frozen=True, kw_only=True):
    purpose: Purpose


@route("palette", ("gm",))
async def tools(request: ApiRequest, data: JSONBody[PaletteFor]) -> Palette:
    return palette(caller_of(request).viewpoint(data), data.purpose)


ROUTES = (tools,)
