"""One of a file's tables, while it is being fitted to the campaign."""

from dataclasses import dataclass, field

from wending.content.roll_tables.draft import TableDraft
from wending.formats.roll_tables import ReadTable


@dataclass
class PlannedTable:
    """One of a file's tables, as it would come in.

    - `found`: the table as it was read.
    - `draft`: the table as it will be added.
    - `take`: whether it is to be brought in.
    - `namesake`: the name of the campaign's table that has the same name, if any.
    - `replaces`: whether it replaces that table. If not, it comes in under another name.
    - `problem`: why it cannot be taken as it is, if it cannot.
    - `flaws`: lines on where its rows and its dice disagree.
    - `notes`: lines on what was guessed or changed.
    - `skipped`: lines on what the campaign has no place for.
    """

    found: ReadTable
    draft: TableDraft
    take: bool
    namesake: str = ""
    replaces: bool = False
    problem: str = ""
    flaws: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
