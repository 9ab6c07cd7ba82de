"""Searching all that the GM can do: every offer on any of their screens, the drawing tools, and any other action."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple, get_args

from msgspec import json
from msgspec.structs import replace

from wending.engine.model.feature import Place
from wending.engine.rules.action import Action, may_send
from wending.engine.rules.arguments import arguments
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.widgets.slots import Slot
from wending.engine.widgets.vocabulary import Card, Grid, Offer, Tool, Widget
from wending.views.maps.palette import Purpose
from wending.views.search.in_the_prep import prep_cards
from wending.views.search.query import Query
from wending.views.search.shapes import Hit, ToOffer, ToTool
from wending.views.viewpoint import Viewpoint


class _Offered(NamedTuple):
    """An offer, and what it is `about` in words."""

    offer: Offer
    about: str


def everyday_actions(viewpoint: Viewpoint) -> Iterator[Hit]:
    """What is offered before anything has been typed: the group's offers, and the GM's tools."""
    scene = viewpoint.scene
    return map(_hit, [*_in_slot(scene, "status"), *_in_slot(scene, "tools")])


def actions(viewpoint: Viewpoint, query: Query, picked: Place | None) -> Iterator[Hit]:
    """The actions whose names have some of the words, where any others say what the action is about."""
    found: dict[bytes, _Offered] = {}
    for each in _all(viewpoint, query, picked):
        if _fits(each, query):
            found.setdefault(json.encode([each.offer.action, each.offer.args, each.offer.title]), each)
    yield from map(_hit, found.values())
    if land := viewpoint.land:
        for purpose in get_args(Purpose):
            for tool in viewpoint.scene.widgets(purpose, land.id):
                if isinstance(tool, Tool) and query.is_in(tool.offer.title, tool.offer.action):
                    yield Hit(ToTool(purpose, tool.offer.title), tool.offer.title, tool.offer.icon, "Draw on the map")


def other_actions(viewpoint: Viewpoint, query: Query, offered: Iterable[Hit]) -> Iterator[Hit]:
    """The actions that are not among those `offered`, each with a form that asks for all that it takes."""
    scene = viewpoint.scene
    taken = {hit.to.offer.action for hit in offered if isinstance(hit.to, ToOffer)}
    for book, action in scene.parts_by_book(Action):
        if query.is_in(action.title, action.name) and _has_a_form(action) and may_send(scene, action):
            form = offer(scene, action)
            if form.action not in taken and (not action.maps or scene.runs_here(book.id, *action.maps)):
                yield _hit(_Offered(form, action.name.replace("-", " ")))


def _has_a_form(action: Action[Any]) -> bool:
    """Whether a person could fill in all that the action needs."""
    return all(each.shown or not each.field.required for each in arguments(action.args).values())


def _fits(offered: _Offered, query: Query) -> bool:
    name = f"{offered.offer.title} {offered.offer.action}"
    return query.touches(name) and query.is_in(name, offered.about)


def _hit(offered: _Offered) -> Hit:
    return Hit(ToOffer(offered.offer), offered.offer.title, offered.offer.icon, offered.about)


def _all(viewpoint: Viewpoint, query: Query, picked: Place | None) -> Iterator[_Offered]:
    """Every offer, with those of play before those of the prep."""
    scene = viewpoint.scene
    yield from _in_slot(scene, "status")
    if picked:
        yield from _in_slot(scene, "place", str(picked), picked.label)
    yield from _in_slot(scene, "tools")
    if here := scene.group.place:
        yield from _in_slot(scene, "place", str(here), here.label)
    yield from _in_slot(scene, "camp")
    for member in scene.members:
        yield from _in_slot(scene, "character", member.id, member.name)
    yield from _in_slot(scene, "packs")
    yield from _in_slot(scene, "world")
    yield from _in_slot(scene, "roamers")
    yield from _among((card for _, card in prep_cards(viewpoint, query)), "")
    if land := viewpoint.land:
        for purpose in get_args(Purpose):
            yield from _in_slot(scene, purpose, land.id, land.name)


def _in_slot(scene: Scene, slot: Slot, target: str = "", about: str = "") -> Iterator[_Offered]:
    for each in _among(scene.widgets(slot, target), about):
        yield _Offered(replace(each.offer, shown_in=(slot, target)), each.about)


def _among(widgets: Iterable[Widget], about: str) -> Iterator[_Offered]:
    for widget in widgets:
        if isinstance(widget, Offer):
            yield _Offered(widget, about)
        elif isinstance(widget, Card):
            yield from _among(widget.offers, _joined(widget.title, about or widget.section))
        elif isinstance(widget, Grid):
            cells = (cell for _, row in widget.rows for cell in row)
            yield from (_Offered(cell.offer, _joined(cell.title, about)) for cell in cells if cell.offer)


def _joined(thing: str, holder: str) -> str:
    return f"{thing}, {holder}" if holder else thing
