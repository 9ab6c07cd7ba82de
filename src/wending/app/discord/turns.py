"""Whose turn it is to be posted, within the limits, and what becomes of a post once it has been tried."""

from collections.abc import Iterable
from math import inf

from msgspec.structs import replace

from wending.app.discord.post_log import LoggedPost, PostLog, PostState
from wending.app.discord.schedule import Post, due, expedition_of
from wending.app.discord.webhook import Outcome, Webhook
from wending.engine.rules.command import Denied
from wending.journal.club import HOUR
from wending.views.posts.upcoming import Upcoming

MOST_IN_AN_HOUR = 30
MOST_FOR_PLAYERS, MOST_FOR_A_CHARACTER = 20, 6
"""The most posts in a day about the expeditions that players have called, and that one character has."""

MOST_WAITING = 20
"""The most posts that GMs may have waiting."""

PUT_OFF_SECONDS = (30, 120, 600, 1800)
"""The waits between tries while Discord cannot be reached. After the last, a post has failed."""

_STATES: dict[str, PostState] = {"sent": "sent", "unsure": "unsure"}


def bring_up_to_date(log: PostLog, plans: Iterable[Upcoming], webhook: Webhook, now: float) -> None:
    """Add the posts that have fallen due. Of those that wait, reword what has changed and drop what is stale."""
    promised = [each.key for each in log.posts.values() if each.state == "waiting" and each.by_hand]
    wanted = {post.key: post for post in due(plans, [*log.told, *promised], webhook.since, now)}
    for post in wanted.values():
        log.add(post, now, by_hand=False)
    for each in [each for each in log.posts.values() if each.state == "waiting" and not each.by_hand]:
        if each.key in wanted:
            log.save(replace(each, message=wanted[each.key].message))
        else:
            log.drop(each.key)


def is_gone(log: PostLog, webhook: Webhook) -> bool:
    return log.paused_until(webhook.name) == inf


def add_by_hand(log: PostLog, post: Post, webhook: Webhook, now: float) -> None:
    """Have a GM's post wait its turn. Raises `Denied`."""
    if is_gone(log, webhook):
        raise Denied("Discord no longer knows this webhook. Paste a new one.")
    if post.key in log.posts:
        raise Denied("That is among the posts already.")
    if sum(each.by_hand and each.state == "waiting" for each in log.posts.values()) >= MOST_WAITING:
        raise Denied(f"{MOST_WAITING} posts are waiting already.")
    log.add(post._replace(author=None), now, by_hand=True)


def drop_waiting(log: PostLog) -> None:
    """Forget the posts that wait, so that none goes to a webhook that is pasted later."""
    for each in [each for each in log.posts.values() if each.state == "waiting"]:
        log.drop(each.key)


def try_again(log: PostLog, key: str, tries: int, now: float) -> None:
    """Have a post wait its turn again, unless it has been tried since the GM saw it at so many `tries`.

    Raises `Denied` if it would bury later word of its expedition.
    """
    post = log.posts.get(key)
    if post is None or post.tries != tries or post.state == "sent":
        return
    if expedition := expedition_of(key):
        latest = next(each for each in reversed(log.posts) if expedition_of(each) == expedition)
        if latest != key:
            raise Denied("There is a later post about that expedition, so this one is out of date.")
    log.save(replace(post, state="waiting", reason="", by_hand=True, author=None, put_off=0, not_before=0, at=now))


def _is_within_limits(post: LoggedPost, log: PostLog, now: float) -> bool:
    today = [each for each in log.posts.values() if each.state != "waiting" and each.at > now - 24 * HOUR]
    if sum(each.at > now - HOUR for each in today) >= MOST_IN_AN_HOUR:
        return False
    authors = [each.author for each in today if each.author]
    return not post.author or (len(authors) < MOST_FOR_PLAYERS and authors.count(post.author) < MOST_FOR_A_CHARACTER)


def take_next(log: PostLog, webhook: Webhook, now: float) -> Post | None:
    """The next post to send. It is logged as unsure first, so that a crash cannot lead to its being sent twice."""
    if now < log.paused_until(webhook.name):
        return None
    for post in [each for each in log.posts.values() if each.state == "waiting" and each.not_before <= now]:
        if _is_within_limits(post, log, now):
            reason = "Wending stopped before Discord answered."
            log.save(replace(post, state="unsure", reason=reason, tries=post.tries + 1, at=now))
            return Post(post.key, replace(post.message, picture=log.picture(post.key)))
        log.save(replace(post, reason="The limit on posts has been reached for now."))
    return None


def settle(log: PostLog, key: str, outcome: Outcome, webhook: Webhook, now: float) -> None:
    """Log what came of sending a post."""
    post = replace(log.posts[key], reason=outcome.reason)
    if outcome.kind == "gone":
        log.pause(webhook.name, inf)
    elif outcome.kind == "busy":
        log.pause(webhook.name, now + outcome.wait)
    if outcome.kind in ("unreached", "busy") and post.put_off < len(PUT_OFF_SECONDS):
        wait = outcome.wait if outcome.kind == "busy" else PUT_OFF_SECONDS[post.put_off]
        log.save(replace(post, state="waiting", put_off=post.put_off + 1, not_before=now + wait))
    else:
        log.save(replace(post, state=_STATES.get(outcome.kind, "failed")))
