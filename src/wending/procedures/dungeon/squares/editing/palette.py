"""The tools for what stands on a square map: in its palette, and on the panel of a square."""

from collections.abc import Callable, Iterator

from msgspec.structs import replace

from wending.engine.model.feature import Place
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Display, Scene, display
from wending.engine.widgets.vocabulary import Card, Offer, Paint, Tool, Widget
from wending.mapping.common_tools import paints
from wending.mapping.square.floor import square_cell
from wending.maps.square.map import SquareMap
from wending.procedures.dungeon.squares.editing.dropping import darkening, drop_light, drop_room
from wending.procedures.dungeon.squares.editing.ground import square_offers
from wending.procedures.dungeon.squares.editing.hanging_doors import drop_door
from wending.procedures.dungeon.squares.walking import walking_on

_DOORS = (
    Paint("Plain", {"secret": False, "locked": False}),
    Paint("Locked", {"secret": False, "locked": True}),
    Paint("Secret", {"secret": True, "locked": False}),
    Paint("Secret and locked", {"secret": True, "locked": True}),
)


def door_tool(scene: Scene, land: SquareMap) -> Tool:
    hanging = offer(scene, drop_door, {"map": land.id}, ask=[])
    return Tool(hanging, "side", "Tap the side of a square. It replaces the wall.", _DOORS)


def light_tool(scene: Scene, land: SquareMap) -> Tool:
    dropping = offer(scene, drop_light, {"map": land.id}, ask=[])
    sorts = paints("sort", "torch", "candle", "lantern", "campfire")
    return Tool(dropping, "tap", "Tap a square. Lights matter once the map is dark.", sorts)


def room_tool(scene: Scene, land: SquareMap) -> Tool:
    noting = offer(scene, drop_room, {"map": land.id}, ask=["text", "gm_text"])
    return Tool(noting, "box", "Write the note, and drag over the room it is for.")


@display("editor")
def furnishing_tools(scene: Scene, map: str) -> Iterator[Widget]:
    book, land = walking_on(scene, map), scene.world.map_as(SquareMap, map)
    if book is None or land is None:
        return
    if book.palette:
        yield from book.palette(scene, land)
    else:
        yield from (door_tool(scene, land), light_tool(scene, land), room_tool(scene, land), darkening(scene, land))


def things_to_drop(book: str, drops: Callable[[Scene, dict[str, str]], tuple[Offer, ...]]) -> Display:
    """The GM's offers to furnish and change a square, on the maps of the book with this id.

    `drops` gives the book's offers, from the arguments that name the square. The book must list `edit_square`.
    """

    def widgets(scene: Scene, target: str) -> Iterator[Widget]:
        place = Place.of(target)
        land = scene.world.map_as(SquareMap, place.map)
        if land is None or land.book != book or scene.state.partial:
            return
        if square := land.squares.get(square_cell(place.label)):
            offers = drops(scene, {"at": place.label, "map": place.map})
            editing = tuple(replace(each, importance="editing") for each in offers)
            yield Card("drop", "Drop here", "add", offers=editing, importance="editing")
            yield from square_offers(scene, place, square)
            yield replace(darkening(scene, land), importance="editing")

    return Display("place", widgets)
