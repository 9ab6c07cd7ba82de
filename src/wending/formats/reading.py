"""Recognise a map by its content, and hand it to its format."""

from collections.abc import Callable, Mapping
from types import MappingProxyType

from wending.formats import one_page_dungeon, textmapper, universal_vtt
from wending.formats.imported import ImportedMap
from wending.formats.source import Source

MOST_BYTES = 128 * 2**20

Format = Callable[[Source, Mapping[str, str]], ImportedMap | None]
"""Gives None for a file of another format, and raises `Unreadable` for a broken one of its own."""

FORMATS: tuple[Format, ...] = (universal_vtt.read, one_page_dungeon.read, textmapper.read)
"""Tried in order. Binary formats go first, since asking a binary source for its text refuses it."""


def read_map(content: bytes, name: str, words: Mapping[str, str] = MappingProxyType({})) -> ImportedMap:
    """The map in the file called `name`. Raises `Unreadable`, naming the cause, if there is none.

    `words` holds the GM's changes: a word of the file, and the terrain to take it for, or "" for none. Such a word
    outranks the others in its hex. The terrain's name is not checked here.
    """
    source = Source(content, name)
    if len(content) > MOST_BYTES:
        raise source.refusal(f"it is larger than the limit of {MOST_BYTES // 2**20} MB")
    for read in FORMATS:
        if imported := read(source, words):
            return imported
    text = source.text.strip()
    if not text:
        raise source.refusal("it is empty")
    if text[0] == "{" or text[0] + text[-1] == "[]":
        raise source.refusal("it looks like JSON, but is neither Universal VTT nor a One Page Dungeon")
    raise source.refusal("no hexes were found in it. A Text Mapper map has a line for each hex, such as: 0101 forest")
