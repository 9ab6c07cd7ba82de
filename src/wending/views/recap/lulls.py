"""Lulls: runs of like days in one place on which nothing happened, which a recap tells once."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from wending.engine.knowledge.incident import IncidentKind
from wending.engine.model.calendar import day_of
from wending.engine.model.feature import Place
from wending.views.recap.diary_day import DiaryDay
from wending.views.recap.prose.land import whereabouts
from wending.views.recap.prose.tidying import worth_telling
from wending.views.recap.shapes import LEDGER, Passage, RecapDay, RecapSection

_SHORTEST_LULL = 3
_ROUTINE: frozenset[IncidentKind] = frozenset(("lodged", "camped", "rested", "ate"))

_Routine = tuple[Place, frozenset[IncidentKind | None]]
"""Where an uneventful day was spent, and how."""


def with_lulls_folded(days: Sequence[DiaryDay], told: Sequence[RecapDay]) -> Iterator[RecapDay]:
    """These days as they are `told`, with one entry in place of each lull."""
    # Days that follow one another are each as far from their index, so a gap in the diary ends a run.
    keys = [(_routine(day), day_of(day.clock) - index) for index, day in enumerate(days)]
    for (routine, _), triples in groupby(zip(keys, days, told, strict=True), itemgetter(0)):
        _, run, tellings = zip(*triples, strict=True)
        if routine and len(run) >= _SHORTEST_LULL:
            yield _lull(routine, run, tellings)
        else:
            yield from tellings


def _routine(day: DiaryDay) -> _Routine | None:
    """None for a day on which the group moved, or did anything but eat and sleep."""
    kinds = frozenset(line.kind for line in worth_telling(day))
    return (day.route[0], kinds) if len(set(day.route)) == 1 and kinds <= _ROUTINE else None


def _lull(routine: _Routine, days: Sequence[DiaryDay], told: Sequence[RecapDay]) -> RecapDay:
    """A lull as one entry, which keeps every line of its days' ledgers."""
    place, kinds = routine
    first, last = day_of(days[0].clock), day_of(days[-1].clock)
    doing = "lodged" if "lodged" in kinds else "camped" if "camped" in kinds else "stayed"
    words = f"For {last - first + 1} quiet days they {doing} {whereabouts(days[-1].world, place)}".strip()
    sections = [section for day in told for section in day.sections]
    ledger = (
        RecapSection(title, [line for each in sections if each.title == title for line in each.lines])
        for title in LEDGER.values()
    )
    dates = f"{told[0].aside} to {told[-1].aside}" if told[0].aside else ""
    story = [Passage((f"{words}.",))]
    return RecapDay(f"Days {first} to {last}", dates, story, told[0].ways, [each for each in ledger if each.lines])
