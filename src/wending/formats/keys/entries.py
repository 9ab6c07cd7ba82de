"""What is read from a key, and how an entry's name is told from its text."""

import re
from dataclasses import dataclass, field

from wending.engine.key import UNNAMED, KeyEntry

LONGEST_NAME = 80
BREAK = re.compile(r":(?:\s+|$)|\s[-–]\s|\s?(?:—|---?(?=\s)|---)\s?|\t|\s\|\s")

_SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z])(?<!\b[A-Z])\.(?:\s+|$)")


@dataclass
class ReadKey:
    """`skipped` says what was left out or had to be guessed at. The `titles` above the entries are not needed."""

    entries: list[KeyEntry] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)


def name_and_text(words: str) -> tuple[str, str]:
    """The name runs to the first colon, dash or full stop. If that is far off, there is only text."""
    start = words[: 2 * LONGEST_NAME]
    ends = [found for pattern in (BREAK, _SENTENCE_END) if (found := pattern.search(start))]
    end = min(ends, key=lambda found: found.start(), default=None)
    name, text = (words[: end.start()], words[end.end() :]) if end else (words, "")
    name = " ".join(name.split())
    return (name, text.strip()) if 0 < len(name) <= LONGEST_NAME else (UNNAMED, words.strip())
