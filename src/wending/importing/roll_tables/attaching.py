"""Attaching a file's tables to the places that the campaign has, without displacing any of the GM's."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wending.content.roll_tables.draft import Attachment, TableDraft, scope_of
from wending.content.roll_tables.rivals import by_place, shutting_out
from wending.engine.model.roll_table import RollTable, Scope
from wending.engine.model.world import World
from wending.engine.rules.command import Denied
from wending.formats.left_out import some
from wending.formats.roll_tables import listing
from wending.importing.roll_tables.planned_table import PlannedTable


def keep_to_the_campaign(world: World, planned: PlannedTable) -> None:
    """Leave out the places and the season that this campaign lacks."""
    name, use = planned.draft.name, planned.draft.use
    attached: list[Attachment] = []
    for attachment in use.attached:
        try:
            scope_of(world, attachment)
            attached.append(attachment)
        except Denied as denied:
            planned.skipped.append(f"{name} is not attached to {listing.described(attachment)}. {denied}")
    if use.season not in ("", *world.calendar.seasons):
        planned.skipped.append(f"{name} applies all year, since the calendar has no season “{use.season}”.")
        use = replace(use, season="")
    planned.draft = replace(planned.draft, use=replace(use, attached=tuple(attached)))


def attach_where_free(world: World, all_planned: Sequence[PlannedTable], guessed: Sequence[PlannedTable]) -> None:
    """Attach each table to the places that it is named for, unless another table is attached there.

    A table with the place's exact name goes first: Plains gets the plains before Moor does.
    """
    unchosen = set(map(id, guessed))
    chosen = [_as_if_attached(each.draft) for each in all_planned if each.take and id(each) not in unchosen]
    attached = by_place([*world.tables.values(), *chosen])
    for planned in sorted(guessed, key=lambda each: not _is_named_exactly(each.draft)):
        new, free = _as_if_attached(planned.draft), []
        for attachment, scope in zip(planned.draft.use.attached, new.scopes, strict=True):
            rivals = attached.setdefault((new.purpose, scope), [])
            alike = [each for each in rivals if (each.when, each.season) == (new.when, new.season)]
            if holders := alike or shutting_out(new, [new, *rivals], world.calendar.seasons):
                planned.notes.append(f"It is not attached to {scope.name or 'anywhere'}, since {holders[0].name} is.")
                continue
            free.append(attachment)
            if planned.take:
                rivals.append(new)
        planned.draft = replace(planned.draft, use=replace(planned.draft.use, attached=tuple(free)))
        planned.notes += _from_its_name(planned)


def _as_if_attached(draft: TableDraft) -> RollTable:
    scopes = tuple(
        Scope(each.kind, each.name) for each in draft.use.attached if each.kind in ("terrain", "region", "anywhere")
    )
    return replace(draft.unattached(), id=draft.name, scopes=scopes)


def _is_named_exactly(draft: TableDraft) -> bool:
    return any(each.name.removesuffix("s") in draft.name.casefold() for each in draft.use.attached)


def _from_its_name(planned: PlannedTable) -> Iterator[str]:
    use, line = planned.draft.use, planned.found.line
    if Attachment("anywhere") in use.attached:
        yield f"Line {line}: it has the rows for any terrain, and is rolled wherever no other table applies."
    elif use.attached:
        yield f"Line {line}: it is attached to {some(each.name for each in use.attached)}, for which it is named."
    if times := [time for time in (use.when, use.season) if time not in ("always", "")]:
        yield f"Line {line}: it is for {' in '.join(times)} only, as it is named."
