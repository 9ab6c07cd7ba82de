"""The few words by which a GM tells one campaign or backup from another."""

from textwrap import shorten
from typing import NamedTuple

from wending.app.campaign import Campaign
from wending.engine.model.calendar import time_of

_LONGEST_CAPTION = 160


class Caption(NamedTuple):
    """What a GM knows a campaign or a backup by: its name, the time in the game, and the last line of the log."""

    name: str = ""
    when: str = ""
    latest: str = ""


def caption(campaign: Campaign) -> Caption:
    world, log = campaign.state.world, campaign.history.log(None)
    clock = max(map(world.clock, world.groups.values()))
    latest = next((each.text for each in log[-1].notices if each.text), "") if log else ""
    when = f"{world.calendar.date(clock)}, {time_of(clock)}"
    return Caption(world.name, when, shorten(latest, _LONGEST_CAPTION, placeholder="…"))
