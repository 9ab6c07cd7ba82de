"""The board: a campaign's expeditions and reports, as they are kept in its file."""

from collections.abc import Callable
from functools import cached_property

from wending.journal.club import Expedition, Report
from wending.journal.storage.club_rows import CLUB
from wending.journal.storage.store import Store

_EXPEDITIONS, _REPORTS = f"{CLUB}expedition/", f"{CLUB}report/"


class Board:
    """A campaign's expeditions and reports, by id. Each is saved alone, and no Undo touches any.

    Once an expedition is on disk, `listeners` are given it as it was, or None if it is new, and as it now is.
    `publish` tells the screens. `changes` counts what has been saved since the campaign was opened.
    """

    def __init__(self, store: Store, publish: Callable[[], None]) -> None:
        self._store, self._publish = store, publish
        self.changes = 0
        self.listeners: set[Callable[[Expedition | None, Expedition], None]] = set()

    @cached_property
    def expeditions(self) -> dict[str, Expedition]:
        return self._store.club(_EXPEDITIONS, Expedition)

    @cached_property
    def every_report(self) -> dict[str, Report]:
        """Every report that has been posted, even if it has since been removed."""
        return self._store.club(_REPORTS, Report)

    @property
    def reports(self) -> dict[str, Report]:
        """The reports that stand, hidden ones included."""
        return {id: report for id, report in self.every_report.items() if not report.removed}

    def newest_reports(self) -> list[Report]:
        return sorted(self.reports.values(), key=lambda report: (-report.posted, report.id))

    def public_reports(self) -> list[Report]:
        """The reports that anyone may read, newest first."""
        return [report for report in self.newest_reports() if not report.hidden]

    def save_expedition(self, expedition: Expedition) -> None:
        before = self.expeditions.get(expedition.id)
        if expedition == before:
            return
        self._store.commit([], {_EXPEDITIONS + expedition.id: expedition})
        self.expeditions[expedition.id] = expedition
        self._changed()
        for listener in list(self.listeners):
            listener(before, expedition)

    def save_report(self, report: Report) -> None:
        if report != self.every_report.get(report.id):
            self._store.commit([], {_REPORTS + report.id: report})
            self.every_report[report.id] = report
            self._changed()

    def _changed(self) -> None:
        self.changes += 1
        self._publish()
