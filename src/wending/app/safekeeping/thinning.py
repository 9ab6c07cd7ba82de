"""Which backups to keep: all of the latest, and fewer the further back."""

from collections.abc import Iterable
from datetime import datetime

LATEST = 5
PERIODS = {"%Y-%m-%d %H": 4, "%Y-%m-%d": 7, "%Y-%m": 6, "%Y": 100}
"""The last backup is kept of this many hours, days, months and years.

Only those in which one was taken are counted, so a break from play thins nothing.
"""


def survivors(times: Iterable[float]) -> set[float]:
    """The times of the backups to keep, in seconds since 1970. The very first is always kept."""
    ordered = sorted(times)
    kept = {*ordered[:1], *ordered[-LATEST:]}
    for period, count in PERIODS.items():
        last_of = {datetime.fromtimestamp(each).strftime(period): each for each in ordered}
        kept.update([*last_of.values()][-count:])
    return kept
