"""Picking and forcing the lock of a door or a chest."""

from functools import partial
from typing import Literal

from wending.common.wording import the
from wending.engine.rules.action import action
from wending.engine.rules.table import Table
from wending.game.dungeon.attempts import try_openly
from wending.game.dungeon.squares.traps import is_warned_off
from wending.game.dungeon.tasks import take_the_time
from wending.procedures.dungeon.squares.arms_length import AtThing, tell_of
from wending.procedures.dungeon.squares.doors import is_known_locked, learn_lock, shut_thing, swing_open
from wending.procedures.dungeon.squares.tokens import A_TASK


@action("pick", "Pick the lock", "key", AtThing, previews=True, odds_only=True, **A_TASK)
def pick(table: Table, args: AtThing) -> None:
    _try_the_lock(table, args, "pick")


@action("force", "Force it", "fight", AtThing, previews=True, odds_only=True, **A_TASK)
def force(table: Table, args: AtThing) -> None:
    _try_the_lock(table, args, "force")


def _try_the_lock(table: Table, args: AtThing, task: Literal["pick", "force"]) -> None:
    doer, thing = shut_thing(table, args)
    if is_warned_off(table, thing, doer):
        return
    is_locked = is_known_locked(table, thing)  # A player's preview knows of a lock only by having tried it.
    learn_lock(table, thing, doer)
    if not is_locked:
        tell_of(table, thing, doer, f"{doer.name} finds that {the(thing.name)} is not locked.")
        return
    member, what = doer.character(table), f"the lock of {the(thing.name)}" if task == "pick" else the(thing.name)
    if try_openly(table, task, member, thing, what, partial(tell_of, table, thing, doer)):
        swing_open(table, thing, doer)
    take_the_time(table, task, [member])


PARTS = (pick, force)
