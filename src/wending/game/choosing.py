"""Giving the campaign a procedure."""

from msgspec import Struct

from wending.content.procedure.contradictions import require_playable
from wending.content.procedure.keeper import Keeper
from wending.content.procedure.renaming import Renamed
from wending.content.procedure.shape import Procedure
from wending.engine.rules.action import action
from wending.engine.rules.rulebook import Preset
from wending.engine.rules.table import Table
from wending.game.changing.parts_changed import changed_parts
from wending.game.changing.sheets import carry_sheets, old_sheets
from wending.game.changing.whole import take_over
from wending.game.demos import demos
from wending.game.kept import PROCEDURE, AfterRenaming, rules_of
from wending.game.presets import BARE, presets
from wending.game.text import TEXT


class SetProcedure(Struct, frozen=True):
    """A whole procedure, and which of its parts are old ones that have been `renamed`."""

    procedure: Procedure
    renamed: Renamed = Renamed()


@action("set-procedure", "Save your game", "edit", SetProcedure)
def set_procedure(table: Table, args: SetProcedure) -> None:
    """Play by this procedure from now on. The sheets are converted if it is based on another game than the last."""
    require_playable(args.procedure)
    old = table.mark(PROCEDURE, table.world)
    table.set_mark(PROCEDURE, table.world, args.procedure)
    if args.renamed.names:
        for part in table.parts(AfterRenaming):
            part.rule(table, args.renamed)
    if old and old.based_on == args.procedure.based_on:
        _tell_of_changes(table, old, args.procedure)
        return
    table.tell_group(f"From now on the rules are those of {args.procedure.name}.")
    if old:
        carry_sheets(table, old_sheets(table, (), old))


def _tell_of_changes(table: Table, old: Procedure, new: Procedure) -> None:
    """Say that the rules have changed. Only the GM is told which, since some may be secret."""
    if parts := changed_parts(old, new):
        table.tell_group("The rules have changed.")
        table.tell_gm(f"Changed: {'; '.join(parts)}.")
    else:
        table.tell_gm("The rules are as they were.")


def _as_preset(id: str, procedure: Procedure) -> Preset:
    start = ((set_procedure.name, {"procedure": procedure}),)
    return Preset(id, procedure.name, procedure.plays, books=(TEXT.id,), start=start, demo=demos().get(id))


KEEPER = Keeper(lambda scene: rules_of(scene).procedure, presets(), BARE, take_over)

PARTS = (PROCEDURE, KEEPER, set_procedure, *(_as_preset(id, procedure) for id, procedure in presets().items()))
