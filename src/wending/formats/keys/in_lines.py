"""A key as it is typed: an entry starts with its place, on a line or in a heading, and may run on below."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass, field

from msgspec.structs import replace

from wending.content.map_keys.entries import UNNAMED, KeyEntry
from wending.content.map_keys.noted_treasure import first_untaken
from wending.formats.keys.entries import BREAK, LONGEST_NAME, READ_ALOUD, ReadKey, is_prose, name_and_text
from wending.formats.keys.in_columns import lists_places, read_grid
from wending.formats.keys.names import is_marked_as_name
from wending.formats.keys.spelling import Spelling
from wending.formats.keys.starts import Starts, words_of
from wending.formats.left_out import quoted
from wending.formats.pages.blocks import Block, Grid, Line
from wending.formats.pages.inline import plain

_FIELD = re.compile(r"(?:(?P<place>hex|coordinates|coords|location|room|zone)|name)\s?::?\s+(?P<value>.+)", re.I)
_NAME_LABEL = re.compile(r"^name: ", re.IGNORECASE)


@dataclass
class Draft:
    """An entry that later lines may add to.

    A `section` is one under a heading, and may hold lists of its own. It is `whole` if its first line could be all.
    """

    line: Line
    places: tuple[str, ...] = ()
    name: str = UNNAMED
    gm_text: list[str] = field(default_factory=list)
    private_name: bool = False
    section: bool = False
    whole: bool = False
    place_first: bool = False
    text: list[str] = field(default_factory=list)
    _reading_aloud: bool = False
    _awaited: bool = False

    def add(self, block: Block) -> None:
        """Add to its text. Only what is marked to be read aloud, and no more than a paragraph, is for players."""
        if isinstance(block, Grid):
            self.gm_text.append(block.as_text)
            self._reading_aloud = self._awaited = False
            return
        words = block.text if block.code else plain(block.text)
        marked = None if block.code else READ_ALOUD.match(words)
        ordinary = not (block.heading or block.bullet or block.code or block.callout)
        labelled = re.match(r"[\w ’']{1,20}:", words)
        self._reading_aloud = ordinary and not labelled and (self._awaited or (self._reading_aloud and not block.apart))
        self._awaited = bool(marked and marked.end() == len(words))
        if marked or self._reading_aloud or READ_ALOUD.fullmatch(block.callout):
            if aloud := words[marked.end() :] if marked else words:
                self.text.append(aloud)
        elif self.name == UNNAMED and not self.gm_text and not (block.bullet or block.code):
            self.name, text, private = name_and_text(words)
            if block.heading or is_marked_as_name(self.name, block.text):
                private = is_prose(self.name, LONGEST_NAME)
            is_body = bool(block.callout) or (self.section and not (block.heading or block.text.startswith("**")))
            self.private_name = self.name != UNNAMED and (private or is_body or self.name != words)
            if text:
                self.gm_text.append(text)
        else:
            self.gm_text.append(f"• {words}" if block.bullet else words)

    def entry(self) -> KeyEntry:
        gm_text, text = "\n".join(self.gm_text), "\n".join(self.text) or None
        return KeyEntry("", self.name, gm_text, text, line=self.line.number, private_name=self.private_name)


def read_blocks(key: ReadKey, blocks: Sequence[Block]) -> None:
    """Add the entries of one page to the key."""
    naming = {block.number for block in blocks if isinstance(block, Line) and _gives_a_name(block)}
    blocks = list(_with_names_as_headings(key.spelling, blocks))
    typed = _TypedKey(key, Starts(key.spelling, [block for block in blocks if isinstance(block, Line)]), naming)
    for block in blocks:
        if isinstance(block, Line):
            typed.add(block)
        else:
            typed.add_grid(block, alone=all(isinstance(each, Grid) for each in blocks[:50]))
    typed.finish()


def _gives_a_name(line: Line) -> bool:
    """Whether a line was written as a heading, or as `Name: Mill`."""
    return bool(line.heading or _NAME_LABEL.match(plain(line.text)))


def _with_names_as_headings(spelling: Spelling, blocks: Sequence[Block]) -> Iterator[Block]:
    """The blocks, with a heading for each name that begins a paragraph and has a line such as `Hex: 0203` under it."""
    headed = any(isinstance(block, Line) and block.heading > 1 for block in blocks)
    for block, below in zip(blocks, [*blocks[1:], None], strict=False):
        if not headed and isinstance(block, Line) and isinstance(below, Line) and block.apart and not below.apart:
            name = _NAME_LABEL.sub("", plain(block.text))
            found = _FIELD.fullmatch(plain(below.text))
            placed = found and found["place"] and spelling.exists(spelling.whole(found["value"])[0])
            if placed and not (BREAK.search(name) or is_prose(name) or spelling.leading(name)):
                yield replace(block, text=name, heading=block.heading or 2)
                continue
        yield block


class _TypedKey:
    def __init__(self, key: ReadKey, starts: Starts, naming: Container[int]) -> None:
        """`naming` has the numbers of the lines whose form says that they give a name."""
        self._key, self._starts, self._naming = key, starts, naming
        self._open: Draft | None = None
        self._above = ""

    def add(self, line: Line) -> None:
        words, last = words_of(line, self._key.spelling), self._open
        above, self._above = "" if line.apart else self._above, words
        if last and self._fills_in(last, words):
            return
        beneath = bool(last and last.places and (last.section or line.indent > last.line.indent + 1))
        if not beneath and self._starts.opens_a_floor(line):
            self.finish()
            self._key.titles.append(words)
            return
        if not beneath and (doubt := self._starts.doubt_about(line)):
            self._key.skip(doubt)
        trailing = not (last and last.place_first) or (line.bullet and last.line.bullet)
        start = self._starts.at(line, words, beneath=beneath, above=above, trailing=trailing)
        if last and last.section and line.heading > last.line.heading and start and not start.worded:
            start = start if self._key.spelling.is_sure(start) and start.places != last.places else None
        closes = bool(last and line.heading and (not last.section or line.heading <= last.line.heading))
        if last and not start and not (closes and not READ_ALOUD.fullmatch(words)):
            self._run_on(last, line, words)
            return
        self.finish()
        name, text, private = name_and_text(start.rest if start else words)
        if not (start or line.heading or text or words[:1].isdigit() or self._key.entries or self._key.titles):
            self._key.titles.append(words)
            return
        places, first = start.places if start else (), bool(start and words.endswith(start.rest))
        if start and start.lettered:
            self._key.took_letters(line.number, places[0])
        if line.number in self._naming or is_marked_as_name(name, line.text):
            private = is_prose(name, LONGEST_NAME)
        section = bool(line.heading and start)
        whole = name != UNNAMED and not line.heading
        self._open = Draft(line, places, name, [text] if text else [], private, section, whole, first)

    def add_grid(self, grid: Grid, *, alone: bool) -> None:
        within_entry = bool(self._open and self._open.section)
        if lists_places(self._key, grid, within_entry=within_entry) or (
            alone and not (self._key.entries or self._key.note)
        ):
            self.finish()
            read_grid(self._key, grid)
        elif self._open:
            self._open.add(grid)
        else:
            self._key.skip(f"Line {grid.rows[0].number} begins a table with no places in it, which is left out.")

    def finish(self) -> None:
        done, self._open = self._open, None
        if done is None:
            return
        empty = not (done.gm_text or done.text)
        if empty and done.line.heading and not done.places:
            if title := plain(done.line.text):
                self._key.titles.append(title)
        elif empty and done.name == UNNAMED:
            self._key.skip(f"Line {done.line.number} has a place and nothing else: {quoted(done.line.text)}.")
        else:
            self._key.add(done.places or ("",), done.entry())

    def _fills_in(self, entry: Draft, words: str) -> bool:
        """Take a line such as `Hex: 0203` or `Name: Mill` for what the entry above it lacks."""
        if not (found := _FIELD.fullmatch(words)):
            return False
        if not found["place"] and entry.name == UNNAMED:
            entry.name = " ".join(found["value"].split())
            return True
        places = self._key.spelling.whole(found["value"])
        if found["place"] and entry.line.heading and not entry.places and self._key.spelling.exists(places[0]):
            entry.places, entry.section = places, True
            return True
        return False

    def _run_on(self, entry: Draft, line: Line, words: str) -> None:
        """Add a line to an entry, and report it if it may be another entry whose place was forgotten."""
        noted = len(entry.gm_text)
        entry.add(line)
        flush = line.indent <= entry.line.indent and not line.bullet
        like_an_entry = words[:1].isdigit() or (not words[:1].islower() and bool(BREAK.search(words[:LONGEST_NAME])))
        like_an_entry = like_an_entry or (words[:1].isupper() and not words.endswith(".") and not is_prose(words))
        like_an_entry = like_an_entry and first_untaken(words) is None
        if entry.whole and entry.places and flush and len(entry.gm_text) > noted and like_an_entry:
            where = entry.places[0]
            self._key.skip(f"Line {line.number} names no place, so it was added to {where}: {quoted(words)}.")
