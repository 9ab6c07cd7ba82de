"""The ways in which people write the place of an entry."""

import re
from collections.abc import Callable
from typing import NamedTuple

from wending.content.map_keys.gazetteer import PLACE_WORD, Gazetteer
from wending.formats.pages.spreadsheet import column_number
from wending.maps.hex.grid import cell_of, label_of

_ROOM = r"[a-z]?\d{1,4}[a-z]?"
_LETTERED = r"(?-i:[A-Z]{1,2})-?\d{1,2}"
_SQUARE = rf"-?\d{{1,4}},\s?-?\d{{1,4}}|{_ROOM}"
# A letter that looks like a digit is let through, so that the slip shows as a place that is not there.
_HEX = (
    r"-?\d\d-\d\d|-?\d{1,4}[._]-?\d{1,4}|(?-i:[\dO][\dOIl]{2}\d|\d[\dOIl]{3})|\d\d?,\s?\d\d?"
    rf"|-?\d{{1,6}}|{_LETTERED}"
)
_LABEL_END = r"(?![^\W_]|['’]\w|\.\d)"
_SMALL_NUMBER = re.compile(r"-?\d\d?|\d[.,] ?\d|\d\d?-\d\d(?<!0\d-\d\d)")
_WHOLE_NUMBER = re.compile(r"(-?[0-9]{1,4})(?:[.,]0)?")
_WORD = rf"(?P<word>{PLACE_WORD}(?:e?s)?(?:\s?::?)?[\s_-]?)"
_JOIN = r"\s?(?:[,&/+]|,? and )\s?|[-–]| to | (?=0\d{3}\b)"
_PAIR = re.compile(r"\(?(\d{1,4})(?:\s?[-,_/ ]\s?)(\d{1,4})\)?")
_LETTERS = re.compile(r"([A-Z]{1,2})[- ]?(\d{1,2})", re.IGNORECASE)
_MOST_IN_A_RUN = 30


class Mention(NamedTuple):
    """The places that some words name, and the `rest` of those words.

    A mention may be `worded` as in `Hex 0203`, `marked` off as in `0203:`, or `lettered` as in `B3`.
    """

    places: tuple[str, ...]
    rest: str
    worded: bool = False
    marked: bool = False
    lettered: bool = False


class Spelling:
    """Reads places as a key writes them, and gives them as their map labels them.

    This class reads rooms and zones by number, and its subclasses read squares and hexes. `overland` and `gridded` are
    as for the map, and `word` is what one of its places is called. `exists` says whether the map has a place.
    """

    word, overland, gridded = "zone", False, False
    _first = _further = rf"{_ROOM}{_LABEL_END}"

    def __init__(self, exists: Callable[[str], object]) -> None:
        self.exists = exists
        labels = rf"#?[(\[]?(?P<first>{self._first})(?P<more>(?:(?:{_JOIN}){self._further}){{0,{_MOST_IN_A_RUN}}})"
        self._more = re.compile(rf"({_JOIN})({self._further})", re.IGNORECASE)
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
            if mention and (mention.worded or (self.overland and not counts and self.is_sure(mention))):
                return mention
        return None

    def at_either_end(self, words: str) -> Mention | None:
        return self.leading(words) or self.trailing(words)

    def whole(self, cell: str) -> tuple[str, ...]:
        """The places in a cell that should hold nothing else. A cell that holds none is given back as it is."""
        cell = cell.strip().lstrip("'")
        if label := self._restored(cell):
            return (label,)
        mention = None if self.exists(cell) else self.leading(cell)
        return mention.places if mention and not mention.rest else (cell,)

    def at(self, across: int, down: int) -> str:
        """The label of the place with these coordinates."""
        return f"{across},{down}"

    def is_sure(self, mention: Mention) -> bool:
        """Whether a mention can hardly be a year or a sum: it is on the map, or is written with a leading zero."""
        return bool(self.exists(mention.places[0]) or re.match(r"0\d{3}", mention.places[0]))

    def _mention(self, found: re.Match[str], rest: str) -> Mention | None:
        first, word = found["first"], (found["word"] or "").rstrip(": _-")
        if not (places := self._first_places(word, first)):
            return None
        for join, written in self._more.findall(found["more"]):
            label = self._label(written)
            run = self._run(places[-1], label) if join in ("-", "–", " to ") else []
            places += run if 0 < len(run) <= _MOST_IN_A_RUN else [label]
        lettered = self.overland and bool(_LETTERS.fullmatch(first))
        return Mention(tuple(places), rest.strip(), bool(word), bool(found["mark"].strip()), lettered)

    def _first_places(self, word: str, written: str) -> list[str]:
        """The places that the first label stands for. After a plural, as in `Rooms 3, 4`, it is two and no square."""
        if word.casefold().endswith("s"):
            return re.split(r",\s?", written)
        return [f"{word} {written}".strip()]

    def _label(self, written: str) -> str:
        return written

    def _restored(self, cell: str) -> str:
        """The label that a spreadsheet has taken for a number, as it was typed. Otherwise ""."""
        number = _WHOLE_NUMBER.fullmatch(cell)
        return number[1] if number else ""

    def _run(self, start: str, end: str) -> list[str]:
        """The places after `start`, up to `end`. Empty if the two make no range."""
        number = start.rpartition(" ")[2]
        if not (number.isdecimal() and end.isdecimal()):
            return []
        return [str(each) for each in range(int(number) + 1, int(end) + 1)]


class SquareSpelling(Spelling):
    """Reads squares such as `3,4`, and rooms by number."""

    word, gridded = "square", True
    _first = _further = rf"(?:{_SQUARE}){_LABEL_END}"


class HexSpelling(Spelling):
    """Reads hexes such as `0302`, `03.02` and `C2`."""

    word, overland, gridded = "hex", True, True
    _first = rf"(?:{_HEX}){_LABEL_END}"
    _further = rf"(?:\d{{3,4}}|\d+\.\d+|{_LETTERED})(?!\w)"

    def at(self, across: int, down: int) -> str:
        return label_of((across, down))

    def _first_places(self, word: str, written: str) -> list[str]:
        return [self._label(written)] if word or not _SMALL_NUMBER.fullmatch(written) else []

    def _label(self, written: str) -> str:
        if (cell := cell_of(written)) and self.exists(written):
            return label_of(cell)
        if lettered := _LETTERS.fullmatch(written):
            return self.at(column_number(lettered[1]), int(lettered[2]))
        if pair := _PAIR.fullmatch(written):
            return self.at(int(pair[1]), int(pair[2]))
        return written.zfill(4) if len(written) == 3 else written

    def _restored(self, cell: str) -> str:
        if number := super()._restored(cell):
            return number.zfill(5 if number[0] == "-" else 4)
        if re.fullmatch(r"\d+\.\d", cell):
            return f"{cell} or {cell}0"
        return self._label(cell) if (_PAIR.fullmatch(cell) or _LETTERS.fullmatch(cell)) and len(cell) < 7 else ""

    def _run(self, start: str, end: str) -> list[str]:
        one, other = cell_of(start), cell_of(end)
        if not (one and other):
            return super()._run(start, end)
        if one[0] == other[0]:
            return [self.at(one[0], row) for row in range(one[1] + 1, other[1] + 1)]
        if one[1] == other[1]:
            return [self.at(column, one[1]) for column in range(one[0] + 1, other[0] + 1)]
        return []


def spelling_for(places: Gazetteer) -> Spelling:
    """The spelling of the places on one map."""
    if places.land.overland:
        return HexSpelling(places.place)
    return SquareSpelling(places.place) if places.land.gridded else Spelling(places.place)
