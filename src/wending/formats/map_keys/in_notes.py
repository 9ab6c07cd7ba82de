"""A key with a note for each place, as Obsidian keeps one."""

import re
from collections.abc import Sequence

from msgspec.structs import replace

from wending.content.map_keys.entries import UNNAMED, KeyEntry
from wending.formats.map_keys.columns import KeyColumn, Role, columns_of, word_of
from wending.formats.map_keys.draft import Draft
from wending.formats.map_keys.entries import ReadKey
from wending.formats.map_keys.in_columns import entry_in
from wending.formats.map_keys.in_lines import read_blocks
from wending.formats.map_keys.spelling import Mention, Spelling
from wending.formats.pages.blocks import Block, Cells, Line, Page, lines_among
from wending.formats.pages.inline import plain

_PLACING = (
    *("hex", "hexes", "hex id", "hex number", "coordinates", "coords"),
    *("room", "zone", "square", "area", "location"),
)
_HOUSEKEEPING = ("cssclass", "cssclasses", "obsidianuimode", "publish", "permalink", "layout")


def read_page(key: ReadKey, title: str, page: Page, *, alone: bool) -> bool:
    """Add a file to the key, and say whether it is the note of one place. If not, all that it lists is added."""
    listed = ReadKey(key.spelling, key.chosen, key.note)
    read_blocks(listed, page.blocks)
    places = _places_in_properties(key.spelling, page)
    if not places and (titled := _mention_in(key.spelling, title)) and not _lists_others(listed, page, titled, alone):
        places = titled.places
    if places:
        key.add(places, note_as_entry(key, title, page))
        return True
    key.take(listed)
    for line in page.skipped:
        key.skip(line)
    return False


def aliases_of(page: Page) -> Sequence[str]:
    return [each for name, values in page.front_matter.items() if word_of(name).startswith("alias") for each in values]


def _mention_in(spelling: Spelling, title: str) -> Mention | None:
    """The places in the title of a note. A date, or a title such as "Session 12", has none."""
    if not spelling.gridded and spelling.exists(title):
        return Mention((title,), "")
    mention = spelling.at_either_end(title)
    dated = re.match(r"\d{4}-\d\d|(?:session|day|part|chapter|map|key)\b", title, re.IGNORECASE)
    return mention if mention and not dated and (mention.worded or spelling.is_sure(mention)) else None


def _places_in_properties(spelling: Spelling, page: Page) -> tuple[str, ...]:
    """The places that a note's properties give: as `hex: 0203`, as coordinates, or in an alias or a title."""
    properties = {word_of(name): [plain(each) for each in values] for name, values in page.front_matter.items()}
    for across, down in (("x", "y"), ("col", "row"), ("column", "row")):
        if not properties.get("coords"):
            properties["coords"] = [*properties.get(across, ()), *properties.get(down, ())]
    for name in _PLACING:
        values = [re.sub(r"^[xy]: ", "", each) for each in properties.get(name, ())]
        if name.startswith("coord") and len(values) == 2 and max(map(len, values)) < 3:
            values = [",".join(values)]
        places = tuple(place for each in values for place in spelling.whole(each))
        if places and (name == spelling.word or spelling.exists(places[0])):
            return places
    mentions = (_mention_in(spelling, each) for each in (*aliases_of(page), *properties.get("title", ())))
    return next((mention.places for mention in mentions if mention), ())


def _lists_others(listed: ReadKey, page: Page, titled: Mention, alone: bool) -> bool:
    """Whether a file that is named for one place is really a key to several."""
    lines = [line for line in lines_among(page.blocks) if not line.heading]
    # A note may list its neighbours in bullets, and what a room holds in numbers.
    incidental = {line.number for line in lines if (line.bullet if listed.spelling.overland else not alone)}
    others = {each.at for each in listed.entries if each.line not in incidental and listed.spelling.exists(each.at)}
    return len(others - set(titled.places)) > 1


def note_as_entry(key: ReadKey, title: str, page: Page) -> KeyEntry:
    """The entry for a whole note. Its name is the first of: a property, its top heading, its file's name, an alias."""
    blocks: Sequence[Block] = page.blocks
    heading = ""
    if blocks and isinstance(top := blocks[0], Line) and _is_title(top, blocks, key.spelling):
        heading, blocks = plain(top.text), blocks[1:]
    said = _from_properties(key, page)
    given = [] if said.private_name or said.name == UNNAMED else [said.name]
    names = (_unplaced(key.spelling, each) for each in (*given, heading, title, *aliases_of(page)))
    draft = Draft(Line(1, ""), name=next((name for name in names if name), UNNAMED), section=True)
    if said.text:
        draft.text.append(said.text)
    for block in blocks:
        draft.add(block)
    if said.gm_text:
        draft.gm_text.append(said.gm_text)
    body = draft.entry()
    return replace(said, name=body.name, gm_text=body.gm_text, text=body.text, private_name=body.private_name)


def _is_title(top: Line, blocks: Sequence[Block], spelling: Spelling) -> bool:
    """Whether a note's first line is its title, and not the first of its sections."""
    if top.heading == 1 or (top.heading and _mention_in(spelling, plain(top.text))):
        return True
    peers = sum(isinstance(each, Line) and 0 < each.heading <= top.heading for each in blocks)
    return peers == 1 and word_of(top.text) not in ("description", "notes", "overview", "summary", "read aloud")


def _unplaced(spelling: Spelling, title: str) -> str:
    """A title without the place in it."""
    mention = _mention_in(spelling, title)
    if not mention or (not spelling.gridded and not mention.rest):
        return title
    return mention.rest.replace("_", " ").strip(" -")


def _from_properties(key: ReadKey, page: Page) -> KeyEntry:
    """The entry that a note's properties give, read as a key's columns are. Those with no meaning join its notes.

    Two columns go before them, to stand for the place and for a name that no property gives.
    """
    kept = {name: values for name, values in page.front_matter.items() if word_of(name) not in _HOUSEKEEPING}
    header = Cells(0, ("", "", *(name[:1].upper() + name[1:] for name in kept)))
    cells = [", ".join(map(plain, values)) for values in kept.values()]
    placing = {name.casefold() for name in kept if word_of(name) in (*_PLACING, "x", "y", "col", "column", "row")}
    unused = {name for name in placing if word_of(name) not in ("location", "area")}
    chosen: dict[str, Role] = {name: "unused" if name in unused else "notes" for name in placing}
    chosen.update({**key.chosen, "1": "place", "2": "unused"})
    row = Cells(1, ("", UNNAMED, *cells))
    columns = columns_of(header, [row], key.spelling, chosen)
    key.columns |= {each.title.casefold(): each for each in columns[2:] if each.title.casefold() not in unused}
    if not any(each.role == "name" and row.at(at) for at, each in enumerate(columns)):
        columns[1] = KeyColumn("2", "name", UNNAMED)
    return entry_in(key, row, header, columns)[1] or KeyEntry("", UNNAMED, line=1)
