"""A file that a GM has handed over."""

import re
from dataclasses import dataclass
from functools import cached_property
from math import inf
from unicodedata import normalize

from charset_normalizer import from_bytes

from wending.formats.imported import Unreadable

MOST_BYTES = 128 * 2**20

_ENCODINGS = ["utf_8", "utf_16", "cp1252"]


@dataclass(frozen=True)
class Source:
    content: bytes
    name: str

    @property
    def title(self) -> str:
        """The name without its extension."""
        return re.sub(r"(?<=.)\.[A-Za-z]\w{0,5}$", "", self.name)

    @cached_property
    def text(self) -> str:
        """The content as text. Raises `Unreadable` if it is not text."""
        # A map has too little language in it for the library's scores, so the first encoding that fits is taken.
        fits = from_bytes(self.content, cp_isolation=_ENCODINGS, threshold=inf, preemptive_behaviour=False)
        match = min(fits, key=lambda fit: _ENCODINGS.index(fit.encoding), default=None)
        if match is None or "\0" in str(match):
            raise self.refusal("it is not text in UTF-8, UTF-16 or Windows-1252")
        return normalize("NFC", str(match))

    def refusal(self, cause: str) -> Unreadable:
        return Unreadable(f"Cannot import {self.name or 'the pasted text'}: {cause}.")
