"""Reading a key to hexes, rooms or zones: typed, in Markdown, in columns, or as a folder of notes.

1. `spelling` knows how the places of the chosen map are written.
2. `in_notes` asks whether a page is the note of one place. If so, all of it is one entry.
3. Otherwise `in_lines` goes through its lines, and `starts` says which begin an entry. Among numbered rooms,
   `numbering` has first set aside the rows of tables and lists.
4. A grid of places goes to `in_columns`, with a role for each column from `columns`.
5. `entries` parts each name from its text and the GM's words from the players'. `names` says which names may be told.
6. In a folder, notes that tell of the same thing are joined, here.

`signs` is asked before all this, when it is not yet known whether a file is a key.
"""

from collections import defaultdict
from collections.abc import Mapping

from msgspec.structs import asdict, replace

from wending.content.map_keys.entries import MOST_ENTRIES, KeyEntry
from wending.content.map_keys.gazetteer import Gazetteer
from wending.engine.rules.arguments import LONGEST_LINE, LONGEST_TEXT
from wending.formats.map_keys.columns import Role
from wending.formats.map_keys.entries import ReadKey, where
from wending.formats.map_keys.in_notes import aliases_of, note_as_entry, read_page
from wending.formats.map_keys.spelling import spelling_for
from wending.formats.maps import textmapper
from wending.formats.pages import folder, page_of
from wending.formats.pages.blocks import join_filled, lines_among
from wending.formats.source import Source

_SURELY_A_MAP = 0.9


def read(source: Source, places: Gazetteer, chosen: Mapping[str, Role] = {}) -> ReadKey:
    """The key in a file or a folder, to these `places`. `chosen` gives columns their roles. Raises `Unreadable`."""
    key = ReadKey(spelling_for(places), {title.casefold(): role for title, role in chosen.items()})
    key.skipped += folder.doubts_of(source)
    if folder.is_one(source):
        _read_folder(key, folder.opened(source))
    else:
        read_page(key, source.title, page_of(source), alone=True)
    if len(key.entries) > MOST_ENTRIES:
        raise source.refusal(f"it has more than the limit of {MOST_ENTRIES:,} entries")
    for entry in key.entries:
        names, texts = (entry.at, entry.name, entry.gm_name or ""), (entry.gm_text or "", entry.text or "")
        if max(map(len, names)) > LONGEST_LINE or max(map(len, texts)) > LONGEST_TEXT:
            limits = f"{LONGEST_LINE} characters for a name and {LONGEST_TEXT:,} for a text"
            raise source.refusal(f"an entry is over the limit of {limits} ({where(entry)})")
    return key


def _read_folder(key: ReadKey, opened: folder.Folder) -> None:
    """Add every note of a folder to the key."""
    placeless = []
    for note in opened.notes:
        found = ReadKey(key.spelling, key.chosen, note.path[-LONGEST_LINE:])
        if textmapper.fit(note.source) >= _SURELY_A_MAP:
            found.skip("It is a Text Mapper map. Import it by itself.")
        elif not (read_page(found, note.source.title, note.page, alone=False) or _is_a_key(found, note)):
            placeless.append(note)
            continue
        key.take(found)
    _merge_namesakes(key)
    _join_by_name(key, placeless)


def _merge_namesakes(key: ReadKey) -> None:
    """Make one entry of those that different notes give the same place and name."""
    merged: dict[tuple[object, str], KeyEntry] = {}
    for index, entry in enumerate(key.entries):
        same = (key.spelling.exists(entry.at) or index, entry.name.casefold())
        if same not in merged:
            merged[same] = entry
        elif merged[same].note == entry.note:
            merged[index, ""] = entry
        else:
            merged[same] = _joined(merged[same], entry)
    key.entries = list(merged.values())


def _join_by_name(key: ReadKey, placeless: list[folder.Note]) -> None:
    """Add each note that names no place to the entries that bear its name or an alias, or else list it as left."""
    named = defaultdict(list)
    for index, entry in enumerate(key.entries):
        named[entry.name.casefold()].append(index)
    for note in placeless:
        indexes = {index for name in (note.source.title, *aliases_of(note.page)) for index in named[name.casefold()]}
        for index in indexes:
            key.entries[index] = _joined(key.entries[index], note_as_entry(key, note.source.title, note.page))
        if not indexes:
            key.placeless.append(note.path)


def _is_a_key(found: ReadKey, note: folder.Note) -> bool:
    """Whether a note lists places. Any numbered list could pass for rooms, so those need a heading or a word."""
    listed = {line.number for line in lines_among(note.page.blocks) if not line.heading}
    placed = [each for each in found.entries if found.spelling.exists(each.at)]
    return any(found.spelling.overland or each.line not in listed or not each.at.isdigit() for each in placed)


def _joined(entry: KeyEntry, more: KeyEntry) -> KeyEntry:
    """One entry from two notes that tell of the same thing."""
    said = {field: value for field, value in asdict(more).items() if getattr(entry, field) is None}
    gm_text, text = join_filled("\n", entry.gm_text, more.gm_text), join_filled("\n", entry.text, more.text)
    return replace(entry, **said | {"gm_text": gm_text, "text": text or None})
