"""The bestiary that comes with Wending, for the GM to read and to take creatures from."""

from litestar.params import JSONBody
from msgspec import Struct

from wending.content.creature_card import creature_card, matching
from wending.content.roster import creature_called
from wending.engine.widgets.vocabulary import Card, Offer
from wending.generation.bestiary import bestiary
from wending.server.guard import ApiRequest, route
from wending.server.uploads import scene_of


class BestiarySearch(Struct, frozen=True):
    sought: str = ""


@route("bestiary", ("gm",))
async def browse_bestiary(request: ApiRequest, data: JSONBody[BestiarySearch]) -> list[Card]:
    """A card for each creature that matches, and that the campaign does not have yet."""
    world = scene_of(request).world
    return [
        creature_card(each, [Offer("add-creatures", "Add to the campaign", "add", {"creatures": [each]})])
        for each in matching(bestiary(), data.sought)
        if not creature_called(world, each.name)
    ]


ROUTES = (browse_bestiary,)
