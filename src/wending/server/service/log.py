"""The server's log, on standard error: a line for each event, with no secret in it, and never a flood of them."""

import logging
import os
import re
import threading
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from http import HTTPStatus
from time import perf_counter
from traceback import format_exception
from typing import TextIO

from litestar.types import Scope

from wending.server.rate_limits import Allowance, Rate

LOG = logging.getLogger("wending")
_REFUSALS = logging.getLogger("wending.refusals")

LINE_RATE = Rate(60, 0.1)
"""The limit on the log's entries from one source at one level, so that a flood of refusals hides no failure."""

_LONGEST_LINE, _MOST_LINES = 1000, 80
_SHAPED_LIKE_A_SECRET = r"(?<![\w-])[\w-]{21}[AQgw](?![\w-])|(?<=/webhooks/)\S+"
"""Any access key, even one that has been replaced, and the end of any webhook's address."""

_SYSLOG_PRIORITIES = {logging.INFO: 6, logging.WARNING: 4}
_SYSLOG_ERROR = 3

Secrets = Callable[[], Iterable[str]]


def is_journal(stream: TextIO) -> bool:
    """Whether systemd has connected this stream to its journal."""
    try:
        status = os.fstat(stream.fileno())
    except (OSError, ValueError):
        return False
    return os.environ.get("JOURNAL_STREAM") == f"{status.st_dev}:{status.st_ino}"


class SafeLines(logging.Formatter):
    """Writes an entry with its `secrets` struck out.

    Its message is one line, and each line of its traceback is indented, so no text can pass for an entry of its own.
    The journal keeps the time itself, and takes the level from a number in front.
    """

    def __init__(self, secrets: Secrets, *, for_journal: bool) -> None:
        super().__init__()
        self._secrets, self._for_journal = secrets, for_journal

    def format(self, record: logging.LogRecord) -> str:
        known = "".join(f"{re.escape(each)}|" for each in self._secrets() if each)
        secret = re.compile(f"(?i:{known}(?!))|{_SHAPED_LIKE_A_SECRET}", re.ASCII)
        lines = [record.getMessage()]
        if record.exc_info and (error := record.exc_info[1]):
            lines += [f"    | {line}" for line in "".join(format_exception(error)).splitlines()[-_MOST_LINES:]]
        lines = [_printable(secret.sub("[secret]", line)[:_LONGEST_LINE]) for line in lines]
        if self._for_journal:
            return "\n".join(f"<{_SYSLOG_PRIORITIES.get(record.levelno, _SYSLOG_ERROR)}>{line}" for line in lines)
        return f"{self.formatTime(record, '%Y-%m-%d %H:%M:%S')} {record.levelname} " + "\n".join(lines)


def _printable(line: str) -> str:
    return "".join(each if each.isprintable() else ascii(each)[1:-1] for each in line)


class FloodLimit(logging.Filter):
    """Drops entries past `LINE_RATE`. The next one of their kind that gets through says how many were dropped."""

    def __init__(self, now: Callable[[], float] = perf_counter) -> None:
        super().__init__()
        self._allowances: dict[tuple[str, int], Allowance] = defaultdict(lambda: Allowance(*LINE_RATE, now))
        self._dropped: Counter[tuple[str, int]] = Counter()

    def filter(self, record: logging.LogRecord) -> bool:
        kind = record.name, record.levelno
        if self._allowances[kind].left < 1:
            self._dropped[kind] += 1
            return False
        self._allowances[kind].spend(1)
        if dropped := self._dropped.pop(kind, 0):
            record.msg, record.args = f"{record.getMessage()} ({dropped} like it were left out)", None
        return True


@contextmanager
def logging_to(stream: TextIO, secrets: Secrets) -> Iterator[None]:
    """Send every library's warnings to a stream, and any thread's failure. Only a terminal is spared everyday news."""
    handler = logging.StreamHandler(stream)
    handler.setFormatter(SafeLines(secrets, for_journal=is_journal(stream)))
    handler.addFilter(FloodLimit())
    LOG.setLevel(logging.WARNING if stream.isatty() else logging.INFO)
    logging.root.addHandler(handler)
    usual_hook = threading.excepthook
    threading.excepthook = lambda failure: LOG.error("A thread failed", exc_info=failure.exc_value)
    try:
        yield
    finally:
        threading.excepthook = usual_hook
        logging.root.removeHandler(handler)
        LOG.setLevel(logging.NOTSET)


def route_of(scope: Scope) -> str:
    """The route that a request asked for, as it is declared here and not as the caller wrote it."""
    return scope.get("path_template") or "a request"


def log_refusal(scope: Scope, status: int) -> None:
    """Log that a request was turned away. Nothing that its sender wrote is repeated."""
    address = client[0] if (client := scope.get("client")) else "an unknown address"
    _REFUSALS.info("Refused %s from %s: %d %s", route_of(scope), address, status, HTTPStatus(status).phrase)
