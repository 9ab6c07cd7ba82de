"""The stretch of history in which a group was out, from one homecoming to the next."""

from functools import reduce

from wending.engine.knowledge.home import Outing
from wending.journal.evenings import Stretch
from wending.journal.logs import Logs
from wending.journal.records import Entry
from wending.journal.timeline import Timeline, state_after


def stretch_of(outing: Outing, timeline: Timeline, logs: Logs) -> Stretch:
    """The entries of an outing, up to the one that brought it home. There are none if that one cannot be found."""
    first = next((line.act for line in logs.lines_of(outing.group)), 0)
    refs = [ref for act in timeline.acts[first:] for ref in act.refs]
    earlier: list[Entry] = []
    entries: list[Entry] = []
    for entry in timeline.entries(refs):
        entries.append(entry)
        if outing.until == entry.command.key or any(outing.until in each.audience for each in entry.notices):
            return Stretch(entries, reduce(state_after, earlier, timeline.state_before(first)), whose=outing.group)
        if entry.command.key == outing.after:
            earlier, entries = entries, []
    return Stretch([])
