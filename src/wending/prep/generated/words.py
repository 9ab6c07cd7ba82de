"""Replacing or adding to the tables of words that regions and dungeons are written from."""

from typing import Annotated

from msgspec import Struct

from wending.common.wording import counted
from wending.content.generated.words import OWN_WORDS
from wending.content.roll_tables.text import dice_for, read_rows
from wending.engine.model.roll_table import RollTable
from wending.engine.rules.action import action
from wending.engine.rules.arguments import line, paragraph
from wending.engine.rules.command import Denied
from wending.engine.rules.table import Table


class WhichWords(Struct, frozen=True):
    name: Annotated[str, line("Table of words", blank=False)]


class WriteWords(WhichWords, frozen=True):
    text: Annotated[str, paragraph("Rows", "one to a line", blank=False)]


@action("words", "Write a table of words", "edit", WriteWords)
def write_words(table: Table, args: WriteWords) -> None:
    rows = read_rows(args.text)
    words = RollTable("", args.name, dice_for(rows), rows)
    table.set_mark(OWN_WORDS, table.world, table.mark(OWN_WORDS, table.world) | {args.name.casefold(): words})
    table.tell_gm(f"{args.name} has {counted(len(rows), 'row')} of your own, for what is made from now on.")


@action("drop-words", "Drop my rows", "remove", WhichWords)
def drop_words(table: Table, args: WhichWords) -> None:
    own = dict(table.mark(OWN_WORDS, table.world))
    if own.pop(args.name.casefold(), None) is None:
        raise Denied(f"You have written no rows for “{args.name}”.")
    table.set_mark(OWN_WORDS, table.world, own)
    table.tell_gm(f"Dropped your rows for {args.name}.")


PARTS = (OWN_WORDS, write_words, drop_words)
