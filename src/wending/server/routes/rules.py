"""The rulebooks and their calculators, and previewing, loading and saving a file of house rules."""

from asyncio import to_thread
from typing import Any

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.analysis.calculator import Calculated, calculate
from wending.engine.rules.scene import Scene
from wending.formats.source import Source
from wending.formats.toml_files import MOST_BYTES
from wending.importing.house_rules import (
    RulesImport,
    RulesPreview,
    house_rules_as_toml,
    plan_house_rules,
    rules_preview,
)
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.uploads import act_once, scene_of
from wending.views.books import BookView, book_view
from wending.views.shapes import Reply

LARGEST_UPLOAD = MOST_BYTES * 2
"""The largest request, in bytes, with room for base64."""


class Calculate(Struct, frozen=True):
    """A question for one of a book's calculators. With no `dice`, one that rolls gives its odds."""

    book: str
    question: str
    args: dict[str, Any] = {}
    dice: tuple[int, ...] | None = None


class RulesUpload(Struct, frozen=True):
    """A file of house rules. `key` makes a retry harmless.

    With `only`, every setting that the file leaves out goes back to the book.
    """

    filename: str
    content: bytes
    only: bool = False
    key: str = ""


async def _plan(request: ApiRequest, data: RulesUpload) -> RulesImport:
    return await to_thread(plan_house_rules, scene_of(request), Source(data.content, data.filename), only=data.only)


@route("import/rules/preview", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def preview_rules(request: ApiRequest, data: JSONBody[RulesUpload]) -> RulesPreview:
    return rules_preview(await _plan(request, data))


@route("import/rules", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def bring_rules(request: ApiRequest, data: JSONBody[RulesUpload]) -> Reply:
    command = (await _plan(request, data)).command
    return act_once(request, command, data.key)


@route("rules/toml", ("gm",))
async def rules_as_toml(request: ApiRequest) -> Response[bytes]:
    return Response(house_rules_as_toml(scene_of(request)), media_type="application/toml")


@route("rules", ("gm",))
async def rules(request: ApiRequest) -> list[BookView]:
    campaign = caller_of(request).served.campaign
    scene = Scene(campaign.books, campaign.state)
    order = [*(book for book in scene.listed if not book.always), *campaign.books.values()]
    return sorted((book_view(scene, book) for book in dict.fromkeys(order)), key=lambda view: not view.has_form)


@route("calc", ("gm",))
async def calc(request: ApiRequest, data: JSONBody[Calculate]) -> Calculated:
    campaign = caller_of(request).served.campaign
    return calculate(campaign.books, data.book, data.question, data.args, data.dice, campaign.state.world)


ROUTES = (rules, calc, preview_rules, bring_rules, rules_as_toml)
