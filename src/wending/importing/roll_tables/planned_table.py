"""One of a file's tables, while it is being fitted to the campaign."""

from dataclasses import dataclass, field

from wending.content.roll_tables.draft import TableDraft
from wending.formats.roll_tables import ReadTable


@dataclass
class PlannedTable:
    """A table as it would come in. With a `problem`, it cannot be taken as it is.

    The campaign may have a `namesake`, which it `replaces` or else stands beside under another name. `notes` say what
    was guessed or changed, and `skipped` what the campaign has no place for.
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
