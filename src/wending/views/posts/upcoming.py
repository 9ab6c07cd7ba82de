"""An expedition as it is given out: the plan, and who has signed up."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from wending.journal.club import Expedition, SignUp


class Upcoming(NamedTuple):
    """An expedition that has not set out, with those who are `going` and those who are `waiting` for a seat."""

    expedition: Expedition
    going: Sequence[SignUp]
    waiting: Sequence[SignUp]

    def facts(self) -> Iterator[str]:
        """Its goal and its seats, as lines of plain text."""
        expedition = self.expedition
        if expedition.goal:
            yield f"Goal: {expedition.goal.words}"
        if expedition.author:
            yield f"Called by {expedition.author.name}"
        yield f"Seats: {max(0, expedition.seats - len(self.going))} of {expedition.seats} free"
        for title, sign_ups in (("Going", self.going), ("Waiting", self.waiting)):
            if sign_ups:
                yield f"{title}: {', '.join(each.name for each in sign_ups)}"
