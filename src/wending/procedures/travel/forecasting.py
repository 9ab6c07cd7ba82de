"""What a forecast needs to know of a journey: how a group carries on, and what else it might have chosen."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from wending.engine.rules.action import Foresight
from wending.engine.rules.scene import Scene
from wending.mapping.atlas import hex_cell
from wending.procedures.travel.itinerary import plan_underway
from wending.procedures.travel.overland import Overland, T, goal_of


def _next_action(book: Overland[T], scene: Scene, args: T, stalled: bool) -> str | None:
    """The action that carries the journey on, or None once the group is there."""
    if scene.place.label == goal_of(scene, args):
        return None
    if stalled and book.day_is_done(scene, args):
        return book.camp.name
    return "travel-on" if plan_underway(scene) else "travel"


def _alternatives(book: Overland[T], scene: Scene, args: T) -> Iterator[tuple[str, dict[str, str]]]:
    """The other route and paces that are worth comparing, each with its title and its change to the arguments."""
    goal, route = hex_cell(goal_of(scene, args)), "safest" if args.route == "quickest" else "quickest"
    if book.safe_price and book.route(scene, goal, replace(args, route=route)) != book.route(scene, goal, args):
        yield f"{route.capitalize()} route", {"route": route}
    for title, changes in {**book.paces, **book.other_paces(scene, args)}.items():
        if replace(args, **changes) != args:
            yield title, changes


def foresight(book: Overland[T]) -> Foresight[T]:
    return Foresight(partial(_next_action, book), partial(_alternatives, book))
