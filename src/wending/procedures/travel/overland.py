"""What a book supplies in order to run hex maps, and the routes that follow from its prices."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache, partial
from typing import Annotated, Any, Generic, Literal, TypeVar

from msgspec import Struct

from wending.engine.rules.action import Action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Field
from wending.mapping.atlas import hex_cell, label_named, place_named
from wending.maps.hex.grid import Cell
from wending.maps.hex.map import HexMap, Step
from wending.maps.hex.routes import Price, quickest
from wending.procedures.travel.allowance import Allowance
from wending.procedures.travel.boats import boats_for
from wending.procedures.travel.dead_ends import dead_ends
from wending.procedures.travel.going import Going, by_boat, on_foot
from wending.procedures.travel.leg import Crossed, Leg


class Travel(Struct, frozen=True, kw_only=True):
    """The arguments of a journey. A book extends this with its own, such as pace."""

    to: Annotated[str, line("Hex")]
    nights: Annotated[Literal["camp", "stop", "press_on"], about("When the day is done", minor=True)] = "camp"
    route: Annotated[Literal["quickest", "safest"], about("Route", minor=True)] = "quickest"
    boat: Annotated[bool, about("Use the boat", minor=True)] = True


T = TypeVar("T", bound=Travel)


def goal_of(scene: Scene, args: Travel) -> str:
    """The label of the hex that a journey is for. A player names it as they believe it, and the GM as it is."""
    as_believed = scene.by or scene.state.partial
    return label_named(scene.land, args.to) if as_believed else place_named(scene.land, args.to).label


def barred_by_water(_: Scene, going: Going) -> str | None:
    """Why a step cannot be made on foot under any book, if it cannot."""
    return "is water, which takes a boat" if going.barred else None


@dataclass(frozen=True)
class Overland(Generic[T]):
    """One book's way of travelling across a hex map.

    - `book`: the book's id.
    - `args`: the struct of a journey's arguments: `Travel`, or a subclass.
    - `price`: gives a step's cost under present conditions, in any unit.
    - `cross`: plays a step, moving the group and the clock.
    - `day_is_done`: gives the reason to stop for the night, or None if there is none.
    - `camp`: the action that makes camp.
    - `barred`: gives the reason why a step cannot be made, or None if it can.
    - `safe_price`: the price by which the safest route is chosen, if that is not simply the quickest.
    - `paces`: the alternatives that a forecast compares, each a title and a change to the arguments.
    - `foretold`: reasons from `day_is_done` that a preview leaves out, because `cross` warns of them itself.
    - `allowance`: if given, the map can shade how far the next days would take the group.
    - `other_paces`: gives more `paces`, for a book whose paces depend on the campaign.
    - `check`: refuses a journey whose arguments do not suit the campaign, before anything else is done.
    - `adapt_field`: fits a field of the journey's form to the campaign, or gives None to leave it out.
    """

    book: str
    args: type[T]
    price: Callable[[Scene, Going, T], int]
    cross: Callable[[Table, Leg, T], Crossed]
    day_is_done: Callable[[Scene, T | None], str | None]
    camp: Action[Any]
    barred: Callable[[Scene, Going], str | None] = barred_by_water
    safe_price: Callable[[Scene, Going, T], int] | None = None
    paces: Mapping[str, dict[str, str]] = field(default_factory=dict)
    foretold: tuple[str, ...] = ()
    allowance: Callable[[Scene, T], Allowance] | None = None
    other_paces: Callable[[Scene, T], Mapping[str, dict[str, str]]] = lambda _scene, _args: {}
    check: Callable[[Scene, T], None] = lambda _scene, _args: None
    adapt_field: Callable[[Scene, Field], Field | None] = lambda _scene, field: field

    def prices(self, scene: Scene, args: T, *, forced: bool = False) -> tuple[Price, list[Cell], Price]:
        """The price of a step on foot, the cells where a boat can be taken up, and the price of a step in one."""
        boats = [hex_cell(place.label) for place in boats_for(scene) if place.map == scene.land.id] if args.boat else []
        price = self.safe_price if self.safe_price and args.route == "safest" else self.price

        @cache  # Many kinds of step have the same going.
        def underfoot(going: Going) -> int | None:
            return None if self.barred(scene, going) and not forced else price(scene, going, args)

        def walking(step: Step) -> int | None:
            return underfoot(on_foot(scene, step))

        def sailing(step: Step) -> int | None:
            going = by_boat(scene, step)
            return price(scene, going, args) if going else None

        return walking, boats, sailing

    def route(self, scene: Scene, goal: Cell, args: T, *, forced: bool = False) -> list[Cell] | None:
        """The cells from the group to the goal, or None if there is no way.

        It goes straight to a neighbour, and otherwise the cheapest way, through unknown land only if it must.
        A `forced` route crosses what is barred, and tries again where the group has found no way on.
        """
        land, start = scene.land_as(HexMap), hex_cell(scene.place.label)
        walking, boats, sailing = self.prices(scene, args, forced=forced)
        avoid = frozenset[Cell]() if forced else dead_ends(scene)
        if goal in avoid:
            return None
        if (side := land.grid.side_towards(start, goal)) is not None:
            step = land.step(start, side)
            return [start, goal] if (start in boats and sailing(step)) or walking(step) else None
        search = partial(quickest, land, start, goal, walking, boats=boats, by_boat=sailing)
        return search() or (search(unknown=True, avoid=avoid) if scene.state.partial else None)
