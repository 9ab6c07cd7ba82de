"""Checking the Host and Origin of every request, and adding the security headers to every reply."""

from litestar.datastructures import Headers, MutableScopeHeaders
from litestar.enums import ScopeType
from litestar.response.base import ASGIResponse
from litestar.types import ASGIApp, Message, Receive, Scope, Send
from msgspec import json

from wending.server.listening import Endpoint
from wending.server.messages import Problem
from wending.server.service.log import log_refusal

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


def checking_origin(app: ASGIApp, endpoint: Endpoint) -> ASGIApp:
    """Middleware that turns away other sites' pages, and names that only claim to be this machine."""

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
            endpoint.note_caller(host)
            await app(scope, receive, send_safely)
            return
        log_refusal(scope, 403)
        if scope["type"] == ScopeType.WEBSOCKET:
            await send({"type": "websocket.close", "code": 1008, "reason": None})
        else:
            body = json.encode(Problem("Wending does not answer to this address. Use the link that the GM gave you."))
            await ASGIResponse(body=body, status_code=403, media_type="application/json")(scope, receive, send)

    return gate
