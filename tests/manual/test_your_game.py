"""The manual's page on Your game has the whole format, as the shape now is."""

import re
import tomllib
from typing import get_args

import pytest
from msgspec import NODEFAULT, inspect, json

from tests.support.games.procedures import kinds_of_piece
from tests.support.manual.pages import page
from wending.content.procedure import rolls
from wending.content.procedure.contradictions import MOST_BYTES, MOST_PIECES, contradictions
from wending.content.procedure.contradictions.chains import MOST_IN_A_CHAIN
from wending.content.procedure.contradictions.switches import MOST_REPEATS
from wending.content.procedure.contradictions.travel import MOST_DAYS_A_HEX, MOST_HEXES_A_DAY
from wending.content.procedure.reading import read_procedure
from wending.content.procedure.values import MOST_OF_A_KIND, Name, Words
from wending.dice.notation import MOST_PLAIN_DICE
from wending.formats import toml_files

PAGE = page("your-game.md")
PIECES = kinds_of_piece()


def tables(first_heading):
    """Each table with this first heading, as its rows' other cells by their first."""
    found = re.findall(rf"^\| {first_heading} \|.*\n.*\n((?:\|.*\n)+)", PAGE.text, re.MULTILINE)
    rows = ([[cell.strip() for cell in row.split("|")[1:-1]] for row in table.splitlines()] for table in found)
    return [{first.strip("`"): others for first, *others in table} for table in rows]


def set_words(kind):
    if isinstance(kind, inspect.VarTupleType):
        return set_words(kind.item_type)
    if isinstance(kind, inspect.UnionType):
        return {word for each in kind.types for word in set_words(each)}
    return set(kind.values) if isinstance(kind, inspect.LiteralType) else set()


def in_code(text):
    return set(re.findall(r"`(\w+)`", text))


def default_of(field):
    if field.required:
        return "Needed"
    if field.default in (NODEFAULT, "") or not isinstance(field.default, int | str):
        return ""
    return f"`{json.encode(field.default).decode()}`"


@pytest.mark.parametrize(
    "kind", [kind for kind, piece in PIECES.items() if not piece.tag], ids=lambda kind: kind.__name__
)
def test_a_piece_has_a_table_of_its_keys_with_their_defaults_and_set_words(kind):
    shared = rolls.Test.__struct_fields__ if kind.__base__ is rolls.Test else ()
    fields = {field.name: field for field in PIECES[kind].fields if field.name not in shared}
    [table] = [table for table in tables("Key") if table.keys() == fields.keys()]
    assert {key: default for key, (default, _) in table.items()} == {key: default_of(fields[key]) for key in fields}
    assert {word for key, field in fields.items() for word in set_words(field.type) - in_code(table[key][1])} <= {""}


def test_each_effect_has_a_row_with_its_keys():
    [table] = tables("`do`")
    effects = {piece.tag: piece.fields for piece in PIECES.values() if piece.tag}
    assert {tag: in_code(text) for tag, [text] in table.items()} == {
        tag: {word for field in fields for word in (field.name, *set_words(field.type))}
        for tag, fields in effects.items()
    }


def test_the_limits_are_the_real_ones():
    [table] = tables("What")
    name, words = (get_args(each)[1].max_length for each in (Name, Words))
    assert [int(most.replace(",", "")) for [most] in table.values()] == [
        MOST_OF_A_KIND, MOST_PIECES, MOST_IN_A_CHAIN, MOST_REPEATS, MOST_HEXES_A_DAY, MOST_DAYS_A_HEX, name, words,
        MOST_PLAIN_DICE, MOST_BYTES // 1000, toml_files.MOST_BYTES // 1024, toml_files.LONGEST_LINE,
    ]  # fmt: skip


def test_the_recipes_make_one_game_that_can_be_played():
    recipes = "".join(block for tag, block in PAGE.blocks if tag == "toml")
    assert contradictions(read_procedure(tomllib.loads(recipes))) == []
