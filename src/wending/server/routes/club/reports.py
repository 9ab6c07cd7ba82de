"""Players' reports: reading, writing, editing, removing and hiding them."""

from asyncio import to_thread

from litestar.params import JSONBody

from wending.app.club import reports
from wending.app.club.report_reader import ReportReader
from wending.app.club.reports import Writing
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Named, Page, Seen
from wending.server.routes.play import reply
from wending.views.club.shapes import ReportsPage
from wending.views.shapes import Reply


class WhichReports(Page, frozen=True, kw_only=True):
    """A request for a page of all the reports, or of those about the `expedition` with this id."""

    expedition: str | None = None


class PostReport(Seen, frozen=True, kw_only=True):
    """A new report. `key` is made up by the sender, and kept for a retry."""

    key: str
    writing: Writing


class EditReport(Named, frozen=True, kw_only=True):
    writing: Writing


class HideReport(Named, frozen=True, kw_only=True):
    """A report to hide from other players, or to show again."""

    hidden: bool


@route("reports", ("gm", "seat"))
async def read_reports(request: ApiRequest, data: JSONBody[WhichReports]) -> ReportsPage:
    caller = caller_of(request)
    reader = ReportReader(caller.served.campaign, caller.poster(data), caller.viewpoint(data))
    return await to_thread(reader.page, data.page, data.expedition)


@route("reports/post", ("gm", "seat"))
async def post_report(request: ApiRequest, data: JSONBody[PostReport]) -> Reply:
    caller = caller_of(request)
    return reply(None, lambda: reports.write(caller.served.campaign.board, caller.poster(data), data.key, data.writing))


@route("reports/edit", ("gm", "seat"))
async def edit_report(request: ApiRequest, data: JSONBody[EditReport]) -> Reply:
    caller = caller_of(request)
    return reply(None, lambda: reports.edit(caller.served.campaign.board, caller.poster(data), data.id, data.writing))


@route("reports/remove", ("gm", "seat"))
async def remove_report(request: ApiRequest, data: JSONBody[Named]) -> Reply:
    caller = caller_of(request)
    return reply(None, lambda: reports.remove(caller.served.campaign.board, caller.poster(data), data.id))


@route("reports/hide", ("gm",))
async def hide_report(request: ApiRequest, data: JSONBody[HideReport]) -> Reply:
    return reply(None, lambda: reports.set_hidden(caller_of(request).served.campaign.board, data.id, data.hidden))


ROUTES = (read_reports, post_report, edit_report, remove_report, hide_report)
