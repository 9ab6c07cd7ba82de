"""A year's months as the GM types them: a line each, or with commas between."""

import re
from collections.abc import Iterable

from wending.engine.model.calendar import Month
from wending.engine.rules.command import Denied

_LENGTH = r"(?P<days>[1-9]\d{0,2})(?:\s+days?)?(?:[\s,]+(?P<words>\D{1,40}))?"
_MONTH = re.compile(rf"(?P<name>.{{0,60}}?)[\s,:]*\b{_LENGTH}")
_FEAST = re.compile(r"\(?\bfeast(?: days?)?\b\)?", re.IGNORECASE)


def read_months(text: str) -> list[Month]:
    """Read each month's name, days and season. A season carries on until another is named."""
    months: list[Month] = []
    for line in text.splitlines():
        for entry in _entries(line):
            months.append(_month(entry, months[-1].season if months else "spring"))
    return months


def write_months(months: Iterable[Month]) -> str:
    """The text from which `read_months` gives these months again."""
    return "\n".join(
        f"{each.name} {each.days} {each.season}{' feast' if each.feast else ''}".strip() for each in months
    )


def _entries(line: str) -> list[str]:
    """Split a line into months. A comma may also stand within one, as in "High Sun, 30 days, dry"."""
    pieces = [piece.strip() for piece in re.split("[,;]", line) if piece.strip()]
    lengths = [re.fullmatch(_LENGTH, piece) is not None for piece in pieces]
    entries: list[str] = []
    for index, piece in enumerate(pieces):
        if lengths[index]:
            begins = index == 0 or lengths[index - 1]
        else:
            named_before_its_length = index + 1 < len(pieces) and lengths[index + 1]
            begins = index == 0 or named_before_its_length or re.search(r"\d", piece) is not None
        if begins:
            entries.append(piece)
        else:
            entries[-1] += f", {piece}"
    return entries


def _month(entry: str, season_so_far: str) -> Month:
    found = _MONTH.fullmatch(entry)
    words, feasts = _FEAST.subn("", found["words"] or "") if found else ("", 0)
    season = words.strip(" ,").lower()
    if found is None or "," in season:
        raise Denied(f"“{entry[:40]}” is not a month. Give its name, its days and its season: Thaw 30 spring.")
    return Month(found["name"], int(found["days"]), season or season_so_far, feast=feasts > 0)
