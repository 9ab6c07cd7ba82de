"""The death of a roamer, and the emptying of a lair."""

from collections.abc import Iterable

from msgspec.structs import replace

from wending.content.living.roamers.cleared import CLEARED, LEAST_REACH, Cleared
from wending.content.living.roamers.roamer import ROAMERS, Roaming
from wending.content.living.roamers.tracks import tracks_on
from wending.engine.model.feature import Place
from wending.engine.rules.command import Denied
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.procedures.encounters.encounter import Encounter


def roamer_named(scene: Scene, name: str) -> tuple[str, Roaming]:
    """The roamer with this id or, in any letter case, this name, after the id of its map."""
    every = [(map, track.roaming) for map in scene.world.maps for track in tracks_on(scene.world, map)]
    found = [(map, each) for map, each in every if name == each.id or name.casefold() == each.roamer.name.casefold()]
    if len(found) != 1:
        raise Denied(f"There is {'more than one' if found else 'no'} roamer called “{name}”.")
    return found[0]


def keep_roamer(table: Table, map: str, changed: Roaming) -> None:
    """Keep a roamer in place of the one with its id."""
    land = table.world.maps[map]
    table.set_mark(ROAMERS, land, tuple(changed if it.id == changed.id else it for it in table.mark(ROAMERS, land)))


def living_roamers(scene: Scene, met: Encounter) -> list[Roaming]:
    """The roamers of an encounter that are still alive at the group's date."""
    if not met.roamers or scene.group.outside is None:
        return []
    here = (track.roaming for track in tracks_on(scene.world, scene.group.outside.map))
    return [each for each in here if each.id in met.roamers and each.is_about(scene.clock)]


def slay(table: Table, name: str) -> None:
    """Have a roamer be dead from the group's date on. If it was the last to live in its lair, that is now empty."""
    map, roaming = roamer_named(table, name)
    roamer = roaming.roamer
    if roaming.is_dead(table.clock):
        raise Denied(f"{roamer.name} is already dead.")
    keep_roamer(table, map, replace(roaming, died=table.clock))
    table.tell_gm(f"Dead for good: {roamer.name}.")
    lair = Place(map, roamer.lair)
    if roamer.lair and not _is_lived_in(table, lair):
        dead = (each.roamer.name for each in _lairing(table, lair))
        keyed = (each.true_name for each in table.world.features_at(lair) if each.is_fixture)
        empty_lair(table, lair, next(keyed, f"The lair of {roamer.name}"), dead, max(LEAST_REACH, roamer.range))


def _lairing(scene: Scene, place: Place) -> list[Roaming]:
    return [each for each in scene.mark(ROAMERS, scene.world.maps[place.map]) if each.roamer.lair == place.label]


def _is_lived_in(scene: Scene, lair: Place) -> bool:
    """Whether another roamer lives in a hex, or people do: a lost patrol does not empty its town or its castle."""
    places = (each for each in scene.world.features_at(lair) if each.is_fixture)
    if any(each.settlement or each.role not in ("lair", "entrance") for each in places):
        return True
    return any(not each.is_dead(scene.clock) for each in _lairing(scene, lair))


def empty_lair(table: Table, lair: Place, name: str, dwellers: Iterable[str], reach: int = LEAST_REACH) -> None:
    """Have a lair be empty from the group's date on. The roamers that lived there go with it."""
    names = [*dwellers]
    for each in _lairing(table, lair):
        if not each.is_dead(table.clock):
            keep_roamer(table, lair.map, replace(each, died=table.clock))
            table.tell_gm(f"Gone with the lair: {each.roamer.name}.")
            names.append(each.roamer.name)
    land = table.world.maps[lair.map]
    new = Cleared(lair.label, name, table.clock, tuple(dict.fromkeys(names)), reach)
    earlier = (replace(it, restocked=True) if it.at == new.at else it for it in table.mark(CLEARED, land))
    table.set_mark(CLEARED, land, (*earlier, new))
    table.tell_gm(f"{name} ({lair.label}) is empty, and those who lived there are no longer met near it.")
