"""An entry of a typed key, while lines are still being added to it."""

import re
from dataclasses import dataclass, field

from wending.content.map_keys.entries import UNNAMED, KeyEntry
from wending.formats.map_keys.entries import LONGEST_NAME, READ_ALOUD, is_prose, name_and_text
from wending.formats.map_keys.names import is_marked_as_name
from wending.formats.pages.blocks import Block, Grid, Line
from wending.formats.pages.inline import plain


@dataclass
class Draft:
    """An entry that begins on `line`, and that later lines may add to.

    It is a `section` if it is under a heading, and then may hold lists of its own. It is `whole` if its first line
    could be all of it, and `place_first` if that line has the place before the name.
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
        """Add a block to the entry: as words to read aloud, as its name if it has none yet, or as the GM's text."""
        if isinstance(block, Grid):
            self.gm_text.append(block.as_text)
            self._reading_aloud = self._awaited = False
            return
        words = block.text if block.code else plain(block.text)
        if (aloud := self._aloud_in(block, words)) is not None:
            if aloud:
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

    def _aloud_in(self, line: Line, words: str) -> str | None:
        """The words of a line that are for players, or None if it is the GM's. One mark covers at most a paragraph."""
        marked = None if line.code else READ_ALOUD.match(words)
        ordinary = not (line.heading or line.bullet or line.code or line.callout or re.match(r"[\w ’']{1,20}:", words))
        self._reading_aloud = ordinary and (self._awaited or (self._reading_aloud and not line.apart))
        self._awaited = bool(marked and marked.end() == len(words))
        if marked:
            return words[marked.end() :]
        return words if self._reading_aloud or READ_ALOUD.fullmatch(line.callout) else None

    def entry(self) -> KeyEntry:
        gm_text, text = "\n".join(self.gm_text), "\n".join(self.text) or None
        return KeyEntry("", self.name, gm_text, text, line=self.line.number, private_name=self.private_name)
