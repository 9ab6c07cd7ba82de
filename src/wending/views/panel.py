"""The books' widgets for one slot, cut to what the viewer may do, each unavailable offer saying why."""

from collections.abc import Callable, Iterable, Iterator
from typing import get_args

from msgspec import json
from msgspec.structs import replace

from wending.analysis.rehearsal import Rehearsal
from wending.engine.model.calendar import moment
from wending.engine.model.feature import Place
from wending.engine.rules.action import action_named, may_send, must_propose
from wending.engine.rules.answers import AtAGlance, NoSurprises
from wending.engine.rules.command import Command, Denied
from wending.engine.rules.remembering import remembered
from wending.engine.rules.run import Done, run
from wending.engine.rules.scene import Scene
from wending.engine.widgets.slots import GmPanelSlot, Slot
from wending.engine.widgets.vocabulary import Card, Chance, Grid, GridCell, Offer, Reach, Readout, Refusal, Row
from wending.views.notes.links import with_notes
from wending.views.previews.chances import chances
from wending.views.shapes import Panel
from wending.views.viewpoint import Viewpoint
from wending.views.widgets import widgets_in

FROZEN = Refusal("The GM has frozen play for the moment.")
UNDERWAY = Refusal("This has been sent, and waits for a roll or a ruling.")

_SEARCHED: tuple[Slot, ...] = ("prep", "tables", "encounter-tables")


def look(viewpoint: Viewpoint, slot: Slot, target: str = "") -> Panel:
    """The panel for a slot.

    `target` is a label on the map on show, a character's id, or words to look for in the prep.
    """
    scene = viewpoint.scene
    if slot in get_args(GmPanelSlot) and scene.state.partial:
        raise Denied("Only the GM can see the prep.")
    if slot == "place":
        land = viewpoint.land
        if land is None or (label := land.label(target)) is None:
            raise Denied(f"“{target[:40]}” is not a place on the map.")
        return place_panel(viewpoint, Place(land.id, label))
    if slot == "character":
        if target not in scene.world.characters:
            raise Denied("There is no such character.")
        return panel(viewpoint, scene.world.characters[target].name, slot, target)
    return panel(viewpoint, slot.capitalize(), slot, target if slot in _SEARCHED else "")


def place_panel(viewpoint: Viewpoint, place: Place) -> Panel:
    """The panel for a place. Where its label is only coordinates, the title also says what lies there."""
    world, title = viewpoint.scene.world, place.label
    if place.map not in world.maps or world.maps[place.map].gridded:
        nothing = "unknown" if viewpoint.scene.state.partial else "off the map"
        title += f", {world.ground_at(place) or nothing}"
    return panel(viewpoint, title, "place", str(place))


def panel(viewpoint: Viewpoint, title: str, slot: Slot, target: str = "") -> Panel:
    """The books' widgets for a slot, sorted by kind, with only the offers that this viewer may send."""
    widgets = widgets_in(viewpoint.scene, slot, target) if viewpoint.scene.group_id else []

    def shown(offers: Iterable[Offer]) -> list[Offer]:
        return [replace(each, shown_in=(slot, target)) if each.fields else each for each in offered(viewpoint, offers)]

    cards = (with_notes(viewpoint, each) for each in widgets if isinstance(each, Card))
    return Panel(
        title,
        [each for each in widgets if isinstance(each, Readout)],
        shown(each for each in widgets if isinstance(each, Offer)),
        [replace(each, offers=tuple(shown(each.offers))) for each in cards],
        next((each for each in widgets if isinstance(each, Reach)), None),
        [_with_shown_offers(each, shown) for each in widgets if isinstance(each, Grid)],
    )


def _with_shown_offers(grid: Grid, shown: Callable[[Iterable[Offer]], list[Offer]]) -> Grid:
    def cut(cell: GridCell) -> GridCell:
        if cell.offer is None:
            return cell
        return replace(cell, offer=next(iter(shown([cell.offer])), None))

    return replace(grid, rows=tuple((title, tuple(map(cut, cells))) for title, cells in grid.rows))


def offered(viewpoint: Viewpoint, offers: Iterable[Offer]) -> list[Offer]:
    """The offers that this viewer may send, each with the refusal that it would meet. The TV has none."""
    scene = viewpoint.scene
    if viewpoint.screen:
        return []
    allowed = [offer for offer in offers if may_send(scene, action_named(scene, offer.action))]
    if scene.is_from_home:
        return [*_from_home(viewpoint, allowed)]
    return [_tried(viewpoint, offer) for offer in allowed]


def _from_home(viewpoint: Viewpoint, offers: Iterable[Offer]) -> Iterator[Offer]:
    """The offers that can be sent from home, and the journeys, which can only be tried out."""
    scene = viewpoint.scene
    for offer in offers:
        action = action_named(scene, offer.action)
        if action.at_home:
            yield _tried(viewpoint, offer)
        elif action.foresight:
            who, when = scene.character(None).name, moment(scene.clock)
            assumes = f"Assumes that {who} sets out alone on {when}, with this pack, in fair weather."
            yield replace(offer, title="The way there", assumes=assumes)


def _sent_from(viewpoint: Viewpoint, offer: Offer) -> Command | None:
    """The command of this offer that the group is still waiting on, if there is one."""
    for command in viewpoint.underway:
        sender = Scene(viewpoint.scene.books, viewpoint.scene.state, command.by, command.group)
        if command.action == offer.action and sender.group_id == viewpoint.scene.group_id:
            return command
    return None


def _as_sent(row: Row, command: Command) -> Row:
    given = command.args.get("rows", {}).get(row.id, {})
    return replace(row, fields=tuple(replace(field, value=given.get(field.name, field.value)) for field in row.fields))


def _tried(viewpoint: Viewpoint, offer: Offer) -> Offer:
    """An offer with its refusal or its odds, found by trying it.

    One with fields is not tried, since other values than those it starts with may succeed.
    """
    scene, action = viewpoint.scene, action_named(viewpoint.scene, offer.action)
    if must_propose(scene, action):
        offer = replace(offer, title=f"Propose to {offer.title[0].lower()}{offer.title[1:]}")
    if viewpoint.frozen and scene.by:
        return replace(offer, refusal=FROZEN)
    if offer.rows and (sent := _sent_from(viewpoint, offer)):
        return replace(offer, rows=tuple(_as_sent(row, sent) for row in offer.rows), refusal=UNDERWAY)
    if offer.fields or offer.rows:
        return offer
    found = _trial(scene, offer.action, json.encode(offer.args).decode())
    if isinstance(found, Refusal):
        return replace(offer, refusal=found)
    return replace(offer, chances=found) if found else offer


@remembered
def _trial(scene: Scene, action: str, args: str) -> Refusal | tuple[Chance, ...]:
    """The refusal that an action would meet, or else its odds if it is all one roll. Its arguments are in JSON."""
    command, answers = Command("", action, json.decode(args), scene.sender, scene.group_id), NoSurprises()
    odds_only = action_named(scene, action).odds_only
    outcome = run(scene.books, scene.state, command, answers if odds_only else AtAGlance())
    if isinstance(outcome, Done) and odds_only:
        return tuple(chances(Rehearsal([outcome], answers.checks).risks()))
    return outcome if isinstance(outcome, Refusal) else ()
