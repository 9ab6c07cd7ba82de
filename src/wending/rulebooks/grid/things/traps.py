"""Looking for traps and secret doors, and disarming."""

from collections.abc import Iterator

from msgspec.structs import replace

from wending.mapping.finding import show_feature
from wending.procedures.dungeon.squares.arms_length import AtThing, at_hand, steps_to, tell_of
from wending.procedures.dungeon.squares.tokens import A_TASK, Doer, floor_of, member_named
from wending.rulebooks.grid.checks import TRAPS, disarming, finding, meets, tools_in, total_of
from wending.rulebooks.grid.fights.turns import take_the_time
from wending.rulebooks.grid.marks import SOUGHT_BY, THING, TRAP
from wending.rulebooks.grid.sheet import DEX, INVESTIGATION, PERCEPTION, TRAINED, TRAPFINDING, proficiency
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.mimics import unmask
from wending.rulebooks.grid.things.springing import of_the_trap, spring, would_fire
from wending.sdk import (
    ON_SQUARES,
    Denied,
    Feature,
    FeatureSet,
    Option,
    Scene,
    Sum,
    Table,
    Token,
    Widget,
    action,
    display,
    offer,
    only,
)

SECRET_DOOR_DC = TEXT.setting("secret_door_dc", int)


def seek_total(table: Table, who: str | None, bonus: Sum[int]) -> int:
    return total_of(table, TRAPS.says("Search for traps"), who, bonus)


def disarms(table: Table, who: str | None, bonus: Sum[int], dc: int) -> bool:
    return meets(table, TRAPS.says("Disarm"), who, bonus, dc)


def _dc_to_find(scene: Scene, feature: Feature) -> int | None:
    """The DC at which a search finds a feature or finds it out, or None. Only the GM reveals what is secret."""
    thing, known = scene.mark(THING, feature), feature.id in scene.known.features
    if feature.kind in ("creature", "room") or (feature.visibility == "secret" and not known):
        return None
    if known or feature.visibility == "obvious":
        return thing.mimic or None
    if feature.kind == "trap":
        return scene.mark(TRAP, feature).detect
    return thing.search_dc or scene.setting(SECRET_DOOR_DC).value


def _to_find(table: Table, who: str) -> Sum[int]:
    table.consult_sheet(who, PERCEPTION, INVESTIGATION, TRAPFINDING)
    member = table.world.characters[who]
    skills = table.mark(PERCEPTION, member), table.mark(INVESTIGATION, member)
    proficient = proficiency(table, who)
    return finding(*skills, proficient.total, trapfinding=table.mark(TRAPFINDING, member)).noting(*proficient.why)


def _to_disarm(table: Table, who: str) -> Sum[int]:
    table.consult_sheet(who, DEX, TRAINED, TRAPFINDING)
    member = table.world.characters[who]
    equipped = table.mark(TRAINED, member) and any(tool.proper for tool in tools_in(table, table.world.pack(who)))
    dex, trapfinding = table.mark(DEX, member), table.mark(TRAPFINDING, member)
    proficient = proficiency(table, who)
    return disarming(dex, proficient.total, trained_tools=equipped, trapfinding=trapfinding).noting(*proficient.why)


@action("seek", "Search for traps", "trap", Doer, **A_TASK)
def seek(table: Table, args: Doer) -> None:
    doer = member_named(table, args.who)
    time, bonus = take_the_time(table, doer), _to_find(table, doer.id)
    total = seek_total(table, doer.id, bonus)
    table.tell_group(f"{doer.name} searches for traps.", *bonus.why, time)
    chances = _chances(table, doer)
    for feature, dc in chances:
        table.set_mark(SOUGHT_BY, feature, (*table.mark(SOUGHT_BY, feature), doer.id))
        table.tell_gm("", of_the_trap(table, feature, f"{feature.name} at {feature.place.label}: DC {dc}"))
        if total >= dc:
            _discover(table, feature, doer)
    if all(total < dc for _, dc in chances):
        table.tell_group("Nothing turns up.")


def _chances(scene: Scene, seeker: Token) -> list[tuple[Feature, int]]:
    """What there is to find in a seeker's reach that they have not yet tried for, each with its DC."""
    floor = floor_of(scene)
    hidden = ((each, dc) for each in floor.features if (dc := _dc_to_find(scene, each)) is not None)
    untried = ((each, dc) for each, dc in hidden if seeker.id not in scene.mark(SOUGHT_BY, each))
    return [(each, dc) for each, dc in untried if steps_to(scene, floor, seeker, each) is not None]


def _discover(table: Table, feature: Feature, finder: Token) -> None:
    if feature.visibility == "obvious" or feature.id in table.known.features:
        unmask(table, feature, finder, found_out=True)
    else:
        what = "a secret door" if feature.kind == "door" else feature.name
        show_feature(table, table.minds, feature, f"Found at {feature.place.label}: {what}.")


@action("disarm", "Disarm", "key", AtThing, previews=True, odds_only=True, **A_TASK)
def disarm(table: Table, args: AtThing) -> None:
    doer, feature = at_hand(table, args, "trap")
    if feature.state:
        raise Denied(f"{feature.name} is already {feature.state}.")
    time, bonus, trap = take_the_time(table, doer), _to_disarm(table, doer.id), table.mark(TRAP, feature)
    done = disarms(table, doer.id, bonus, trap.disarm)
    text = f"{doer.name} {'disarms' if done else 'fails to disarm'} the {feature.name}."
    tell_of(table, feature, doer, text, *bonus.why, time)
    table.tell_gm("", of_the_trap(table, feature, f"DC {trap.disarm}"))
    if done:
        disarmed = replace(feature, state="disarmed")
        table.record(FeatureSet(disarmed))
        show_feature(table, table.minds, disarmed)
    elif trap.touchy and would_fire(table, feature, doer):
        spring(table, feature, doer)


@display("character")
def seek_on_sheet(scene: Scene, who: str) -> Iterator[Widget]:
    if who in scene.group.members and scene.acts_for(scene.world.characters[who]):
        yield offer(scene, seek, {"who": who})


@display("status")
def seek_offer(scene: Scene, _: str) -> Iterator[Widget]:
    if scene.by:
        yield offer(scene, seek, {"who": scene.by}, importance="main")
    else:
        yield offer(
            scene,
            seek,
            options={"who": [Option(member.id, member.name) for member in scene.members]},
            importance="main",
        )


PARTS = (seek, disarm, *only(ON_SQUARES, seek_on_sheet, seek_offer))
