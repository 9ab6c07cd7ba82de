"""A file that a GM has handed over."""

import codecs
import re
from dataclasses import dataclass
from functools import cached_property
from math import inf
from unicodedata import normalize

from charset_normalizer import from_bytes

from wending.formats.foreign import known_by_content
from wending.formats.imported import Unreadable

MOST_BYTES = 128 * 2**20

ENCODINGS = {
    "cp1252": "Windows-1252 (Western European)",
    "cp1250": "Windows-1250 (Central European)",
    "cp1251": "Windows-1251 (Cyrillic)",
    "cp1253": "Windows-1253 (Greek)",
    "cp1254": "Windows-1254 (Turkish)",
    "cp1255": "Windows-1255 (Hebrew)",
    "cp1256": "Windows-1256 (Arabic)",
    "cp1257": "Windows-1257 (Baltic)",
    "mac_roman": "Mac Roman (Western European)",
    "cp850": "DOS 850 (Western European)",
    "iso8859_2": "ISO 8859-2 (Central European)",
    "koi8_r": "KOI8-R (Russian)",
    "cp932": "Shift JIS (Japanese)",
    "gb18030": "GB 18030 (Simplified Chinese)",
    "cp950": "Big5 (Traditional Chinese)",
    "cp949": "Windows-949 (Korean)",
}
"""The encodings that are offered for text that is not Unicode, by Python's names."""

_UNICODE = ("utf_8", "utf_16")
_ASSUMED = "cp1252"


def encoding_called(name: str) -> str:
    """The one of `ENCODINGS` that has this name or an alias, such as `windows-1250`. Otherwise, the name as it is."""
    try:
        return next((each for each in ENCODINGS if codecs.lookup(each).name == codecs.lookup(name).name), name)
    except (LookupError, ValueError):
        return name


@dataclass(frozen=True)
class Source:
    """A file's bytes and name. `encoding` is the one that the GM chose, in case it is text and not Unicode."""

    content: bytes
    name: str
    encoding: str = ""

    @property
    def title(self) -> str:
        """The name without its extension."""
        return re.sub(r"(?<=.)\.[A-Za-z]\w{0,5}$", "", self.name)

    @property
    def is_zip(self) -> bool:
        return self.content.startswith(b"PK\x03\x04")

    @property
    def text(self) -> str:
        """The content as text. Raises `Unreadable` if it is not text."""
        return self._decoded[0]

    @property
    def encoding_used(self) -> str:
        """The encoding of a file that was read as text and is not Unicode, or else ""."""
        try:
            used = self._decoded[1]
        except Unreadable:
            return ""
        return "" if used in _UNICODE else used

    @property
    def doubts(self) -> tuple[str, ...]:
        """A line for the report, if the encoding was assumed."""
        if self.encoding or not self.encoding_used:
            return ()
        return ("It is not Unicode, and was read as Windows-1252. If letters look wrong, choose another encoding.",)

    @cached_property
    def _decoded(self) -> tuple[str, str]:
        if self.encoding not in ("", *ENCODINGS):
            raise self.refusal(f"there is no encoding “{self.encoding[:40]}”. Choose from {', '.join(ENCODINGS)}")
        if cause := known_by_content(self.content):
            raise self.refusal(cause)
        if self.is_zip:
            raise self.refusal("it is a zip, or a damaged spreadsheet. A zip of notes can be imported as a key")
        # A map has too little language in it to be scored. With nothing sampled, the first encoding that fits is best.
        tried = [*_UNICODE, self.encoding or _ASSUMED]
        match = from_bytes(
            self.content, steps=1, chunk_size=1, threshold=inf, cp_isolation=tried, preemptive_behaviour=False
        ).best()
        if match is not None and "\0" in str(match):
            raise self.refusal("it is not text, or has null characters in it. Save it again as UTF-8")
        if match is None:
            chosen = ENCODINGS[self.encoding or _ASSUMED].partition(" (")[0]
            raise self.refusal(f"it is not text in UTF-8, UTF-16 or {chosen}. If it is text, choose another encoding")
        return normalize("NFC", str(match)), match.encoding

    def refuse_if_too_large(self) -> None:
        """Raise `Unreadable` if it is too large for any format."""
        if len(self.content) > MOST_BYTES:
            raise self.refusal(f"it is larger than the limit of {MOST_BYTES // 2**20} MB")

    def refusal(self, cause: str) -> Unreadable:
        """The error to raise for this file. The `cause` ends the sentence "Cannot import it: ..."."""
        stop = "" if cause.endswith("?") else "."
        return Unreadable(f"Cannot import {self.name or 'the pasted text'}: {cause}{stop}")
