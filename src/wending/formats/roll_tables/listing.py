"""Any number of tables in one sheet, with each row naming its table. This is how Wending writes them out."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from msgspec import ValidationError, convert, to_builtins

from wending.content.roll_tables.draft import Attachment, TableDraft, TableUse
from wending.content.roll_tables.flaws import written
from wending.content.roll_tables.text import HOURS, Written, read_roll, signs_in, table_dice, with_signs_marked
from wending.dice.notation import BadDice
from wending.engine.model.roll_table import Purpose
from wending.engine.rules.command import Denied
from wending.formats.left_out import quoted
from wending.formats.pages import delimited
from wending.formats.pages.blocks import Cells, Grid, join_filled
from wending.formats.pages.headers import OF_TABLES, header_word
from wending.formats.roll_tables.cells import hour_in, truth_under
from wending.formats.roll_tables.found import Findings, Found

_HEADER = ("Table", "Roll", "Result", "Notes", "When", "Dice", "Used for", "Attached to", "Hours", "Season", "Truth")
_ABOUT = ("dice", "purpose", "attached", "hours", "season")
_ATTACHED = re.compile(r"(anywhere)|(hex) (\S+) on (.+)|(region|terrain|site) (.+)", re.IGNORECASE)


def write(tables: Iterable[TableDraft]) -> bytes:
    """Tables as CSV, in the listing that `read` takes back."""
    return delimited.write([_HEADER, *(row for table in tables for row in _rows(table))])


def _rows(table: TableDraft) -> Iterator[Sequence[str]]:
    """A table's rows in the sheet. A range has an en dash, so that a spreadsheet does not take it for a date."""
    use = table.use
    attached = "\n".join(map(described, use.attached))
    about = (table.dice, use.purpose, attached, use.when.replace("always", ""), use.season)
    for index, row in enumerate(table.rows):
        cells = (
            table.name,
            written((row.low, row.high)),
            with_signs_marked(row),
            row.notes,
            row.when.replace("always", ""),
        )
        yield (*cells, *(each if index == 0 else "" for each in about), row.truth)


def described(attachment: Attachment) -> str:
    words = f"{attachment.kind} {attachment.name}".strip()
    return f"{words} on {attachment.map}" if attachment.map else words


def attachment_in(words: str) -> Attachment | None:
    """The attachment that words such as "terrain forest" describe, if any."""
    if not (found := _ATTACHED.fullmatch(words)):
        return None
    kind, *names = (group for group in found.groups() if group)
    return convert(dict(zip(("kind", "name", "map"), (kind.lower(), *names), strict=False)), Attachment)


def header_of(grid: Grid) -> Cells | None:
    """The row that heads a listing, or None if the grid is none."""
    return next((row for row in grid.rows[:10] if {"table", "roll", "text"} <= _roles(row).keys()), None)


def _roles(row: Cells) -> dict[str, int]:
    """The column under each header of `OF_TABLES` that a row has. No column holds two things."""
    free = {header_word(cell): column for column, cell in reversed(list(enumerate(row.cells)))}
    found = {}
    for role, words in OF_TABLES.items():
        if word := next((word for word in words if word in free), None):
            found[role] = free.pop(word)
    return found


def read(findings: Findings, grid: Grid, header: Cells) -> None:
    """Add the tables of a listing to the findings. A row that names none is of the one above. Raises `Denied`."""
    roles, name = _roles(header), ""
    states_uses = bool(roles.keys() & {"purpose", "attached"})
    if not states_uses:
        roles = {role: column for role, column in roles.items() if role not in ("hours", "season")}
    known = {roles.get(role) for role in ("table", "roll", "text", "notes", "when", "truth", *_ABOUT)}
    rows: dict[str, list[Written]] = defaultdict(list)
    abouts: dict[str, dict[str, str]] = defaultdict(dict)
    for row in grid.rows:
        if row.cells == header.cells:
            continue
        if row.number <= header.number:
            findings.prose.append(row.number)
            continue
        cells = {role: row.at(column) for role, column in roles.items()}
        name = cells["table"] or name
        if (roll := read_roll(cells["roll"])) is None:
            raise Denied(f"Line {row.number} has {quoted(cells['roll'])} where a roll should be.")
        more = [f"{header.at(at)}: {cell}" for at, cell in enumerate(row.cells) if cell and at not in known]
        truth, doubt = truth_under(header.at(roles.get("truth")), cells.get("truth", ""))
        notes = join_filled("; ", cells.get("notes"), doubt, *more)
        hour = hour_in(cells.get("when", "")) or "always"
        abouts[name] = {role: abouts[name].get(role) or cells.get(role, "") for role in _ABOUT}
        signs, text = signs_in(cells["text"])
        rows[name].append(Written(row.number, roll, text, notes, hour, truth, signs))
    for name, about in abouts.items():
        use = _use(findings, about) if states_uses else None
        findings.tables.append(Found(name, rows[name], _dice(name, about["dice"]), sure=True, use=use))


def _dice(name: str, cell: str) -> str:
    try:
        return table_dice(cell) if cell else ""
    except BadDice as error:
        raise Denied(f"{name}: {error}") from None


def _use(findings: Findings, about: dict[str, str]) -> TableUse:
    attached = []
    for line in re.findall(r"\S(?:.*\S)?", about["attached"]):
        if attachment := attachment_in(line):
            attached.append(attachment)
        else:
            findings.skipped.append(f"{quoted(line)} is nothing that a table can be attached to.")
    facts = {
        "attached": to_builtins(attached),
        "when": HOURS.get(about["hours"].casefold(), "always"),
        "season": about["season"],
    }
    try:
        return convert(facts | {"purpose": about["purpose"].casefold() or "encounters"}, TableUse)
    except ValidationError:
        raise Denied(f"A table is used for {', '.join(get_args(Purpose))}: not {quoted(about['purpose'])}.") from None
