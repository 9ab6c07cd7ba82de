"""Locks: setting, picking and forcing them."""

from typing import Annotated

from msgspec.structs import replace

from wending.common.wording import the
from wending.mapping.features import OneFeature
from wending.procedures.dungeon.squares.arms_length import AtThing, tell_of, thing_named
from wending.procedures.dungeon.squares.doors import learn_lock, shut_thing, swing_open
from wending.procedures.dungeon.squares.tokens import A_TASK
from wending.procedures.supplies.packs import carries
from wending.rulebooks.grid.checks import LOCKS, meets, modifier, picking, tools_in
from wending.rulebooks.grid.fights.turns import take_the_time
from wending.rulebooks.grid.marks import LOCK, Lock
from wending.rulebooks.grid.sheet import ATHLETICS, DEX, OPEN_LOCKS, TRAINED, proficiency
from wending.rulebooks.grid.text import TEXT
from wending.rulebooks.grid.things.mimics import bites
from wending.rulebooks.grid.things.springing import spring_guards
from wending.sdk import Cited, Denied, Feature, FeatureSet, Scene, Sum, Table, Token, Why, about, action, line

FAILURE_STEP = TEXT.setting("failure_step", int)
GRADES = TEXT.column("locks", "dc", int)

Grade = Annotated[str, line("Lock", "simple, average, difficult, very difficult, masterwork or a DC")]


def lock_named(grade: str) -> Lock:
    """A new lock of a grade, or of a DC written in digits."""
    if grade.isdecimal() and len(grade) < 3:
        return Lock(int(grade))
    name = grade.lower().replace(" ", "_")
    if name not in GRADES:
        raise Denied(f"“{grade}” is no lock. Give a DC below 100, or one of: {', '.join(GRADES).replace('_', ' ')}.")
    return Lock(GRADES[name].default, grade=name)


def lock_on(scene: Scene, thing: Feature) -> Lock:
    """A thing's lock. Until the GM sets one, its key is the one that the thing came with."""
    lock = scene.mark(LOCK, thing)
    return replace(lock, key=lock.key or thing.opened_by)


def has_key(scene: Scene, thing: Feature, doer: Token) -> bool:
    """Whether the key to a thing's lock is in a member's pack or the group's pool."""
    return carries(scene, (doer.id, scene.group.id), lock_on(scene, thing).key)


def dc_of(scene: Scene, lock: Lock) -> Sum[int]:
    """A lock's own DC, which is the DC to force it."""
    dc = scene.setting(GRADES[lock.grade]) if lock.grade else Cited(lock.dc, LOCKS.id, "rules")
    return Sum(dc.value, (dc.why(f"The lock: DC {dc.value}"),))


def dc_to_pick(scene: Scene, lock: Lock) -> Sum[int]:
    """A lock's DC, raised by each earlier failure to pick it."""
    dc, usual = dc_of(scene, lock), scene.setting(FAILURE_STEP)
    if not lock.failures:
        return dc
    step = usual.value if lock.step is None else lock.step
    failed = f"Earlier failures: {lock.failures} × {step}"
    return dc.plus(lock.failures * step, usual.why(failed) if lock.step is None else LOCKS.says(failed))


def picks(table: Table, who: str | None, bonus: Sum[int], dc: int) -> bool:
    return meets(table, LOCKS.says("Pick the lock"), who, bonus, dc)


def forcing(athletics: int) -> Sum[int]:
    return modifier("Athletics", athletics, LOCKS)


def forces(table: Table, who: str | None, bonus: Sum[int], dc: int) -> bool:
    return meets(table, LOCKS.says("Force the lock"), who, bonus, dc)


def _set_to_work(table: Table, args: AtThing) -> tuple[Token, Feature, Why] | None:
    """Pay for a try at a lock. Returns who tries, at what and at what cost, or None if there is no lock."""
    doer, thing = shut_thing(table, args)
    time = take_the_time(table, doer)
    if bites(table, thing, doer):
        return None
    learn_lock(table, thing, doer)
    if not thing.locked:
        tell_of(table, thing, doer, f"{doer.name} finds that {the(thing.name)} is not locked.", time)
        return None
    return doer, thing, time


def _to_pick(table: Table, who: str) -> Sum[int]:
    """A member's bonus to pick a lock, with whichever of their tools gives the best."""
    table.consult_sheet(who, DEX, TRAINED, OPEN_LOCKS)
    member = table.world.characters[who]
    dex, proficient = table.mark(DEX, member), proficiency(table, who)
    training = {
        "trained": table.mark(TRAINED, member),
        "open_locks": table.mark(OPEN_LOCKS, member),
    }
    sums = (picking(dex, proficient.total, tool, **training) for tool in tools_in(table, table.world.pack(who)))
    return max(sums, key=lambda each: each.total).noting(*proficient.why)


@action("pick", "Pick the lock", "key", AtThing, previews=True, odds_only=True, **A_TASK)
def pick(table: Table, args: AtThing) -> None:
    if (work := _set_to_work(table, args)) is None:
        return
    doer, thing, time = work
    lock = table.mark(LOCK, thing)
    if lock.one_try and lock.failures:
        tell_of(table, thing, doer, f"The lock of {the(thing.name)} is jammed, and cannot be picked.", time)
        return
    bonus, dc = _to_pick(table, doer.id), dc_to_pick(table, lock)
    opened = picks(table, doer.id, bonus, dc.total)
    text = f"{doer.name} {'picks' if opened else 'fails to pick'} the lock of {the(thing.name)}."
    tell_of(table, thing, doer, text, *bonus.why, time)
    table.tell_gm("", *dc.why)
    if opened:
        swing_open(table, thing, doer)
    else:
        table.set_mark(LOCK, thing, replace(lock, failures=lock.failures + 1))
        spring_guards(table, thing, doer, "failed_pick")


@action("force", "Force it", "fight", AtThing, previews=True, odds_only=True, **A_TASK)
def force(table: Table, args: AtThing) -> None:
    if (work := _set_to_work(table, args)) is None:
        return
    doer, thing, time = work
    table.consult_sheet(doer.id, ATHLETICS)
    lock, bonus = table.mark(LOCK, thing), forcing(table.mark(ATHLETICS, doer.character(table)))
    dc = dc_of(table, lock)
    opened = forces(table, doer.id, bonus, dc.total)
    text = f"{doer.name} {'forces' if opened else 'fails to force'} {the(thing.name)}."
    tell_of(table, thing, doer, text, *bonus.why, time)
    table.tell_gm(f"That makes a noise at {thing.place.label}.", *dc.why)
    if opened:
        table.set_mark(LOCK, thing, replace(lock, ruined=True))
        swing_open(table, thing, doer)


class SetLock(OneFeature, frozen=True):
    lock: Grade = "average"
    locked: Annotated[bool, about("Locked")] = True
    key: Annotated[str, line("Its key", "the name of the item that opens it")] = ""
    dc: Annotated[int, about("Your own DC instead", ge=0, le=99, minor=True)] | None = None
    step: Annotated[int, about("Each failed pick adds", ge=0, le=20, minor=True)] | None = None
    one_try: Annotated[bool, about("Allows one try at picking", minor=True)] = False


@action("lock", "Set a lock", "lock", SetLock)
def set_lock(table: Table, args: SetLock) -> None:
    """Fit a thing with a new lock, which has no failures. Locking a thing shuts it."""
    thing = thing_named(table, args.feature, "door", "object")
    plain = lock_named(args.lock) if args.dc is None else Lock(args.dc)
    _fit(table, thing, replace(plain, key=args.key, step=args.step, one_try=args.one_try), locked=args.locked)


class ChangeLock(OneFeature, frozen=True):
    """Changes to a lock. What is left out or blank stays as it was."""

    lock: Grade = ""
    locked: Annotated[bool, about("Locked")] = True
    key: Annotated[str, line("Its key", "the name of the item that opens it")] = ""


@action("change-lock", "Lock", "lock", ChangeLock)
def change_lock(table: Table, args: ChangeLock) -> None:
    """Lock or unlock a thing. A new grade of lock has no failures, and opens to the same key."""
    thing = thing_named(table, args.feature, "door", "object")
    old = lock_on(table, thing)
    lock = replace(lock_named(args.lock), step=old.step, one_try=old.one_try) if args.lock else old
    _fit(table, thing, replace(lock, key=args.key or old.key), locked=args.locked)


def _fit(table: Table, thing: Feature, lock: Lock, *, locked: bool) -> None:
    dc = dc_of(table, lock).total
    table.set_mark(LOCK, thing, lock)
    table.record(FeatureSet(replace(thing, locked=locked, state="closed" if locked else thing.state, opened_by="")))
    table.tell_gm(f"{thing.name} at {thing.place.label} is {f'locked, DC {dc}' if locked else 'unlocked'}.")


PARTS = (pick, force, set_lock, change_lock)
