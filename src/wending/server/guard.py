"""Who gets in: the Host and Origin of every request, the key of every route, and whose turn it is."""

from collections.abc import Callable
from typing import Any

from litestar import Request, post
from litestar.connection import ASGIConnection
from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.enums import ScopeType
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException
from litestar.handlers import BaseRouteHandler, HTTPRouteHandler
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Message, Receive, Scope, Send
from msgspec import json

from wending.server.listening import Endpoint
from wending.server.messages import Problem
from wending.server.open_campaigns import OpenCampaigns
from wending.server.rate_limits import RateLimiter
from wending.server.served_campaign import Caller, Role

ApiRequest = Request[Any, Any, Any]

ANYONE: tuple[Role, ...] = ()
"""For a route that holds no campaign data."""

_HEADERS = {
    "content-security-policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; font-src 'self'; img-src 'self' data: blob:; "
        "connect-src 'self' ws://{host} wss://{host}; "
        "frame-src 'self'; frame-ancestors 'self'; base-uri 'none'; form-action 'none'"
    ),
    "cross-origin-resource-policy": "same-origin",
    "referrer-policy": "no-referrer",
    "x-content-type-options": "nosniff",
}


def route(path: str, allowed: tuple[Role, ...], *, unopened: bool = False, **options: Any) -> HTTPRouteHandler:
    """A POST that these kinds of key may call. If `unopened`, the campaign need not open, and there is no guest."""
    return post(f"/api/{path}", status_code=200, opt={"roles": allowed, "unopened": unopened}, **options)


def access_key_of(connection: ASGIConnection[Any, Any, Any, Any]) -> str:
    return connection.headers.get("authorization", "").removeprefix("Bearer ")


def check_access_key(connection: ASGIConnection[Any, Any, Any, Any], handler: BaseRouteHandler) -> None:
    """A route that does not say who may call it fails here."""
    allowed: tuple[Role, ...] = handler.opt["roles"]
    if allowed == ANYONE:
        return
    campaigns: OpenCampaigns = connection.app.state.campaigns
    key = access_key_of(connection)
    connection.state.caller = None if handler.opt["unopened"] else campaigns.caller(key)
    roles = campaigns.roles(key)
    if not roles:
        raise NotAuthorizedException("This link is not, or is no longer, a good one. Ask the GM for another.")
    if roles.isdisjoint(allowed):
        if "gm" in roles and "owner" in allowed:
            raise PermissionDeniedException("Only the GM whose campaign this is can do that.")
        raise PermissionDeniedException("This link does not allow that.")


def rate_limited(app: ASGIApp) -> ASGIApp:
    """Holds each caller of a route to their share of the server. GMs have all of it.

    A share goes with a key, since a whole club may come from one proxy's address. Those with no key go by address.
    """

    async def gate(scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != ScopeType.HTTP or not scope["path"].startswith("/api/"):
            await app(scope, receive, send)
            return
        request: ApiRequest = Request(scope, receive)
        # The key is checked here, before the body is read, and again after: it may have been taken back meanwhile.
        check_access_key(request, request.route_handler)
        if limiter := _limiter_for(request):
            await limiter.serve(scope["path"], request.body, lambda: app(scope, receive, send))
        else:
            await request.body()
            await app(scope, receive, send)

    return gate


def _limiter_for(request: ApiRequest) -> RateLimiter | None:
    limiter_for: Callable[[str], RateLimiter] = request.app.state.limiter_for
    if request.route_handler.opt["roles"] == ANYONE:
        return limiter_for(request.client.host if request.client else "")
    caller: Caller | None = request.state.caller
    return limiter_for(caller.key) if caller and caller.role != "gm" else None


def caller_of(request: ApiRequest) -> Caller:
    caller: Caller = request.state.caller
    return caller


def guarded(app: ASGIApp, endpoint: Endpoint) -> ASGIApp:
    """Turns away other sites' pages, and names that only claim to be this machine."""

    async def gate(scope: Scope, receive: Receive, send: Send) -> None:
        headers = Headers.from_scope(scope)
        host = headers.get("host", "")

        async def send_safely(message: Message) -> None:
            if message["type"] == "http.response.start":
                added = MutableScopeHeaders.from_message(message)
                added.update({name: text.format(host=host) for name, text in _HEADERS.items()})
                lasting = scope["path"].startswith("/assets/") and message["status"] == 200
                added["cache-control"] = "max-age=31536000, immutable" if lasting else "no-store"
            await send(message)

        if endpoint.admits(host, headers.get("origin")):
            endpoint.hear(host)
            await app(scope, receive, send_safely)
        elif scope["type"] == ScopeType.WEBSOCKET:
            await send({"type": "websocket.close", "code": 1008, "reason": None})
        else:
            body = json.encode(Problem("Wending does not answer to this address. Use the link that the GM gave you."))
            await ASGIResponse(body=body, status_code=403, media_type="application/json")(scope, receive, send)

    return gate
