"""A table's own game as a TOML file."""

import re

from wending.content.procedure.paths import listed, plain_data
from wending.content.procedure.reading import Misshapen, read_procedure
from wending.content.procedure.shape import Procedure
from wending.formats import toml_files
from wending.formats.imported import Unreadable
from wending.formats.source import Source

_HEADER = "# A game for Wending. “Your game” in the manual says what each key means.\n\n"

_NAMED = re.compile(r"""\A(?:[ \t]*(?:#[^\r\n]*)?[\r\n])*+[ \t]*(?:name|based_on)[ \t]*=[ \t]*["'“]""")
_PARTS = "travel|switches|jobs|rolls|supplies|conditions|rest|load|dungeon|encounters|sheet"
_SECTION = re.compile(rf"(?:\A|[\r\n])[ \t]*\[\[?[ \t]*(?:{_PARTS})[ \t]*[\].]", re.IGNORECASE)


def is_one(source: Source) -> bool:
    """Whether a file is meant as a procedure, even if it is broken. House rules have no name, and other sections."""
    is_toml = toml_files.is_named_as_one(source)
    if len(source.content) > toml_files.MOST_BYTES:
        return is_toml and is_one(Source(source.content[: toml_files.MOST_BYTES], source.name))
    try:
        text = source.text
    except Unreadable:
        return False
    signs = (_NAMED.search(text), _SECTION.search(text))
    return any(signs) if is_toml else all(signs)


def read(source: Source) -> Procedure:
    """The procedure in a file, which may yet have contradictions. Raises `Unreadable`."""
    tables = toml_files.read(source, "a game")
    try:
        return read_procedure(tables)
    except Misshapen as error:
        raise source.refusal(listed(tables, error.faults).removesuffix(".")) from None


def write(procedure: Procedure) -> bytes:
    """A file of a procedure, which leaves out every default but those of the day's travel."""
    day = {key: getattr(procedure.travel, key) for key in ("unit", "hex_miles", "allowance", "hours", "cost")}
    tables = {"name": procedure.name, "travel": {}} | plain_data(procedure)
    return (_HEADER + toml_files.tidily(tables | {"travel": day | plain_data(procedure.travel)})).encode()
