"""Where each switch has been put: by the group, by the GM, for a region or by a roll."""

from msgspec.structs import replace

from wending.content.procedure.switches import OFF, ON, Position, Switch
from wending.engine.model.character import Group
from wending.engine.model.citation import Why
from wending.engine.model.world import World
from wending.engine.rules.happenings import Dawned
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import CHOSEN
from wending.engine.rules.table import Table, reaction
from wending.game.kept import Rules, called, rules_of
from wending.game.switches.circumstances import holds
from wending.game.switches.ground import Ground
from wending.procedures.travel.itinerary import HEADING, PLAN

SWITCHES = Mark("game.switches", dict[str, str], {}, on=Group, seen_by="group", shared=CHOSEN)
"""The position of each switch that has been set, by the switch's name in lower case."""

SECRET_SWITCHES = Mark("game.secret_switches", dict[str, str], {}, on=Group, shared=CHOSEN)
"""The same, for switches that only the GM may know of."""

REGIONS = Mark("game.regions", dict[str, dict[str, str]], {}, on=World)
"""For each switch that is set by region, its position in each region that has one."""

PACE_TODAY = Mark("game.pace_today", str, "", on=Group, seen_by="group", shared=CHOSEN)
"""The pace that today's last journey asked for. It holds until dawn for whatever befalls the group."""


def pace_switch(rules: Rules) -> Switch | None:
    """The switch that a journey's `pace` sets: the group's that is so called, or else its first with positions."""
    own = [each for each in rules.procedure.switches if each.set_by == "group" and each.positions]
    return called(own, "pace") or next(iter(own), None)


def usual_position(switch: Switch) -> Position:
    return called(switch.choices, switch.usual) or switch.choices[0]


def position_of(scene: Scene, switch: Switch, ground: Ground) -> Position:
    """Where a switch has been put, before any cap. A position that it no longer has counts as the usual one."""
    key = switch.name.casefold()
    if switch.set_by == "region":
        name = scene.mark(REGIONS, scene.world).get(key, {}).get(ground.region, "")
    elif switch.set_by != "group" and switch.set_by != "gm":
        return switch.choices[-1] if holds(scene, switch.set_by, ground) else switch.choices[0]
    elif ground.pace and switch is pace_switch(rules_of(scene)):
        name = ground.pace
    elif scene.group_id:
        name = scene.mark(_mark_for(switch), scene.group).get(key, "")
    else:
        name = ""
    return called(switch.choices, name) or usual_position(switch)


def _mark_for(switch: Switch) -> Mark[dict[str, str], Group]:
    return SECRET_SWITCHES if switch.is_secret else SWITCHES


def in_words(switch: Switch, position: Position) -> str:
    """A switch in one position, such as "Fast pace" or "Darkness"."""
    if not switch.positions:
        return switch.name if position.name == ON else f"{switch.name} {OFF}"
    if switch.set_by == "group":
        return f"{position.name[0].upper()}{position.name[1:]} {switch.name.lower()}"
    return f"{switch.name} ({position.name})"


def put_switch(table: Table, switch: Switch, position: Position, *why: Why) -> None:
    """Set a switch of the group's or the GM's, and tell whoever may know."""
    mark = _mark_for(switch)
    table.set_mark(mark, table.group, table.mark(mark, table.group) | {switch.name.casefold(): position.name})
    if switch is pace_switch(rules_of(table)):
        _drop_the_journeys_pace(table)
    tell = table.tell_gm if switch.is_secret else table.tell_group
    tell(f"{switch.name}: {position.name}.", *why)


def _drop_the_journeys_pace(table: Table) -> None:
    """Have today, and any journey that is under way, go at the pace that the group keeps."""
    table.set_mark(PACE_TODAY, table.group, "")
    for mark in (PLAN, HEADING):
        if (plan := table.mark(mark, table.group)) and plan.args.get("pace"):
            table.set_mark(mark, table.group, replace(plan, args=plan.args | {"pace": ""}))


@reaction(Dawned)
def reset_switches(table: Table, _: Dawned) -> None:
    table.set_mark(PACE_TODAY, table.group, "")
    daily = {each.name.casefold() for each in rules_of(table).procedure.switches if each.resets}
    for mark in (SWITCHES, SECRET_SWITCHES):
        lasting = {name: position for name, position in table.mark(mark, table.group).items() if name not in daily}
        table.set_mark(mark, table.group, lasting)


PARTS = (SWITCHES, SECRET_SWITCHES, REGIONS, PACE_TODAY, reset_switches)
