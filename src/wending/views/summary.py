"""A whole view at once, by name and not by id: what `wending show` prints."""

from typing import Any

from wending.content.living.factions.faction import Faction, faction_with_id, factions_of, progress_of
from wending.engine.model.feature import Feature
from wending.engine.model.world import AnyMap, World
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Readout
from wending.views.leads import lead_facts
from wending.views.log import log_line
from wending.views.maps.presenters import presenter
from wending.views.now import group_view
from wending.views.viewpoint import Viewpoint


def summary(viewpoint: Viewpoint) -> dict[str, Any]:
    scene = viewpoint.scene
    groups = [id for id in scene.world.groups if scene.by is None or id == scene.group_id]
    factions = [_faction(scene.world, each) for each in factions_of(scene.world)]
    return {
        "name": scene.world.name,
        "rules": scene.world.books,
        "groups": [_group(Scene(scene.books, scene.state, scene.by, id)) for id in groups],
        "maps": [_map(viewpoint, land) for land in scene.world.maps.values()],
        "leads": lead_facts(scene.world),
        **({"factions": factions} if scene.by is None else {}),
        "waiting": [question.prompt for wait in viewpoint.waiting for question in wait.questions],
        "log": [
            {"entry": line.entry, "when": line.when, "text": line.text, "why": line.why}
            for line in map(log_line, viewpoint.log)
        ],
    }


def _group(scene: Scene) -> dict[str, Any]:
    view = group_view(scene)
    characters = [
        {
            "name": member.name,
            "kind": member.kind,
            "place": member.place,
            "hp": member.hp,
            "max_hp": member.max_hp,
            "status": [readout.text for readout in member.readouts],
            "pack": [{"name": item.name, "count": item.count} for item in scene.world.pack(member.id)],
        }
        for member in view.members
    ]
    return {
        "name": view.name,
        "map": scene.land.name if view.map else None,
        "place": view.place,
        "clock": view.clock,
        "when": f"{view.date}, {view.time}",
        "members": [member.name for member in view.members],
        "characters": characters,
        "status": {each.label: each.text for each in scene.widgets("status") if isinstance(each, Readout)},
    }


def _faction(world: World, faction: Faction) -> dict[str, Any]:
    progress, rival = progress_of(world, faction), faction_with_id(world, faction.rival)
    return {
        "name": faction.name,
        "goal": faction.goal,
        "resources": faction.resources,
        "rival": rival.name if rival else None,
        "seat": faction.seat.label if faction.seat else None,
        "territory": [each.label for each in faction.territory],
        "steps": [each.text for each in faction.steps],
        "turns": len(progress.turns),
        "marks": progress.marks,
        "steps_done": len(progress.done),
        "steps_waiting": sum(each.ruling == "proposed" for each in progress.done),
        "waiting": [
            step.text for step, done in zip(faction.steps, progress.done, strict=False) if done.ruling == "proposed"
        ],
    }


def _map(viewpoint: Viewpoint, land: AnyMap) -> dict[str, Any]:
    gm = not viewpoint.scene.state.partial
    features = [_feature(each, gm=gm) for each in viewpoint.scene.world.features_on(land.id)]
    shown = presenter(land)
    facts: dict[str, Any] = {
        "name": land.name,
        "kind": land.kind,
        "places": shown.place_facts(viewpoint.visible),
        "features": features,
    }
    if links := shown.links(viewpoint.visible):
        facts["links"] = links
    return facts


def _feature(feature: Feature, *, gm: bool) -> dict[str, object]:
    facts: dict[str, object] = {
        "at": feature.place.label,
        "name": feature.name,
        "text": feature.text,
        "settlement": feature.settlement,
    }
    if feature.kind != "keyed":
        facts |= {"kind": feature.kind, "state": feature.state}
    if gm:
        facts |= {"gm_name": feature.gm_name, "gm_text": feature.gm_text, "visibility": feature.visibility}
    return facts
