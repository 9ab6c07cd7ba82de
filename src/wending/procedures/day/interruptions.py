"""Long acts that were interrupted, such as a stay or a wait, kept so that they can be finished."""

from typing import Any

from msgspec import Struct, to_builtins

from wending.engine.model.character import Group
from wending.engine.rules.arguments import A, ActionSignature
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import INTENDED
from wending.engine.rules.table import Table


class Unfinished(Struct, frozen=True):
    """What is left of an act: the command that finishes it, and the `title` and `text` of its card.

    It is forgotten when the group moves or begins another sleep, or at the moment when it `lapses`.
    """

    title: str
    text: str
    action: str
    args: dict[str, Any]
    lapses: int | None = None

    @classmethod
    def of(cls, title: str, text: str, action: ActionSignature[A], args: A, lapses: int | None = None) -> "Unfinished":
        """The rest of an act that this action would finish. The action is kept by its bare name."""
        return cls(title, text, action.name, to_builtins(args), lapses)


UNFINISHED = Mark("common.unfinished", tuple[Unfinished, ...], (), on=Group, shared=INTENDED)
"""A group's unfinished acts, oldest first. There can be several, as a wait can be interrupted during a stay."""


def _all_unfinished(scene: Scene) -> list[Unfinished]:
    """The group's unfinished acts that have not lapsed."""
    return [each for each in scene.mark(UNFINISHED, scene.group) if each.lapses is None or scene.clock < each.lapses]


def unfinished_act(scene: Scene) -> Unfinished | None:
    """The act that was interrupted last."""
    return next(reversed(_all_unfinished(scene)), None)


def carry_on(table: Table, act: Unfinished) -> None:
    """Queue the rest of an act as a follow-up, or keep it for the GM if something has interrupted this command."""
    if table.interrupted:
        keep_unfinished(table, act)
    else:
        table.then_saved(act.action, act.args)


def keep_unfinished(table: Table, act: Unfinished) -> None:
    """Keep the rest of an act, in place of any earlier one of its kind."""
    others = (each for each in _all_unfinished(table) if each.action != act.action)
    table.set_mark(UNFINISHED, table.group, (*others, act))


def forget_unfinished(table: Table, action: str) -> None:
    """Forget the unfinished act that this action would finish, if there is one."""
    table.set_mark(UNFINISHED, table.group, tuple(each for each in _all_unfinished(table) if each.action != action))


def forget_all_unfinished(table: Table) -> None:
    table.set_mark(UNFINISHED, table.group, ())


def take_up(table: Table, act: Unfinished) -> None:
    """Queue the rest of a kept act as a follow-up, and stop keeping it."""
    forget_unfinished(table, act.action)
    table.then_saved(act.action, act.args)
