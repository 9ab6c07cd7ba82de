"""Which lines of a typed key begin an entry, and which only begin with a number."""

import re
from collections.abc import Sequence

from wending.content.map_keys.gazetteer import PLACE_WORD
from wending.formats.map_keys.entries import BREAK, LONGEST_NAME, READ_ALOUD, is_prose
from wending.formats.map_keys.numbering import LEADS_ON, Numbering, numbering_of
from wending.formats.map_keys.spelling import Mention, Spelling
from wending.formats.pages.blocks import Line
from wending.formats.pages.inline import WIKILINK, plain

_BOLD_LEAD = re.compile(r"^(\*\*[^*]*[\w)])\*\*(?= \w)")
_LINK = re.compile(r"\[(?P<alias>[^\[\]]+)\]\(<?(?P<target>[^()]+)\)")
_UNIT = re.compile(r"(?:[gscpe]p|xp|hp|ft|feet|lbs?|years|miles|yards|coins)\b", re.IGNORECASE)
_DRAWING = re.compile(r"[\d\s|+/\\-]+")
_DICE = re.compile(r"D(?:4|6|8|10|12|20) [a-z]")


def words_of(line: Line, spelling: Spelling) -> str:
    """A line's plain words. A bold lead is set off as a name, and a link to a place's note gives that place."""
    words = plain(_BOLD_LEAD.sub(r"\1**:", line.text))
    lead = line.text.lstrip("*_")
    if (link := WIKILINK.match(lead) or _LINK.match(lead)) and not spelling.at_either_end(words):
        note = re.sub(r"\.md$", "", re.split(r"[/#]", link["target"])[-1]).replace("%20", " ")
        if (mention := spelling.at_either_end(note)) and spelling.is_sure(mention):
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
        self._numbering = Numbering() if spelling.overland else numbering_of(lines)
        plainly = [line for line in lines if self._is_plain(line)]
        self._headed = sum(bool(line.heading) for line in plainly) > 1
        self._worded = sum(bool(re.match(rf"\W*{PLACE_WORD}", line.text, re.IGNORECASE)) for line in plainly) > 1
        self._spaced = len(plainly) > 1 and all(line.apart for line in plainly)

    def opens_a_floor(self, line: Line) -> bool:
        """Whether a line is a title such as `Upper floor:`, under which bare room numbers start again."""
        return line.number in self._numbering.floors and not (self._headed or self._worded)

    def doubt_about(self, line: Line) -> str:
        """A report line if this one starts again at 1, and nothing shows whether it is a room. Otherwise ""."""
        return "" if self._headed or self._worded else self._numbering.doubts.get(line.number, "")

    def _is_plain(self, line: Line) -> bool:
        """Whether a line is the start of an entry by its own form, whatever is around it."""
        mention = self._mention(line, words_of(line, self._spelling), trailing=False)
        if not mention or line.code:
            return False
        return bool(line.heading) or mention.worded or mention.marked or mention.places[0][0] == "0"

    def at(self, line: Line, words: str, *, beneath: bool, above: str, trailing: bool) -> Mention | None:
        """The places with which a line starts an entry.

        `beneath` is whether the line is indented under an entry, or in its section. `above` has the words of the line
        straight above. A line that is no heading may have its place after its name only if `trailing`.
        """
        if line.code or line.number in self._numbering.not_rooms:
            return None
        mention = self._mention(line, words, trailing=trailing and not beneath)
        if mention is None:
            return None if beneath or self._headed else self._misspelt_zone(line, words)
        if not self._spelling.overland:
            return mention if self._starts_a_room(line, mention, beneath, above) else None
        return mention if line.heading or self._starts_a_hex(line, words, mention, beneath, above) else None

    def _starts_a_hex(self, line: Line, words: str, mention: Mention, beneath: bool, above: str) -> bool:
        on_map = bool(self._spelling.exists(mention.places[0]))
        if mention.lettered and (beneath or _DICE.match(words) or not on_map):
            return mention.marked and not beneath
        if beneath and (self._headed or not on_map or mention.rest[:1].islower()):
            return False
        return not self._is_wrapped(words, mention, "" if line.bullet else above, on_map)

    def _starts_a_room(self, line: Line, mention: Mention, beneath: bool, above: str) -> bool:
        if self._worded and mention.places[0].isdigit() and not mention.worded:
            return False
        if line.heading:
            return True
        if beneath or (self._headed and not mention.worded) or _DRAWING.fullmatch(mention.rest):
            return False
        return mention.worded or mention.marked or "," in mention.places[0] or not self._counts(mention, above)

    def _is_wrapped(self, words: str, mention: Mention, above: str, on_map: bool) -> bool:
        """Whether a line that begins like a hex is only the rest of a sentence."""
        if LEADS_ON.search(above):
            return True
        if mention.worded or mention.marked or words.startswith("0"):
            return False
        if _UNIT.match(mention.rest) or (above[-1:].isalpha() and not on_map and not BREAK.search(words)):
            return True
        if len(words.split()[0]) < 4:
            return self._counts(mention, above or words)
        return (self._spaced or not on_map) and self._counts(mention, above)

    def _counts(self, mention: Mention, above: str) -> bool:
        """Whether a mention's number says how many there are of something, as in `3 goblins`."""
        return bool(above) and (mention.rest[:1].islower() or (self._spaced and above[-1].isalpha()))

    def _mention(self, line: Line, words: str, *, trailing: bool) -> Mention | None:
        mention = self._spelling.leading(words)
        if not self._spelling.gridded and (zone := self._zone(mention.rest if mention else "") or self._zone(words)):
            return zone
        if mention is None and (line.heading or (trailing and may_trail(words))):
            return self._spelling.trailing(words)
        return mention

    def _zone(self, words: str) -> Mention | None:
        """The zone that words begin with. Its name may hold a dash or a colon, so the longest that fits is taken."""
        cuts = [found.span() for found in re.finditer(rf"{BREAK.pattern}|[.,;]\s?", words[: 2 * LONGEST_NAME])]
        for start, end in [(len(words), len(words)), *reversed(cuts)]:
            if start and self._spelling.exists(words[:start]):
                return Mention((words[:start],), words[end:], marked=True)
        return None

    def _misspelt_zone(self, line: Line, words: str) -> Mention | None:
        """The name before a colon or a dash, which on a map of zones may be meant for one."""
        cut = BREAK.search(words[:LONGEST_NAME])
        if self._spelling.gridded or line.heading or not cut or READ_ALOUD.match(words):
            return None
        if not (words[0].isalnum() and words[cut.end() :]) or is_prose(words[: cut.start()]):
            return None
        return Mention((words[: cut.start()],), words[cut.end() :], marked=True)
