"""What a club gives out: the town crier, and its posts to Discord."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import UTC
from hashlib import sha256

from wending.app.campaign import Campaign
from wending.app.club.crier import Crier
from wending.app.club.upcoming import upcoming
from wending.app.discord.recap_posts import recap_choices, recap_post
from wending.app.discord.schedule import announcement
from wending.app.recaps import Recaps
from wending.engine.rules.command import Denied
from wending.views.posts.discord import Message, called_off, trial

_BEFORE_ANY_EXPEDITION = 0


def crier_given(campaign: Campaign) -> str:
    return Crier(campaign, _BEFORE_ANY_EXPEDITION).page(UTC)


def posts_sent(campaign: Campaign) -> list[object]:
    """The crier, and each message that could now be posted, as it would go to Discord."""
    messages = [(each.payload().decode(), sha256(each.picture or b"").hexdigest()) for each in _messages(campaign)]
    return [crier_given(campaign), *messages]


def _messages(campaign: Campaign) -> Iterator[Message]:
    yield trial(campaign.state.world.name)
    for plan in upcoming(campaign, _BEFORE_ANY_EXPEDITION):
        yield from (announcement(plan).message, called_off(plan.expedition))
    for choice in recap_choices(campaign.state):
        with suppress(Denied):  # There is nothing to tell yet.
            yield recap_post(Recaps(campaign), choice.value).message
