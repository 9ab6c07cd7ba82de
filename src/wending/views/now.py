"""The present: the group, where it stands, and what waits."""

from msgspec.structs import replace

from wending.engine.model.calendar import time_of
from wending.engine.rules.daylight import is_night
from wending.engine.rules.remembering import remembered
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Readout
from wending.views.at_home import at_home
from wending.views.factions.territory import territories
from wending.views.maps.presenters import presenter
from wending.views.maps.roamers import roamer_tokens
from wending.views.notes.links import linked_note
from wending.views.panel import panel, place_panel
from wending.views.place_name import place_name
from wending.views.shapes import GmOnly, GmSwitches, GroupView, Handout, Member, Now, StoppedGroup
from wending.views.viewpoint import Viewpoint
from wending.views.widgets import widgets_in


def now(viewpoint: Viewpoint) -> Now:
    """The part of a view that describes the present, for one viewer."""
    scene = viewpoint.scene
    group = _own_group(scene) if scene.group_id else None
    here = place_panel(viewpoint, scene.here) if group and group.place else None
    sight = presenter(viewpoint.land).sight(viewpoint.visible.known) if viewpoint.land else ()
    return Now(
        scene.world.name,
        scene.by,
        group,
        panel(viewpoint, group.name if group else "", "home" if scene.is_from_home else "status"),
        here,
        sight,
        viewpoint.waiting,
        viewpoint.frozen,
        viewpoint.undo,
        viewpoint.screen,
        None if viewpoint.is_gm or not viewpoint.handout else _with_note(viewpoint, viewpoint.handout),
        _gm_only(viewpoint, viewpoint.switches) if viewpoint.switches else None,
        _company(scene) if group and scene.state.partial else [],
        place_name(scene.world, scene.here) if here else "",
        viewpoint.to_roll,
        board=viewpoint.board,
        home=at_home(viewpoint) if scene.is_from_home else None,
    )


@remembered
def _own_group(scene: Scene) -> GroupView:
    return group_view(scene)


def _with_note(viewpoint: Viewpoint, handout: Handout) -> Handout:
    return replace(handout, note=linked_note(viewpoint, handout.text))


def _company(scene: Scene) -> list[GroupView]:
    others = (Scene(scene.books, scene.state, group=id) for id in scene.world.groups if id != scene.group_id)
    return [group_view(other, sheets=False) for other in others]


def group_view(scene: Scene, *, sheets: bool = True) -> GroupView:
    group, place = scene.group, scene.group.place
    members = [
        Member(
            each.id,
            each.name,
            each.kind,
            each.hp,
            each.max_hp,
            each.place.label if each.place else None,
            each.size,
            [w for w in widgets_in(scene, "member", each.id) if isinstance(w, Readout)] if sheets else [],
        )
        for each in scene.members
    ]
    return GroupView(
        group.id,
        group.name,
        place.map if place else None,
        place.label if place else None,
        group.believes or None,
        scene.clock,
        scene.world.calendar.date(scene.clock),
        time_of(scene.clock),
        is_night(scene),
        group.leader,
        members,
    )


def _gm_only(viewpoint: Viewpoint, switches: GmSwitches) -> GmOnly:
    scene, showing = viewpoint.scene, viewpoint.showing
    return GmOnly(
        switches,
        [group_view(Scene(scene.books, scene.state, group=id)) for id in scene.world.groups],
        [presenter(land).info() for land in scene.world.maps.values()],
        panel(viewpoint, "", "tools").offers,
        viewpoint.redo,
        replace(showing, handout=_with_note(viewpoint, showing.handout)) if showing else None,
        viewpoint.on_tv,
        viewpoint.trouble,
        _stopped(scene),
        roamer_tokens(scene, viewpoint.land.id) if viewpoint.land and scene.group_id else [],
        territories(scene.world, viewpoint.land.id) if viewpoint.land else [],
    )


def _stopped(scene: Scene) -> list[StoppedGroup]:
    others = (Scene(scene.books, scene.state, group=id) for id in scene.world.groups if id != scene.group_id)
    return [
        StoppedGroup(other.group.id, other.group.name, each)
        for other in others
        for each in other.widgets("stopped")
        if isinstance(each, Readout)
    ]
