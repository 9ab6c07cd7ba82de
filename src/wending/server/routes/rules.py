"""The rulebooks and their calculators, files of house rules, and changing the campaign's game."""

from asyncio import to_thread
from typing import Any

from litestar import Response
from litestar.params import JSONBody
from msgspec import Struct

from wending.analysis.calculator import Calculated, calculate
from wending.content.procedure.keeper import Keeper, keeping_book
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Option
from wending.formats.source import Source
from wending.formats.toml_files import MOST_BYTES
from wending.importing.game_change import ChangePreview, GameChange, change_preview, plan_change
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


class NewGame(Struct, frozen=True):
    """The game to change to: the id of a `preset`, or else a procedure's file. `key` makes a retry harmless."""

    preset: str = ""
    filename: str = ""
    content: bytes = b""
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
    addable = (book for book in campaign.books.values() if not book.each(Keeper))
    order = [*(book for book in scene.listed if not book.always), *addable]
    return sorted((book_view(scene, book) for book in dict.fromkeys(order)), key=lambda view: not view.has_form)


@route("rules/games", ("gm",))
async def games(request: ApiRequest) -> list[Option]:
    _, keeper = keeping_book(scene_of(request).books)
    return [Option(id, preset.name) for id, preset in keeper.presets.items()]


async def _plan_change(request: ApiRequest, data: NewGame) -> GameChange:
    return await to_thread(plan_change, scene_of(request), data.preset or Source(data.content, data.filename))


@route("rules/change/preview", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def preview_change(request: ApiRequest, data: JSONBody[NewGame]) -> ChangePreview:
    return await to_thread(change_preview, await _plan_change(request, data))


@route("rules/change", ("gm",), request_max_body_size=LARGEST_UPLOAD)
async def change_game(request: ApiRequest, data: JSONBody[NewGame]) -> Reply:
    return act_once(request, (await _plan_change(request, data)).command, data.key)


@route("calc", ("gm",))
async def calc(request: ApiRequest, data: JSONBody[Calculate]) -> Calculated:
    campaign = caller_of(request).served.campaign
    return calculate(campaign.books, data.book, data.question, data.args, data.dice, campaign.state.world)


ROUTES = (rules, calc, preview_rules, bring_rules, rules_as_toml, games, preview_change, change_game)
