"""A Discord webhook: reading its address, and sending it one message."""

import asyncio
import re
from contextlib import suppress
from importlib.metadata import version
from typing import Annotated, Literal, NamedTuple

import httpx
from msgspec import DecodeError, Meta, Struct, json

from wending.engine.rules.command import Denied, derived_id
from wending.views.posts.discord import PICTURE, Message

DISCORD_API = "https://discord.com/api/v10"
PATIENCE = 30
"""Seconds to wait for the whole of Discord's answer."""

_CONNECTING_SECONDS, _USUAL_WAIT = 10, 60
_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v\d{1,2})?/webhooks/(?P<id>\d{17,20})"
    r"/(?P<token>[\w-]{40,200})/?(?:\?thread_id=(?P<thread>\d{17,20}))?",
    re.ASCII,
)


class Webhook(Struct, frozen=True):
    """The parts of a webhook's address, pasted at the time `since`. No host is kept, so none can be chosen."""

    id: str
    token: str
    thread: str | None
    since: float

    @classmethod
    def at(cls, address: str, now: float) -> "Webhook":
        """Read a pasted address. Raises `Denied`, which does not repeat it."""
        found = _ADDRESS.fullmatch(address.strip())
        if found is None:
            raise Denied("That is not the address of a Discord webhook. In Discord, use Copy Webhook URL.")
        return cls(found["id"], found["token"], found["thread"], now)

    @property
    def name(self) -> str:
        """What tells this webhook from others, and gives away nothing of its token."""
        return derived_id(self.id, self.token, self.thread or "")

    def __repr__(self) -> str:
        return f"Webhook({self.id})"


class Outcome(NamedTuple):
    """What came of sending, with the `reason` in words for the GM.

    - `sent`: it is in the channel.
    - `unsure`: it may be, so only a GM may send it again.
    - `unreached`, `busy`: it certainly is not, and may be tried again. If Discord is busy, it says how long to `wait`.
    - `refused`: it is not, and trying again by itself would not help.
    - `gone`: the webhook must never be used again.
    """

    kind: Literal["sent", "unsure", "unreached", "busy", "refused", "gone"]
    reason: str = ""
    wait: float = 0


class _RateLimit(Struct):
    retry_after: Annotated[float, Meta(ge=0)]


async def send(api: str, webhook: Webhook, message: Message) -> Outcome:
    """Send a message once. Nothing of the address or the reply is repeated in the outcome."""
    query = {"wait": "true"}
    if webhook.thread:
        query["thread_id"] = webhook.thread
    parts: dict[str, tuple[str | None, bytes, str]] = {"payload_json": (None, message.payload(), "application/json")}
    if message.picture:
        parts["files[0]"] = (PICTURE, message.picture, "image/png")
    try:
        async with await asyncio.to_thread(_client) as client, asyncio.timeout(PATIENCE):
            reply = await client.post(f"{api}/webhooks/{webhook.id}/{webhook.token}", params=query, files=parts)
    except (httpx.ConnectError, httpx.ConnectTimeout):
        return Outcome("unreached", "Discord could not be reached.")
    except (httpx.HTTPError, TimeoutError):
        return Outcome("unsure", "Discord did not answer.")
    return _outcome(reply)


def _client() -> httpx.AsyncClient:
    """A client, which is slow to make since it reads the certificates that it trusts."""
    return httpx.AsyncClient(
        headers={"user-agent": f"DiscordBot (wending, {version('wending')})"},
        timeout=httpx.Timeout(None, connect=_CONNECTING_SECONDS),
        follow_redirects=False,
        trust_env=False,
    )


def _outcome(reply: httpx.Response) -> Outcome:
    status = reply.status_code
    if reply.is_success:
        return Outcome("sent")
    if status == httpx.codes.TOO_MANY_REQUESTS:
        return Outcome("busy", "Discord asked Wending to wait.", _wait(reply))
    if status in (httpx.codes.NOT_FOUND, httpx.codes.UNAUTHORIZED):
        return Outcome("gone", "Discord does not know this webhook.")
    if reply.is_server_error:
        return Outcome("unsure", f"Discord had a fault of its own (error {status}).")
    return Outcome("refused", f"Discord would not take it (error {status}).")


def _wait(reply: httpx.Response) -> float:
    with suppress(DecodeError):
        return json.decode(reply.content, type=_RateLimit).retry_after
    header = reply.headers.get("retry-after", "")
    return int(header) if re.fullmatch("[0-9]{1,6}", header) else _USUAL_WAIT
