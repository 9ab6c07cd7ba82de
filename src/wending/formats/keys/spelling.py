"""The ways in which people write the place of an entry."""

import re
from collections.abc import Callable
from typing import NamedTuple

from wending.content.map_keys.gazetteer import PLACE_WORD
from wending.formats.pages.spreadsheet import column_number
from wending.maps.hex.grid import cell_of, label_of

_ROOM = r"[a-z]?\d{1,4}[a-z]?"
_LETTERED = r"(?-i:[A-Z]{1,2})-?\d{1,2}"
_LABELS = {
    # A letter that looks like a digit is let through, so that the slip shows as a place that is not there.
    "hex": rf"-?\d\d-\d\d|-?\d{{1,4}}[._]-?\d{{1,4}}|(?-i:[\dO][\dOIl]{{2}}\d|\d[\dOIl]{{3}})|\d\d?,\s?\d\d?"
    rf"|-?\d{{1,6}}|{_LETTERED}",
    "square": rf"-?\d{{1,4}},\s?-?\d{{1,4}}|{_ROOM}",
    "zone": _ROOM,
}
_WORD = rf"(?P<word>{PLACE_WORD}(?:e?s)?(?:\s?::?)?[\s_-]?)"
_JOIN = r"\s?(?:[,&/+]|,? and )\s?|[-–]| to | (?=0\d{3}\b)"
_PAIR = re.compile(r"\(?(\d{1,4})(?:\s?[-,_/ ]\s?)(\d{1,4})\)?")
_LETTERS = re.compile(r"([A-Z]{1,2})[- ]?(\d{1,2})", re.IGNORECASE)
_MOST_IN_A_RUN = 30


class Mention(NamedTuple):
    """The places that some words name, and the `rest` of them.

    They are `worded` as in `Hex 0203`, `marked` off as in `0203:`, or `lettered` as in `B3`.
    """

    places: tuple[str, ...]
    rest: str
    worded: bool = False
    marked: bool = False
    lettered: bool = False


class Spelling:
    """Reads places as they are written for one `kind` of map, and gives them as that map labels them."""

    def __init__(self, kind: str, exists: Callable[[str], object]) -> None:
        self.kind, self.exists = kind, exists
        label = rf"(?:{_LABELS[kind]})(?![^\W_]|['’]\w|\.\d)"
        more = rf"(?:\d{{3,4}}|\d+\.\d+|{_LETTERED})(?!\w)" if kind == "hex" else label
        labels = rf"#?[(\[]?(?P<first>{label})(?P<more>(?:(?:{_JOIN}){more}){{0,{_MOST_IN_A_RUN}}})"
        self._more = re.compile(rf"({_JOIN})({more})", re.IGNORECASE)
        self._leading = re.compile(
            rf"[^\w#(\[-]{{0,4}}{_WORD}?{labels}(?P<mark>[\s\])]*(?:[.:,;|–—_]|-{{1,3}})?)\s*", re.IGNORECASE
        )
        self._trailing = re.compile(
            rf"(?P<mark>\s?[(\[]|\s[-–—|@]\s|[,:]\s|\s(?:at |in )?){_WORD}?{labels}[)\]]?"
            r"(?=$|:|\.(?:\s|$)|\s?[-–—]\s?)",
            re.IGNORECASE,
        )

    def leading(self, words: str) -> Mention | None:
        """The places that words begin with, as in `0405, 0406 Twin oaks`."""
        found = self._leading.match(words)
        return self._mention(found, words[found.end() :]) if found else None

    def trailing(self, words: str) -> Mention | None:
        """The places after a name, as in `Old oak (0405)`. A bare number there counts only if it is a hex."""
        for found in self._trailing.finditer(words[:200]):
            mention = self._mention(found, words[: found.start()] + words[found.end() :])
            counts = found["mark"] == " " and len(found["first"]) < 4
            if mention and (mention.worded or (self.kind == "hex" and not counts and self.is_sure(mention))):
                return mention
        return None

    def at_either_end(self, words: str) -> Mention | None:
        return self.leading(words) or self.trailing(words)

    def whole(self, cell: str) -> tuple[str, ...]:
        """The places in a cell that should hold nothing else, as they were before a spreadsheet saw numbers."""
        cell = cell.strip().lstrip("'")
        if number := re.fullmatch(r"(-?[0-9]{1,4})(?:[.,]0)?", cell):
            return (number[1].zfill(5 if cell[0] == "-" else 4) if self.kind == "hex" else number[1],)
        if self.kind == "hex" and re.fullmatch(r"\d+\.\d", cell):
            return (f"{cell} or {cell}0",)
        if self.kind == "hex" and (_PAIR.fullmatch(cell) or _LETTERS.fullmatch(cell)) and len(cell) < 7:
            return (self._hex(cell),)
        mention = None if self.exists(cell) else self.leading(cell)
        return mention.places if mention and not mention.rest else (cell,)

    def is_sure(self, mention: Mention) -> bool:
        """Whether a mention can hardly be a year or a sum: it is on the map, or is written with a leading zero."""
        return bool(self.exists(mention.places[0])) or bool(re.match(r"0\d{3}", mention.places[0]))

    def _mention(self, found: re.Match[str], rest: str) -> Mention | None:
        first, word = found["first"], (found["word"] or "").rstrip(": _-")
        if self.kind == "hex" and not word and re.fullmatch(r"-?\d\d?|\d[.,] ?\d|\d\d?-\d\d(?<!0\d-\d\d)", first):
            return None
        more = self._more.findall(found["more"])
        if word.casefold().endswith("s") and self.kind != "hex":
            first, *others = re.split(r",\s?", first)
            more, word = [*((",", each) for each in others), *more], ""
        places = [self._hex(first) if self.kind == "hex" else f"{word} {first}".strip()]
        for join, label in more:
            last = self._hex(label) if self.kind == "hex" else label
            places += self._run(places[-1], last) if join in ("-", "–", " to ") else [last]
        lettered = self.kind == "hex" and bool(_LETTERS.fullmatch(first))
        return Mention(tuple(places), rest.strip(), bool(found["word"]), bool(found["mark"].strip()), lettered)

    def _hex(self, label: str) -> str:
        if (cell := cell_of(label)) and self.exists(label):
            return label_of(cell)
        if lettered := _LETTERS.fullmatch(label):
            return label_of((column_number(lettered[1]), int(lettered[2])))
        if pair := _PAIR.fullmatch(label):
            return label_of((int(pair[1]), int(pair[2])))
        return label.zfill(4) if len(label) == 3 else label

    def _run(self, start: str, end: str) -> list[str]:
        """The places after `start`, up to `end`. Hexes run along a column or a row, or else are just the two."""
        run = []
        if self.kind == "hex" and (one := cell_of(start)) and (other := cell_of(end)):
            if one[0] == other[0]:
                run = [label_of((one[0], row)) for row in range(one[1] + 1, other[1] + 1)]
            elif one[1] == other[1]:
                run = [label_of((column, one[1])) for column in range(one[0] + 1, other[0] + 1)]
        elif (number := start.rpartition(" ")[2]).isdecimal() and end.isdecimal():
            run = [str(each) for each in range(int(number) + 1, int(end) + 1)]
        return run if 0 < len(run) <= _MOST_IN_A_RUN else [end]
