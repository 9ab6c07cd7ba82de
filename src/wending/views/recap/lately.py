"""The last days of one character's story, for their phone. Its cost does not grow with history."""

from functools import reduce
from itertools import islice

from wending.engine.model.calendar import DAY
from wending.journal.evenings import Stretch
from wending.journal.logs import Logs
from wending.journal.timeline import Timeline, state_after
from wending.views.recap.diary import Diary
from wending.views.recap.shapes import Lately, RecapDay
from wending.views.recap.story import story_days
from wending.views.recap.witnessed import as_told_to

_DAYS_TOLD = 2
_MOST_LINES = 60
_BRIEF_LETTERS = 240


def recent_stretch(timeline: Timeline, logs: Logs, mind: str) -> Stretch:
    """The entries behind the end of a mind's log. Only that log sets its bounds, so they betray nobody else's acts.

    It goes back a day further than is told, since a day's story does not repeat the one before.
    """
    lines = list(islice(logs.newest_first(mind), _MOST_LINES))
    if not lines:
        return Stretch(())
    last = lines[0]
    first = [each for each in lines if each.clock // DAY >= last.clock // DAY - _DAYS_TOLD][-1]
    refs = [ref for act in timeline.acts[first.act : last.act + 1] for ref in act.refs]
    before = reduce(state_after, timeline.entries(refs[: first.entry]), timeline.state_before(first.act))
    return Stretch(timeline.entries(refs[first.entry :]), before, whose=mind)


def lately(mind: str, stretch: Stretch) -> Lately:
    """A mind's last days, from what it was told in its `recent_stretch`."""
    diary, is_up_to_date = Diary(mind), False
    for entry in as_told_to(mind, stretch):
        is_written = diary.write(entry, entry.notices)
        if any(notice.text and notice.weight != "minor" for notice in entry.notices):
            group = entry.after.group_of(mind)
            # On a tactical map the log's own words matter: which door, and who was stopped by what.
            is_tactical = bool(group and group.place and entry.after.is_tactical(group.place.map))
            is_up_to_date = is_written and not is_tactical
    days = story_days(diary.days)[-_DAYS_TOLD:]
    return Lately(days, _brief(days[-1]) if days else "", is_up_to_date)


def _brief(day: RecapDay) -> str:
    """The day's last sentence, and as many before it as there is room for."""
    sentences = [sentence for passage in day.story for sentence in passage.sentences]
    while len(sentences) > 1 and sum(map(len, sentences)) > _BRIEF_LETTERS:
        del sentences[0]
    return " ".join(sentences)
