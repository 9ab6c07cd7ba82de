"""What is read from a key, and how an entry's name is told from its text."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from msgspec.structs import replace

from wending.content.map_keys.entries import UNNAMED, KeyEntry
from wending.content.roll_tables.row_text import COMMENT
from wending.formats.map_keys.columns import KeyColumn, Role
from wending.formats.map_keys.names import reads_as_name
from wending.formats.map_keys.spelling import Spelling
from wending.formats.pages.blocks import join_filled
from wending.formats.pages.inline import DICE_SPAN, WIKILINK, plain, with_comments_by_line

LONGEST_NAME = 80
BREAK = re.compile(r":(?:\s+|$)|\s[-–]\s|\s?(?:—|---?(?=\s)|---)\s?|\t|\s\|\s")
READ_ALOUD = re.compile(r"(?:read[ -]?aloud|boxed(?: text)?)(?:\s*:+\s*|$)", re.IGNORECASE)

_SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z])(?<!\b[A-Z])\.(?:\s+|$)")
_ASIDE = re.compile(r"\(([^()]{1,40})\)\s*[-–—:.]?\s*(?=\w)")
_FOR_THE_GM = re.compile(
    r"(?:^|(?<=[.!?\"”…])\s|\s?(?=[(\[]))[(\[]?(?:(?:gm|dm|referee)(?: only| notes?)?|secret):.*",
    re.IGNORECASE | re.MULTILINE,
)
_STATEMENT = re.compile(
    r"\b(?:is|are|was|were|has|have|had|will|can|here|secretly|really|actually|who|lives|hides|keeps|lurks|holds)\b"
)
_MOST_WORDS_IN_A_LINE = 5


@dataclass
class ReadKey:
    """A key as it is being read, from the `note` of a folder or from a lone file.

    `skipped` has report lines on what was left out or guessed. `titles` are headings that belong to no entry, and
    `placeless` the paths of notes that name no place. `columns`, and the roles that the GM has `chosen` for them, are
    keyed by title in lower case.
    """

    spelling: Spelling
    chosen: Mapping[str, Role] = field(default_factory=dict)
    note: str = ""
    entries: list[KeyEntry] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)
    columns: dict[str, KeyColumn] = field(default_factory=dict)
    placeless: list[str] = field(default_factory=list)
    _lettered: bool = False

    def add(self, places: Iterable[str], entry: KeyEntry) -> None:
        """Key an entry to each of its places. What is marked as a comment or a secret goes to the GM's text."""
        name, text = with_comments_by_line(entry.name), with_comments_by_line(entry.text or "")
        secrets = [found["words"] for line in f"{name}\n{text}".split("\n") for found in COMMENT.finditer(line)]
        if secrets:
            name, text = (re.sub(f" ?{COMMENT.pattern}", "", each).strip() for each in (name, text))
        secrets += (aside.strip() for aside in _FOR_THE_GM.findall(text))
        gm_text, aloud = join_filled("\n", entry.gm_text, *secrets), entry.text
        if secrets:
            aloud = _FOR_THE_GM.sub("", text).strip() or None
        if "%%" in name:  # The name ends within a comment.
            name, _, comment = name.partition("%%")
            name, gm_text = name.strip(), f"{comment}: {gm_text}"
        gm_text = DICE_SPAN.sub(_in_words, gm_text.replace("%%", ""))
        aloud = aloud and DICE_SPAN.sub(_in_words, aloud)
        entry = replace(entry, name=name or UNNAMED, gm_text=gm_text, text=aloud, note=self.note)
        self.entries += (replace(entry, at=place) for place in places)

    def skip(self, line: str) -> None:
        """Add a line to the report."""
        self.skipped.append(f"{self.note}: {line}" if self.note else line)

    def took_letters(self, number: int, place: str) -> None:
        """Report, once, how a hex with a letter for its column was read."""
        if not self._lettered:
            self.skip(f"Line {number} has a letter for its column. With A as 01, it is hex {place}, and so on.")
        self._lettered = True

    def take(self, other: "ReadKey") -> None:
        """Add all that was read into another key."""
        self.entries += other.entries
        self.skipped += other.skipped
        self.titles += other.titles
        self.columns |= other.columns


def _in_words(formula: re.Match[str]) -> str:
    """A formula of the Dice Roller as its dice, or as the note on which to roll."""
    if link := WIKILINK.search(formula[0]):
        return f"(roll on {plain(link[0]).partition('^')[0]})"
    return formula[0].strip("`").partition(":")[2].partition("|")[0].strip()


def where(entry: KeyEntry) -> str:
    """The line, and any note, that an entry came from."""
    return f"{entry.note}, line {entry.line}" if entry.note else f"Line {entry.line}"


class Named(NamedTuple):
    """An entry's name and text. The name is `private` if it may be only the start of the GM's prose."""

    name: str
    text: str
    private: bool = False


def name_and_text(words: str) -> Named:
    """Split words at the first colon, dash or full stop. If that is far off, there is only text.

    An aside before the name, such as `(Forest)`, joins the text.
    """
    if aside := _ASIDE.match(words):
        name, text, private = name_and_text(words[aside.end() :])
        return Named(name, join_filled("\n", text, aside[1]), private)
    start = words[: 2 * LONGEST_NAME]
    ends = [found for pattern in (BREAK, _SENTENCE_END) if (found := pattern.search(start))]
    end = min(ends, key=lambda found: found.start(), default=None)
    name, text = (words[: end.start()], words[end.end() :]) if end else (words, "")
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        return Named(UNNAMED, words.strip())
    if end and end.re is BREAK:
        return Named(name, text.strip(), is_prose(name, LONGEST_NAME))
    return Named(name, text.strip(), not reads_as_name(name))


def is_prose(name: str, most_words: int = _MOST_WORDS_IN_A_LINE) -> bool:
    """Whether words that stand where a name might read as a sentence. A title in capitals may be of any length."""
    words = [word for word in name.split() if word.casefold() not in ("the", "a", "an")]
    is_title = not any(word.islower() for word in words if len(word) > 4 or word is words[-1])
    return bool(_STATEMENT.search(name)) or (len(words) > most_words and not is_title)
