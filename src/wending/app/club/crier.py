"""Gathering the town crier's news."""

from datetime import tzinfo

from wending.app.campaign import Campaign
from wending.app.club.upcoming import upcoming
from wending.app.recaps import Recaps
from wending.engine.knowledge.home import known_at_home, outings
from wending.views.posts.crier import MOST_REPORTS, MOST_STORIES, News, Story, crier


class Crier:
    """Writes the crier from the campaign as it stood when this was made, so another thread can while play goes on."""

    def __init__(self, campaign: Campaign, now: float) -> None:
        state, reports = campaign.state, campaign.board.public_reports()[:MOST_REPORTS]
        self._news = News(state.world.name, known_at_home(state), upcoming(campaign, now), (), reports, now)
        self._outings, self._recaps = outings(state)[:MOST_STORIES], Recaps(campaign, drawn=False)

    def page(self, zone: tzinfo | None = None) -> str:
        """The page, with real dates in this time zone, or else in this computer's."""
        told = ((self._recaps.of_outing(each.id), each.members) for each in self._outings)
        stories = [Story(tale, members) for recap, members in told for tale in recap.tales]
        return crier(self._news._replace(stories=stories), self._recaps.map, zone)
