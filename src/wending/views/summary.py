"""A whole view at once, by name and not by id: what `wending show` prints."""

from typing import Any

from wending.engine.scene import Scene
from wending.engine.widgets import Readout
from wending.maps.hexes import HexMap
from wending.views.hex_map import chunks, fog_of
from wending.views.log import log_line
from wending.views.now import group_view
from wending.views.vantage import Vantage


def summary(vantage: Vantage) -> dict[str, Any]:
    scene = vantage.scene
    groups = [id for id in scene.world.groups if scene.by is None or id == scene.group_id]
    return {
        "name": scene.world.name,
        "rules": scene.world.books,
        "groups": [_group(Scene(scene.books, scene.state, scene.by, id)) for id in groups],
        "maps": [_map(scene, land) for land in scene.world.maps.values()],
        "waiting": [question.prompt for wait in vantage.waiting for question in wait.questions],
        "log": [
            {"entry": line.entry, "when": line.when, "text": line.text, "why": line.why}
            for line in map(log_line, vantage.log)
        ],
    }


def _group(scene: Scene) -> dict[str, Any]:
    view = group_view(scene)
    characters = [
        {
            "name": member.name,
            "kind": member.kind,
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


def _map(scene: Scene, land: HexMap) -> dict[str, Any]:
    world, known = scene.world, scene.known if scene.group_id else scene.world
    hexes = (each for chunk in chunks(world, land, fog_of(land, known), land.hexes.chunks) for each in chunk.hexes)
    features = [
        {"at": place.label, "name": each.name, "text": each.text, "settlement": each.settlement}
        | (
            {}
            if scene.state.partial
            else {"gm_name": each.gm_name, "gm_text": each.gm_text, "visibility": each.visibility}
        )
        for place in sorted(place for place in world.keyed if place.map == land.id)
        for each in world.features_at(place)
    ]
    places = {each.label: {"terrain": each.terrain, "fog": each.fog} for each in hexes}
    return {"name": land.name, "kind": land.kind, "places": places, "features": features}
