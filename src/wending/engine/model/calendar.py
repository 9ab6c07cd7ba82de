"""Game time. A clock is whole seconds since midnight before day 1."""

from fractions import Fraction
from functools import lru_cache
from math import floor

from msgspec import Struct

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
FIRST_MORNING = 8 * HOUR
"""The clock at which a campaign begins: 08:00 on day 1."""


def half_up(amount: Fraction) -> int:
    """Round to the nearest whole number, with halves going up."""
    return floor(amount + Fraction(1, 2))


def day_of(clock: int) -> int:
    """The number of a clock's day, from 1."""
    return clock // DAY + 1


def time_of(clock: int) -> str:
    """A clock's time of day, such as "20:00"."""
    return f"{clock % DAY // HOUR:02d}:{clock % HOUR // MINUTE:02d}"


@lru_cache(maxsize=64)
def seconds_at(time: str) -> int:
    """Seconds since midnight, for a time such as "20:00"."""
    hours, minutes = time.split(":")
    return int(hours) * HOUR + int(minutes) * MINUTE


def duration(seconds: int) -> str:
    """A length of time in words, to the nearest minute, such as "2 days 3 h" or "1 h 30 min"."""
    if 0 < seconds < MINUTE:
        return f"{seconds} s"
    hours, minutes = divmod(half_up(Fraction(seconds, MINUTE)), 60)
    days, hours = divmod(hours, 24)
    parts = ((days, "day" if days == 1 else "days"), (hours, "h"), (minutes, "min"))
    return " ".join(f"{amount} {unit}" for amount, unit in parts if amount) or "no time"


class Month(Struct, frozen=True):
    """A stretch of the year. The days of a `feast` stand outside the week, which goes on after them."""

    name: str
    days: int
    season: str
    feast: bool = False


class Calendar(Struct, frozen=True):
    """A campaign's months and weekdays.

    Day 1 falls `starts` days into the year, and the week begins with it. Unnamed months only carry the seasons.
    """

    months: tuple[Month, ...] = tuple(Month("", 91, season) for season in ("spring", "summer", "autumn", "winter"))
    weekdays: tuple[str, ...] = ()
    starts: int = 0

    def date(self, clock: int) -> str:
        """A clock's date in words.

        For example "Day 3", "Day 3, Moonday 14 Thaw" or, for a feast of one day, "Day 31, Midwinter".
        """
        day = clock // DAY
        month, number = self._month(day)
        weekday = "" if month.feast else self._weekday(day)
        if month.feast and month.days == 1:
            named = month.name
        elif month.name:
            named = f"{weekday} {number} {month.name}".strip()
        else:
            named = weekday
        return f"Day {day + 1}, {named}" if named else f"Day {day + 1}"

    def _weekday(self, day: int) -> str:
        if not self.weekdays:
            return ""
        feasts = self._feast_days_before(self.starts + day) - self._feast_days_before(self.starts)
        return self.weekdays[(day - feasts) % len(self.weekdays)]

    def _feast_days_before(self, days: int) -> int:
        """How many feast days there are in so many days from the start of the first year."""
        years, left = divmod(days, sum(month.days for month in self.months))
        feasts = 0
        for month in self.months:
            if month.feast:
                feasts += years * month.days + min(month.days, max(0, left))
            left -= month.days
        return feasts

    @property
    def seasons(self) -> list[str]:
        return list(dict.fromkeys(month.season for month in self.months))

    def season(self, clock: int) -> str:
        return self._month(clock // DAY)[0].season

    def _month(self, day: int) -> tuple[Month, int]:
        """The month in which a day falls, and its number in that month."""
        left = (day + self.starts) % sum(month.days for month in self.months)
        for month in self.months:
            if left < month.days:
                break
            left -= month.days
        return month, left + 1


def moment(clock: int) -> str:
    """A clock in words, such as "day 3, 20:00"."""
    return f"day {day_of(clock)}, {time_of(clock)}"
