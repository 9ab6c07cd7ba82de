"""Setting switches by hand: the group's own, the GM's, those of a region, and which animals can be ridden."""

from collections.abc import Iterator
from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.content.procedure.switches import OFF, ON, Position, Switch
from wending.engine.model.feature import Place
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, as_label, line
from wending.engine.rules.command import Denied
from wending.engine.rules.offers import field_of, value_offer
from wending.engine.rules.rulebook import ON_ITS_MAPS, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Field, Option, Readout, Widget
from wending.game.kept import called, rules_of
from wending.game.switches.circumstances import RIDDEN
from wending.game.switches.ground import Ground, ground_here
from wending.game.switches.in_force import standings
from wending.game.switches.positions import REGIONS, in_words, pace_switch, position_of, put_switch, usual_position


class PutSwitch(Struct, frozen=True):
    """A switch and one of its positions. One that is only on or off also takes true and false."""

    switch: Annotated[str, line("Switch", blank=False)]
    to: str | bool = ON


def _chosen(switches: list[Switch], args: PutSwitch) -> tuple[Switch, Position]:
    """The switch, among these, and the position that the arguments name."""
    switch = called(switches, args.switch)
    if switch is None:
        names = ", ".join(each.name for each in switches) or "none"
        raise Denied(f"There is no switch called “{args.switch}” to set. There are: {names}.", argument="switch")
    word = str(args.to)
    position = called(switch.choices, word) or called(switch.choices, {"true": ON, "false": OFF}.get(word.lower(), ""))
    if position is None:
        choices = ", ".join(each.name for each in switch.choices)
        raise Denied(f"{switch.name} must be one of {choices}, not “{word[:40]}”.", argument="to")
    return switch, position


def _settable(scene: Scene) -> list[Switch]:
    """The switches that the viewer can set for the group."""
    setters = ("group",) if scene.is_a_players else ("group", "gm")
    return [each for each in rules_of(scene).procedure.switches if each.set_by in setters]


@action(
    "switch", "Set a switch", "flag", PutSwitch, access="leader", summary=lambda args: f"set {args.switch} to {args.to}"
)
def set_switch(table: Table, args: PutSwitch) -> None:
    """Put a switch in a position, which it keeps."""
    put_switch(table, *_chosen(_settable(table), args))


class SetPace(Struct, frozen=True):
    pace: Annotated[str, line("Pace", blank=False)]


@action("pace", "Set the pace", "travel", SetPace, access="leader", summary=lambda args: f"go at a {args.pace} pace")
def set_pace(table: Table, args: SetPace) -> None:
    """Keep a pace for every journey that names no other."""
    rules = rules_of(table)
    switch = pace_switch(rules)
    if switch is None:
        raise Denied(f"{rules.procedure.name} has no paces to choose from.")
    put_switch(table, *_chosen([switch], PutSwitch(switch.name, args.pace)))


class PutForRegion(PutSwitch, frozen=True, kw_only=True):
    region: Annotated[str, line("Region", blank=False)]


@action("region-switch", "Set a switch for a region", "flag", PutForRegion)
def set_for_region(table: Table, args: PutForRegion) -> None:
    """Set a switch for one region of the map. The players are not told."""
    switch, position = _chosen([each for each in rules_of(table).procedure.switches if each.set_by == "region"], args)
    regions = sorted({name for land in table.world.maps.values() for name in land.regions})
    region = next((name for name in regions if name.casefold() == args.region.casefold()), None)
    if region is None:
        raise Denied(f"There is no region called “{args.region}”.", argument="region")
    kept, key = table.mark(REGIONS, table.world), switch.name.casefold()
    table.set_mark(REGIONS, table.world, kept | {key: kept.get(key, {}) | {region: position.name}})
    table.tell_gm(f"{switch.name} in {region}: {position.name}.")


def _field(switch: Switch, position: Position, name: str = "to", label: str = "") -> Field:
    if not switch.positions:
        return Field(name, label or switch.name, "switch", position.name == ON)
    options = tuple(Option(each.name, as_label(each.name)) for each in switch.positions)
    return Field(name, label or switch.name, "choice", position.name, options)


@display("status")
def switches_to_set(scene: Scene, _: str) -> Iterator[Widget]:
    for switch in _settable(scene):
        position = position_of(scene, switch, Ground())
        if switch is not pace_switch(rules_of(scene)):
            control = value_offer(scene, set_switch, {"switch": switch.name}, _field(switch, position))
            yield control if switch.set_by == "group" else replace(control, importance="folded")
        elif scene.land.overland:
            yield value_offer(scene, set_pace, {}, _field(switch, position, "pace"))


@display("status")
def switches_that_stand_out(scene: Scene, _: str) -> Iterator[Widget]:
    """Show each switch of the GM's that is not as usual, and the one for mounts."""
    for each in standings(scene, ground_here(scene)):
        switch = each.switch
        is_shown = switch.set_by in ("gm", "region", "mounts") and not (switch.is_secret and scene.state.partial)
        if is_shown and each.position != usual_position(switch):
            yield Readout("hide" if switch.is_secret else "flag", switch.name, in_words(switch, each.position))


@display("place")
def switches_of_the_region(scene: Scene, target: str) -> Iterator[Widget]:
    found = scene.world.hex_at(Place.of(target))
    if scene.state.partial or found is None or not found.region:
        return
    for switch in (each for each in rules_of(scene).procedure.switches if each.set_by == "region"):
        position = position_of(scene, switch, Ground(region=found.region))
        field = _field(switch, position, label=f"{switch.name} in {found.region}")
        yield value_offer(
            scene, set_for_region, {"switch": switch.name, "region": found.region}, field, importance="editing"
        )


class Ride(Struct, frozen=True):
    who: str
    ridden: Annotated[bool, about("Can be ridden")] = True


@action("ridden", "Say whether it can be ridden", "animal", Ride, access="player")
def set_ridden(table: Table, args: Ride) -> None:
    animal = table.character(args.who)
    if animal.kind != "animal":
        raise Denied(f"{animal.name} is not an animal.")
    table.set_mark(RIDDEN, animal, args.ridden)
    table.tell_group(f"{animal.name} is {'ridden' if args.ridden else 'led'}.")


@display("character")
def ridden_on_the_sheet(scene: Scene, who: str) -> Iterator[Widget]:
    animal = scene.world.characters[who]
    matters = any(each.set_by == "mounts" for each in rules_of(scene).procedure.switches)
    if matters and animal.kind == "animal" and scene.acts_for(animal):
        yield value_offer(scene, set_ridden, {"who": who}, field_of(set_ridden, "ridden", scene.mark(RIDDEN, animal)))


PARTS = (
    set_switch,
    set_pace,
    set_for_region,
    set_ridden,
    switches_of_the_region,
    ridden_on_the_sheet,
    *only(ON_ITS_MAPS, switches_to_set, switches_that_stand_out),
)
