"""Bringing tables into a campaign, and taking them out."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from wending.app.files import command
from wending.app.importing.imports import refusing
from wending.dice.notation import BadDice, parse
from wending.engine.command import Command, Denied
from wending.engine.scene import Scene
from wending.engine.table_draft import Attachment, TableDraft, TableUse, draft_of, scope_of
from wending.engine.table_flaws import flaws
from wending.engine.world import World
from wending.formats import tables
from wending.formats.left_out import some
from wending.formats.source import Source
from wending.formats.tables import listing


class TableChoice(Struct, frozen=True):
    """What the GM wants otherwise than the file has it."""

    take: bool | None = None
    name: str | None = None
    dice: str | None = None
    use: TableUse | None = None


class OfferedTable(Struct, frozen=True):
    """It `replaces` a table of the same name. With a `problem`, it cannot be taken as it is."""

    draft: TableDraft
    likely: bool
    take: bool
    flaws: list[str]
    replaces: bool
    problem: str = ""


@dataclass(frozen=True)
class TableImport:
    """The tables of a file, of which the `command` brings in those to be taken."""

    offered: list[OfferedTable]
    skipped: list[str]
    separately: bool | None

    @property
    def taken(self) -> list[OfferedTable]:
        if not (taken := [each for each in self.offered if each.take]):
            raise Denied("None of the tables is to be taken.")
        return taken

    @property
    def command(self) -> Command:
        return command("add-tables", {"tables": [each.draft for each in self.taken]})

    @property
    def report(self) -> dict[str, Any]:
        """The first table's `name`, `rows` and `dice`, and then those of all."""
        listed = [
            {"name": each.draft.name, "rows": len(each.draft.rows), "dice": each.draft.dice, "flaws": each.flaws}
            for each in self.taken
        ]
        lists = [each.draft.name for each in self.offered if not each.take]
        skipped = [*self.skipped, *([f"Lists with no dice, which may not be tables: {some(lists)}."] if lists else [])]
        notes = [f"{each.draft.name} replaces the table of that name." for each in self.taken if each.replaces]
        return {"kind": "table", **listed[0], "tables": listed, "skipped": skipped, "notes": notes}


def read(
    scene: Scene, source: Source, *, choices: Mapping[int, TableChoice] = {}, separately: bool | None = None
) -> TableImport:
    """`choices` are by a table's index. One that replaces another stays attached as that was, unless the file says."""
    with refusing():
        found = tables.read(source, separately)
    world, skipped, offered = scene.world, list(found.skipped), []
    existing = {each.name.casefold(): each for each in world.tables.values()}
    for index, table in enumerate(found.tables):
        choice = choices.get(index, TableChoice())
        name = table.name if choice.name is None else choice.name.strip()
        old = existing.get(name.casefold())
        use = _fitted(world, name, table.use, skipped) if table.use else draft_of(world, old).use if old else TableUse()
        if table.guessed_dice and not choice.dice:
            skipped.append(f"{name} names no dice, and no plain ones fit its rows. It is rolled on {table.dice}.")
        draft = TableDraft(name, choice.dice or table.dice, table.rows, choice.use or use)
        offered.append(_offered(world, draft, table.likely, choice.take, bool(old)))
    return TableImport(offered, skipped, found.separately)


def _offered(world: World, draft: TableDraft, likely: bool, wanted: bool | None, replaces: bool) -> OfferedTable:
    take = likely if wanted is None else wanted
    try:
        draft = replace(draft, dice=parse(draft.dice).text)
        for attachment in draft.use.attached:
            scope_of(world, attachment)
    except (BadDice, Denied) as error:
        return OfferedTable(draft, likely, take, [], replaces, str(error))
    return OfferedTable(
        draft, likely, take, flaws(draft.unattached()), replaces, "" if draft.name else "It needs a name."
    )


def _fitted(world: World, name: str, use: TableUse, skipped: list[str]) -> TableUse:
    """Without the places and season that this campaign lacks, each of which is added to `skipped`."""
    attached: list[Attachment] = []
    for attachment in use.attached:
        try:
            scope_of(world, attachment)
            attached.append(attachment)
        except Denied as denied:
            skipped.append(f"{name} is not attached to {listing.described(attachment)}. {denied}")
    if use.season not in ("", *world.calendar.seasons):
        skipped.append(f"{name} applies all year, since the calendar has no season “{use.season}”.")
        use = replace(use, season="")
    return replace(use, attached=tuple(attached))


def as_csv(world: World) -> bytes:
    return listing.write(draft_of(world, table) for table in world.tables.values())
