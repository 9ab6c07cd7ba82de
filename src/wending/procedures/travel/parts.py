"""The actions and displays of travel, made for one book."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from msgspec.structs import replace

from wending.engine.model.feature import Place
from wending.engine.rules.action import Action
from wending.engine.rules.arguments import arguments
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import ON_HEXES, Part, only
from wending.engine.rules.scene import Scene, display
from wending.engine.widgets.vocabulary import Card, Widget
from wending.maps.hex.grid import cell_of
from wending.maps.hex.map import HexMap
from wending.procedures.day.night import unfinished_sleep
from wending.procedures.travel.boats import boats_for
from wending.procedures.travel.day_range import day_range
from wending.procedures.travel.forecasting import foresight
from wending.procedures.travel.itinerary import LEG
from wending.procedures.travel.journey import begin_journey, go_onward
from wending.procedures.travel.overland import Overland, T, Travel

_FAR = 12


def overland_parts(book: Overland[T]) -> tuple[Part, ...]:
    """The `travel` action, and all that goes with it, under one book's prices."""
    travel = Action(
        "travel",
        "Go",
        "travel",
        book.args,
        partial(begin_journey, book),
        access="leader",
        holds="group",
        maps=("hex",),
        previews=True,
        summary=_proposal,
        restated=_true_goal,
        foresight=foresight(book),
        slow=_is_far,
    )
    leg = Action(
        LEG.name,
        "Travel",
        "travel",
        LEG.args,
        partial(go_onward, book),
        access="follow-up",
        holds="group",
        maps=("hex",),
    )

    @display("place")
    def go_there(scene: Scene, target: str) -> Iterator[Widget]:
        place = Place.of(target)
        if place.map != scene.land.id or place == scene.place:
            return
        if scene.state.partial or scene.world.hex_at(place):
            fixed: dict[str, object] = {"to": place.label}
            if not boats_for(scene):
                fixed["boat"] = True
            if not book.safe_price:
                fixed["route"] = "quickest"
            form = offer(scene, travel, fixed, style="open")
            adapted = (book.adapt_field(scene, field) for field in form.fields)
            yield replace(form, fields=tuple(field for field in adapted if field))

    @display("status")
    def time_to_stop(scene: Scene, _: str) -> Iterator[Widget]:
        if unfinished_sleep(scene):
            return
        as_last_night = offer(scene, book.camp, ask=[], title="Camp as last night", importance="main")
        if reason := book.day_is_done(scene, None):
            yield Card("camp", "Time to camp", "camp", text=reason, offers=(as_last_night,), importance="main")
        else:
            yield replace(as_last_night, importance="folded")

    @display("reach")
    def how_far(scene: Scene, _: str) -> Iterator[Widget]:
        if book.allowance:
            usual = book.args(to=scene.where)
            yield day_range(scene, book, usual, book.allowance(scene, usual))

    return travel, leg, book.camp, *only(ON_HEXES, go_there, time_to_stop, how_far)


def _is_far(scene: Scene, args: Mapping[str, Any]) -> bool:
    """Whether a journey's goal is so far off that finding the way and playing its legs may take a while."""
    land, goal = scene.land, cell_of(str(args.get("to")))
    start = cell_of(scene.place.label)
    return bool(isinstance(land, HexMap) and start and goal and land.grid.distance(start, goal) >= _FAR)


def _true_goal(scene: Scene, args: Mapping[str, Any]) -> Mapping[str, Any]:
    """A player's arguments, with the hex to which their directions really lead."""
    believed = Place(scene.land.id, scene.land.label(args["to"]) or args["to"])
    return {**args, "to": scene.world.truly(scene.group, believed).label}


def _proposal(args: Travel) -> str:
    """A proposed journey in words, with any argument that is not the usual one."""
    unusual = [
        f"{each.field.label}: {each.words(given)}"
        for name, each in arguments(type(args)).items()
        if name != "to" and (given := getattr(args, name)) not in (each.field.value, None)
    ]
    return f"travel to {args.to}" + (f" ({'; '.join(unusual)})" if unusual else "")
