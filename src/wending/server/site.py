"""The web application: its pages, its routes, and how its errors read."""

import mimetypes
from functools import lru_cache
from pathlib import Path

from litestar import Litestar, Response, get
from litestar.config.compression import CompressionConfig
from litestar.datastructures import State
from litestar.exceptions import HTTPException, ValidationException
from litestar.static_files import create_static_files_router

from wending.engine.rules.command import Denied
from wending.journal.storage.faults import BadFile, Unreadable
from wending.server.codes import GuessLimit, Pairings
from wending.server.guard import ANYONE, ApiRequest, check_access_key, rate_limited
from wending.server.listening import Endpoint
from wending.server.live import live
from wending.server.messages import Problem
from wending.server.open_campaigns import OpenCampaigns
from wending.server.rate_limits import RateLimiter, TooFast
from wending.server.routes import all_routes
from wending.server.service.health import health
from wending.server.service.log import LOG, log_refusal, route_of

STATIC = Path(__file__).parent / "static"
LARGEST_REQUEST = 2**20
_LIMITERS_KEPT = 1024
_MEDIA_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}
"""The types without which browsers refuse these files. Python would otherwise take them from Windows's registry."""


@get(["/", "/gm", "/join", "/play", "/screen", "/tv"], opt={"roles": ANYONE})
async def page() -> Response[bytes]:
    return Response((STATIC / "index.html").read_bytes(), media_type="text/html")


def _problem(request: ApiRequest, error: Exception) -> Response[Problem]:
    """Log a request's error, and put it into words for its sender."""
    refusal = _refusal(request, error)
    if refusal is None:
        LOG.error("Failed at %s", route_of(request.scope), exc_info=error)
        return Response(Problem("Something went wrong in Wending. The server's log has the details."), status_code=500)
    if isinstance(error, BadFile):
        LOG.warning("Failed at %s: %s", route_of(request.scope), error)
    else:
        log_refusal(request.scope, refusal.status_code or 400)
    return refusal


def _refusal(request: ApiRequest, error: Exception) -> Response[Problem] | None:
    """The reply to an error that is foreseen."""
    match error:
        case Denied():
            return Response(Problem(str(error)), status_code=400)
        case TooFast():
            return Response(Problem(str(error)), status_code=429, headers={"retry-after": "1"})
        case BadFile():
            return Response(Problem(str(error), isinstance(error, Unreadable)), status_code=409)
        case ValidationException(extra=[{"message": message}, *_]):
            return Response(Problem(f"That request could not be read: {message}."), status_code=400)
        case RecursionError():
            return Response(Problem("That is nested too deeply to read."), status_code=400)
        case HTTPException(status_code=413):
            most = (request.route_handler.resolve_request_max_body_size() or 0) // 2**20
            return Response(Problem(f"That is more than the {most} MB that Wending takes at once."), status_code=413)
        case HTTPException() if error.status_code < 500:
            return Response(Problem(error.detail), status_code=error.status_code)
    return None


def site(campaigns: OpenCampaigns, endpoint: Endpoint) -> Litestar:
    for suffix, media_type in _MEDIA_TYPES.items():
        mimetypes.add_type(media_type, suffix)
    assets = create_static_files_router("/assets", [STATIC / "assets"], opt={"roles": ANYONE})
    limiter_for = lru_cache(_LIMITERS_KEPT)(lambda _: RateLimiter())
    return Litestar(
        [page, assets, health, live, *all_routes()],
        guards=[check_access_key],
        middleware=[rate_limited],
        state=State(
            {
                "campaigns": campaigns,
                "endpoint": endpoint,
                "guesses": GuessLimit(),
                "pairings": Pairings(),
                "limiter_for": limiter_for,
            }
        ),
        exception_handlers={Exception: _problem},
        compression_config=CompressionConfig("gzip", gzip_compress_level=5, exclude="^/api/"),
        request_max_body_size=LARGEST_REQUEST,
        openapi_config=None,
        logging_config=None,
    )
