"""Looking for traps and secret doors, and disarming."""

from msgspec.structs import replace

from wending.engine.command import Denied
from wending.engine.events import FeatureSet
from wending.engine.feature import Feature
from wending.engine.rulebook import action
from wending.engine.scene import Scene
from wending.engine.table import Table
from wending.kit.sight import show_feature
from wending.rulebooks.grid.checks import TRAPS, Bonus, disarming, finding, meets, tools_in, total_of
from wending.rulebooks.grid.marks import SOUGHT_BY, THING, TRAP
from wending.rulebooks.grid.measure import floor_of
from wending.rulebooks.grid.mimics import unmask
from wending.rulebooks.grid.reach import A_TASK, AtThing, Doer, at_hand, member_named, steps_to, tell_of
from wending.rulebooks.grid.sheet import DEX, INVESTIGATION, PERCEPTION, TRAINED, TRAPFINDING, proficiency
from wending.rulebooks.grid.springing import spring, would_fire
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.turns import take_the_time

SECRET_DOOR_DC = TEXT.setting("secret_door_dc", int)


def seek_total(table: Table, who: str | None, bonus: Bonus) -> int:
    return total_of(table, TRAPS.says("Search for traps"), who, bonus)


def disarms(table: Table, who: str | None, bonus: Bonus, dc: int) -> bool:
    return meets(table, TRAPS.says("Disarm"), who, bonus, dc)


def _dc_to_find(scene: Scene, feature: Feature) -> int | None:
    """None if there is nothing about it for a search to find. What is secret waits for the GM."""
    thing, unfound = scene.mark(THING, feature.id), feature.id not in scene.known.features
    if feature.visibility == "hidden" and unfound and feature.kind != "creature":
        return (
            scene.mark(TRAP, feature.id).detect
            if feature.kind == "trap"
            else thing.search_dc or scene.setting(SECRET_DOOR_DC).value
        )
    return thing.mimic or None


@action("seek", "Search for traps", "trap", Doer, **A_TASK)
def seek(table: Table, args: Doer) -> None:
    doer, floor = member_named(table, args.who), floor_of(table)
    time = take_the_time(table, doer)
    table.consult_sheet(doer.id, PERCEPTION, INVESTIGATION, TRAPFINDING)
    skills = table.mark(PERCEPTION, doer.id), table.mark(INVESTIGATION, doer.id)
    bonus = finding(
        *skills, proficiency(table.world.characters[doer.id].level), trapfinding=table.mark(TRAPFINDING, doer.id)
    )
    total, found = seek_total(table, doer.id, bonus), False
    table.tell_group(f"{doer.name} searches for traps.", *bonus.why, time)
    for feature in floor.features:
        dc, tried = _dc_to_find(table, feature), table.mark(SOUGHT_BY, feature.id)
        if dc is None or doer.id in tried or steps_to(table, floor, doer, feature) is None:
            continue
        table.set_mark(SOUGHT_BY, feature.id, (*tried, doer.id))
        table.tell_gm("", TRAPS.rules(f"{feature.name} at {feature.place.label}: DC {dc}"))
        if total < dc:
            continue
        found = True
        if feature.id in table.known.features:
            unmask(table, feature, doer, found_out=True)
        else:
            what = f"a secret way, {feature.name}" if feature.kind == "door" else feature.name
            show_feature(table, table.minds, feature, f"Found at {feature.place.label}: {what}.")
    if not found:
        table.tell_group("Nothing turns up.")


@action("disarm", "Disarm", "key", AtThing, **A_TASK)
def disarm(table: Table, args: AtThing) -> None:
    doer, feature = at_hand(table, args, "trap")
    if feature.state:
        raise Denied(f"{feature.name} is already {feature.state}.")
    time = take_the_time(table, doer)
    table.consult_sheet(doer.id, DEX, TRAINED, TRAPFINDING)
    equipped = table.mark(TRAINED, doer.id) and any(tool.proper for tool in tools_in(table, table.world.pack(doer.id)))
    skill = table.mark(DEX, doer.id), proficiency(table.world.characters[doer.id].level)
    bonus, trap = (
        disarming(*skill, trained_tools=equipped, trapfinding=table.mark(TRAPFINDING, doer.id)),
        table.mark(TRAP, feature.id),
    )
    done = disarms(table, doer.id, bonus, trap.disarm)
    tell_of(
        table,
        feature,
        doer,
        f"{doer.name} {'disarms' if done else 'fails to disarm'} the {feature.name}.",
        *bonus.why,
        time,
    )
    table.tell_gm("", TRAPS.rules(f"DC {trap.disarm}"))
    if done:
        table.record(FeatureSet(feature := replace(feature, state="disarmed")))
        show_feature(table, table.minds, feature)
    elif trap.touchy and would_fire(table, feature, doer):
        spring(table, feature, doer)


PARTS = (seek, disarm)
