"""Handing a fight to the table: the group is paused, and the GM is shown how things stand."""

from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from wending.common.wording import listing
from wending.engine.rules.action import Action, Bar, action
from wending.engine.rules.arguments import NoArguments
from wending.engine.rules.command import Denied
from wending.engine.rules.daylight import is_night
from wending.engine.rules.happenings import FightBegan
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.maps.zone.map import ZoneMap
from wending.play.fights.encounter_card import rolled
from wending.procedures.dungeon.zone_perception import light_here
from wending.procedures.encounters.encounter import Detail, Encounter
from wending.procedures.encounters.fight import (
    DISTANCE,
    FIGHTS,
    LIGHT,
    PAUSED,
    SURPRISE,
    UNDERWAY,
    Fight,
    begin_fight,
    fight_of,
)
from wending.procedures.supplies.lights import burning


@action("fight", "Fight", "fight", NoArguments, holds="group")
def hand_over(table: Table, _: NoArguments) -> None:
    """The dice come afterwards, so that the group is paused even while they wait for the GM."""
    if fight_of(table):
        raise Denied(f"{table.group.name} is already in a fight.")
    begin_fight(table)
    table.set_mark(PAUSED, table.group.id, True)
    table.announce(FightBegan())
    table.then("size-up")


@action("size-up", "Size up a fight", "dice", NoArguments, access="follow-up")
def size_up(table: Table, _: NoArguments) -> None:
    """Roll for whatever neither the encounter nor a book has settled."""
    if (fight := fight_of(table)) is None:
        return
    settled = {each.label for each in outset(table, fight)}
    wanted: dict[Detail, str] = {"surprise": SURPRISE, "distance": DISTANCE}
    details = {detail: rolled(table, detail) for detail, label in wanted.items() if label not in settled}
    table.set_mark(UNDERWAY, table.group.id, Fight(replace(fight.met, details=fight.met.details | details)))


def _stand_still(table: Table, wanted: Action[Any]) -> None:
    """Players keep their sheets, packs and dice. The GM is stopped only from what takes the whole group's time."""
    barred = wanted.holds != "nobody" if table.by else wanted.holds == "group" and wanted.previews
    if barred and table.group_id and table.mark(PAUSED, table.group.id):
        table.require(False, "A fight is being played at the table. This waits until it is over.", FIGHTS)


def outset(scene: Scene, fight: Fight) -> list[Readout]:
    """Surprise, distance and light, then all else that the books add."""
    given = [each for each in scene.widgets("fight") if isinstance(each, Readout)]
    labels = {each.label for each in given}
    readouts = [*given, *(each for each in _common(scene, fight.met) if each.label not in labels)]
    first = (SURPRISE, DISTANCE, LIGHT)
    return sorted(readouts, key=lambda each: first.index(each.label) if each.label in first else len(first))


def _common(scene: Scene, met: Encounter) -> Iterator[Readout]:
    in_a_zone = scene.group.place is not None and isinstance(scene.land, ZoneMap)
    if surprised := met.details.get("surprise"):
        yield Readout("encounter", SURPRISE, f"{surprised} surprised", warn=surprised.startswith("the group"))
    if distance := met.details.get("distance", "in the same zone" if in_a_zone else ""):
        yield Readout("walk", DISTANCE, distance)
    sky, weather = "night" if is_night(scene) else "daylight", scene.world.weather_for(scene.group)
    light = light_here(scene) if in_a_zone else f"{sky}, obscured by {weather.name}" if weather.obscures else sky
    names = {each.id: each.name for each in scene.members}
    flames = [f"{names[who]}'s {item.name}" if who in names else f"a {item.name}" for who, item, _ in burning(scene)]
    yield Readout("light", LIGHT, f"{light}, with {listing(flames)}" if flames else light, warn=light == "dark")
    if met.how_many:
        yield Readout("encounter", "How many", met.how_many)
    if reaction := met.details.get("reaction"):
        yield Readout("dice", "Reaction", reaction)


def _fight_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if not fight_of(scene):
        yield offer(scene, hand_over)


PARTS = (
    UNDERWAY,
    PAUSED,
    hand_over,
    size_up,
    Bar(_stand_still),
    display("tools")(_fight_offer),
    display("encounter")(_fight_offer),
)
