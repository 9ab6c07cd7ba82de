"""Which notes of a folder hold tables."""

from functools import lru_cache

from wending.formats import tables
from wending.formats.pages import folder
from wending.formats.source import Source


@lru_cache(maxsize=1)
def notes_with_tables(source: Source) -> tuple[folder.Note, ...]:
    """Only those that plainly do, since any note may have a list in it. Raises `Unreadable`."""
    return tuple(note for note in folder.opened(source).notes if tables.is_clear(note.source))
