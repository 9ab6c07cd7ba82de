"""The reports, as one reader is shown them."""

from wending.app.campaign import Campaign
from wending.app.club.posting import Poster
from wending.app.club.reports import readable_by
from wending.engine.widgets.vocabulary import Option
from wending.journal.club import Report
from wending.views.club.pages import page_of, posted_note
from wending.views.club.shapes import ReportsPage, ReportView
from wending.views.viewpoint import Viewpoint

EXPEDITIONS_OFFERED = 16


class ReportReader:
    """Pages of one reader's reports as they stood when this was made, so another thread can parse and link them."""

    def __init__(self, campaign: Campaign, reader: Poster, viewpoint: Viewpoint) -> None:
        self._reader, self._viewpoint = reader, viewpoint
        self._reports = readable_by(campaign.board, reader)
        self._expeditions = campaign.board.expeditions.copy()
        self._set_out = [each for each in self._expeditions.values() if campaign.standings.of(each).group]

    def page(self, number: int, about: str | None = None) -> ReportsPage:
        """A page of all the reports, or of those `about` the expedition with this id."""
        shown, pages = page_of([each for each in self._reports if about in (None, each.expedition)], number)
        latest = sorted(self._set_out, key=lambda each: (-each.starts, each.id))[:EXPEDITIONS_OFFERED]
        return ReportsPage([*map(self._view, shown)], pages, [Option(each.id, each.title) for each in latest])

    def _view(self, report: Report) -> ReportView:
        expedition = self._expeditions.get(report.expedition or "")
        return ReportView(
            id=report.id,
            title=report.title,
            author=report.byline,
            posted=report.posted,
            edited=report.sequence > 0,
            expedition=report.expedition,
            about=expedition.title if expedition else "",
            note=posted_note(self._viewpoint, report.text),
            hidden=report.hidden,
            text=report.text if self._reader.owns(report) else None,
        )
