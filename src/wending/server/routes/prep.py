"""Before and beside play: the shelf of campaigns, and the rules."""

from asyncio import to_thread
from typing import Any

from litestar.datastructures import State
from litestar.params import JSONBody
from msgspec import Struct

from wending.analysis.calculator import Calculated, calculate
from wending.engine.rules.scene import Scene
from wending.server.guard import Call, guest_of, route
from wending.server.messages import Key, Named, NewCampaign, Shelf
from wending.server.open_campaigns import Hall
from wending.server.shelf import entries, shelf_folder, starters
from wending.views.books import BookView, book_view


class Calculate(Struct, frozen=True):
    book: str
    question: str
    args: dict[str, Any] = {}
    dice: tuple[int, ...] | None = None


def _hall(state: State) -> Hall:
    hall: Hall = state.hall
    return hall


@route("campaigns", ("host",))
async def campaigns(state: State) -> Shelf:
    folder = shelf_folder()
    return Shelf(str(folder), await to_thread(entries, folder), list(starters(_hall(state).books)))


@route("campaigns/new", ("host",))
async def new_campaign(state: State, data: JSONBody[NewCampaign]) -> Key:
    return Key(_hall(state).make(data).door.gm)


@route("campaigns/open", ("host",))
async def open_campaign(state: State, data: JSONBody[Named]) -> Key:
    hall = _hall(state)
    return Key(hall.room(hall.path_of(data.id)).door.gm)


@route("rules", ("gm",))
async def rules(request: Call) -> list[BookView]:
    campaign = guest_of(request).room.campaign
    scene = Scene(campaign.books, campaign.state)
    order = [*(book for book in scene.listed if not book.always), *campaign.books.values()]
    return [book_view(scene, book) for book in dict.fromkeys(order)]


@route("calc", ("gm",))
async def calc(request: Call, data: JSONBody[Calculate]) -> Calculated:
    campaign = guest_of(request).room.campaign
    return calculate(campaign.books, data.book, data.question, data.args, data.dice, campaign.state.world.settings)


ROUTES = (campaigns, new_campaign, open_campaign, rules, calc)
