"""A reader's log, in pages."""

from collections.abc import Sequence

from wending.engine.model.calendar import moment
from wending.journal.logs import ToldEntry
from wending.views.shapes import LogLine, LogPage, Said

PAGE = 20


def page_count(log: Sequence[ToldEntry]) -> int:
    return (len(log) + PAGE - 1) // PAGE


def told_on(log: Sequence[ToldEntry], page: int) -> Sequence[ToldEntry]:
    return log[page * PAGE : (page + 1) * PAGE]


def log_page(log: Sequence[ToldEntry], page: int) -> LogPage:
    return LogPage(page, [log_line(told) for told in told_on(log, page)])


def log_line(told: ToldEntry) -> LogLine:
    # The GM reads a sentence once, even if it reached two audiences by two notices.
    said = list(dict.fromkeys(Said(notice.text, not notice.audience) for notice in told.notices if notice.text))
    why = [why for notice in told.notices for why in notice.why]
    when = moment(told.clock).capitalize()
    if told.group:
        when += f" · {told.group}"
    return LogLine(told.number, when, " ".join(each.text for each in said), said, why)
