"""A table whose keys are the GM's own words, such as their terrains or the weights of items."""

from collections.abc import Callable, Mapping

from wending.content.procedure.references import Sort
from wending.content.procedure.renaming import NewName
from wending.content.procedure.shape import Procedure
from wending.naming import FreeNames
from wending.views.procedure.shapes import Blank, BlankEdit, FormLine
from wending.views.procedure.spot import Mistyped, Spot


def keyed_table(
    at: Spot,
    headings: tuple[str, str],
    cell: Callable[[Spot], Blank],
    *,
    new: tuple[str, str, object],
    sort: Sort | None = None,
) -> FormLine:
    """The table that is here, which is folded while it is empty.

    - `cell`: makes the blank for an entry's value.
    - `new`: the label of the button that adds an entry, with that entry's key and value.
    - `sort`: what the keys are the names of, if anything refers to them.
    """
    table = at.value if isinstance(at.value, dict) else {}
    label, key, value = new
    adder = at.menu(label, (), lambda _: (at / FreeNames(table).take(key)).holding(value))
    rows = [_row(at, table, index, headings[0], cell, sort) for index in range(len(table))]
    return at.table(headings, rows, adder, folded=True)


def _row(
    at: Spot, table: Mapping[str, object], index: int, label: str, cell: Callable[[Spot], Blank], sort: Sort | None
) -> FormLine:
    key, entry = [*table][index], at / [*table][index]

    def rekey(edit: BlankEdit) -> Procedure:
        typed = " ".join(edit.value.split())
        if any(other != key and other.casefold() == typed.casefold() for other in table):
            raise Mistyped(f"“{typed}” is in this table already.")
        return at.holding({typed if each == key else each: value for each, value in table.items()})

    # The ids go by the row's place, since its key changes as it is typed.
    id = f"{at.id}#{index}"
    name = entry.placed(Blank(f"{id}/key", "word", label, key, key), rekey)
    if sort:
        at.form.names[name.id] = NewName(sort, key, "")
    remover = entry.placed(Blank(f"{id}/remove", "remove", f"Remove {key}"), lambda _: entry.holding(None))
    return FormLine(f"@{id}", "row", [name, cell(entry)], buttons=[remover])
