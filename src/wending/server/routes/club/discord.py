"""A club's Discord channel: its webhook, what has been posted, and what a GM posts by hand."""

from asyncio import to_thread
from base64 import b64encode
from time import time
from typing import Annotated, Literal

from litestar.params import JSONBody
from msgspec import Meta, Struct

from wending.app.club.upcoming import upcoming
from wending.app.discord import turns
from wending.app.discord.post_log import PostLog, PostState
from wending.app.discord.recap_posts import recap_choices, recap_post
from wending.app.discord.schedule import Post, announcement, is_about
from wending.app.discord.webhook import Webhook
from wending.app.recaps import Recaps
from wending.engine.rules.command import Denied, derived_id
from wending.engine.widgets.vocabulary import Option
from wending.server.caller import Caller
from wending.server.guard import ApiRequest, caller_of, route
from wending.server.messages import Named
from wending.views.posts.discord import trial

_MOST_SHOWN = 50


class PostView(Struct, frozen=True):
    """A post as the GM sees it. Its `text` is Markdown, and `at` is in seconds since 1970."""

    key: str
    heading: str
    subject: str
    text: str
    pictured: bool
    state: PostState
    reason: str
    at: float
    tries: int


class Channel(Struct, frozen=True):
    """How posting to Discord stands, with the latest `posts` first. Nothing of the webhook's address is ever in it.

    A webhook is `gone` if Discord has disowned it. Only the campaign's owner `may_connect` one. A GM may post any of
    the `recaps`, and any expedition that is `unannounced` because it is older than the webhook.
    """

    state: Literal["off", "on", "gone"]
    may_connect: bool
    posts: list[PostView]
    recaps: list[Option]
    unannounced: list[Option]


class WebhookAddress(Struct, frozen=True):
    """A webhook's address as it was pasted, or None to stop posting."""

    address: Annotated[str, Meta(max_length=1000)] | None


class PostByHand(Struct, frozen=True):
    """A GM's request for a post. `id` is a recap's or an expedition's, or for a test anything that is new."""

    kind: Literal["test", "recap", "expedition"]
    id: Annotated[str, Meta(max_length=200)]


class PostAgain(Struct, frozen=True):
    """A GM's request to send a post again, as they saw it after so many `tries`."""

    key: str
    tries: int


class RecapPreview(Struct, frozen=True):
    """A recap as it would be posted: its Markdown, and its map as a data URI."""

    text: str
    picture: str | None


async def _channel(caller: Caller) -> Channel:
    served, webhook = caller.served, caller.served.access.webhook
    recaps = recap_choices(served.campaign.state)
    coming = [each.expedition for each in upcoming(served.campaign, time()) if not each.expedition.cancelled]

    def read(log: PostLog) -> Channel:
        posts = []
        for post in sorted(log.posts.values(), key=lambda each: -each.at)[:_MOST_SHOWN]:
            state, reason = post.state, post.reason
            if post.key == served.poster.sending:
                state, reason = "sending", ""
            words = post.message.heading, post.message.subject, post.message.text
            posts.append(PostView(post.key, *words, post.pictured, state, reason, post.at, post.tries))
        if webhook is None:
            return Channel("off", caller.is_owner, posts, [], [])
        if turns.is_gone(log, webhook):
            return Channel("gone", caller.is_owner, posts, [], [])
        older = (each for each in coming if each.posted < int(webhook.since))
        unannounced = [Option(each.id, each.title) for each in older if not any(is_about(each, k) for k in log.posts)]
        return Channel("on", caller.is_owner, posts, recaps, unannounced)

    return await served.poster.in_log(read)


@route("discord", ("gm",))
async def read_channel(request: ApiRequest) -> Channel:
    return await _channel(caller_of(request))


@route("discord/connect", ("owner",))
async def connect(request: ApiRequest, data: JSONBody[WebhookAddress]) -> Channel:
    caller = caller_of(request)
    webhook = None if data.address is None else Webhook.at(data.address, time())
    with caller.served.access.changing():
        caller.served.access.webhook = webhook
    if webhook is None:
        await caller.served.poster.in_log(turns.drop_waiting)
    caller.served.poster.wake()
    return await _channel(caller)


@route("discord/preview", ("gm",))
async def preview_recap(request: ApiRequest, data: JSONBody[Named]) -> RecapPreview:
    message = (await to_thread(recap_post, Recaps(caller_of(request).served.campaign), data.id)).message
    picture = f"data:image/png;base64,{b64encode(message.picture).decode()}" if message.picture else None
    return RecapPreview(message.text, picture)


async def _post_for(caller: Caller, asked: PostByHand) -> Post:
    campaign = caller.served.campaign
    if asked.kind == "test":
        return Post(f"test/{derived_id(asked.id)}", trial(campaign.state.world.name))
    if asked.kind == "recap":
        return await to_thread(recap_post, Recaps(campaign), asked.id)
    for plan in upcoming(campaign, time()):
        if plan.expedition.id == asked.id and not plan.expedition.cancelled:
            return announcement(plan)
    raise Denied("That expedition is no longer to come.")


@route("discord/post", ("gm",))
async def post_by_hand(request: ApiRequest, data: JSONBody[PostByHand]) -> Channel:
    caller = caller_of(request)
    if (webhook := caller.served.access.webhook) is None:
        raise Denied("Paste a webhook's address first.")
    post = await _post_for(caller, data)
    await caller.served.poster.in_log(lambda log: turns.add_by_hand(log, post, webhook, time()))
    caller.served.poster.wake()
    return await _channel(caller)


@route("discord/again", ("gm",))
async def post_again(request: ApiRequest, data: JSONBody[PostAgain]) -> Channel:
    caller = caller_of(request)
    poster = caller.served.poster

    def again(log: PostLog) -> None:
        if data.key != poster.sending:
            turns.try_again(log, data.key, data.tries, time())

    await poster.in_log(again)
    poster.wake()
    return await _channel(caller)


ROUTES = (read_channel, connect, preview_recap, post_by_hand, post_again)
