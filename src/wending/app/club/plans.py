"""The expeditions that are still to come, as they are given out."""

from wending.app.campaign import Campaign
from wending.views.posts.plan import Plan


def plans(campaign: Campaign, now: float) -> list[Plan]:
    """The expeditions that have yet to set out, soonest first, with any that were called off."""
    coming = [each for each in campaign.board.expeditions.values() if each.starts > now]
    coming.sort(key=lambda each: (each.starts, each.id))
    return [Plan(each, each.sign_ups[: each.seats], each.sign_ups[each.seats :]) for each in coming]
