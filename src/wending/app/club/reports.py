"""Writing, removing and hiding reports. Each raises `Denied` and changes nothing, or is harmless to repeat."""

from msgspec import Struct
from msgspec.structs import replace

from wending.app.club.board import Board
from wending.app.club.posting import Poster, checked_text, checked_title, require_room
from wending.engine.rules.command import Denied
from wending.journal.club import Report

LONGEST_REPORT = 10_000


class Writing(Struct, frozen=True):
    """A report as someone has typed it. `expedition` is the id of the one that it tells of, if any."""

    title: str
    text: str
    expedition: str | None = None


def write(board: Board, poster: Poster, key: str, writing: Writing) -> None:
    """Post a report. If this `key` has posted one already, that is edited instead, as its reply may have been lost."""
    id = poster.id_for(key)
    if id in board.every_report:
        edit(board, poster, id, writing)
        return
    require_room(poster, board.every_report.values(), "reports")
    blank = Report(id=id, title="", text="", author=poster.author, posted=poster.now, changed=poster.now)
    board.save_report(_as_written(board, blank, writing))


def edit(board: Board, poster: Poster, id: str, writing: Writing) -> None:
    report = _standing(board, id)
    if not poster.owns(report):
        raise Denied("Only its author can edit a report.")
    edited = _as_written(board, report, writing)
    if edited != report:
        board.save_report(replace(edited, changed=poster.now, sequence=report.sequence + 1))


def remove(board: Board, poster: Poster, id: str) -> None:
    if report := board.reports.get(id):
        if not poster.owns(report):
            raise Denied("Only its author can remove a report. A GM can hide it.")
        board.save_report(replace(report, title="", text="", removed=True))


def set_hidden(board: Board, id: str, hidden: bool) -> None:
    board.save_report(replace(_standing(board, id), hidden=hidden))


def readable_by(board: Board, poster: Poster) -> list[Report]:
    """The reports that someone may read, newest first: the public ones, their own, and for a GM all."""
    return [each for each in board.newest_reports() if not each.hidden or poster.is_gm or poster.wrote(each)]


def _standing(board: Board, id: str) -> Report:
    if id not in board.reports:
        raise Denied("That report has been removed.")
    return board.reports[id]


def _as_written(board: Board, report: Report, writing: Writing) -> Report:
    title, text = checked_title(writing.title), checked_text(writing.text, "report", LONGEST_REPORT)
    if not text:
        raise Denied("Write something in the report.", argument="report")
    if writing.expedition is not None and writing.expedition not in board.expeditions:
        raise Denied("That expedition is not on the board.")
    return replace(report, title=title, text=text, expedition=writing.expedition)
