"""Sending a campaign's posts as they fall due, one at a time, while play goes on."""

import asyncio
import logging
from collections.abc import Callable
from time import time
from typing import TypeVar

from wending.app.campaign import Campaign
from wending.app.club.upcoming import upcoming
from wending.app.discord import turns
from wending.app.discord.post_log import PostLog, post_log
from wending.app.discord.schedule import Post
from wending.app.discord.webhook import Webhook, send
from wending.journal.storage.faults import BadFile

LOOKS_EVERY = 30
"""Seconds from one look at whether a reminder is due to the next."""

_LOG = logging.getLogger("wending.discord")

T = TypeVar("T")


class DiscordPoster:
    """Sends one campaign's posts. The thread that plays waits for neither Discord nor the log.

    `sending` is the key of the post that is on its way.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign, self._identity = campaign, campaign.history.acts[0].id
        self.sending: str | None = None
        self._task: asyncio.Task[None] | None = None
        self._next_look, self._board_changes = 0.0, 0

    async def in_log(self, work: Callable[[PostLog], T]) -> T:
        """Do some work in the log, in another thread. Raises `BadFile`."""

        def transaction() -> T:
            with post_log(self._identity) as log:
                return work(log)

        return await asyncio.to_thread(transaction)

    def wake(self) -> None:
        self._next_look = 0

    def tick(self, api: str, webhook: Webhook) -> None:
        """Start on the next post, if one may be due and none is on its way."""
        changes, now = self._campaign.board.changes, time()
        if (self._task is None or self._task.done()) and (now >= self._next_look or changes != self._board_changes):
            self._next_look, self._board_changes = now + LOOKS_EVERY, changes
            self._task = asyncio.create_task(self._post_next(api, webhook))

    async def _post_next(self, api: str, webhook: Webhook) -> None:
        def take(log: PostLog) -> Post | None:
            turns.bring_up_to_date(log, coming, webhook, time())
            post = turns.take_next(log, webhook, time())
            self.sending = post.key if post else None
            return post

        try:
            coming = upcoming(self._campaign, time())
            if post := await self.in_log(take):
                outcome = await send(api, webhook, post.message)
                await self.in_log(lambda log: turns.settle(log, post.key, outcome, webhook, time()))
                self._next_look = min(self._next_look, time() + outcome.wait)
                if outcome.kind == "sent":
                    _LOG.info("Posted to Discord: %s", post.message.heading)
                else:
                    _LOG.warning("A post to Discord did not go as it should. %s", outcome.reason)
        except BadFile as error:
            _LOG.warning("%s", error)
        except Exception:
            _LOG.exception("Posting to Discord failed")
        finally:
            self.sending = None
