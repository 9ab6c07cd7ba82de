"""Adding a dungeon to the campaign: its levels, the stairs between them and the way in."""

from typing import Annotated

from msgspec import Struct

from wending.content.maps.dungeon import DungeonDraft
from wending.engine.model.feature import Place
from wending.engine.model.world import AnyMap
from wending.engine.rules.action import action
from wending.engine.rules.arguments import about, line
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table
from wending.mapping.atlas import LEVEL, place_named, put_group
from wending.play.world.entrances import join_places
from wending.prep.maps.new_map import entrance_named, lay_map


class AddDungeon(Struct, frozen=True):
    """A dungeon to add. `entrance` and `book` are as for `AddMap`."""

    draft: DungeonDraft
    start: Annotated[bool, about("Put the group at its way in")] = False
    entrance: Annotated[str, line("Entrance")] = ""
    book: Annotated[str, line("Run by")] = ""


@action("add-dungeon", "Add a dungeon", "add", AddDungeon)
def add_dungeon(table: Table, args: AddDungeon) -> None:
    outside = entrance_named(table, args.entrance) if args.entrance else None
    top, *_ = lay_dungeon(table, args.draft, outside, args.book)
    if args.start:
        put_group(table, place_named(table.world.maps[top], args.draft.levels[0].arrival))


def lay_dungeon(table: Table, draft: DungeonDraft, outside: Place | None, book: str = "") -> list[str]:
    """Add a dungeon, with a way in from `outside` if that is given, and return its levels' ids from the top down.

    One command may add many, if no two have both the same name and the same `outside`.
    """
    if not draft.levels:
        raise Denied("A dungeon needs at least one level.")
    if any(not 0 <= stairs.level < len(draft.levels) - 1 for stairs in draft.stairs):
        raise Denied("Some stairs lead to a level that the dungeon does not have.")
    levels: list[AnyMap] = []
    for number, level in enumerate(draft.levels):
        with table.ids_within(f"{level.name}/{number}/{outside}"):
            levels.append(lay_map(table, level, book))
        table.set_mark(LEVEL, levels[-1], number + 1)
    if outside:
        join_places(table, outside, place_named(levels[0], draft.levels[0].arrival))
    for stairs in draft.stairs:
        upper, lower = levels[stairs.level : stairs.level + 2]
        join_places(table, place_named(upper, stairs.at), place_named(lower, stairs.to))
    return [level.id for level in levels]


PARTS = (LEVEL, add_dungeon)
