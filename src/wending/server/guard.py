"""Declaring a route, checking its caller's access key, and holding each caller to their rate limits."""

from collections.abc import Callable
from typing import Any

from litestar import Request, post
from litestar.connection import ASGIConnection
from litestar.enums import ScopeType
from litestar.exceptions import NotAuthorizedException, PermissionDeniedException
from litestar.handlers import BaseRouteHandler, HTTPRouteHandler
from litestar.types import ASGIApp, Receive, Scope, Send

from wending.server.access_keys import Role
from wending.server.caller import Caller
from wending.server.open_campaigns import OpenCampaigns
from wending.server.rate_limits import RateLimiter

ApiRequest = Request[Any, Any, Any]

ANYONE: tuple[Role, ...] = ()
"""The roles of a route that holds no campaign data, and so needs no key."""


def route(path: str, allowed: tuple[Role, ...], *, unopened: bool = False, **options: Any) -> HTTPRouteHandler:
    """Declare a POST that these roles may call. If `unopened`, the campaign need not open, and there is no `Caller`."""
    return post(f"/api/{path}", status_code=200, opt={"roles": allowed, "unopened": unopened}, **options)


def access_key_of(connection: ASGIConnection[Any, Any, Any, Any]) -> str:
    return connection.headers.get("authorization", "").removeprefix("Bearer ")


def check_access_key(connection: ASGIConnection[Any, Any, Any, Any], handler: BaseRouteHandler) -> None:
    """Refuse a request unless its key has one of the route's roles. A route that names none fails here."""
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
    """Middleware that holds each caller of a route to their share of the server.

    GMs have all of it.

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
    """The caller that `check_access_key` found for a request."""
    caller: Caller = request.state.caller
    return caller
