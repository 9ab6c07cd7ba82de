"""Fitting the tables of a file to a campaign: which are taken, under what names, and where each applies.

Nothing of the GM's is replaced or detached unless they choose it.
"""

from collections.abc import Mapping, Sequence

from msgspec import Struct
from msgspec.structs import replace

from wending.content.roll_tables.draft import TableDraft, TableUse, draft_of, scope_of
from wending.content.roll_tables.draw import by_name
from wending.content.roll_tables.flaws import flaws
from wending.content.roll_tables.row_text import missing_tables, tables_rolled, with_tables_renamed
from wending.content.roll_tables.text import table_dice
from wending.dice.notation import BadDice
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.formats.left_out import some
from wending.formats.roll_tables import ReadTable
from wending.importing.roll_tables.attaching import attach_where_free, keep_to_the_campaign
from wending.importing.roll_tables.planned_table import PlannedTable
from wending.naming import FreeNames


class TableChoice(Struct, frozen=True):
    """The GM's changes to one of a file's tables. A field that is None is left as the file has it.

    - `take`: whether to bring the table in.
    - `replace`: whether it replaces the campaign's table of the same name.
    """

    take: bool | None = None
    name: str | None = None
    dice: str | None = None
    use: TableUse | None = None
    replace: bool | None = None


def fitted(
    world: World, tables: Sequence[ReadTable], choices: Mapping[int, TableChoice], *, only: bool, replacing: bool
) -> list[PlannedTable]:
    """Each of a file's tables as it would come in.

    - `choices`: the GM's changes, by each table's index.
    - `only`: take only the chosen tables, and those that they roll.
    - `replacing`: by default, have each table replace the campaign's table of the same name.
    """
    chosen = [choices.get(index, TableChoice()) for index in range(len(tables))]
    wanted = [(table.name if own.name is None else own.name).strip() for table, own in zip(tables, chosen, strict=True)]
    names = FreeNames([*(each.name for each in world.tables.values()), *wanted])
    existing, all_planned, guessed = by_name(world.tables.values()), [], []
    for table, choice, name, take in zip(tables, chosen, wanted, _taken(tables, chosen, only=only), strict=True):
        draft = TableDraft(name, choice.dice or table.dice, table.rows, table.use)
        planned = PlannedTable(table, draft, take, notes=list(table.guesses))
        all_planned.append(planned)
        if old := existing(name):
            replaces = replacing if choice.replace is None else choice.replace
            _beside_or_over(planned, draft_of(world, old), names, replaces)
        if choice.use:
            planned.draft = replace(planned.draft, use=choice.use)
        elif table.stated:
            keep_to_the_campaign(world, planned)
        elif not planned.replaces:
            guessed.append(planned)
    attach_where_free(world, all_planned, guessed)
    _follow_renaming(all_planned)
    _check(world, all_planned)
    for planned in all_planned:
        planned.notes = [planned.found.with_note(note) for note in planned.notes]
    return all_planned


def _taken(tables: Sequence[ReadTable], chosen: Sequence[TableChoice], *, only: bool) -> list[bool]:
    """Whether each table is taken. One that a taken table rolls is taken too, unless the GM has said otherwise."""
    taken = [
        (table.likely and not only) if own.take is None else own.take for table, own in zip(tables, chosen, strict=True)
    ]
    indexes = {table.name.casefold(): index for index, table in enumerate(tables)}
    unvisited = [index for index, take in enumerate(taken) if take]
    while unvisited and len(unvisited) < len(tables):
        for row in tables[unvisited.pop()].rows:
            for name in tables_rolled(row.text, lambda name: name.casefold() in indexes):
                index = indexes.get(name.casefold())
                if index is not None and not taken[index] and chosen[index].take is None:
                    taken[index] = True
                    unvisited.append(index)
    return taken


def _beside_or_over(planned: PlannedTable, old: TableDraft, names: FreeNames, replacing: bool) -> None:
    """Settle a clash of names, by renaming the new table or by having it replace the old one.

    A replacement is attached where the old table was, unless the file says otherwise.
    """
    draft, planned.namesake = planned.draft, old.name
    if replacing:
        planned.replaces = True
        if not planned.found.stated:
            planned.draft = replace(draft, use=old.use)
        planned.notes.append("It replaces your table of that name.")
    elif (draft.rows, draft.dice) == (old.rows, old.dice):
        planned.draft, planned.replaces, planned.namesake = old, True, ""
        planned.notes.append("You have it already, and it stays as it is.")
    else:
        planned.draft = replace(draft, name=names.take(draft.name))
        planned.notes.append(f"You have a table called {old.name}, which is kept unless you choose to replace it.")


def _follow_renaming(all_planned: Sequence[PlannedTable]) -> None:
    """Have the file's tables roll each other, whatever they come to be called."""
    renamed = {
        each.found.name.casefold(): each.draft.name
        for each in all_planned
        if each.take and each.draft.name != each.found.name
    }
    for planned in all_planned:
        if renamed and (planned.namesake or not planned.replaces):
            planned.draft = replace(planned.draft, rows=with_tables_renamed(planned.draft.rows, renamed))


def _check(world: World, all_planned: Sequence[PlannedTable]) -> None:
    """Settle each table's dice, and note its flaws and any problem."""
    names = {each.name.casefold() for each in world.tables.values()}
    names |= {each.draft.name.casefold() for each in all_planned if each.take}
    for planned in all_planned:
        try:
            planned.draft = replace(planned.draft, dice=table_dice(planned.draft.dice, planned.draft.rows))
            for attachment in planned.draft.use.attached:
                scope_of(world, attachment)
        except (BadDice, Denied) as error:
            planned.problem = str(error)
            continue
        planned.flaws = flaws(planned.draft.unattached())
        planned.problem = "" if planned.draft.name else "It needs a name."
        if missing := missing_tables(planned.draft.rows, lambda name: name.casefold() in names):
            planned.notes.append(f"From line {planned.found.line}: it rolls tables that you lack: {some(missing)}.")
