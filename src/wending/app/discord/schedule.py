"""Which posts about expeditions are due."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from wending.journal.club import HOUR, Expedition
from wending.views.posts.discord import Message, about_expedition, called_off
from wending.views.posts.upcoming import Upcoming

_REMINDERS = {HOUR: "An expedition sets out within the hour", 24 * HOUR: "An expedition sets out within a day"}
"""Each reminder's heading, by the seconds that it comes before the start. The last to come is first."""


class Post(NamedTuple):
    """A message under a `key`, which is sent once at most. `author` is the id of any character who caused it."""

    key: str
    message: Message
    author: str | None = None


class _Told(NamedTuple):
    """What the channel was told of an expedition, as its plan stood when it was last `changed`."""

    is_off: bool
    starts: int
    changed: int


def _post(occasion: str, expedition: Expedition, message: Message) -> Post:
    author = expedition.author.character if expedition.author else None
    return Post(f"{occasion}/{expedition.starts}/{expedition.changed}/{expedition.id}", message, author)


def expedition_of(key: str) -> str:
    """The id of the expedition that the post with this key is about, or blank for a recap or a test."""
    return "".join(key.split("/", 3)[3:])


def is_about(expedition: Expedition, key: str) -> bool:
    return expedition_of(key) == expedition.id


def _last_told(expedition: Expedition, keys: Sequence[str]) -> _Told | None:
    parts = next((key.split("/") for key in reversed(keys) if is_about(expedition, key)), None)
    return _Told(parts[0] == "off", int(parts[1]), int(parts[2])) if parts else None


def announcement(plan: Upcoming, heading: str = "A new expedition") -> Post:
    return _post("plan", plan.expedition, about_expedition(heading, plan))


def due(plans: Iterable[Upcoming], keys_told: Sequence[str], since: float, now: float) -> Iterator[Post]:
    """The posts that are called for now, of which some may have been made already.

    `keys_told` are of those that may be in the channel, oldest first. What fell due before the webhook was pasted, at
    `since`, is left out: another computer may have posted it.
    """
    for plan in plans:
        expedition, told = plan.expedition, _last_told(plan.expedition, keys_told)
        if expedition.starts <= now or (told and told.changed > expedition.changed):  # As in a restored backup.
            continue
        if expedition.cancelled:
            if told and not told.is_off:
                yield _post("off", expedition, called_off(expedition))
        elif reminder := _reminder(plan, since, now):  # It has the whole plan, so it does for one that is late.
            yield reminder
        elif (told is None and expedition.posted >= int(since)) or (told and told.is_off):
            yield announcement(plan)
        elif told and told.starts != expedition.starts:
            yield announcement(plan, "An expedition has a new date")


def _reminder(plan: Upcoming, since: float, now: float) -> Post | None:
    """The latest reminder whose moment has come, unless the plan or the webhook is newer than that."""
    expedition = plan.expedition
    ahead = next((each for each in _REMINDERS if expedition.starts - each <= now), None)
    if ahead and max(expedition.changed, since) < expedition.starts - ahead:
        return _post(f"reminder {ahead}", expedition, about_expedition(_REMINDERS[ahead], plan))
    return None
