"""Picking or forcing the lock on a zone's exit, and disarming a trap in it."""

from collections.abc import Iterator
from typing import Annotated, Literal

from wending.common.wording import the
from wending.engine.rules.action import Action, action
from wending.engine.rules.arguments import A, line
from wending.engine.rules.offers import offer
from wending.engine.rules.rulebook import ON_ZONES, only
from wending.engine.rules.scene import Scene, display
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Card, Offer, Option, Widget
from wending.game.dungeon import tasks
from wending.game.dungeon.attempts import try_openly
from wending.game.dungeon.zones.searching import A_ZONE_TASK
from wending.procedures.characters.people import people
from wending.procedures.dungeon.squares.arms_length import AtThing
from wending.procedures.dungeon.squares.tokens import Doer
from wending.procedures.dungeon.zones import traps
from wending.procedures.dungeon.zones.locks import lock_towards, locked_exits, unlock


class AtLock(Doer, frozen=True, kw_only=True):
    """A try at the lock on the way `to` a zone, as the group names it. By default, that is the first that it knows."""

    to: Annotated[str, line("The lock towards")] = ""


@action("pick", "Pick the lock", "key", AtLock, previews=True, odds_only=True, **A_ZONE_TASK)
def pick(table: Table, args: AtLock) -> None:
    _try_the_lock(table, args, "pick")


@action("force", "Force it", "fight", AtLock, previews=True, odds_only=True, **A_ZONE_TASK)
def force(table: Table, args: AtLock) -> None:
    _try_the_lock(table, args, "force")


def _try_the_lock(table: Table, args: AtLock, task: Literal["pick", "force"]) -> None:
    lock, member = lock_towards(table, args.to), tasks.member_called(table, args.who)
    if try_openly(table, task, member, lock, "the lock" if task == "pick" else "the door", table.tell_group):
        unlock(table, lock, "The way is open.")
    tasks.take_the_time(table, task, [member])


@action("disarm", "Disarm", "key", AtThing, previews=True, odds_only=True, **A_ZONE_TASK)
def disarm(table: Table, args: AtThing) -> None:
    trap, member = traps.armed_trap_named(table, args.feature), tasks.member_called(table, args.who)
    if try_openly(table, "disarm", member, trap, the(trap.name), table.tell_group):
        traps.disarm(table, trap)
    tasks.take_the_time(table, "disarm", [member])


def _offer(scene: Scene, deed: Action[A], task: tasks.TaskName, target: tasks.Target, fixed: dict[str, str]) -> Offer:
    """Offer a task to a player for themselves. The GM picks who, from those who have not had their try first."""
    if scene.by:
        return offer(scene, deed, fixed | {"who": scene.by})
    members = sorted(people(scene), key=lambda member: tasks.has_tried(scene, task, member, target))
    return offer(scene, deed, fixed, options={"who": [Option(member.id, member.name) for member in members]})


@display("status")
def lock_cards(scene: Scene, _: str) -> Iterator[Widget]:
    for beyond, lock in locked_exits(scene).items():
        to = {"to": beyond}
        offers = _offer(scene, pick, "pick", lock, to), _offer(scene, force, "force", lock, to)
        yield Card(f"lock/{beyond}", beyond, "lock", "locked", offers=offers)


@display("feature")
def disarm_offer(scene: Scene, id: str) -> Iterator[Widget]:
    if traps.can_disarm(scene, id):
        yield _offer(scene, disarm, "disarm", scene.world.features[id], {"feature": id})


PARTS = (pick, force, disarm, *only(ON_ZONES, lock_cards, disarm_offer))
