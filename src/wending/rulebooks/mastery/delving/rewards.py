"""What a zone, and the things in it, are worth in experience."""

from collections.abc import Iterator

from wending.mapping.features import OneFeature, feature_named
from wending.maps.zone.map import ZoneMap
from wending.rulebooks.mastery.delving.numbers import AREA, LOCATION, THING
from wending.rulebooks.mastery.experience import EARNED, Room, bank, find_kinds
from wending.rulebooks.mastery.text import TEXT
from wending.sdk import (
    ON_ZONES,
    Denied,
    Emptied,
    Entered,
    Feature,
    Mark,
    Place,
    Scene,
    Table,
    Threshold,
    Widget,
    action,
    display,
    offer,
    only,
    reaction,
)

FOUND_AS = Mark("mastery.found_as", Room, "empty", on=Place)
"""What kind of room a zone was when first entered. One that is explored after the fight still pays as occupied."""


def _is_occupied(scene: Scene, place: Place) -> bool:
    """Whether a creature is in plain sight here. A hidden one does not count, or the award would tell of it."""
    return any(each.kind == "creature" and each.visibility == "obvious" for each in scene.world.features_at(place))


def note_a_secret_room(table: Table, threshold: Threshold) -> None:
    """Mark a room as secret if a secret way is the only way in, and not just a short cut."""
    if threshold.link.kind == "secret" and not threshold.been:
        openly = table.land_as(ZoneMap).spread(
            table.place.label, lambda link, zone: link.kind != "secret" and link.leaves(zone)
        )
        if all(zone != threshold.to.label for zone, _ in openly):
            table.set_mark(FOUND_AS, threshold.to, "secret")


@reaction(Entered)
def note_an_occupied_room(table: Table, entered: Entered) -> None:
    zone = entered.place
    if _is_occupied(table, entered.place) and table.mark(FOUND_AS, zone) == "empty":
        table.set_mark(FOUND_AS, zone, "occupied")


def _room(scene: Scene) -> Room:
    tagged = scene.mark(AREA, scene.place).room
    found_as = scene.mark(FOUND_AS, scene.place)
    if tagged != "as_it_is":
        return tagged
    return "occupied" if found_as == "empty" and _is_occupied(scene, scene.place) else found_as


def _worth(scene: Scene, feature: Feature) -> list[str]:
    """The kinds of experience that a trap or a treasure pays."""
    if feature.kind == "trap":
        return ["obstacle"]
    if feature.role != "chest" or feature.state == "emptied":
        return []
    thing = scene.mark(THING, feature)
    return find_kinds(scene, thing.magic_items, treasure=thing.treasure, hidden=feature.visibility != "obvious")


def bank_the_zone(table: Table) -> None:
    """Bank the experience for the site, the room, and whatever treasure the group has found in it."""
    here = table.place
    land = table.land
    bank(table, land.id, [table.mark(LOCATION, land)], land.name)
    bank(table, str(here), [_room(table)], here.label)
    for each in table.world.features_at(here):
        if each.kind != "trap" and each.id in table.known.features:
            bank(table, each.id, _worth(table, each), each.name)


def _can_bank(scene: Scene, feature: Feature) -> bool:
    unpaid = feature.id in scene.known.features and feature.id not in scene.mark(EARNED, scene.group)
    return unpaid and feature.state != "sprung" and bool(_worth(scene, feature))


@action("bank-find", "Bank its experience", "star", OneFeature)
def bank_find(table: Table, args: OneFeature) -> None:
    """Bank a trap that was cleverly bypassed, or treasure that was come by without exploring."""
    feature = feature_named(table, args.feature)
    if not _can_bank(table, feature):
        raise Denied(f"{feature.name} is not a treasure or an unsprung trap that is found and has yet to pay.")
    bank(table, feature.id, _worth(table, feature), feature.name)


@reaction(Emptied)
def bank_what_is_taken(table: Table, emptied: Emptied) -> None:
    """Bank treasure as soon as it is carried off, since afterwards there is none to explore."""
    treasure = table.world.features[emptied.feature]
    if table.world.maps[treasure.place.map].book == TEXT.id:
        bank(table, treasure.id, _worth(table, treasure), treasure.name)


@display("feature")
def bank_offer(scene: Scene, id: str) -> Iterator[Widget]:
    feature = scene.world.features[id]
    if scene.world.maps[feature.place.map].book == TEXT.id and _can_bank(scene, feature):
        yield offer(
            scene,
            bank_find,
            {"feature": id},
            title="Bank a clever bypass" if feature.kind == "trap" else "",
            importance="folded",
        )


PARTS = (FOUND_AS, bank_find, *only(ON_ZONES, note_an_occupied_room), bank_what_is_taken, bank_offer)
