"""The GM's controls for a trap: its sign and, on a zone map, its damage and setting it off."""

from collections.abc import Iterator

from wending.engine.rules.action import action
from wending.engine.rules.happenings import Furnished
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table, reaction
from wending.engine.widgets.vocabulary import Readout, Widget
from wending.mapping.features import OneFeature, feature_named
from wending.maps.zone.map import ZoneMap
from wending.play.party.damage import deal_damage
from wending.procedures.checks.called_rolls import GM
from wending.procedures.dungeon.zones.traps import DAMAGE, armed_trap_named, is_armed, set_damage, spring


@action("trap-damage", "A trap's damage", "trap", OneFeature, access="follow-up", holds="group")
def trap_damage(table: Table, args: OneFeature) -> None:
    trap = feature_named(table, args.feature)
    deal_damage(table, table.members, table.mark(DAMAGE, trap), trap.name)


@action("spring-trap", "It goes off", "trap", OneFeature, holds="group")
def set_off(table: Table, args: OneFeature) -> None:
    """Spring a trap that the rules leave to the GM, or that someone blunders into after it was found."""
    table.land_as(ZoneMap)
    spring(table, armed_trap_named(table, args.feature), GM.rules("The GM sets it off"))


@display("feature")
def set_off_offer(scene: Scene, id: str) -> Iterator[Widget]:
    trap = scene.world.features[id]
    if is_armed(trap) and trap.place == scene.group.place and scene.world.map_as(ZoneMap, trap.place.map):
        yield offer(scene, set_off, {"feature": id})


@display("feature")
def trap_sign(scene: Scene, id: str) -> Iterator[Widget]:
    trap = scene.world.features[id]
    if is_armed(trap) and trap.sign:
        yield Readout("search", "Its sign", trap.sign)


@reaction(Furnished)
def take_the_damage(table: Table, furnished: Furnished) -> None:
    """Give a trap on a zone map the damage that the map's source gave for it."""
    trap = table.world.features[furnished.feature]
    if trap.kind == "trap" and table.world.map_as(ZoneMap, trap.place.map):
        set_damage(table, trap, furnished.numbers.damage)


PARTS = (DAMAGE, trap_damage, set_off, set_off_offer, trap_sign, take_the_damage)
