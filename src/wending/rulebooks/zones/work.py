"""Doing things in a zone. The book has no checks, so the GM says what comes of them."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Struct

from wending.procedures.dungeon.zones.hidden import hidden_here
from wending.procedures.dungeon.zones.locks import lock_towards, locked_exits, unlock
from wending.procedures.dungeon.zones.traps import armed_trap_named, can_disarm, disarm
from wending.rulebooks.zones.modes import MODES, mode_of, use_allowance
from wending.rulebooks.zones.text import TEXT
from wending.sdk import ON_ZONES, Option, Place, Scene, Table, Widget, about, action, display, line, offer, only

Task = Literal["search", "pick", "disarm", "other", "door", "grab", "lever"]
_WORDS = {
    "search": "search",
    "pick": "pick a lock",
    "disarm": "disarm a trap",
    "other": "do something else",
    "door": "open an unlocked door",
    "grab": "grab a loose thing",
    "lever": "pull a lever",
}
_ALLOWED_RECKLESS = TEXT.column("tasks", "reckless", bool)
_IT_WORKS = Option("yes", "It works"), Option("no", "It fails")


class Work(Struct, frozen=True):
    """A task to do in the group's zone. `on` is the zone beyond a lock, or a trap."""

    task: Annotated[Task, about("To")] = "search"
    on: Annotated[str, line("On what")] = ""


@action(
    "work",
    "Work here",
    "search",
    Work,
    access="leader",
    holds="group",
    maps=("zone",),
    summary=lambda work: _WORDS[work.task],
)
def work(table: Table, args: Work) -> None:
    quick = [task for task, each in _ALLOWED_RECKLESS.items() if table.setting(each).value]
    hint = f" They can only: {', '.join(_WORDS[task] for task in quick)}." if quick else ""
    table.require(
        mode_of(table) != "reckless" or args.task in quick,
        f"Going Reckless, there is no time to {_WORDS[args.task]}.{hint}",
        MODES,
    )
    why = use_allowance(table, table.place.label, entering=False)
    table.tell_group(f"In {table.place.label}, they {_WORDS[args.task]}.", why)
    if args.task == "search":
        _search(table)
    elif args.task == "pick":
        _pick(table, args.on)
    elif args.task == "disarm":
        _disarm(table, args.on)


def _search(table: Table) -> None:
    """Ask the GM what a search finds.

    The GM is asked even where there is nothing, or the wait would tell the players that there is.
    """
    hidden = hidden_here(table)
    finds = {each.key: [each] for each in hidden} | {"all": hidden, "nothing": []}
    options = [Option(each.key, f"They find {each.name}") for each in hidden]
    if len(hidden) > 1:
        options.insert(0, Option("all", "They find it all"))
    options.append(Option("nothing", "They find nothing"))
    found = finds[table.choose("search", f"They search {table.place.label}.", options)]
    for each in found:
        each.reveal(table)
    if not found:
        table.tell_group("Nothing turns up.")


def _pick(table: Table, beyond: str) -> None:
    lock = lock_towards(table, beyond)
    if table.choose("pick", "They work at the lock.", _IT_WORKS) == "yes":
        unlock(table, lock)
    else:
        table.tell_group("The lock holds.")


def _disarm(table: Table, name: str) -> None:
    trap = armed_trap_named(table, name)
    if table.choose("disarm", f"They work at {trap.name}.", _IT_WORKS) == "yes":
        disarm(table, trap)
        table.tell_group("It is disarmed.")
    else:
        table.tell_group("It is still armed.")


@display("place")
def work_here(scene: Scene, target: str) -> Iterator[Widget]:
    if Place.of(target) != scene.place:
        return
    yield offer(scene, work, {"task": "search", "on": ""}, title="Search", importance="main")
    for beyond in locked_exits(scene):
        yield offer(scene, work, {"task": "pick", "on": beyond}, title=f"Pick the lock: {beyond}", icon="key")
    others = [Option(task, _WORDS[task].capitalize()) for task in ("other", "door", "grab", "lever")]
    yield offer(
        scene,
        work,
        {"on": ""},
        values={"task": "other"},
        options={"task": others},
        icon="edit",
        importance="ordinary" if scene.is_a_players else "folded",
    )


@display("feature")
def disarm_offer(scene: Scene, id: str) -> Iterator[Widget]:
    if can_disarm(scene, id):
        yield offer(scene, work, {"task": "disarm", "on": id}, title="Disarm", icon="key")


PARTS = (work, *only(ON_ZONES, work_here, disarm_offer))
