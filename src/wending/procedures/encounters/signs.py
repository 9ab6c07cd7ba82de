"""Signs of the next encounter, which is drawn when they are found and kept until it comes."""

from msgspec import Struct

from wending.engine.model.character import Group
from wending.engine.rules.arguments import ActionSignature, NoArguments
from wending.engine.rules.mark import Mark
from wending.engine.rules.scene import Scene
from wending.engine.rules.sharing import HELD
from wending.engine.rules.table import Table
from wending.procedures.encounters.encounter import Encounter


class Foreshadowed(Struct, frozen=True):
    """The encounter that will be a group's next on the `map` with this id."""

    map: str
    encounter: Encounter


FORESHADOWED = Mark("common.foreshadowed", Foreshadowed | None, None, on=Group, shared=HELD)

DRAW_SIGN = ActionSignature("draw-sign", NoArguments)
"""The common book's action that draws what the signs are of."""


def foreshadowed(scene: Scene) -> Encounter | None:
    """The encounter of which the group has found signs on its present map, if there is one."""
    kept = scene.mark(FORESHADOWED, scene.group)
    return kept.encounter if kept and scene.group.place and kept.map == scene.place.map else None


def foreshadow(table: Table, *, stops: bool = True) -> None:
    """Draw the next encounter for the GM once this command is committed. The players are told nothing.

    If it `stops` the group, the GM can describe the signs before a journey goes on. A forecast leaves them out.
    """
    if table.sampling:
        return
    if stops:
        table.interrupt("Signs of an encounter.")
    table.then(DRAW_SIGN)
