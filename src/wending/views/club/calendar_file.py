"""Expeditions as an iCalendar file (RFC 5545). It holds only what is on the board, and no link."""

from collections.abc import Iterable
from datetime import UTC, datetime
from typing import TYPE_CHECKING

from wending.journal.club import Expedition

if TYPE_CHECKING:
    from icalendar import Event


def calendar_file(campaign: str, expeditions: Iterable[Expedition]) -> bytes:
    """A calendar of one or more expeditions. A later file updates or cancels the events of an earlier one."""
    # Only a club needs this library, so nothing else waits for it to load.
    from icalendar import Calendar

    calendar = Calendar()
    calendar.add("prodid", "-//Wending//The board//EN")
    calendar.add("version", "2.0")
    for expedition in expeditions:
        calendar.add_component(_event(" ".join(campaign.split()), expedition))
    content: bytes = calendar.to_ical()
    return content


def _event(campaign: str, expedition: Expedition) -> "Event":
    from icalendar import Event

    goal = f"Goal: {expedition.goal.words}" if expedition.goal else ""
    event = Event()
    event.add("uid", f"wending-expedition-{expedition.id}")
    event.add("sequence", expedition.sequence)
    # In a calendar with no METHOD, the stamp is when the event was last revised.
    event.add("dtstamp", datetime.fromtimestamp(expedition.changed, UTC))
    event.add("dtstart", datetime.fromtimestamp(expedition.starts, UTC))
    event.add("dtend", datetime.fromtimestamp(expedition.ends, UTC))
    event.add("status", "CANCELLED" if expedition.cancelled else "CONFIRMED")
    event.add("summary", expedition.title)
    event.add("description", "\n\n".join(filter(None, (f"An expedition in {campaign}.", goal, expedition.details))))
    return event
