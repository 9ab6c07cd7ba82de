"""A whole view at once, by name and not by id: what `wending show` prints."""

from typing import Any

from wending.engine.model.world import AnyMap
from wending.engine.rules.scene import Scene
from wending.engine.widgets.vocabulary import Readout
from wending.views.log import log_line
from wending.views.maps.any_map import chunks
from wending.views.maps.shapes import Chunk, HexChunk, ZoneChunk
from wending.views.now import group_view
from wending.views.viewpoint import Viewpoint


def summary(viewpoint: Viewpoint) -> dict[str, Any]:
    scene = viewpoint.scene
    groups = [id for id in scene.world.groups if scene.by is None or id == scene.group_id]
    return {
        "name": scene.world.name,
        "rules": scene.world.books,
        "groups": [_group(Scene(scene.books, scene.state, scene.by, id)) for id in groups],
        "maps": [_map(viewpoint, land) for land in scene.world.maps.values()],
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


def _map(viewpoint: Viewpoint, land: AnyMap) -> dict[str, Any]:
    gm = not viewpoint.scene.state.partial
    features = [
        {"at": each.place.label, "name": each.name, "text": each.text, "settlement": each.settlement}
        | ({} if each.kind == "keyed" else {"kind": each.kind, "state": each.state})
        | ({"gm_name": each.gm_name, "gm_text": each.gm_text, "visibility": each.visibility} if gm else {})
        for each in viewpoint.scene.world.features_on(land.id)
    ]
    drawn = chunks(land, viewpoint.seeing)
    places = {label: facts for chunk in drawn for label, facts in _places(chunk)}
    links = [link for chunk in drawn if isinstance(chunk, ZoneChunk) for link in chunk.links]
    return {"name": land.name, "kind": land.kind, "places": places, "features": features} | (
        {"links": links} if links else {}
    )


def _places(chunk: Chunk) -> list[tuple[str, dict[str, str]]]:
    if isinstance(chunk, ZoneChunk):
        return [(each.label, {"light": each.light, "fog": each.fog}) for each in chunk.zones if not each.exit]
    if isinstance(chunk, HexChunk):
        return [(each.label, {"terrain": each.terrain, "fog": each.fog}) for each in chunk.hexes]
    return [
        (each.label, {"terrain": each.ground, "fog": "seen" if each.known else "unknown"}) for each in chunk.squares
    ]
