"""Choosing the lines of a day that its story tells, ordering them, and joining those that say the same."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from wending.engine.knowledge.incident import Incident, IncidentKind
from wending.views.recap.diary_day import DiaryDay, DiaryLine
from wending.views.recap.shapes import LEDGER

_SHARED: tuple[IncidentKind, ...] = (
    "hurt", "badly hurt", "fell", "died", "afflicted", "worsened", "recovered", "went short", "rested", "searched",
    "camped", "lodged", "ate", "toiled",
)  # fmt: skip
"""The kinds that are told once for one place, of everyone whom they befell there."""


def worth_telling(day: DiaryDay) -> list[DiaryLine]:
    """The lines of a day's story, in the order in which it tells them."""
    lines = [each for each in day.lines if _is_told(each, day)]
    return _joined(_with_meals_at_camp(lines, last_step=len(day.route) - 1))


def _is_told(line: DiaryLine, day: DiaryDay) -> bool:
    """A line with no incident is told in its own words, unless it is for the ledger. Toil goes unsaid beside a walk."""
    if line.incident is None:
        return line.line.topic not in LEDGER
    return line.incident.kind != "toiled" or len(day.route) <= 1


def _with_meals_at_camp(lines: Iterable[DiaryLine], last_step: int) -> Iterator[DiaryLine]:
    """Put foraging and eating off until the group stops, so that they do not cut a walk in two."""
    put_off: list[DiaryLine] = []
    for line in lines:
        if line.kind in ("foraged", "ate"):
            put_off.append(line)
            continue
        if line.kind in ("camped", "lodged"):
            yield from (replace(each, step=line.step) for each in put_off if each.kind == "foraged")
            put_off = [each for each in put_off if each.kind == "ate"]
        yield line
    yield from (replace(each, step=last_step) for each in put_off)


def _joined(lines: Iterable[DiaryLine]) -> list[DiaryLine]:
    kept: list[DiaryLine] = []
    last_fight = 0  # What one fight cost is not joined to what another did.
    for line in lines:
        if line.kind == "fought":
            last_fight = len(kept)
        for index, earlier in enumerate(kept[last_fight:], last_fight):
            if earlier.step == line.step and (both := _as_one(earlier.incident, line.incident)):
                kept[index] = replace(earlier, incident=both)
                break
        else:
            kept.append(line)
    return kept


def _as_one(first: Incident | None, second: Incident | None) -> Incident | None:
    """One incident that says all that these two do, if there is one."""
    if first is None or second is None or first.kind != second.kind:
        return None
    if first.kind in _SHARED and first.what == second.what:
        return replace(second, who=tuple(dict.fromkeys((*first.who, *second.who))))
    if first.kind == "foraged" and first.who == second.who and first.what and second.what:
        return replace(first, what=f"{first.what} and {second.what}")
    return None
