"""A key as it is typed: an entry starts with its place, on a line or in a heading, and may run on below."""

import re
from collections.abc import Container, Iterator, Sequence

from msgspec.structs import replace

from wending.content.map_keys.entries import UNNAMED
from wending.content.map_keys.noted_treasure import first_untaken
from wending.formats.left_out import quoted
from wending.formats.map_keys.draft import Draft
from wending.formats.map_keys.entries import BREAK, LONGEST_NAME, READ_ALOUD, ReadKey, is_prose, name_and_text
from wending.formats.map_keys.in_columns import lists_places, read_grid
from wending.formats.map_keys.names import is_marked_as_name
from wending.formats.map_keys.spelling import Mention, Spelling
from wending.formats.map_keys.starts import Starts, words_of
from wending.formats.pages.blocks import Block, Grid, Line, lines_among
from wending.formats.pages.inline import plain

_FIELD = re.compile(r"(?:(?P<place>hex|coordinates|coords|location|room|zone)|name)\s?::?\s+(?P<value>.+)", re.I)
_NAME_LABEL = re.compile(r"^name: ", re.IGNORECASE)


def read_blocks(key: ReadKey, blocks: Sequence[Block]) -> None:
    """Add the entries of one page to the key."""
    naming = {line.number for line in lines_among(blocks) if line.heading or _NAME_LABEL.match(plain(line.text))}
    blocks = list(_with_names_as_headings(key.spelling, blocks))
    typed = _TypedKey(key, Starts(key.spelling, lines_among(blocks)), naming)
    only_grids = not lines_among(blocks[:50])
    for block in blocks:
        if isinstance(block, Line):
            typed.add(block)
        else:
            typed.add_grid(block, alone=only_grids)
    typed.finish()


def _is_like_an_entry(words: str) -> bool:
    """Whether a line begins with a number, is a name and then its text, or is a name alone. Treasure is none."""
    named = not words[:1].islower() and BREAK.search(words[:LONGEST_NAME])
    only_a_name = words[:1].isupper() and not words.endswith(".") and not is_prose(words)
    return bool(words[:1].isdigit() or named or only_a_name) and first_untaken(words) is None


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
    """Adds a page's blocks to a key in turn. `naming` has the lines written as a heading, or as `Name: Mill`."""

    def __init__(self, key: ReadKey, starts: Starts, naming: Container[int]) -> None:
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
        self._begin(line, words, start)

    def _begin(self, line: Line, words: str, start: Mention | None) -> None:
        """Open an entry, unless the line is only the title of the key."""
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
        """Read a grid as entries, or add it to the open one. It is `alone` if its page has no lines."""
        within_entry = bool(self._open and self._open.section)
        is_whole_key = alone and not (self._key.entries or self._key.note)
        if is_whole_key or lists_places(self._key, grid, within_entry=within_entry):
            self.finish()
            read_grid(self._key, grid)
        elif self._open:
            self._open.add(grid)
        else:
            self._key.skip(f"Line {grid.rows[0].number} begins a table with no places in it, which is left out.")

    def finish(self) -> None:
        """Close the open entry, if any, and add it to the key."""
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
        if entry.whole and entry.places and flush and len(entry.gm_text) > noted and _is_like_an_entry(words):
            self._key.skip(f"Line {line.number} names no place, so it was added to {entry.places[0]}: {quoted(words)}.")
