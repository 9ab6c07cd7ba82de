"""The expeditions that are still to come, as they are given out."""

from wending.app.campaign import Campaign
from wending.views.posts.upcoming import Upcoming


def upcoming(campaign: Campaign, now: float) -> list[Upcoming]:
    """The expeditions that have yet to set out, soonest first, with any that were called off."""
    coming = [each for each in campaign.board.expeditions.values() if each.starts > now]
    of = campaign.standings.of
    stood = ((each, of(each)) for each in sorted(coming, key=lambda each: (each.starts, each.id)))
    return [Upcoming(each, it.going, it.waiting) for each, it in stood if it.stage in ("open", "cancelled")]
