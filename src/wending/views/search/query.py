"""The words that are sought, and how well a text fits them."""

import re
from unicodedata import normalize

_AROUND = 70
_ACCENTS = re.compile("[\u0300-\u036f]")
_LINK_SIGNS = re.compile(r"\*\*|\[\[|\]\]")


class Query:
    """Words to find, in any order, letter case or accent."""

    def __init__(self, text: str) -> None:
        self.text = text.strip()
        self.words = _plain(text).split()

    def is_in(self, *texts: str) -> bool:
        """Whether these texts, between them, hold every word."""
        plain = _plain(" ".join(texts))
        return all(word in plain for word in self.words)

    def touches(self, text: str) -> bool:
        """Whether the text holds any of the words."""
        plain = _plain(text)
        return any(word in plain for word in self.words)

    def distance(self, title: str) -> int:
        """How far a title is from what was typed: from 0 if it is just that, to 4 if it lacks some word."""
        plain, typed = _plain(title).removeprefix("the "), " ".join(self.words).removeprefix("the ")
        if plain == typed:
            return 0
        if plain.startswith(typed):
            return 1
        if all(f" {word}" in f" {plain}" for word in self.words):
            return 2
        return 3 if self.is_in(title) else 4

    def excerpt(self, *texts: str) -> str:
        """The stretch of these texts around the first of the words, on one line."""
        prose = " ".join(_LINK_SIGNS.sub("", " ".join(texts)).split())
        plain = _plain(prose)
        start = max(0, min((plain.find(word) for word in self.words if word in plain), default=0) - _AROUND // 2)
        if " " in prose[max(0, start - _AROUND) : start]:
            start = prose.rfind(" ", 0, start) + 1
        end = start + 2 * _AROUND
        before = "…" if start > 0 else ""
        after = "…" if end < len(prose) else ""
        return before + prose[start:end] + after


def _plain(text: str) -> str:
    return _ACCENTS.sub("", normalize("NFD", text)).casefold().replace("’", "'")
