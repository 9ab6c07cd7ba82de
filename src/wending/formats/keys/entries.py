"""What is read from a key, and how an entry's name is told from its text."""

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from wending.engine.key import UNNAMED, KeyEntry

LONGEST_NAME = 80
BREAK = re.compile(r":(?:\s+|$)|\s[-–]\s|\s?(?:—|---?(?=\s)|---)\s?|\t|\s\|\s")

_SENTENCE_END = re.compile(r"(?<!\b[A-Z][a-z])(?<!\b[A-Z])\.(?:\s+|$)")
_STATEMENT = re.compile(
    r"\b(?:is|are|was|were|has|have|had|will|can|here|secretly|really|actually|who|lives|hides|keeps|lurks|holds)\b"
)
_MOST_WORDS_IN_A_LINE = 5
_MOST_WORDS_BEFORE_A_STOP = 2


@dataclass
class ReadKey:
    """`skipped` says what was left out or had to be guessed at. The `titles` above the entries are not needed."""

    entries: list[KeyEntry] = field(default_factory=list)
    skipped: list[str] = field(default_factory=list)
    titles: list[str] = field(default_factory=list)


class Named(NamedTuple):
    """An entry's name and text. The name is `private` if it is only the start of the GM's prose."""

    name: str
    text: str
    private: bool = False


def name_and_text(words: str) -> Named:
    """Split words at the first colon, dash or full stop. If that is far off, there is only text."""
    start = words[: 2 * LONGEST_NAME]
    ends = [found for pattern in (BREAK, _SENTENCE_END) if (found := pattern.search(start))]
    end = min(ends, key=lambda found: found.start(), default=None)
    name, text = (words[: end.start()], words[end.end() :]) if end else (words, "")
    name = " ".join(name.split())
    if not 0 < len(name) <= LONGEST_NAME:
        return Named(UNNAMED, words.strip())
    if end and end.re is BREAK:
        return Named(name, text.strip(), is_prose(name, LONGEST_NAME))
    return Named(name, text.strip(), is_prose(name, _MOST_WORDS_BEFORE_A_STOP if end else _MOST_WORDS_IN_A_LINE))


def is_prose(name: str, most_words: int = _MOST_WORDS_IN_A_LINE) -> bool:
    """Whether words that stand where a name might read as a sentence. A title in capitals may be of any length."""
    words = [word for word in name.split() if word.casefold() not in ("the", "a", "an")]
    is_title = not any(word.islower() for word in words if len(word) > 4 or word is words[-1])
    return bool(_STATEMENT.search(name)) or (len(words) > most_words and not is_title)
