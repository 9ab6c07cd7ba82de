"""Which lines of a typed key begin an entry, and which only begin with a number."""

import re
from collections.abc import Sequence

from wending.engine.gazetteer import PLACE_WORD
from wending.formats.keys.entries import BREAK, LONGEST_NAME, READ_ALOUD, is_prose
from wending.formats.keys.spelling import Mention, Spelling
from wending.formats.pages.blocks import Line
from wending.formats.pages.inline import WIKILINK, plain

_BOLD_LEAD = re.compile(r"^(\*\*[^*]*[\w)])\*\*(?= \w)")
_LINK = re.compile(r"\[(?P<alias>[^\[\]]+)\]\(<?(?P<target>[^()]+)\)")
_UNIT = re.compile(r"(?:[gscpe]p|xp|hp|ft|feet|lbs?|years|miles|yards|coins)\b", re.IGNORECASE)
_LEADS_ON = re.compile(r"\b(?:to|in|at|of|from|see|hex|and|the|with|for|about|worth)$")
_DICE = re.compile(r"D(?:4|6|8|10|12|20) [a-z]")


def words_of(line: Line, spelling: Spelling) -> str:
    """A line's plain words. A bold lead is set off as a name, and a link to a place's note gives that place."""
    words = plain(_BOLD_LEAD.sub(r"\1**:", line.text))
    lead = line.text.lstrip("*_")
    if (link := WIKILINK.match(lead) or _LINK.match(lead)) and not (
        spelling.leading(words) or spelling.trailing(words)
    ):
        note = re.sub(r"\.md$", "", re.split(r"[/#]", link["target"])[-1]).replace("%20", " ")
        if (mention := spelling.leading(note) or spelling.trailing(note)) and spelling.is_sure(mention):
            return f"{mention.places[0]}: {words}"
    return words


def may_trail(words: str) -> bool:
    """Whether a line's first name is followed by what may be a place, as in `Mill (0203)` or `Mill - 0203`."""
    name, *rest = BREAK.split(words, 1)
    return len(name) <= LONGEST_NAME and (name.endswith((")", "]")) or bool(rest and re.match(r"0\d{3}\b", rest[0])))


class Starts:
    """Finds where entries start. How the file sets out most of its entries settles the doubtful lines."""

    def __init__(self, spelling: Spelling, lines: Sequence[Line]) -> None:
        self._spelling = spelling
        plainly = [line for line in lines if self._is_plain(line)]
        self._headed = sum(bool(line.heading) for line in plainly) > 1
        self._worded = sum(bool(re.match(rf"\W*{PLACE_WORD}", line.text, re.IGNORECASE)) for line in plainly) > 1
        self._spaced = len(plainly) > 1 and all(line.apart for line in plainly)

    def _is_plain(self, line: Line) -> bool:
        mention = self._mention(line, words_of(line, self._spelling), trailing=False)
        if not mention or line.code:
            return False
        return bool(line.heading) or mention.worded or (mention.marked or mention.places[0][0] == "0")

    def at(self, line: Line, words: str, *, beneath: bool, above: str, trailing: bool) -> Mention | None:
        """The places with which a line starts an entry.

        It may be `beneath` an entry, as its text, and run on from the words `above` it. Only if `trailing` can a line
        that is no heading have its place after its name.
        """
        spelling = self._spelling
        mention = None if line.code else self._mention(line, words, trailing=trailing and not beneath)
        if mention and self._worded and spelling.kind != "hex" and mention.places[0].isdigit() and not mention.worded:
            return None
        if line.heading or mention is None:
            return mention or (None if beneath or self._headed or line.code else self._misspelt_zone(line, words))
        if spelling.kind != "hex":
            counts = not (mention.worded or mention.marked or "," in mention.places[0]) and self._counts(mention, above)
            return None if beneath or counts or (self._headed and not mention.worded) else mention
        if mention.lettered and (beneath or _DICE.match(words) or not spelling.exists(mention.places[0])):
            return mention if mention.marked and not beneath else None
        if beneath and (self._headed or not spelling.exists(mention.places[0]) or mention.rest[:1].islower()):
            return None
        if above and not line.bullet and _LEADS_ON.search(above):
            return None
        if mention.worded or mention.marked or words.startswith("0"):
            return mention
        if (
            above[-1:].isalpha()
            and not line.bullet
            and not spelling.exists(mention.places[0])
            and not BREAK.search(words)
        ):
            return None
        unsure = not line.bullet and (self._spaced or not spelling.exists(mention.places[0]))
        counts = bool(_UNIT.match(mention.rest)) or (unsure and self._counts(mention, above))
        return None if counts or (len(words.split()[0]) < 4 and self._counts(mention, above or words)) else mention

    def _counts(self, mention: Mention, above: str) -> bool:
        """Whether its number says how many there are of something, as in `3 goblins`."""
        return bool(above) and (mention.rest[:1].islower() or (self._spaced and above[-1].isalpha()))

    def _mention(self, line: Line, words: str, *, trailing: bool) -> Mention | None:
        mention = self._spelling.leading(words)
        if self._spelling.kind == "zone" and (zone := self._zone(mention.rest if mention else "") or self._zone(words)):
            return zone
        if mention or not (line.heading or trailing):
            return mention
        return self._spelling.trailing(words) if line.heading or may_trail(words) else None

    def _zone(self, words: str) -> Mention | None:
        """A zone's name may itself hold a dash or a colon, so the longest that fits is taken."""
        cuts = [found.span() for found in re.finditer(rf"{BREAK.pattern}|[.,;]\s?", words[: 2 * LONGEST_NAME])]
        for start, end in [(len(words), len(words)), *reversed(cuts)]:
            if start and self._spelling.exists(words[:start]):
                return Mention((words[:start],), words[end:], marked=True)
        return None

    def _misspelt_zone(self, line: Line, words: str) -> Mention | None:
        cut = BREAK.search(words[:LONGEST_NAME])
        if self._spelling.kind != "zone" or line.heading or not cut or READ_ALOUD.match(words):
            return None
        if not (words[0].isalnum() and words[cut.end() :]) or is_prose(words[: cut.start()]):
            return None
        return Mention((words[: cut.start()],), words[cut.end() :], marked=True)
