"""Everything that a book lists in order to run square maps."""

from functools import partial

from wending.engine.rules.happenings import Furnished
from wending.engine.rules.rulebook import ON_SQUARES, Part, only
from wending.engine.rules.table import Reaction, Table
from wending.procedures.dungeon.squares import arms_length, doors
from wending.procedures.dungeon.squares.editing import dropping, hanging_doors, palette
from wending.procedures.dungeon.squares.moving import bumping, marching, marching_order, moves
from wending.procedures.dungeon.squares.seeing import perception, rooms
from wending.procedures.dungeon.squares.walking import Walking


def walking_parts(book: Walking) -> tuple[Part, ...]:
    """Moving a token, marching in file, sight, room notes, doors and the editor's tools, under one book's rules."""
    actions = (
        moves.move, moves.put, marching.march, marching_order.set_order, marching_order.step_out,
        doors.open_thing, doors.close_thing, doors.swing,
        hanging_doors.drop_door, dropping.drop_light, dropping.drop_room, dropping.darken,
    )  # fmt: skip
    reactions = marching.file_in, marching.find_room, rooms.walk_in, rooms.arrive
    displays = (
        moves.move_here, moves.highlights, arms_length.things_at_hand, marching.march_here,
        marching_order.line_offer_on_sheet, marching_order.out_of_line, marching_order.order_offer, rooms.open_notes,
    )  # fmt: skip
    wherever_the_group_is = (
        perception.look_around,
        arms_length.feel_around,
        doors.thing_widgets,
        bumping.something_unseen,
        palette.furnishing_tools,
    )
    furnishing = Reaction(Furnished, partial(_befriend, book))
    return book, *book.marks, furnishing, *actions, *only(ON_SQUARES, *reactions, *displays), *wherever_the_group_is


def _befriend(book: Walking, table: Table, furnished: Furnished) -> None:
    """Mark a creature as friendly, if its source says that it is."""
    if furnished.numbers.friendly:
        table.set_mark(book.marks.friendly, table.world.features[furnished.feature], True)
