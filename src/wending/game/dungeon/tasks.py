"""What characters try underground, on any kind of map: who may try, and the time that it takes."""

from collections.abc import Iterator, Sequence
from typing import Literal

from wending.common.wording import counted
from wending.content.procedure.dungeon import Task
from wending.engine.model.calendar import duration
from wending.engine.model.character import Character
from wending.engine.model.citation import Why
from wending.engine.model.feature import Feature, Place
from wending.engine.rules.action import Action
from wending.engine.rules.command import Denied
from wending.engine.rules.mark import Mark
from wending.engine.rules.offers import offer
from wending.engine.rules.scene import Scene
from wending.engine.rules.table import Table
from wending.engine.widgets.vocabulary import Importance, Offer, Option
from wending.game.dungeon.turns import TURN
from wending.game.kept import rules_of
from wending.game.sheet.blanks import consult_stats
from wending.game.text import TEXT
from wending.maps.zone.map import Link
from wending.naming import listing
from wending.procedures.characters.people import people
from wending.procedures.checks.called_rolls import EVERYONE
from wending.procedures.dungeon.squares.tokens import Doer

DUNGEON = TEXT.rule("dungeon")

TaskName = Literal["search", "listen", "force", "pick", "disarm"]
Target = Feature | Link | Place

TRIED: Mark[tuple[str, ...], Target] = Mark("game.tried", tuple[str, ...], (), on=Target)
"""The tries that have been used up on a thing or in a place, each as "task/character"."""


def task_of(scene: Scene, name: TaskName) -> Task:
    task: Task = getattr(rules_of(scene).procedure.dungeon, name)
    return task


def has_tried(scene: Scene, name: TaskName, member: Character, target: Target) -> bool:
    """Whether a member has had their one try at something, if the task allows only one."""
    return task_of(scene, name).once and f"{name}/{member.id}" in scene.mark(TRIED, target)


def note_try(table: Table, name: TaskName, member: Character, target: Target, *, told: bool) -> None:
    """Use up a member's try, if the task allows only one. It is `told` if the group knows of the target."""
    if not task_of(table, name).once:
        return
    entry = f"{name}/{member.id}"

    def added(tries: tuple[str, ...]) -> tuple[str, ...]:
        return tries if entry in tries else (*tries, entry)

    table.set_mark(TRIED, target, added(table.mark(TRIED, target)))
    if told:
        table.teach(table.minds, lambda known: TRIED.changes(known, target, added(TRIED.value_in(known, target))))


def take_tries(table: Table, name: TaskName, tries: Sequence[tuple[Character, Target]]) -> list[Character]:
    """Use up each member's try at their target, and return those who had one. If nobody had, it is refused."""
    fresh = [(member, target) for member, target in tries if not has_tried(table, name, member, target)]
    names = listing([member.name for member, _ in tries])
    table.require(bool(fresh), f"{names} {'has' if len(tries) == 1 else 'have'} had the one try at that.", DUNGEON)
    for member, target in fresh:
        note_try(table, name, member, target, told=True)
    doers = [member for member, _ in fresh or tries]
    consult_stats(table, doers, task_of(table, name).stats)
    return doers


def is_for_everyone(scene: Scene, who: str) -> bool:
    """Whether the GM has set the whole group to a task, by saying so or by naming nobody."""
    return scene.by is None and who in ("", EVERYONE.value) and bool(people(scene))


def member_called(scene: Scene, who: str) -> Character:
    """The member whom an action names, or with no name its sender."""
    member = scene.character(who)
    if member.id not in scene.group.members:
        raise Denied(f"{member.name} is not with the group.")
    return member


def offer_to_try(scene: Scene, deed: Action[Doer], importance: Importance = "ordinary") -> Iterator[Offer]:
    """Offer a task to a player for themselves, or to the GM for everyone or for one member."""
    if scene.by:
        yield offer(scene, deed, {"who": scene.by}, importance=importance)
    elif members := [Option(member.id, member.name) for member in people(scene)]:
        yield offer(scene, deed, options={"who": [EVERYONE, *members]}, importance=importance)


def time_for(scene: Scene, name: TaskName) -> Why:
    """The line that says how long a task takes."""
    turns = task_of(scene, name).turns
    text = f"It takes {counted(turns, 'turn')}: {duration(turns * TURN.seconds(scene))}"
    return rules_of(scene).why(text if turns else "It takes no time", "dungeon", name, "turns")


def take_the_time(table: Table, name: TaskName, members: Sequence[Character]) -> None:
    """Pass a task's time for those who did it. They work side by side with the rest."""
    if seconds := task_of(table, name).turns * TURN.seconds(table):
        for member in members:
            table.spend_time(member.id, seconds)


PARTS = (TRIED,)
