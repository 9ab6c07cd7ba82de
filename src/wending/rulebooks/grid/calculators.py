"""The book's answers with no campaign, from the functions that run it in play."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import replace

from wending.rulebooks.grid.checks import TRAPS, Quality, disarming, finding, picking, tool_of
from wending.rulebooks.grid.ground.hazards import pit_damage
from wending.rulebooks.grid.resting.recovery import short_rest_healing
from wending.rulebooks.grid.things.fires import cooks, survival
from wending.rulebooks.grid.things.locks import Grade, dc_of, dc_to_pick, forces, forcing, lock_named, picks
from wending.rulebooks.grid.things.traps import disarms, seek_total
from wending.sdk import Calculator, Reckoning, Table, about


def _modifier(label: str) -> object:
    return about(label, ge=-99, le=99)


Dex = Annotated[int, _modifier("Dexterity")]
Proficiency = Annotated[int, about("Proficiency", ge=0, le=20)]
Dc = Annotated[int, about("DC", ge=0, le=99)]


class Pick(Struct, frozen=True):
    dex: Dex = 0
    proficiency: Proficiency = 0
    failures: Annotated[int, about("Earlier failures", ge=0, le=99)] = 0
    trained: bool = False
    open_locks: bool = False
    tools: Quality = "standard"
    lock: Grade = "simple"


def _pick(table: Table, args: Pick) -> Reckoning:
    bonus = picking(
        args.dex, args.proficiency, tool_of(table, args.tools), trained=args.trained, open_locks=args.open_locks
    )
    dc = dc_to_pick(table, replace(lock_named(args.lock), failures=args.failures))
    return Reckoning(
        {"bonus": bonus.total, "dc": dc.total},
        bonus.why + dc.why,
        lambda: {"outcome": "open" if picks(table, None, bonus, dc.total) else "shut"},
    )


class Force(Struct, frozen=True):
    athletics: Annotated[int, _modifier("Athletics")] = 0
    lock: Grade = "simple"


def _force(table: Table, args: Force) -> Reckoning:
    bonus, dc = forcing(args.athletics), dc_of(table, lock_named(args.lock))
    why = bonus.why + dc.why
    return Reckoning(
        {"dc": dc.total}, why, lambda: {"outcome": "open" if forces(table, None, bonus, dc.total) else "shut"}
    )


class FindTrap(Struct, frozen=True):
    dc: Dc
    perception: Annotated[int, _modifier("Perception")] = 0
    investigation: Annotated[int, _modifier("Investigation")] = 0
    proficiency: Proficiency = 0
    trapfinding: bool = False


def _find_trap(table: Table, args: FindTrap) -> Reckoning:
    bonus = finding(args.perception, args.investigation, args.proficiency, trapfinding=args.trapfinding)
    why = (*bonus.why, TRAPS.says(f"DC {args.dc}"))
    return Reckoning(
        {"bonus": bonus.total},
        why,
        lambda: {"outcome": "found" if seek_total(table, None, bonus) >= args.dc else "missed"},
    )


class Disarm(Struct, frozen=True):
    dc: Dc
    dex: Dex = 0
    proficiency: Proficiency = 0
    trained_tools: Annotated[bool, about("Carries tools, and is trained with them")] = False
    trapfinding: bool = False


def _disarm(table: Table, args: Disarm) -> Reckoning:
    bonus = disarming(args.dex, args.proficiency, trained_tools=args.trained_tools, trapfinding=args.trapfinding)
    why = (*bonus.why, TRAPS.says(f"DC {args.dc}"))
    return Reckoning(
        {"bonus": bonus.total},
        why,
        lambda: {"outcome": "disarmed" if disarms(table, None, bonus, args.dc) else "failed"},
    )


class Pit(Struct, frozen=True):
    depth_ft: Annotated[int, about("Depth, in feet", ge=0, le=1000)]


def _pit(table: Table, args: Pit) -> Reckoning:
    dice, why = pit_damage(table, args.depth_ft)
    return Reckoning({"damage": dice}, (why,))


class ShortRest(Struct, frozen=True):
    hit_die: Annotated[int, about("Sides of the hit die", ge=2, le=20)]
    con: Annotated[int, _modifier("Constitution")] = 0
    level: Annotated[int, about("Level", ge=0, le=99)] = 1
    hearty: Annotated[bool, about("After a hearty meal")] = False
    interrupted: bool = False


def _short_rest(table: Table, args: ShortRest) -> Reckoning:
    healing = short_rest_healing(
        table, args.hit_die, args.con, args.level, hearty=args.hearty, interrupted=args.interrupted
    )
    return Reckoning({"hit_points": healing.total}, healing.why)


class Cook(Struct, frozen=True):
    survival: Annotated[int, _modifier("Survival")] = 0


def _cook(table: Table, args: Cook) -> Reckoning:
    bonus = survival(args.survival)
    return Reckoning({}, bonus.why, lambda: {"outcome": cooks(table, None, bonus)})


PARTS = (
    Calculator("pick", "Does the lock yield to a pick?", Pick, _pick, rolls=True),
    Calculator("force", "Does the lock yield to force?", Force, _force, rolls=True),
    Calculator("find-trap", "Is the trap found?", FindTrap, _find_trap, rolls=True),
    Calculator("disarm", "Is the trap disarmed?", Disarm, _disarm, rolls=True),
    Calculator("pit", "What does a fall into a pit do?", Pit, _pit),
    Calculator("short-rest", "What does a short rest heal?", ShortRest, _short_rest),
    Calculator("cook", "How does the meal turn out?", Cook, _cook, rolls=True),
)
