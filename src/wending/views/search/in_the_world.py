"""Searching the places, characters, items, leads and log that one viewer has."""

from collections.abc import Iterator

from wending.content.living.leads.lead import leads_of
from wending.content.living.roamers.tracks import tracks_on
from wending.engine.model.feature import Place
from wending.engine.model.item import Item
from wending.engine.widgets.notes import ToPlace
from wending.views.leads import lead_views
from wending.views.log import PAGE, log_line
from wending.views.maps.presenters import presenter
from wending.views.notes.links import Linker
from wending.views.notes.parsing import plain
from wending.views.search.query import Query
from wending.views.search.shapes import Destination, Hit, ToCard, ToLine
from wending.views.viewpoint import Viewpoint


def places(viewpoint: Viewpoint, query: Query) -> Iterator[Hit]:
    world = viewpoint.scene.world
    for land in world.maps.values():
        if query.is_in(land.name):
            yield Hit(ToPlace(Place(land.id, "")), land.name, "landmark", "A map")
        for each in presenter(land).search(query.text, query.is_in):
            yield Hit(ToPlace(each.place), each.title, each.icon, each.where)
        for feature in world.features_on(land.id):
            label, prose = feature.place.label, (feature.text, feature.gm_text)
            if query.is_in(feature.name, feature.gm_name, label, *prose):
                where = f"{label}, {land.name}"
                yield Hit(ToPlace(feature.place), feature.true_name, feature.icon, where, query.excerpt(*prose))


def roamers(viewpoint: Viewpoint, query: Query) -> Iterator[Hit]:
    """The roamers, which only the GM has. Each leads to its hex at the group's date, or else to where it sets out."""
    scene = viewpoint.scene
    for land in scene.world.maps.values():
        for track in tracks_on(scene.world, land.id):
            prose = track.roaming.roamer.notes, track.roaming.roamer.sign
            if query.is_in(track.name, "roamer", *prose):
                to = ToPlace(Place(land.id, track.at(scene.clock) or next(iter(track.loop), "")))
                where = f"{track.whereabouts(scene.clock).capitalize()}, {land.name}"
                yield Hit(to, track.title, "tracks", where, query.excerpt(*prose))


def characters(viewpoint: Viewpoint, query: Query) -> Iterator[Hit]:
    """The characters who are in a group, and those who lie where they fell or were left."""
    world = viewpoint.scene.world
    for each in world.characters.values():
        if not query.is_in(each.name, *each.conditions):
            continue
        group = world.group_of(each.id)
        if to := Linker(viewpoint).to_character(each):
            where = group.name if group else each.fate or ""
            yield Hit(to, each.name, "animal" if each.kind == "animal" else "person", where, ", ".join(each.conditions))


def items(viewpoint: Viewpoint, query: Query) -> Iterator[Hit]:
    world = viewpoint.scene.world
    for holder in (*world.groups, *world.characters, *sorted(id for id in world.packs if id in world.features)):
        for item in world.pack(holder):
            if query.is_in(item.name, item.gm_note) and (held := _held_by(viewpoint, holder, item)):
                to, where = held
                if item.count > 1:
                    where += f" ({item.amount})"
                yield Hit(to, item.name, "pack", where, query.excerpt(item.gm_note))


def _held_by(viewpoint: Viewpoint, holder: str, item: Item) -> tuple[Destination, str] | None:
    """The way to an item, and its holder in words."""
    world = viewpoint.scene.world
    if feature := world.features.get(holder):
        return ToPlace(feature.place), f"{feature.true_name}, {feature.place.label}"
    character = world.characters.get(holder)
    if group := world.group_of(holder):
        return ToCard("packs", item.id, group=group.id), character.name if character else f"{group.name}: the pool"
    if character and (to := Linker(viewpoint).to_character(character)):
        return to, character.name
    return None


def leads(viewpoint: Viewpoint, query: Query) -> Iterator[Hit]:
    """The leads that a player has heard, or all of the GM's."""
    world = viewpoint.scene.world
    for each in lead_views(world):
        if query.is_in(each.text):
            yield Hit(ToPlace(each.at) if each.at else ToCard("leads", each.id), each.text, "lead", each.heard)
    for id, lead in leads_of(world).items():
        label = lead.at.label if lead.at else ""
        if query.is_in(lead.text, lead.notes, label):
            yield Hit(ToCard("leads", id), plain(lead.text), "lead", label, query.excerpt(lead.notes))


def lines(viewpoint: Viewpoint, query: Query) -> Iterator[Hit]:
    """The log's lines, newest first."""
    for index in reversed(range(len(viewpoint.log))):
        told = viewpoint.log[index]
        if query.is_in(*(notice.text for notice in told.notices)):
            line = log_line(told)
            yield Hit(ToLine(index // PAGE, line.entry), "", "note", line.when, query.excerpt(line.text))
