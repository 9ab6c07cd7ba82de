"""Generated regions: seeing one before taking it, the progress of long work, the words, and the gazetteer."""

from asyncio import to_thread

from litestar.params import JSONBody
from msgspec import Struct

from wending.app.files import command
from wending.content.generated.subjects import hex_map_named
from wending.engine.widgets.vocabulary import Value
from wending.generation.campaign.word_pages import Words, words_found
from wending.importing.map_keys.printed_region import PrintedRegion, printed_region
from wending.importing.regions import RegionPreview, region_preview
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Seen
from wending.server.routes.prep.map_keys import OfMap
from wending.server.served_campaign import Drafting
from wending.server.uploads import scene_of


class RegionWanted(Seen, frozen=True, kw_only=True):
    """The arguments of `generate-region`, with a seed, so that sending them as an act gives the same region."""

    args: dict[str, Value]


class WordsSearch(Struct, frozen=True):
    """A search of the tables of words, and the name of the one that is `opened`."""

    sought: str = ""
    opened: str = ""


@route("region/preview", ("gm",))
async def preview_region(request: ApiRequest, data: JSONBody[RegionWanted]) -> RegionPreview:
    caller = caller_of(request)
    scene = caller.viewpoint(Seen(group=data.group)).scene
    drafted = await caller.served.drafted(command("generate-region", data.args, group=scene.group_id))
    return await to_thread(region_preview, scene, drafted)


@route("drafting", ("gm",))
async def under_way(request: ApiRequest) -> Drafting | None:
    """How far the newest piece of long work has got, if any is under way."""
    return next(reversed(caller_of(request).served.drafting.values()), None)


@route("words", ("gm",))
async def read_words(request: ApiRequest, data: JSONBody[WordsSearch]) -> Words:
    return await to_thread(words_found, scene_of(request), data.sought, data.opened)


@route("region/print", ("gm",))
async def print_region(request: ApiRequest, data: JSONBody[OfMap]) -> PrintedRegion:
    viewpoint = caller_of(request).viewpoint(Seen())
    return await to_thread(printed_region, viewpoint, hex_map_named(viewpoint.scene, data.of))


ROUTES = (preview_region, under_way, read_words, print_region)
