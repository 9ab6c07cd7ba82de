"""Fitting the tables of a file to a campaign: which are taken, under what names, and where each applies.

Nothing of the GM's is replaced or detached unless they choose it.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from msgspec import Struct
from msgspec.structs import replace

from wending.dice.notation import BadDice
from wending.engine.command import Denied
from wending.engine.naming import FreeNames
from wending.engine.roll_table import RollTable, Scope
from wending.engine.row_text import missing_tables, tables_rolled, with_tables_renamed
from wending.engine.table_draft import Attachment, TableDraft, TableUse, draft_of, scope_of
from wending.engine.table_draw import by_name
from wending.engine.table_flaws import flaws
from wending.engine.table_rivals import by_place, shutting_out
from wending.engine.table_text import table_dice
from wending.engine.world import World
from wending.formats.left_out import some
from wending.formats.tables import ReadTable, listing


class TableChoice(Struct, frozen=True):
    """What the GM wants otherwise than the file has it. With `replace`, it replaces their table of the same name."""

    take: bool | None = None
    name: str | None = None
    dice: str | None = None
    use: TableUse | None = None
    replace: bool | None = None


@dataclass
class OfferedTable:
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


def offers(
    world: World, tables: Sequence[ReadTable], choices: Mapping[int, TableChoice], *, only: bool, replacing: bool
) -> list[OfferedTable]:
    """`choices` are by a table's index. With `only`, no table is taken but those chosen, and those that they roll."""
    chosen = [choices.get(index, TableChoice()) for index in range(len(tables))]
    wanted = [(table.name if own.name is None else own.name).strip() for table, own in zip(tables, chosen, strict=True)]
    names = FreeNames([*(each.name for each in world.tables.values()), *wanted])
    existing, offered, guessed = by_name(world.tables.values()), [], []
    for table, choice, name, take in zip(tables, chosen, wanted, _taken(tables, chosen, only=only), strict=True):
        draft = TableDraft(name, choice.dice or table.dice, table.rows, table.use)
        offered.append(offer := OfferedTable(table, draft, take, notes=list(table.guesses)))
        if old := existing(name):
            _beside_or_over(offer, draft_of(world, old), names, replacing if choice.replace is None else choice.replace)
        if choice.use:
            offer.draft = replace(offer.draft, use=choice.use)
        elif table.stated:
            _keep_to_the_campaign(world, offer)
        elif not offer.replaces:
            guessed.append(offer)
    _attach_where_free(world, offered, guessed)
    _follow_renaming(offered)
    _check(world, offered)
    return offered


def _taken(tables: Sequence[ReadTable], chosen: Sequence[TableChoice], *, only: bool) -> list[bool]:
    taken = [
        table.likely and not only if own.take is None else own.take for table, own in zip(tables, chosen, strict=True)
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


def _beside_or_over(offer: OfferedTable, old: TableDraft, names: FreeNames, replacing: bool) -> None:
    """A table that replaces its namesake stays attached as that was, unless the file says otherwise."""
    draft, offer.namesake = offer.draft, old.name
    if replacing:
        offer.draft, offer.replaces = draft if offer.found.stated else replace(draft, use=old.use), True
        offer.notes.append("It replaces your table of that name.")
    elif (draft.rows, draft.dice) == (old.rows, old.dice):
        offer.draft, offer.replaces, offer.namesake = old, True, ""
        offer.notes.append("You have it already, and it stays as it is.")
    else:
        offer.draft = replace(draft, name=names.take(draft.name))
        offer.notes.append(f"You have a table called {old.name}, which is kept unless you choose to replace it.")


def _keep_to_the_campaign(world: World, offer: OfferedTable) -> None:
    """Leave out the places and the season that this campaign lacks."""
    name, use = offer.draft.name, offer.draft.use
    attached: list[Attachment] = []
    for attachment in use.attached:
        try:
            scope_of(world, attachment)
            attached.append(attachment)
        except Denied as denied:
            offer.skipped.append(f"{name} is not attached to {listing.described(attachment)}. {denied}")
    if use.season not in ("", *world.calendar.seasons):
        offer.skipped.append(f"{name} applies all year, since the calendar has no season “{use.season}”.")
        use = replace(use, season="")
    offer.draft = replace(offer.draft, use=replace(use, attached=tuple(attached)))


def _attach_where_free(world: World, offered: Sequence[OfferedTable], guessed: Sequence[OfferedTable]) -> None:
    """Attach each table to the places that it is named for, where no other is. Plains goes before Moor for plains."""
    unchosen = set(map(id, guessed))
    chosen = [_as_if_attached(each.draft) for each in offered if each.take and id(each) not in unchosen]
    attached = by_place([*world.tables.values(), *chosen])
    for offer in sorted(guessed, key=lambda each: not _is_named_exactly(each.draft)):
        new, free = _as_if_attached(offer.draft), []
        for scope in new.scopes:
            rivals = attached.setdefault((new.purpose, scope), [])
            alike = [each for each in rivals if (each.when, each.season) == (new.when, new.season)]
            if holders := alike or shutting_out(new, [new, *rivals], world.calendar.seasons):
                offer.notes.append(f"It is not attached to {scope.name}, since {holders[0].name} is.")
                continue
            free.append(Attachment("region" if scope.kind == "region" else "terrain", scope.name))
            if offer.take:
                rivals.append(new)
        offer.draft = replace(offer.draft, use=replace(offer.draft.use, attached=tuple(free)))
        offer.notes += _from_its_name(offer)


def _as_if_attached(draft: TableDraft) -> RollTable:
    scopes = tuple(Scope(each.kind, each.name) for each in draft.use.attached if each.kind in ("terrain", "region"))
    return replace(draft.unattached(), id=draft.name, scopes=scopes)


def _is_named_exactly(draft: TableDraft) -> bool:
    return any(each.name.removesuffix("s") in draft.name.casefold() for each in draft.use.attached)


def _from_its_name(offer: OfferedTable) -> Iterator[str]:
    use, line = offer.draft.use, offer.found.line
    if use.attached:
        yield f"Line {line}: it is attached to {some(each.name for each in use.attached)}, for which it is named."
    if times := [time for time in (use.when, use.season) if time not in ("always", "")]:
        yield f"Line {line}: it is for {' in '.join(times)} only, as it is named."


def _follow_renaming(offered: Sequence[OfferedTable]) -> None:
    """Have the file's tables roll each other, whatever they come to be called."""
    renamed = {
        each.found.name.casefold(): each.draft.name
        for each in offered
        if each.take and each.draft.name != each.found.name
    }
    for offer in offered:
        if renamed and (offer.namesake or not offer.replaces):
            offer.draft = replace(offer.draft, rows=with_tables_renamed(offer.draft.rows, renamed))


def _check(world: World, offered: Sequence[OfferedTable]) -> None:
    names = {each.name.casefold() for each in world.tables.values()}
    names |= {each.draft.name.casefold() for each in offered if each.take}
    for offer in offered:
        try:
            offer.draft = replace(offer.draft, dice=table_dice(offer.draft.dice, offer.draft.rows))
            for attachment in offer.draft.use.attached:
                scope_of(world, attachment)
        except (BadDice, Denied) as error:
            offer.problem = str(error)
            continue
        offer.flaws = flaws(offer.draft.unattached())
        offer.problem = "" if offer.draft.name else "It needs a name."
        if missing := missing_tables(offer.draft.rows, lambda name: name.casefold() in names):
            offer.notes.append(f"From line {offer.found.line}: it rolls tables that you lack: {some(missing)}.")
