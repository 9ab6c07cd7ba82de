"""A reader's log, in pages."""

from collections.abc import Sequence
from functools import lru_cache

from wending.engine.model.calendar import moment
from wending.journal.logs import ToldEntry
from wending.maps.identity_cache import Same
from wending.views.notes.parsing import has_markup, parse
from wending.views.shapes import LogLine, LogPage, Said

PAGE = 20


def page_count(log: Sequence[ToldEntry]) -> int:
    return (len(log) + PAGE - 1) // PAGE


def told_on(log: Sequence[ToldEntry], page: int) -> Sequence[ToldEntry]:
    return log[page * PAGE : (page + 1) * PAGE]


def log_page(log: Sequence[ToldEntry], page: int) -> LogPage:
    return LogPage(page, [_line_as_before(Same(told)) for told in told_on(log, page)])


@lru_cache(maxsize=16 * PAGE)
def _line_as_before(told: Same[ToldEntry]) -> LogLine:
    """A line, which is worded once though its page is sent again with each that follows."""
    return log_line(told.value)


def log_line(told: ToldEntry) -> LogLine:
    why = [why for notice in told.notices for why in notice.why]
    said = [_said(each.text, secret=not each.audience, has_sum=bool(why)) for each in told.notices if each.text]
    when = moment(told.clock).capitalize()
    if told.group:
        when += f" · {told.group}"
    minor = all(notice.weight == "minor" for notice in told.notices if notice.text)
    return LogLine(told.number, when, " ".join(each.text for each in said), said, why, minor)


def _said(text: str, *, secret: bool, has_sum: bool) -> Said:
    """A sentence, read as a note. A line that has a sum is a rule's own words, but for any Markdown that it quotes."""
    if has_sum and not has_markup(text):
        return Said(text, secret)
    blocks, mentions = parse(text, secret=secret)
    if mentions or has_markup(text):
        return Said(text, secret, blocks, mentions)
    return Said(text, secret)
